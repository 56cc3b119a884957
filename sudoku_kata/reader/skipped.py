"""Count what is skipped. No puzzle is lost in silence, since its clues would be counted here."""

import re
from collections.abc import Callable, Iterator

from sudoku_kata.cases.harness import InputError
from sudoku_kata.reader.cells import (
    BLANKS,
    CELL,
    CELLS,
    FEWEST_CLUES,
    Piece,
    PieceKind,
    count_digits,
    not_a_cell,
)
from sudoku_kata.reader.fields import LONGEST_TEXT, WORD

SCRAP = re.compile(f"{CELL}{{9,}}")  # 53..7....6..
SCRAP_BLANKS = 0.4  # at least this share of a puzzle's cells are blank; not so in most numbers


def count_skipped(
    pieces: Iterator[Piece], source: str, tell: Callable[[str], object]
) -> Iterator[Piece]:
    """Note each stretch of text between puzzles that may hide one."""
    first = last = digits = 0  # the stretch's lines that have a digit, and how many they have
    has_puzzle, cause = False, ""

    def place() -> str:
        return f"line {first}" if first == last else f"lines {first}-{last}"

    def note() -> None:
        if digits >= FEWEST_CLUES:
            tell(f"{source}, {place()}: skipped, though this could be a puzzle or part of one")

    for piece in pieces:
        if piece.kind == PieceKind.PUZZLE or piece.kind == PieceKind.GRID:
            if digits:
                note()
                first = last = digits = 0
            has_puzzle = True
        elif count_digits(piece.text):
            first, last = min(first or piece.line, piece.line), max(last, piece.line)
            digits += FEWEST_CLUES if is_scrap(piece) else count_digits(piece.text)
            cause = cause or odd_cell(piece)
        yield piece
    if not has_puzzle:
        closest = f", and {place()} came closest{cause}" if digits else ""
        raise InputError(f"{source}: no puzzle found; it takes 81 cells, or 9 rows of 9{closest}")
    note()


def is_scrap(piece: Piece) -> bool:
    """A stray row, or the like of a puzzle that was cut short."""
    for run in SCRAP.findall("".join(WORD.findall(piece.text[:LONGEST_TEXT]))):
        if count_digits(run) and max(map(run.count, BLANKS)) >= SCRAP_BLANKS * len(run):
            return True
    return piece.kind == PieceKind.ROW


def odd_cell(piece: Piece) -> str:
    """What keeps a text of the right size from being a row or a puzzle."""
    cells = piece.fields if len(piece.fields) > 1 else piece.text.strip()
    for cell in cells:
        if len(cells) in (9, 81) and cell not in CELLS:
            return f"; on line {piece.line}, {not_a_cell(cell)}"
    return ""
