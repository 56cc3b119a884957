"""Boards, and how their parts are named. Shares no code with the solvers.

A board is nine lists of nine strings. Its `cells` are the same as one string, with "." for a blank.
"""

from itertools import chain
from typing import Any

Board = list[list[str]]

DIGITS = "123456789"
# A cell is its `pos`, 0..80 in reading order.
UNITS = {
    **{f"row {n + 1}": [pos for pos in range(81) if pos // 9 == n] for n in range(9)},
    **{f"column {n + 1}": [pos for pos in range(81) if pos % 9 == n] for n in range(9)},
    **{
        f"box {n + 1}": [pos for pos in range(81) if pos // 27 * 3 + pos % 9 // 3 == n]
        for n in range(9)
    },
}
# The other cells of each cell's row, then column, then box: the order in which isValid looks.
PEERS = [
    [peer for unit in UNITS.values() if pos in unit for peer in unit if peer != pos]
    for pos in range(81)
]
# Some solvers work in ints, and convert back at the end.
SHOWN_AS = {**{value: digit for digit in DIGITS for value in (digit, int(digit))}, ".": ".", 0: "."}


def to_board(cells: str) -> Board:
    return [list(cells[start : start + 9]) for start in range(0, 81, 9)]


def to_cells(board: Board) -> str:
    return "".join(chain(*board))


def shown(value: Any) -> str:
    """What a solver put in a cell, as one character: "?" if it is no digit or blank."""
    return SHOWN_AS.get(value, "?") if isinstance(value, (str, int)) else "?"


def with_cell(cells: str, pos: int, value: str) -> str:
    return cells[:pos] + value + cells[pos + 1 :]


def cell_name(pos: int) -> str:
    return f"r{pos // 9 + 1}c{pos % 9 + 1}"


def holders(cells: str, pos: int, digit: str) -> list[int]:
    """The peers of a cell that hold this digit."""
    return [peer for peer in PEERS[pos] if cells[peer] == digit]


def digits_that_fit(cells: str, pos: int) -> list[str]:
    return [digit for digit in DIGITS if not holders(cells, pos, digit)]


def units_with(*positions: int) -> list[str]:
    """The names of the units that hold all of these cells."""
    return [name for name, unit in UNITS.items() if set(positions) <= set(unit)]
