"""Find unbroken runs of 81 cells among other text."""

import re
from collections.abc import Iterator

from sudoku_kata.boards import DIGITS
from sudoku_kata.reader.cells import (
    BLANKS,
    FEWEST_CLUES,
    NEARLY_81,
    TO_DOTS,
    count_clues,
    has_clash,
    is_puzzle,
)
from sudoku_kata.reader.pieces import Damage, Kind, Piece

RUN = re.compile(f"[{DIGITS}{re.escape(BLANKS)}]{{{NEARLY_81.start},}}")  # 53..7....6..195 and on
SENTENCE = re.compile(r"[a-z] [a-z]+:? $")  # the end of "Today's puzzle is "
PUNCTUATION = "*_?.-"  # that may touch a puzzle, as in **53..7** or play?53..7


def read_runs(line: int, text: str) -> Iterator[Piece]:
    end = 0
    for run in RUN.finditer(text):
        before = text[end : run.start()]
        cells = without_punctuation(run[0], before)
        if is_puzzle(cells):
            yield Piece(line, Kind.SKIPPED, before)
            yield Piece(line, Kind.PUZZLE, cells.translate(TO_DOTS))
            end = run.end()
        elif len(cells) != 81 and len(cells) in NEARLY_81 and count_clues(cells) >= FEWEST_CLUES:
            raise Damage(line, f"{len(cells)} cells, but a puzzle has 81")
    yield Piece(line, Kind.SKIPPED, text[end:])


def without_punctuation(run: str, before: str) -> str:
    """A mark at either end is no cell, unless the puzzle has that mark for its blanks."""
    if len(run) == 81:
        return run
    cells = run.strip("".join(mark for mark in PUNCTUATION if mark not in run[2:-2]))
    ends_sentence = len(cells) == 82 and cells.endswith(".") and SENTENCE.search(before)
    if ends_sentence and not has_clash(cells[:81].translate(TO_DOTS)):
        return cells[:81]
    return cells
