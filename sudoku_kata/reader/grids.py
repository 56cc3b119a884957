"""Gather rows into grids, and never make a grid out of the rows of two damaged ones."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from sudoku_kata.reader.damage import Damage, quote
from sudoku_kata.reader.lines import Line

# A lost row shows only at the end of its block, so grids with nothing between them wait for that.
# Up to this many rows do, which keeps memory flat.
HELD_ROWS = 900
GRID_GAPS = ((), (3, 6), (1, 2, 3, 4, 5, 6, 7, 8))  # none, between bands, or between all rows
SUSPECT_RUN = 4  # this many titles in a row, each full of digits, are rows that went wrong


class Found(NamedTuple):
    cells: str
    line: int
    last_line: int
    title: str = ""


class Row(NamedTuple):
    cells: list[str]
    line: int
    gap: int  # the blank lines, comments and rules just above it
    parts: int


class Gatherer:
    def __init__(self) -> None:
        self.rows: list[Row] = []
        self.gap = 0
        self.title = ""
        self.suspects: list[int] = []
        self.found_any = self.numbered = False
        self.number: Damage | None = None  # the error, if no puzzle follows a lone number

    def add(self, number: int, line: Line) -> Iterator[Found]:
        if line.kind == "gap":
            self.gap += 1
            # A gap that is wider than any inside a grid ends it.
            if len(self.rows) == 9 and self.gap > max(row.gap for row in self.rows[1:]):
                yield from self.whole_grids()
        elif line.kind == "row":
            self.rows.append(Row(line.cells, number, self.gap, line.parts))
            self.gap, self.suspects, self.number = 0, [], None
            if len(self.rows) > HELD_ROWS:
                yield from self.take_grid()
        elif line.kind == "puzzles":
            yield from self.end_block()
            self.title, self.suspects, self.number, self.found_any = "", [], None, True
            yield from (Found(cells, number, number) for cells in line.cells)
        else:
            # Rows left over may be a sheet's spacing, but a sheet has no bare numbers.
            extra = len(self.rows) % 9
            unfinished = 0 < len(self.rows) < 9 and any(self.rows[0].cells)
            if unfinished or (extra and line.kind == "number"):
                place = f"row {extra + 1} of the grid that starts on line {self.rows[-extra].line}"
                raise Damage(number, f"{quote(line.text)} is not {place}")
            yield from self.end_block()
            self.note(number, line)

    def note(self, number: int, line: Line) -> None:
        """Take in a title or a lone number, unless it may be what is left of a puzzle."""
        cell_count = sum(map(line.text.count, "0123456789."))
        if line.kind == "number" or cell_count >= max(9, len(line.text) / 3):
            self.suspects.append(number)
        else:
            self.suspects = []
        if len(self.suspects) == SUSPECT_RUN:
            raise Damage(self.suspects[0], "these lines look like rows, but a row is just 9 cells")
        if line.kind == "title":
            self.title = line.text
            return
        self.number = Damage(number, f"{quote(line.text)} is too short for a row or a puzzle")
        if self.found_any and not self.numbered:
            raise self.number
        self.numbered = True

    def whole_grids(self) -> Iterator[Found]:
        """The one grid in hand, if it is beyond doubt."""
        if len(self.rows) == 9 and all(len(row.cells) == 9 for row in self.rows):
            yield from self.take_grid()

    def end_block(self) -> Iterator[Found]:
        grids: list[Found] = []
        while self.rows:
            grids.extend(self.take_grid())
        yield from grids

    def finish(self) -> Iterator[Found]:
        yield from self.end_block()
        if self.number:
            raise self.number

    def take_grid(self) -> Iterator[Found]:
        rows, self.rows = self.rows, []
        filled = [any(row.cells) for row in rows]
        if not any(filled) and len(rows) != 9:
            return
        start = spacer_rows(filled, rows[0].line)
        grid, rest = rows[start : start + 9], rows[start + 9 :]
        if (count := true_height(grid, rest)) != 9:
            raise Damage(grid[0].line, f"the grid that starts here has {count} rows, not 9")
        # Three cells of a table, such as 6.0,0.0,0.0, look like three boxes but for the other rows.
        if (cut := [row for row in grid if row.parts == 3]) and any(row.parts > 3 for row in grid):
            raise Damage(cut[0].line, "3 fields, but the grid's other rows have 9")
        found = Found(join(grid), grid[0].line, grid[-1].line, self.title)
        self.rows, self.title, self.found_any = rest, "", True
        yield found


def true_height(grid: list[Row], rest: list[Row]) -> int:
    """How many rows the grid has, going by the gaps in and after its first nine."""
    gaps = tuple(index for index, row in enumerate(grid) if index and row.gap)
    run_on = list(takewhile(lambda row: not row.gap, rest[:9]))
    if len(grid) == 9 and run_on and gaps not in GRID_GAPS:
        return gaps[-1]
    if not gaps and len(run_on) < 9 and any(any(row.cells) for row in run_on):
        return 9 + len(run_on)
    return len(grid)


def spacer_rows(filled: list[bool], line: int) -> int:
    """How many of the leading rows of empty fields are a sheet's spacing, not rows of blanks."""
    lead = filled.index(True) if any(filled) else 0
    if lead == 0:
        return 0
    if all(filled[lead : lead + 9]) and len(filled) >= lead + 9 and not any(filled[lead + 9 :][:1]):
        return lead
    if len(filled) <= 9 or len(filled) % 9 == 0:
        return 0
    if (start := window(filled)) is None:
        raise Damage(line, "cannot tell empty rows from rows of blanks; write 0 for a blank")
    return start


def window(filled: list[bool]) -> int | None:
    """Where nine rows or columns start, if only one such place leaves out nothing but margin."""
    starts = [s for s in range(len(filled) - 8) if not any(filled[:s]) and not any(filled[s + 9 :])]
    return starts[0] if len(starts) == 1 else None


def join(grid: list[Row]) -> str:
    """The 81 cells, without a sheet's empty margins."""
    rows = [row.cells for row in grid]
    start: int | None = 0
    if wide := [row for row in grid if len(row.cells) > 9]:
        if len(set(map(len, rows))) == 1:
            start = window([any(column) for column in zip(*rows)])
        elif not all(all(row[:9]) and not any(row[9:]) for row in rows):  # but for trailing commas
            start = None
    if start is None:
        raise Damage(wide[0].line, f"{len(wide[0].cells)} cells, but a row has 9")
    return "".join(cell or "." for row in rows for cell in row[start : start + 9])
