"""Puzzles, and their cells as one string."""

from typing import Any, NamedTuple

from sudoku_kata.cases import DIGITS, holders

# Some solvers work in ints, and convert back at the end.
SHOWN_AS = {**{value: digit for digit in DIGITS for value in (digit, int(digit))}, ".": ".", 0: "."}


class Puzzle(NamedTuple):
    name: str
    cells: str  # 81 characters, "." for a blank


def shown(value: Any) -> str:
    """What a solver put in a cell, as one character: "?" if it is no digit or blank."""
    return SHOWN_AS.get(value, "?") if isinstance(value, (str, int)) else "?"


def digits_that_fit(cells: str, pos: int) -> list[str]:
    return [digit for digit in DIGITS if not holders(cells, pos, digit)]


def with_cell(cells: str, pos: int, value: str) -> str:
    return cells[:pos] + value + cells[pos + 1 :]
