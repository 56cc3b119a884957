"""Read the puzzles of a file. Any text has one of three outcomes:

read     what is exactly a puzzle: a field of 81 cells, 81 fields in a row, or 9 rows of 9 fields;
refused  what is surely a damaged puzzle, or could be read in two ways;
skipped  all else, with a note wherever it has digits enough to hide a puzzle.

Each step is a stream, and `read_puzzles` lists them in order.
"""

import re
from collections.abc import Callable, Generator, Iterator
from io import BufferedReader

from sudoku_kata.cases.harness import InputError
from sudoku_kata.reader.answers import skip_answers
from sudoku_kata.reader.cells import Damage, Piece, PieceKind, Puzzle
from sudoku_kata.reader.decode import decode_lines
from sudoku_kata.reader.fields import sheet_fields
from sudoku_kata.reader.grids import read_grids
from sudoku_kata.reader.lines import read_lines
from sudoku_kata.reader.one_line import read_long_rows
from sudoku_kata.reader.skipped import count_skipped

PAGE_NUMBER = re.compile(r"\d{0,7}[.:)]?")  # 12 or 3.
CODE = re.compile(r'[\[{(]$|^[]})]|":')  # board = [ or ], or "level": 3


def read_puzzles(
    stream: BufferedReader, source: str, short_name: str, note: Callable[[str], object] = str
) -> Generator[Puzzle, None, int]:
    """Return how many answers were skipped. An untitled puzzle gets the source's short name."""
    pieces = read_lines(decode_lines(stream))
    pieces = read_long_rows(pieces)
    pieces = read_grids(pieces)
    pieces = count_skipped(pieces, source, note)
    try:
        return (yield from skip_answers(name_puzzles(pieces, short_name)))
    except Damage as damage:
        raise InputError(f"{source}, {damage}") from None


def name_puzzles(pieces: Iterator[Piece], short_name: str) -> Iterator[Puzzle]:
    """A grid has the title above it. Any other puzzle is named by its line."""
    title = ""
    for piece in pieces:
        if piece.kind == PieceKind.PUZZLE or piece.kind == PieceKind.GRID:
            is_titled = title and piece.kind == PieceKind.GRID
            yield Puzzle(title if is_titled else f"{short_name}:{piece.line}", piece.text)
            title = ""
        elif piece.kind == PieceKind.TITLE:
            text = piece.text.strip()
            if not (PAGE_NUMBER.fullmatch(text) or CODE.search(text)):
                # Without the quotes and the empty fields that a spreadsheet added.
                title = next(filter(None, sheet_fields(text)[1]), text)
