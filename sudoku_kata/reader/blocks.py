"""Gather rows into blocks. A lost row shows only at the end of its block, so rows wait for that."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator

from sudoku_kata.reader.causes import is_bad_row, why_no_row
from sudoku_kata.reader.cells import dotted, has_clash, is_puzzle
from sudoku_kata.reader.grids import cells_of
from sudoku_kata.reader.pieces import Damage, Kind, Piece
from sudoku_kata.reader.placing import (
    Rows,
    is_regular,
    is_sure,
    place_grids,
    steps_between,
    without_rules,
)

NEARLY_A_GRID = 7  # rows. Fewer may be quoted from a grid, or be numbers that have nine digits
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
                yield from read_block(take_first_half(block), skipped)
            continue
        if piece.kind is Kind.SKIPPED:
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
    sure = [row for row in rows if is_sure(row)]
    if len(sure) > 1:
        for piece in skipped:
            if is_bad_row(piece, rows):
                raise Damage(piece.line, why_no_row(piece.text))
    has_empty_rows = not all(any(row.fields) for row in rows)
    if len(sure) >= NEARLY_A_GRID or (has_empty_rows and len(rows) > 9 and len(sure) > 2):
        cause = f"the {len(rows)} rows that start here do not make whole grids of 9 rows"
        advice = "; if an empty row is nine blanks, write 0 for a blank" if has_empty_rows else ""
        raise Damage(rows[0].line, cause + advice)


def take_first_half(block: Rows) -> Rows:
    """Take rows off a block that goes on, up to the start of a grid."""
    for end in range(len(block), len(block) - TALLEST_GRID, -1):
        grids = place_grids(block[:end])
        if grids is not None and not are_shifted(grids[-CHECKED_GRIDS:]):
            cut = len(block) // 2
            for rows in grids:
                if any(row is block[cut] for row in rows):
                    cut = next(index for index, row in enumerate(block) if row is rows[0])
                    break
            taken, block[:] = block[:cut], block[cut:]
            return taken
    raise Damage(block[0].line, "the rows that start here do not make whole grids of 9 rows")


def are_shifted(grids: list[Rows]) -> bool:
    clashing = sum(has_clash(dotted(cells_of(rows))) for rows in grids)
    return clashing > len(grids) / 2
