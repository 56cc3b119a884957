"""Read a puzzle that stands on one line: as one field of 81 cells, or as 81 fields."""

import re
from collections.abc import Iterator
from itertools import chain, groupby, islice
from operator import attrgetter

from sudoku_kata.reader.cells import (
    CELL,
    CELLS,
    CLUES,
    FEWEST_CLUES,
    Damage,
    Piece,
    PieceKind,
    check_cells,
    count_digits,
    dotted,
    has_clash,
    is_puzzle,
    stretch,
)

NEARLY_81 = range(72, 91)  # cells: a puzzle with up to a row too few or too many

RUN = re.compile(f"{CELL}{{{NEARLY_81.start},}}")  # 53..7....6..195 and on
SENTENCE = re.compile(r"[a-z] [a-z]+:? $")  # the end of "Today's puzzle is "
PUNCTUATION = "*_?.-"  # that may touch a puzzle, as in **53..7** or play?53..7
COLUMN_NAME = re.compile(r".*\d")  # c0 or r1c1 or Cell 80

# What a spreadsheet makes of a long number.
DECIMAL = re.compile(r"\b(\d{81})\.0+\b")  # 534...179.0
ROUNDED = re.compile(r"\b\d(?:[.,]\d+)?[Ee]\+[3-8]\d\b")  # 8.06E+78, a number of 31 to 90 digits
ROUNDED_ANSWER = re.compile(r"\b\d(?:[.,]\d+)?[Ee]\+80\b|\b[1-9]{14}\d0{66}\b")  # 5.35E+80


def without_rounded_answer(line: int, text: str) -> str:
    """Beside a whole puzzle, a rounded number of 81 digits is only its answer."""
    text = DECIMAL.sub(r"\1", text)
    rest, answers = ROUNDED_ANSWER.subn("", text)
    if answers and any("." in dotted(run) for run in RUN.findall(rest)):
        text = rest
    if rounded := ROUNDED.search(text):
        cause = f"{rounded[0]} looks like a puzzle that a spreadsheet rounded"
        raise Damage(line, f"{cause}; format the column as text and enter it again")
    return text


def read_runs(line: int, text: str) -> Iterator[Piece]:
    """Find unbroken runs of 81 cells among other text."""
    puzzle_end = run_end = 0
    for run in RUN.finditer(text):
        before, run_end = text[run_end : run.start()], run.end()
        cells = without_punctuation(run[0], before)
        if is_puzzle(cells):
            yield Piece(line, PieceKind.SKIPPED, text[puzzle_end : run.start()])
            yield Piece(line, PieceKind.PUZZLE, dotted(cells))
            puzzle_end = run_end
        elif len(cells) in NEARLY_81 and count_digits(cells) >= FEWEST_CLUES:
            # A letter at either end may be what cut the run short.
            letters = filter(str.isalpha, before[-1:] + text[run_end : run_end + 1])
            check_cells(line, [*letters, *cells], 81)
    yield Piece(line, PieceKind.SKIPPED, text[puzzle_end:])


def without_punctuation(run: str, before: str) -> str:
    """A mark at either end is no cell, unless the puzzle has that mark for its blanks."""
    middle = run[2:-2]
    if len(run) == 81 and CLUES.issuperset(middle):  # its only blanks are at the ends
        return run
    cells = run.strip("".join(mark for mark in PUNCTUATION if mark not in middle))
    ends_sentence = len(cells) == 82 and cells.endswith(".") and SENTENCE.search(before)
    if ends_sentence and not has_clash(dotted(cells[:81])):
        return cells[:81]
    return cells


def read_long_rows(pieces: Iterator[Piece]) -> Iterator[Piece]:
    for kind, group in groupby(pieces, attrgetter("kind")):
        if kind == PieceKind.LONG_ROW:
            yield from read_table(group)
        else:
            yield from group


def read_table(rows: Iterator[Piece]) -> Iterator[Piece]:
    """The header, or else the first row, shows which columns hold the cells."""
    first = next(rows)
    fields = first.fields
    named = [column for column, name in enumerate(fields) if COLUMN_NAME.fullmatch(name)]
    is_header = len(set(fields)) >= 81 and len(named) == 81
    start, end = (named[0], named[-1] + 1) if is_header else stretch(fields)
    ahead = [] if is_header else [first]
    if end - start == 82 and fields[0] in CLUES | {"0"}:  # an id, if the next row counts on
        ahead += islice(rows, 1)
        if ahead[-1].fields[0] == str(int(fields[0]) + 1):
            start += 1
    for row in chain(ahead, rows):
        if len(row.fields) != len(fields):
            cause = f"{len(row.fields)} fields, but line {first.line} has {len(fields)}"
            raise Damage(row.line, cause)
        rest = list(row.fields)
        cells = rest[start:end]
        if len(cells) == 81 or (len(cells) in NEARLY_81 and CELLS.issuperset(cells)):
            check_cells(row.line, cells, 81)
            if is_puzzle(cells):
                yield Piece(row.line, PieceKind.PUZZLE, dotted(cells))
                del rest[start:end]
        yield Piece(row.line, PieceKind.SKIPPED, " ".join(rest))
