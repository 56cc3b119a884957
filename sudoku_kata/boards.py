"""Puzzles and boards, and how their parts are named. Shares no code with the solvers."""

from itertools import chain
from typing import NamedTuple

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


class Puzzle(NamedTuple):
    name: str
    cells: str  # 81 characters, "." for a blank


def to_board(cells: str) -> Board:
    return [list(cells[start : start + 9]) for start in range(0, 81, 9)]


def to_cells(board: Board) -> str:
    return "".join(chain(*board))


def cell_name(pos: int) -> str:
    return f"r{pos // 9 + 1}c{pos % 9 + 1}"


def draw(cells: list[str]) -> str:
    """Nine rows in boxes. Each cell's text brings its own padding."""
    rows = [
        "|".join(" " + "".join(cells[start : start + 3]) for start in range(row, row + 9, 3))
        for row in range(0, 81, 9)
    ]
    rule = "+".join("-" * len(box) for box in rows[0].split("|"))
    return "\n".join(line.rstrip() for line in [*rows[:3], rule, *rows[3:6], rule, *rows[6:]])
