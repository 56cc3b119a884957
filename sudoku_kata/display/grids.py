"""Boards as text."""

from __future__ import annotations

import re
import sys

from rich.text import Text

from sudoku_kata.boards import DIGITS, cell_name
from sudoku_kata.display.terminal import is_fancy, show
from sudoku_kata.watching.deducing import Position

WIDEST_MARKS = 6  # nine of these fit 80 columns


def boxed(cells: list[str]) -> list[str]:
    """Nine rows in boxes. Each cell's text brings its own padding."""
    rows = [
        "|".join(" " + "".join(cells[start : start + 3]) for start in range(row, row + 9, 3))
        for row in range(0, 81, 9)
    ]
    rule = "+".join("-" * len(box) for box in rows[0].split("|"))
    return [line.rstrip() for line in [*rows[:3], rule, *rows[3:6], rule, *rows[6:]]]


def show_answer(puzzle: str, answer: str) -> None:
    grid = "\n".join(boxed([cell + " " for cell in answer]))
    if not is_fancy(sys.stdout):
        print(grid)  # rich would take longer than the solver
        return
    text = Text(grid)
    for digit, clue in zip(re.finditer(r"\d", grid), puzzle):
        text.stylize("cyan" if clue == "." else "bold", *digit.span())
    show(text)


def numbered(cells: list[str]) -> str:
    """With the names of rows and columns, by which sentences point to cells."""
    widths = [max(2, *map(len, cells[col::9])) + 1 for col in range(9)]
    head = boxed([f"c{pos % 9 + 1}".ljust(widths[pos % 9]) for pos in range(81)])[0]
    names = iter(f"r{row} " for row in range(1, 10))
    lines = boxed([cell.ljust(widths[pos % 9]) for pos, cell in enumerate(cells)])
    rows = [("   " if line.startswith("-") else next(names)) + line for line in lines]
    return "\n".join(["   " + head.replace("|", " "), *rows])


def marked_grid(cells: str, sentence: str = "") -> str:
    """The cells that the sentence names are in brackets."""
    named = [cell_name(pos) in sentence for pos in range(81)]
    return numbered(
        [f"[{cell}]" if is_named else f" {cell}" for cell, is_named in zip(cells, named)]
    )


def pencil_grid(position: Position) -> str:
    """A digit is placed, and (5) is a lone candidate. A long list shows what it lacks instead."""
    return numbered([pencil_marks(marks) or cell for cell, marks in zip(*position)])


def pencil_marks(marks: str) -> str:
    if len(marks) <= WIDEST_MARKS:
        return f"({marks})" if len(marks) == 1 else marks
    absent = "".join(digit for digit in DIGITS if digit not in marks)
    return f"not-{absent}" if absent else "any"
