"""Find where the grids lie among a sheet's rows, or among its columns.

Each row has a sign: "#" if it must be part of a grid, and "." if it only may be, as an empty row
may be nine blanks or mere spacing. So ".#########." has one grid, in its middle, while in
".########." either of the ends could be the ninth row.
"""

from __future__ import annotations

import re
from collections.abc import Iterable

NINE = re.compile("#.{0,8}")  # ####.###. and never more
IN_BANDS = re.compile(r"\.*(#..)\.(...)\.(..#)\.*")  # ###.###.###


def find_nines(musts: Iterable[bool]) -> list[list[int]] | None:
    """The fewest groups of nine that take in all that must be. None unless just one way fits."""
    signs = "".join("#" if must else "." for must in musts)
    if bands := IN_BANDS.fullmatch(signs):
        return [[index for band in (1, 2, 3) for index in range(*bands.span(band))]]
    starts = latest_starts(signs)
    if len(signs) < 9 * len(starts) or starts != earliest_starts(signs):
        return None
    for number, start in enumerate(starts):
        has_spacing_above = start > 9 * number
        touches_the_next = start + 9 in starts[number + 1 : number + 2]
        # That spacing is likelier the grid's own blank row, and there is a row too many.
        if has_spacing_above and touches_the_next and "." in signs[start : start + 9]:
            return None
    return [list(range(start, start + 9)) for start in starts]


def latest_starts(signs: str) -> list[int]:
    """Each group starts at its first "#", or earlier if it and those after it would not fit."""
    starts = [nine.start() for nine in NINE.finditer(signs)]
    rows_needed = range(9 * len(starts), 0, -9)
    return [min(start, len(signs) - needed) for start, needed in zip(starts, rows_needed)]


def earliest_starts(signs: str) -> list[int]:
    """The same, seen from the other end."""
    return sorted(len(signs) - 9 - start for start in latest_starts(signs[::-1]))
