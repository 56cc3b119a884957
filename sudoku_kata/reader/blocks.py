"""Gather rows into blocks. A lost row shows only at the end of its block, so rows wait for that."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator

from sudoku_kata.reader.causes import is_bad_row, why_no_row
from sudoku_kata.reader.cells import dotted, has_clash, is_puzzle
from sudoku_kata.reader.grids import cells_of
from sudoku_kata.reader.layouts import LONGEST_TEXT
from sudoku_kata.reader.pieces import Damage, Kind, Piece
from sudoku_kata.reader.placing import (
    Rows,
    is_regular,
    is_sure,
    place_grids,
    steps_between,
    without_rules,
)

NO_ACCIDENT = 2  # rows together. One alone may be a number that has nine digits
NEARLY_A_GRID = 7  # rows. Fewer may be quoted from a grid
TALLEST_GRID = 20  # rows, with column labels and ten rules that look like rows
HELD_ROWS = 900  # of one block; half are then let go, so that memory stays flat
HELD_TEXTS = 50  # the last that were skipped, in which to seek a block's bad row
CHECKED_GRIDS = 10  # of a long block, for the clashes that a lost row leaves in all later grids


def gather_rows(pieces: Iterator[Piece]) -> Iterator[Piece]:
    block: Rows = []
    skipped: deque[Piece] = deque(maxlen=HELD_TEXTS)
    for piece in pieces:
        if piece.kind is Kind.ROW:
            block.append(piece)
            if len(block) == HELD_ROWS:
                first_half, block = halves(block)
                yield from read_block(first_half, skipped)
            continue
        if piece.kind is Kind.SKIPPED:
            if len(piece.text) <= LONGEST_TEXT:
                skipped.append(piece)
        elif block and (piece.kind is not Kind.GAP or ends_grid(piece, block)):
            yield from read_block(block, skipped)
            block = []
        yield piece
    yield from read_block(block, skipped)


def ends_grid(gap: Piece, block: Rows) -> bool:
    """A gap may be inside a grid. It ends one that is whole, if it is wider than those inside."""
    grids = place_grids(block) if 9 <= len(block) <= TALLEST_GRID else None
    if not grids or len(grids) > 1:
        return False
    return gap.line - block[-1].line >= max(steps_between(grids[0]))


def read_block(block: Rows, skipped: deque[Piece]) -> Iterator[Piece]:
    """Whole grids are read, and what is nearly a grid is refused. Stray rows are passed on."""
    strays, grids = strays_and_grids(block)
    if strays and not grids:
        refuse_if_nearly_a_grid(without_rules(block), skipped)
    yield from strays
    for rows in grids:
        cells = cells_of(rows)
        if is_puzzle(cells):
            yield Piece(rows[0].line, Kind.GRID, dotted(cells))
        else:
            yield from rows


def strays_and_grids(block: Rows) -> tuple[Rows, list[Rows]]:
    if grids := place_grids(block):
        return [], grids
    # A few rows may stand apart from a grid: a nine-digit number, say, or a quoted band.
    groups = between_gaps(block)
    for index, neighbour in [(0, 1), (-1, -2)] if len(groups) > 1 else []:
        strays = groups[index]
        # A group as tall as its neighbour may be one more band, or row, of the same grid.
        if len(strays) < min(NEARLY_A_GRID, len(groups[neighbour])):
            grids = place_grids([row for group in groups if group is not strays for row in group])
            if grids and all(map(is_regular, grids)):
                return strays, grids
    return block, []


def between_gaps(block: Rows) -> list[Rows]:
    groups: list[Rows] = []
    for row in block:
        if not groups or row.line > groups[-1][-1].line + 1:
            groups.append([])
        groups[-1].append(row)
    return groups


def refuse_if_nearly_a_grid(rows: Rows, skipped: deque[Piece]) -> None:
    sure = sum(map(is_sure, rows))
    if sure < NO_ACCIDENT:
        return
    for piece in skipped:
        if is_bad_row(piece, rows):
            raise Damage(piece.line, why_no_row(piece.text))
    if sure >= NEARLY_A_GRID or len(rows) > 9:
        cause = f"the {len(rows)} rows that start here do not make whole grids of 9 rows"
        if not all(any(row.fields) for row in rows):
            cause += "; if an empty row is nine blanks, write 0 for a blank"
        raise Damage(rows[0].line, cause)


def halves(block: Rows) -> tuple[Rows, Rows]:
    """Of a block that goes on. The cut is between two grids."""
    middle = block[len(block) // 2]
    grid_at_middle = [rows for rows in grids_so_far(block) if holds(rows, middle)]
    first_kept = grid_at_middle[0][0] if grid_at_middle else middle
    cut = next(index for index, row in enumerate(block) if row is first_kept)
    return block[:cut], block[cut:]


def holds(rows: Rows, wanted: Piece) -> bool:
    return any(row is wanted for row in rows)  # on one line, two rows may be equal


def grids_so_far(block: Rows) -> list[Rows]:
    """The block may end in the first rows of one more."""
    for unfinished in range(TALLEST_GRID):
        grids = place_grids(block[: len(block) - unfinished])
        if grids is not None and not are_shifted(grids[-CHECKED_GRIDS:]):
            return grids
    raise Damage(block[0].line, "the rows that start here do not make whole grids of 9 rows")


def are_shifted(grids: list[Rows]) -> bool:
    clashing = sum(has_clash(dotted(cells_of(rows))) for rows in grids)
    return clashing > len(grids) / 2
