"""Read the puzzles of a file. Any text has one of three outcomes:

read     what is exactly a row of 9 or a puzzle of 81, in one of a few layouts (layouts.py);
refused  what is surely a damaged puzzle;
skipped  all else, with a note wherever it has digits enough to hide a puzzle (skipped.py).

Each step is a stream, and `read_puzzles` lists them in order.
"""

import re
from collections.abc import Callable, Generator, Iterator
from io import BufferedReader

from sudoku_kata import InputError
from sudoku_kata.core.puzzles import Puzzle
from sudoku_kata.reader.answers import skip_answers
from sudoku_kata.reader.blocks import gather_rows
from sudoku_kata.reader.decode import decode_lines
from sudoku_kata.reader.lines import find_pieces
from sudoku_kata.reader.pieces import Damage, Kind, Piece
from sudoku_kata.reader.skipped import count_skipped

NOT_A_NAME = re.compile(r"\d{1,7}[.:)]?|9 ?[x,; ] ?9")  # the page or count 12, or the size 9 x 9


def read_puzzles(
    stream: BufferedReader, source: str, short_name: str, note: Callable[[str], object] = str
) -> Generator[Puzzle, None, int]:
    """Return how many answers were skipped. An untitled puzzle gets the source's short name."""
    lines = decode_lines(stream)
    pieces = find_pieces(lines)
    pieces = gather_rows(pieces)
    pieces = count_skipped(pieces, source, note)
    puzzles = name_puzzles(pieces, short_name)
    try:
        return (yield from skip_answers(puzzles))
    except Damage as damage:
        raise InputError(f"{source}, {damage}") from None


def name_puzzles(pieces: Iterator[Piece], short_name: str) -> Iterator[Puzzle]:
    """A grid has the title above it. Any other puzzle is named by its line."""
    title = ""
    for piece in pieces:
        if piece.kind is not Kind.TITLE:
            is_titled = title and piece.kind is Kind.GRID
            yield Puzzle(title if is_titled else f"{short_name}:{piece.line}", piece.text)
            title = ""
        elif not NOT_A_NAME.fullmatch(piece.text):
            title = piece.text
