"""Gather rows into grids, and never make a grid out of the rows of two damaged ones."""

import re
from collections.abc import Iterator
from itertools import chain

from sudoku_kata.boards import Puzzle
from sudoku_kata.reader.cells import DASHES, cells_of, is_counting
from sudoku_kata.reader.fields import PROSE
from sudoku_kata.reader.lines import Damage, Kind, Line

HELD_ROWS = 900  # a lost row shows only at the end of its block, so this many wait for that
SUSPECT_RUN = 4  # this many titles in a row, each full of digits, are rows that went wrong
GRID_GAPS = ((), (3, 6), (1, 2, 3, 4, 5, 6, 7, 8))  # none, between bands, or between all rows


def gather(lines: Iterator[Line], label: str) -> Iterator[Puzzle]:
    rows: list[Line] = []
    title = ""
    for line in chain(refuse_strays(lines), [Line(0, Kind.EDGE)]):
        if line.kind is Kind.ROW:
            rows.append(line)
        if rows and is_block_over(rows, line):
            grids, rows = take_grids(without_rules(rows), line)
            for grid in grids:
                yield Puzzle(title or f"{label}:{grid.number}", grid.text)
                title = ""
        if line.kind is Kind.PUZZLE:
            yield Puzzle(f"{label}:{line.number}", line.text)
            title = ""
        elif line.kind is Kind.TITLE:
            title = line.text


def refuse_strays(lines: Iterator[Line]) -> Iterator[Line]:
    """Titles and numbers are skipped, unless they may be what is left of a puzzle."""
    suspects, is_numbered = 0, None  # a file counts or numbers its puzzles from the first, or never
    for line in lines:
        if line.kind in (Kind.PUZZLE, Kind.ROW):
            suspects, is_numbered = 0, bool(is_numbered)
        elif line.kind is Kind.NUMBER and is_numbered is False:
            raise Damage(line.number, f"{line.text!r} is too short for a row or a puzzle")
        elif line.kind in (Kind.TITLE, Kind.NUMBER):
            is_numbered = line.kind is Kind.NUMBER or is_numbered
            is_dense = sum(map(line.text.count, "0123456789.-?")) >= max(9, len(line.text) / 3)
            suspects = suspects + 1 if is_dense or not PROSE.search(line.text) else 0
            if suspects == SUSPECT_RUN:
                raise Damage(line.number, "the lines up to here look like rows, but not of 9 cells")
        yield line


def is_block_over(rows: list[Line], line: Line) -> bool:
    if line.kind is not Kind.GAP:
        return line.kind is not Kind.ROW or len(rows) == HELD_ROWS
    numbers = [row.number for row in without_rules(rows[:18])]
    steps = [below - above for above, below in zip(numbers, numbers[1:])]
    return len(numbers) == 9 and line.number - numbers[-1] >= max(steps)  # wider than any inside


def without_rules(rows: list[Line]) -> list[Line]:
    """Nine dashes are a row where other rows have such blanks, unless they rule off the bands."""
    others = [row for row in rows if not {*row.fields} <= {*DASHES}]
    has_dashes = any({*row.fields} & {*DASHES} for row in others)
    return others if not has_dashes or (len(others) == 9 and len(rows) in (11, 13)) else rows


def take_grids(rows: list[Line], last: Line) -> tuple[list[Line], list[Line]]:
    """The grids, and the rows still held. A sheet's spacing and column labels are in neither."""
    more_follow = last.kind is Kind.ROW
    filled = [list(filter(None, row.fields)) for row in rows]
    used = [len(rows) == 9 or bool(fields and not is_counting(fields[-9:])) for fields in filled]
    grids: list[Line] = []
    places = place_nines(used + [False] * 8 if more_follow else used)
    for start, can_shift in places.items():
        number = rows[start].number
        if more_follow and start > HELD_ROWS / 2:
            return grids, rows[start:]
        is_crowded = start % 9 and start + 9 in places  # spacing above it, but none below
        if can_shift or (is_crowded and not all(used[start : start + 9])):
            raise Damage(number, "cannot tell empty rows from rows of blanks; write 0 for a blank")
        if (count := height(rows[start : start + 18], used[start : start + 18])) != 9:
            why = f"; line {last.number} is no row" if last.text and start + 9 > len(rows) else ""
            raise Damage(number, f"the grid that starts here has {count} rows, not 9{why}")
        grids.append(Line(number, Kind.PUZZLE, join(rows[start : start + 9])))
    return grids, []


def place_nines(used: list[bool]) -> dict[int, bool]:
    """Where the fewest runs of nine start that cover all that is used, and if each could shift."""
    marks = "".join("x" if is_used else "." for is_used in used)
    latest = [run.start() for run in re.finditer("x.{0,8}", marks)]
    earliest = [len(used) - run.start() - 9 for run in re.finditer("x.{0,8}", marks[::-1])]
    starts = [max(start, 9 * n) for n, start in enumerate(reversed(earliest))]
    spare = len(used) - 9 * len(starts)
    return {start: start < min(latest[n], 9 * n + spare) for n, start in enumerate(starts)}


def height(rows: list[Line], used: list[bool]) -> int:
    """How many rows the first grid has, going by the gaps in and after its first nine."""
    gaps = [n for n in range(1, len(rows)) if rows[n].number > rows[n - 1].number + 1]
    inside = tuple(gap for gap in gaps if gap < 9)
    end = [*gaps, len(rows)][len(inside)]
    if end > 9 and inside not in GRID_GAPS:
        return inside[-1]
    return end if end < 9 or (not inside and end < 18 and all(used[9:end])) else 9


def join(grid: list[Line]) -> str:
    """The 81 cells, without a column of labels or a sheet's empty margins."""
    if cut := [row for row in grid if row.text.count("|") < 8 <= grid[0].text.count("|")]:
        raise Damage(cut[0].number, "this row has fewer bars than the grid's first row")
    rows = [row.fields for row in grid]
    columns = list(zip(*rows))
    used = [any(column) for column in columns]
    if any(len(row) != len(columns) for row in rows):  # some have trailing commas
        rows = [row[:9] if all(row[:9]) and not any(row[9:]) else row for row in rows]
    elif any(used) and len(columns) > 9:
        first, places = used.index(True), place_nines(used)
        if len(columns) > first + 9 and is_counting(columns[first]) and not any(used[first + 10 :]):
            rows = [row[first + 1 : first + 10] for row in rows]
        elif places == {(start := min(places)): False}:
            rows = [row[start : start + 9] for row in rows]
    return "".join(cells_of(line.number, row) for line, row in zip(grid, rows))
