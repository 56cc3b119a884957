"""Check an answer. Shares no code with the solvers."""

from itertools import chain
from operator import itemgetter
from typing import Any

from .boards import DIGITS, UNITS, cell_name, holders, units_with

UNIT_READERS = [itemgetter(*unit) for unit in UNITS.values()]
CLUE_AND_CELL = {(clue, digit) for digit in DIGITS for clue in (digit, ".")}  # the pairs allowed


def is_board(board: Any) -> bool:
    return (
        isinstance(board, list)
        and len(board) == 9
        and all(isinstance(row, list) and len(row) == 9 for row in board)
    )


def find_fault(puzzle: str, board: Any) -> str:
    """What keeps the board from solving the puzzle, or "" if nothing does."""
    return locate_fault(puzzle, board)[0]


def locate_fault(puzzle: str, board: Any) -> tuple[str, tuple[int, ...]]:
    """The same, and the cells that it names."""
    if not is_board(board):
        return f"the board is no longer 9 lists of 9 cells{odd_row(board)}", ()
    cells = list(chain(*board))
    if set(map(type, cells)) != {str} or not CLUE_AND_CELL.issuperset(zip(puzzle, cells)):
        for pos, (clue, cell) in enumerate(zip(puzzle, cells)):
            if fault := cell_fault(clue, cell):
                return f"{cell_name(pos)} {fault}", (pos,)
    if all(len(set(read(cells))) == 9 for read in UNIT_READERS):
        return "", ()
    grid = "".join(cells)
    pos, other = next((pos, peer) for pos in range(81) for peer in holders(grid, pos, grid[pos]))
    units = " and ".join(units_with(pos, other))
    return f"{cell_name(pos)} and {cell_name(other)} both hold {grid[pos]}, in {units}", (
        pos,
        other,
    )


def odd_row(board: Any) -> str:
    for number, row in enumerate(board if isinstance(board, list) else [], 1):
        if not isinstance(row, list):
            kind = f"{type(row).__module__}.{type(row).__name__}".removeprefix("builtins.")
            return f": row {number} has become a {kind}"
    return ""


def cell_fault(clue: str, cell: Any) -> str:
    if not isinstance(cell, str):
        return f'holds the {type(cell).__name__} {cell!r:.40}: cells are strings, such as "5"'
    if clue not in (".", cell):
        return f"held the clue {clue} and now holds {cell!r:.40}: clues must not change"
    if cell == ".":
        return "is still blank"
    return "" if cell in list(DIGITS) else f"holds {cell!r:.40}, which is not a digit from 1 to 9"
