"""Cut a block of rows into grids, if there is just one way to do it."""

from __future__ import annotations

from sudoku_kata.reader.cells import CLUES, are_labels, filled
from sudoku_kata.reader.nines import find_nines
from sudoku_kata.reader.pieces import Piece

Rows = list[Piece]

RULE_MARKS = {"", *"*_-–—"}  # a row of these alone may be a rule or spacing, or nine blanks
REGULAR_GAPS = [[3, 6], [1, 2, 3, 4, 5, 6, 7, 8], []]  # between bands, between all rows, or none


def place_grids(block: Rows) -> list[Rows] | None:
    rows = without_rules(block)
    if len(rows) == 9 and not any(any(row.fields) for row in rows):
        return [rows]  # an empty board
    nines = find_nines(map(is_sure, rows))
    if nines is None and is_header(rows[0]):  # below labels, ********* is likelier a row
        nines = find_nines(any(row.fields) and not is_header(row) for row in rows)
    if nines is None:
        return None
    grids = [[rows[index] for index in nine] for nine in nines]
    if len(grids) == 1 and not has_loose_first_row(grids[0]):
        return grids  # its gaps may be anywhere: there is no other grid to be mixed up with
    return grids if all(map(is_regular, grids)) else None


def has_loose_first_row(grid: Rows) -> bool:
    """A table's header, with a rule below it, must not stand in for a row that was lost."""
    return not is_sure(grid[0]) and grid[1].line > grid[0].line + 1


def without_rules(block: Rows) -> Rows:
    """********* is a row only if the other rows have such blanks."""
    marks = {field for row in block if not may_be_rule(row) for field in row.fields}
    if len(block) == 9 and marks <= CLUES:
        return block  # the others are full, and it takes this row to make nine
    return [row for row in block if not may_be_rule(row) or marks.issuperset(row.fields)]


def may_be_rule(row: Piece) -> bool:
    return RULE_MARKS.issuperset(row.fields)


def is_sure(row: Piece) -> bool:
    """It must be part of a grid, being no rule, no spacing, and not the labels of the columns."""
    return not may_be_rule(row) and not is_header(row)


def is_header(row: Piece) -> bool:
    return are_labels(filled(row.fields)[-9:])


def steps_between(rows: Rows) -> list[int]:
    """In lines: 1 from a row to one just below it."""
    return [below.line - above.line for above, below in zip(rows, rows[1:])]


def is_regular(grid: Rows) -> bool:
    """So it is not made of parts of two grids, which stand one above or beside the other."""
    steps = steps_between(grid)
    gaps = [number for number, step in enumerate(steps, 1) if step > 1]
    shares_some_lines = min(steps) == 0 < max(steps)
    return gaps in REGULAR_GAPS and not shares_some_lines
