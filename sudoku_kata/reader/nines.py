"""Find where the grids lie among a sheet's rows, or among its columns.

Each row is a sign: "x" if it must be part of a grid, and "." if it may be. An empty row, for one,
may be nine blanks or mere spacing.
"""

from __future__ import annotations

import re

NINE = re.compile("x.{0,8}")  # xxxx.xxx. and never more
IN_BANDS = re.compile(r"\.*(x..)\.(...)\.(..x)\.*")  # xxx.xxx.xxx


def find_nines(signs: str) -> list[list[int]] | None:
    """The fewest groups of nine that take in every "x". None unless just one way fits."""
    if bands := IN_BANDS.fullmatch(signs):
        return [[index for band in (1, 2, 3) for index in range(*bands.span(band))]]
    latest = latest_starts(signs)
    earliest = [len(signs) - 9 - start for start in reversed(latest_starts(signs[::-1]))]
    if latest != earliest or len(signs) < 9 * len(latest):
        return None
    for start, next_start in zip(latest, latest[1:]):
        # Spacing above a grid but none below it is likelier a blank row, and a row too many.
        if start % 9 and next_start == start + 9 and "." in signs[start:next_start]:
            return None
    return [list(range(start, start + 9)) for start in latest]


def latest_starts(signs: str) -> list[int]:
    """Each group starts at its first "x", or earlier if the rest would not fit."""
    starts = [nine.start() for nine in NINE.finditer(signs)]
    spare = len(signs) - 9 * len(starts)
    return [min(start, 9 * number + spare) for number, start in enumerate(starts)]
