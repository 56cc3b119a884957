"""Find the blocks of 9 by 9 fields among rows. What lies round a block is labels, titles or notes.

Rows and columns are placed alike. Each gets a role, and a grid is the nine that take in the next
sure ones. If two sets of nine would do, or none, the text is refused.
"""

import re
from collections.abc import Iterator
from itertools import takewhile, zip_longest
from statistics import mode

from sudoku_kata.reader.bare import with_bare_blanks
from sudoku_kata.reader.cells import (
    CELLS,
    CLUES,
    Damage,
    Fields,
    Piece,
    PieceKind,
    are_labels,
    are_words,
    check_cells,
    count_cells,
    count_digits,
    dotted,
    filled,
    has_clash,
    is_puzzle,
)

# The roles. Each is a letter, so that those of a block make a string that can be searched.
SURE = "s"
DOUBTFUL = "d"  # cells, or a title that is a number
EMPTY = "e"  # nine blanks, or spacing, or a rule
LABELS = "l"  # such as 1 to 9
WORDS = "w"  # a title or notes
NO_EDGE = {LABELS, WORDS}  # of a grid

TWO_READINGS = {
    DOUBTFUL: "this {} may be cells, or a title or a note; write 0 for a blank",
    EMPTY: "an empty {} may be nine blanks, or spacing in a grid that lacks one; "
    "write 0 for a blank",
    LABELS: "a {} in order may be clues, or labels of a grid that lacks one; "
    "put the puzzle on one line",
}

SPACING = frozenset(["", *"-–—_*"])  # blanks that also make a margin or a rule
NINE_WITH_BARS = re.compile(r"(?<!\|)\|{9}(?!\|)")  # a sign for each row
BANDED = [0, 1, 2, 4, 5, 6, 8, 9, 10]  # a grid's nine, with spacing between its bands
FEWEST_SURE = 3  # in a grid. One row alone may be a number that has nine digits
NEARLY_A_GRID = 7  # rows. Fewer may be quoted from a grid
HELD_ROWS = 900  # of one block; some are then let go, so that memory stays flat

Rows = list[Piece]
Nine = list[int]  # the indexes of a grid's rows, or of its columns


def read_grids(pieces: Iterator[Piece]) -> Iterator[Piece]:
    """A lost row shows only at the end of its block, so rows wait for that."""
    block: Rows = []  # with the titles that touch it
    for piece in pieces:
        if piece.kind == PieceKind.ROW:
            block.append(piece)
            if len(block) == HELD_ROWS:
                cut = safe_cut(block)
                yield from read_block(block[:cut])
                del block[:cut]
            continue
        if piece.kind == PieceKind.TITLE:
            yield from read_block([*block, piece])
            block = [piece]
        elif block and (piece.kind == PieceKind.PUZZLE or ends_grid(piece, block)):
            yield from read_block(block)
            block = []
        yield piece
    yield from read_block(block)


def ends_grid(gap: Piece, block: Rows) -> bool:
    """A gap may be inside a grid. It ends one if it is wider than those between the last rows."""
    last = [row.line for row in block[-9:] if row.kind == PieceKind.ROW]
    steps = [below - above for above, below in zip(last, last[1:])]
    is_wider = len(last) == 9 and gap.line - last[-1] >= max(steps)
    return gap.kind == PieceKind.GAP and (is_wider or not last)


