"""A table that fits the terminal."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from rich import box
from rich.cells import cell_len
from rich.table import Table

from sudoku_kata.display.terminal import show, width

GUTTER = 2  # spaces between columns


class Column(NamedTuple):
    head: str
    is_text: bool = False  # text is set to the left, and figures to the right
    unwrapped_share: float = 0  # of the terminal's width, up to which its cells stay whole


def show_table(columns: list[Column], rows: list[list[str]], spare: Sequence[Column] = ()) -> None:
    """Spare columns are left out, from the first named, until the table fits the terminal."""
    cells = {
        column: [row[index] if index < len(row) else "" for row in rows]
        for index, column in enumerate(columns)
    }
    widths = {column: max(map(cell_len, [column.head, *cells[column]])) for column in columns}
    for column in spare:
        if sum(widths.values()) + GUTTER * (len(widths) - 1) > width():
            del cells[column], widths[column]

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    for column in cells:
        fixed_width = min(widths[column], int(column.unwrapped_share * width()))
        table.add_column(
            column.head,
            justify="left" if column.is_text else "right",
            overflow="fold",
            width=fixed_width or None,
        )
    for row in zip(*cells.values()):
        table.add_row(*row)
    show(table)
    print()
