"""Take the 81 cells out of nine rows, without their labels and margins."""

from collections.abc import Sequence
from statistics import mode

from sudoku_kata.reader.causes import why_no_cells
from sudoku_kata.reader.cells import CLUES, are_labels, dotted, filled, has_clash
from sudoku_kata.reader.nines import find_nines
from sudoku_kata.reader.pieces import Damage, Piece

PANDAS_HEADER = "012345678"  # it would pass for a row, if a row were lost
BULLETS = ("-" * 9, "*" * 9, "•" * 9)  # down the side of a list


def cells_of(rows: list[Piece]) -> list[str]:
    table = without_labels(of_one_width(rows))
    used = [any(column) for column in zip(*table)]
    nines = [list(range(9))] if len(used) == 9 else find_nines(used)
    if sum(used) > 9:
        raise Damage(rows[0].line, f"{sum(used)} cells across, but a row has 9")
    if not nines or len(nines) > 1:
        raise Damage(rows[0].line, "cannot tell empty columns from blanks; write 0 for a blank")
    usual_bars = mode(row.text.count("|") for row in rows)
    cells = []
    for row, fields in zip(rows, table):
        row_cells = [fields[column] for column in nines[0]]
        refuse_if_damaged(row, row_cells, usual_bars)
        cells += row_cells
    for row in rows:
        if "".join(row.fields) == PANDAS_HEADER and has_clash(dotted(cells)):
            cause = "with this line for a row, the clues clash; if it is none, a row is missing"
            raise Damage(row.line, cause)
    return cells


def of_one_width(rows: list[Piece]) -> list[Sequence[str]]:
    """A row of nine written cells may end in commas that the others lack."""
    table = [row.fields for row in rows]
    if len({len(fields) for fields in table}) > 1:
        table = [
            fields[:9] if all(fields[:9]) and not any(fields[9:]) else fields for fields in table
        ]
    width = mode(len(fields) for fields in table)
    for row, fields in zip(rows, table):
        if len(fields) != width:
            raise Damage(row.line, f"{len(fields)} cells, but the other rows have {width}")
    return table


def without_labels(table: list[Sequence[str]]) -> list[Sequence[str]]:
    columns = list(zip(*table))
    first = next((index for index, column in enumerate(columns) if any(column)), 0)
    leaves_nine = len(columns) > first + 9
    if leaves_nine and (are_labels(columns[first]) or "".join(columns[first]) in BULLETS):
        is_rest_empty = not any(any(column) for column in columns[first + 10 :])
        end = first + 10 if is_rest_empty else len(columns)
        return [fields[first + 1 : end] for fields in table]
    return table


def refuse_if_damaged(row: Piece, cells: list[str], usual_bars: int) -> None:
    """A cut may still leave nine fields: "0,0,0,0,8,0,0,7," or a table's "| 6 |   |   |"."""
    if cause := why_no_cells(cells):
        raise Damage(row.line, cause)
    if cells[-1]:
        return
    written = filled(cells)
    blanks_are_written = written == cells[: len(written)] and not CLUES.issuperset(written)
    if blanks_are_written:
        raise Damage(row.line, f"{len(written)} cells, but a row has 9")
    if row.text.count("|") < usual_bars:
        raise Damage(row.line, "this row has fewer bars than the others")
