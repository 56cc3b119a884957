"""Read the puzzles of a file in whatever form it has, without the answers stored beside them.

Each step is a stream: bytes become text (decode), text becomes lines of known kinds (documents for
what stands in brackets, text for the rest), and rows become grids (grids).
"""

from collections.abc import Generator, Iterator
from io import BufferedReader
from itertools import chain

from sudoku_kata import InputError
from sudoku_kata.boards import Puzzle
from sudoku_kata.reader.decode import decode_lines
from sudoku_kata.reader.documents import read_lines
from sudoku_kata.reader.grids import gather
from sudoku_kata.reader.lines import Damage
from sudoku_kata.reader.search import is_typed_puzzle

__all__ = ["is_typed_puzzle", "read_puzzles"]


def read_puzzles(stream: BufferedReader, source: str, label: str) -> Generator[Puzzle, None, int]:
    """Return how many answers were skipped. Errors name the source, untitled puzzles the label."""
    puzzles = gather(read_lines(decode_lines(stream)), label)
    try:
        if first := next(puzzles, None):
            return (yield from skip_answers(chain([first], puzzles)))
    except Damage as damage:
        raise InputError(f"{source}, {damage}") from None
    raise InputError(f"{source}: no puzzle found; it takes 81 cells, or 9 rows of 9")


def skip_answers(puzzles: Iterator[Puzzle]) -> Generator[Puzzle, None, int]:
    skipped = 0
    before = held = None  # a full grid is held until the next puzzle shows what it is
    for puzzle in puzzles:
        if held and completes(held, puzzle):
            skipped += 1
        elif held:
            yield held
        held = None
        if "." in puzzle.cells:
            yield puzzle
        elif before and (completes(puzzle, before) or puzzle == before):  # or its copy on one line
            skipped += 1
        else:
            held = puzzle
        before = puzzle
    if held:
        yield held
    return skipped


def completes(full: Puzzle, puzzle: Puzzle) -> bool:
    pairs = zip(puzzle.cells, full.cells)
    return "." in puzzle.cells and all(clue in (".", cell) for clue, cell in pairs)
