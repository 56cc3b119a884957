"""What a cell looks like, and the one place where fields become cells."""

import re
import unicodedata
from collections.abc import Sequence

from sudoku_kata.boards import DIGITS
from sudoku_kata.reader.lines import Damage, Kind, Line

DASHES = "-–—"
BLANKS = ".0Xx_*?·•・□" + DASHES
CELLS = frozenset(DIGITS + BLANKS)
TO_DOTS = str.maketrans(BLANKS, "." * len(BLANKS))
TO_PLAIN = str.maketrans("│┃║┆┊¦!", "|" * 7, "\u200b\u200e\u200f\x1a")  # bars, and unseen marks
PENCIL_MARKS = re.compile(r"(?=..)1?2?3?4?5?6?7?8?9?")

NEARLY_NINE = 7  # this many cells are a row, and this many rows a grid, even if a damaged one
MANY_CELLS = 24  # more than a row or a title has


def plain(text: str) -> str:
    """Full-width digits, odd spaces and bars come out as ordinary ones."""
    return unicodedata.normalize("NFKC", text).translate(TO_PLAIN)


def is_counting(labels: Sequence[str]) -> bool:
    """Say if these are nine labels in order, such as 1 to 9, A to I, or r0 to r8."""
    ends = "".join(label[-1:] for label in labels).upper()
    return len(ends) == 9 and ends in "012345678901234567 987654321 ABCDEFGHI ABCDEFGHJ"


def cells_of(number: int, fields: Sequence[str], count: int = 9) -> str:
    """The cells of a row or a puzzle, with "." for a blank or an empty field."""
    for index, field in enumerate(fields, 1):
        if field and field not in CELLS:
            if len(fields) in (9, 10) and len(list(filter(PENCIL_MARKS.fullmatch, fields))) > 1:
                raise Damage(number, "these look like pencil marks; a cell is one digit or a blank")
            raise Damage(number, f"cell {index} is {field[:30]!r}, not a digit 1-9 or a blank")
    cells = "".join(field or "." for field in fields).translate(TO_DOTS)
    if len(cells) != count:
        whole = f" in {cells[:30]!r}, but a row" if count == 9 else ", but a puzzle"
        raise Damage(number, f"{len(cells)} cells{whole} has {count}")
    return cells


def row_or_puzzle(number: int, fields: list[str], text: str = "") -> Line:
    if len(fields) >= 81 and any(fields) and not any(fields[81:]):
        return Line(number, Kind.PUZZLE, cells_of(number, fields[:81], 81))
    # What has room for a label or a sheet's margins is checked later, with its whole grid.
    if len(fields) <= 9 or sum(map(bool, fields)) > 10:
        cells_of(number, fields, 9 if len(fields) < MANY_CELLS else 81)
    return Line(number, Kind.ROW, text, fields)