def safe_cut(block: Rows) -> int:
    """Of a block that goes on: how many rows can be let go."""
    half = HELD_ROWS // 2
    starts = (nine[0] for nine in place(roles_of_rows(block), block, "row"))
    early = list(takewhile(lambda start: start < half, starts)) or [0]
    read_block(block[: early[-1]])  # a lost row shows as clashes in the grids after it
    return early[len(early) // 2] or half


def read_block(block: Rows) -> Rows:
    """Its grids, and the titles and stray rows among them."""
    if all(row.kind == PieceKind.TITLE for row in block):
        return []
    # Nine rows with bars stand apart from whatever lies round them.
    signs = "".join("|" if "|" in row.text else " " for row in block)
    if len(block) > 9 and (barred := NINE_WITH_BARS.search(signs)):
        start, end = barred.span()
        return read_block(block[:start]) + read_block(block[start:end]) + read_block(block[end:])
    block = with_bare_blanks(block)
    roles = roles_of_rows(block)
    nines = list(place(roles, block, "row"))
    pieces = [piece for nine in nines for piece in grids_in([block[index] for index in nine])]

    # Where the grids could have been cut otherwise, clashes show that they were cut wrongly.
    grids = [piece for piece in pieces if piece.kind == PieceKind.GRID]
    is_in_doubt = len(grids) > 1 or roles.strip(WORDS + LABELS) != SURE * 9
    for grid in grids:
        if is_in_doubt and has_clash(grid.text):
            cause = "the clues clash: either they are wrong, or a row is missing or extra"
            raise Damage(grid.line, cause)

    placed = sum(nines, [])
    for index, (row, role) in enumerate(zip(block, roles)):
        if row.kind == PieceKind.ROW and index not in placed and role not in (EMPTY, LABELS):
            is_stray = role == SURE and len(row.fields) == 9
            pieces.append(row if is_stray else row._replace(kind=PieceKind.TITLE))
    return sorted(pieces, key=lambda piece: piece.line)


def roles_of_rows(block: Rows) -> str:
    usual = mode(map(layout, block))
    # A full grid may well start with 123456789, and a list has no labels.
    is_full = all(CLUES.issuperset(row.fields) for row in block[1:-1])
    roles = ""
    for row in block:
        is_like_the_rest = layout(row) == usual and count_cells(row.fields) >= 8
        is_title = may_be_title(row.fields) and row is not block[-1]
        role = role_of(row.fields, is_like_the_rest and not is_title)
        if role == LABELS and (is_full or row.separator == "["):
            role = DOUBTFUL
        roles += role if row.kind == PieceKind.ROW else WORDS
    return roles


def layout(row: Piece) -> tuple[int, str]:
    return len(row.fields), row.separator


def may_be_title(fields: Fields) -> bool:
    """7,,,,,,,, or Level,3,,,,,,, and for grids side by side there may be one for each."""
    is_at_left_edge = any(fields[:-8])  # of where a grid could be
    return is_at_left_edge and count_cells(filled(fields)) * 9 <= len(fields)


def role_of(fields: Fields, looks_sure: bool) -> str:
    """Of a row or a column."""
    if SPACING.issuperset(fields):
        return EMPTY
    if are_labels(fields):
        return LABELS
    if are_words(fields):
        return WORDS
    return SURE if looks_sure else DOUBTFUL


def place(roles: str, rows: Rows, noun: str) -> Iterator[Nine]:
    """The grids' rows or columns. `rows` gives each the line that a refusal names."""
    span = roles.strip(WORDS + LABELS + EMPTY)
    top = roles.find(span)
    is_too_small = span.count(SURE) < FEWEST_SURE or len(roles.strip(WORDS)) < NEARLY_A_GRID
    is_in_bands = len(span) == 11 and span[3] == span[7] == EMPTY
    may_be_bands_that_lost_one = len(roles.strip(WORDS + LABELS)) == 10 and span.count(EMPTY) > 1
    if is_too_small:
        return
    if is_in_bands:
        yield [top + step for step in BANDED]
        return
    if may_be_bands_that_lost_one:
        raise Damage(rows[roles.find(EMPTY, top)].line, TWO_READINGS[EMPTY].format(noun))

    end = 0  # of the last grid
    while SURE in roles[end:]:
        starts = possible_starts(roles, end)
        ways = [start for start in starts if NO_EDGE.isdisjoint(roles[start] + roles[start + 8])]
        if len(ways) != 1 or may_lack_one(roles, rows, ways[0]):
            refuse_doubtful_edge(roles, rows, noun, starts)
            cause = f"the {len(span)} {noun}s that start here do not make whole grids of 9 {noun}s"
            raise Damage(rows[top].line, cause)
        end = ways[0] + 9
        yield list(range(ways[0], end))


def possible_starts(roles: str, end: int) -> range:
    """The next nine must hold the next sure one, and all that they can of those after it."""
    first = roles.find(SURE, end)
    last = roles.rfind(SURE, first, first + 9)
    return range(max(end, last - 8), min(first, len(roles) - 9) + 1)


def refuse_doubtful_edge(roles: str, rows: Rows, noun: str, starts: range) -> None:
    for edge in *starts, *(start + 8 for start in starts):
        if roles[edge] in TWO_READINGS:
            raise Damage(rows[edge].line, TWO_READINGS[roles[edge]].format(noun))


def may_lack_one(roles: str, rows: Rows, start: int) -> bool:
    """Say if one of these nine could be spacing or a title that makes up for a lost one."""
    before, nine, after = roles[:start], roles[start : start + 9], roles[start + 9 :]
    if EMPTY in (nine[0], nine[8]):
        first, second, third = (row.line for row in rows[start : start + 3])
        may_be_header = second - first > third - second  # a rule stands below it
        return may_be_header or bool((before[-1:] + after[:1]).strip(LABELS))
    return nine[0] == DOUBTFUL and DOUBTFUL in before + after


def grids_in(rows: Rows) -> Iterator[Piece]:
    """Nine rows may hold several, and labels or notes."""
    columns = list(zip_longest(*(row.fields for row in rows), fillvalue=""))
    nines = [list(range(9))]
    if check_width(rows) > 9:
        roles = ""
        for column in columns:
            may_be_counts = count_digits("".join(column)) > len(CLUES.intersection(column))
            may_be_notes = set(column) == {"."} or not CELLS.issuperset(column)  # NaN is a dot
            roles += role_of(column, not (may_be_counts or may_be_notes))
        nines = list(place(roles, rows[:1] * len(roles), "column"))
    for nine in nines:
        grid = [[row.fields[index] for index in nine] for row in rows]
        for row, row_cells in zip(rows, grid):
            check_cells(row.line, row_cells, 9)
        cells = sum(grid, [])
        # An emptied field or a rule stands out where the other blanks are written otherwise.
        for mark in sorted(set(cells) - CLUES, key=cells.count)[:-1]:
            if mark in SPACING:
                what = repr(mark) if mark else "an empty field"
                cause = f"{what} may be a blank or a slip, as other blanks are written otherwise"
                raise Damage(rows[cells.index(mark) // 9].line, cause)
        yield Piece(
            rows[0].line, PieceKind.GRID if is_puzzle(cells) else PieceKind.SKIPPED, dotted(cells)
        )
    placed = sum(nines, [])
    for index, column in enumerate(columns):
        if index not in placed and not are_labels(column):
            yield Piece(rows[0].line, PieceKind.SKIPPED, "".join(column))


def check_width(rows: Rows) -> int:
    """Return the usual width. A separator too few or too many would shift the cells after it."""
    width, separator = mode(map(layout, rows))
    for row in rows:
        has_a_note = width == 9 and not CELLS.issuperset(row.fields[9:10])
        if width < 9 or not (layout(row) == (width, separator) or has_a_note):
            if width <= 9:
                check_cells(row.line, row.fields, 9)
            raise Damage(row.line, f"this row is not set out like the others, in {width} fields")
    return width
