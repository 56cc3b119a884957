"""Read puzzles from a file in whatever form it has.

Four steps, each a stream: bytes become lines (decode), bracketed lists are cut into the lines that
they stand for (brackets), each line is found to be puzzles, a row, a title or a gap (lines), and
rows are gathered into grids (grids). What looks like cells and does not add up is an error.
"""

from __future__ import annotations

from collections.abc import Generator, Iterator
from io import BufferedReader

from sudoku_kata import InputError
from sudoku_kata.boards import Puzzle
from sudoku_kata.reader.brackets import Brackets
from sudoku_kata.reader.damage import Damage
from sudoku_kata.reader.decode import decode_lines
from sudoku_kata.reader.grids import Found, Gatherer
from sudoku_kata.reader.lines import CELLS, classify


def read_puzzles(stream: BufferedReader, source: str, label: str) -> Generator[Puzzle, None, int]:
    """Errors name the source. A puzzle without a title is named by the label and its line."""
    empty = True
    try:
        for found in find_all(stream):
            empty = False
            yield Puzzle(found.title or f"{label}:{found.line}", found.cells)
    except Damage as damage:
        raise InputError(f"{source}, line {damage.line}: {damage.cause}") from None
    if empty:
        raise InputError(f"{source}: no puzzle found; it takes 81 cells, or 9 rows of 9")
    return 0


def is_typed_puzzle(argument: str) -> bool:
    cell_count = sum(character in CELLS for character in argument)
    return cell_count > min(40, max(12, 0.7 * len(argument)))


def find_all(stream: BufferedReader) -> Iterator[Found]:
    brackets, gatherer = Brackets(), Gatherer()
    for number, line in decode_lines(stream):
        on_this_line: list[Found] = []
        try:
            for start, piece in brackets.cut(number, line):
                if piece is None:
                    on_this_line.extend(gatherer.end_block())
                else:
                    on_this_line.extend(gatherer.add(start, classify(start, piece)))
        except Damage:
            yield from without_solutions(on_this_line, number)
            yield from gatherer.whole_grids()
            raise
        yield from without_solutions(on_this_line, number)
    brackets.finish()
    yield from gatherer.finish()


def without_solutions(found: list[Found], line: int) -> Iterator[Found]:
    """Drop a full grid that shares this line with the puzzle that it solves."""
    for index, this in enumerate(found):
        neighbours = found[max(index - 1, 0) : index]
        neighbours += [after for after in found[index + 1 : index + 2] if "." in after.cells]
        if not any(
            this.last_line == other.last_line == line and completes(this.cells, other.cells)
            for other in neighbours
        ):
            yield this


def completes(grid: str, puzzle: str) -> bool:
    return "." not in grid and all(clue in (".", cell) for clue, cell in zip(puzzle, grid))
