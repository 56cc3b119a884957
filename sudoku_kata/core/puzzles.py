"""Puzzles, and their cells as one string."""

from typing import NamedTuple


class Puzzle(NamedTuple):
    name: str
    cells: str  # 81 characters, "." for a blank
