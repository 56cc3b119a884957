"""Boards as text."""

from __future__ import annotations

import re
import sys

from rich.text import Text

from sudoku_kata import cases
from sudoku_kata.cases import DIGITS, boxed, cell_name, numbered
from sudoku_kata.display.terminal import is_fancy, show
from sudoku_kata.watching.deducing import Position

WIDEST_MARKS = 6  # nine of these fit 80 columns


def show_answer(puzzle: str, answer: str) -> None:
    grid = "\n".join(boxed([cell + " " for cell in answer]))
    if not is_fancy(sys.stdout):
        print(grid)  # rich would take longer than the solver
        return
    text = Text(grid)
    for digit, clue in zip(re.finditer(r"\d", grid), puzzle):
        text.stylize("cyan" if clue == "." else "bold", *digit.span())
    show(text)


def marked_grid(cells: str, sentence: str = "") -> str:
    """The cells that the sentence names are in brackets."""
    return cases.marked_grid(cells, [pos for pos in range(81) if cell_name(pos) in sentence])


def pencil_grid(position: Position) -> str:
    """A digit is placed, and (5) is a lone candidate. A long list shows what it lacks instead."""
    return numbered([pencil_marks(marks) or cell for cell, marks in zip(*position)])


def pencil_marks(marks: str) -> str:
    if len(marks) <= WIDEST_MARKS:
        return f"({marks})" if len(marks) == 1 else marks
    absent = "".join(digit for digit in DIGITS if digit not in marks)
    return f"not-{absent}" if absent else "any"
