"""Puzzles, and small changes to their cells."""

from typing import NamedTuple

from sudoku_kata.cases import CASES, DIGITS, holders

# The judge's smallest boards, and its hardest.
SMALL = [CASES[name] for name in ("warm-up", "one-screen", "needs-undo", "every-unit")]
HARD = [CASES[name] for name in ("leetcode-slow", "seventeen-clues", "anti-backtracking")]


class Puzzle(NamedTuple):
    name: str
    cells: str  # 81 characters, "." for a blank


def digits_that_fit(cells: str, pos: int) -> list[str]:
    return [digit for digit in DIGITS if not holders(cells, pos, digit)]


def with_cell(cells: str, pos: int, value: str) -> str:
    return cells[:pos] + value + cells[pos + 1 :]
