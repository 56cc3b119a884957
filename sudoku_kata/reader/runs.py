"""Find unbroken runs of 81 cells among other text."""

import re
from collections.abc import Iterator

from sudoku_kata.reader.cells import (
    CELL_PATTERN,
    FEWEST_CLUES,
    count_digits,
    dotted,
    has_clash,
    is_puzzle,
)
from sudoku_kata.reader.pieces import Damage, Kind, Piece

NEARLY_81 = range(72, 91)  # cells: a puzzle with up to a row too few or too many

RUN = re.compile(f"{CELL_PATTERN}{{{NEARLY_81.start},}}")  # 53..7....6..195 and on
SENTENCE = re.compile(r"[a-z] [a-z]+:? $")  # the end of "Today's puzzle is "
PUNCTUATION = "*_?.-"  # that may touch a puzzle, as in **53..7** or play?53..7


def read_runs(line: int, text: str) -> Iterator[Piece]:
    puzzle_end = run_end = 0
    for run in RUN.finditer(text):
        before, run_end = text[run_end : run.start()], run.end()
        cells = without_punctuation(run[0], before)
        if is_puzzle(cells):
            yield Piece(line, Kind.SKIPPED, text[puzzle_end : run.start()])
            yield Piece(line, Kind.PUZZLE, dotted(cells))
            puzzle_end = run_end
        elif len(cells) != 81 and len(cells) in NEARLY_81 and count_digits(cells) >= FEWEST_CLUES:
            neighbours = before[-1:] + text[run_end : run_end + 1]
            letters = [f" beside {letter!r}" for letter in neighbours if letter.isalpha()]
            raise Damage(line, f"{len(cells)} cells{''.join(letters[:1])}, but a puzzle has 81")
    yield Piece(line, Kind.SKIPPED, text[puzzle_end:])


def without_punctuation(run: str, before: str) -> str:
    """A mark at either end is no cell, unless the puzzle has that mark for its blanks."""
    middle = run[2:-2]
    if len(run) == 81 and middle.isdigit() and "0" not in middle:  # its only blanks are at the ends
        return run
    cells = run.strip("".join(mark for mark in PUNCTUATION if mark not in middle))
    ends_sentence = len(cells) == 82 and cells.endswith(".") and SENTENCE.search(before)
    if ends_sentence and not has_clash(dotted(cells[:81])):
        return cells[:81]
    return cells
