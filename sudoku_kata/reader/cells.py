"""What a cell, a label, a row and a puzzle look like."""

import json
import re
import unicodedata
from collections.abc import Sequence

from sudoku_kata.cases import DIGITS, holders

BLANKS = ".0Xx_*?·•・□-–—"
CLUES = frozenset(DIGITS)
CELLS = frozenset([*DIGITS, *BLANKS, ""])  # an empty field is a blank too
CELL_PATTERN = f"[{DIGITS}{re.escape(BLANKS)}]"  # 5 or .
TO_DOTS = str.maketrans(BLANKS, "." * len(BLANKS))

FEWEST_CLUES = 17  # of any puzzle that has one solution
WIDEST_SHEET = 70  # fields of a row with its margins; more may be a puzzle on one line
LABELS = ("123456789", "012345678", "987654321", "ABCDEFGHI", "ABCDEFGHJ")

LOOK_ALIKES = {"|": "│┃║┆┊¦", '"': "“”", "'": "‘’", ",": "、", "": "\u200b\u200e\u200f\x1a"}
TO_PLAIN = {ord(odd): usual for usual, odds in LOOK_ALIKES.items() for odd in odds}
ESCAPE = re.compile(r'\\(u[0-9a-f]{4}|[nrt"/])')  # JSON's \u00b7 or \n
ESCAPED = {"n": " ", "r": " ", '"': "'"}  # so that these end neither a line nor a string

SPELLED_BLANKS = {"-1", "-1.", "-1.0", "null", "None", "nil", "nan", "NaN", "NA"}
FLOAT = re.compile(r"(\d)([.,]0*)?([Ee]\+00)?")  # 5. or 5.0 or 5,0 or 5.00e+00
BOLD = re.compile(r"\*\*(\w+)\*\*")  # **5**
ROW_NAME = re.compile(r"(?i)(?:row ?|r)(\d):?")  # Row 1 or r1:


def plain(text: str) -> str:
    """Escapes, full-width digits, odd spaces and bars come out as ordinary characters."""
    if "\\" in text and ("'" in text or '"' in text):  # escapes stand in strings
        text = ESCAPE.sub(unescape, text)
    if text.count("!") > 1:  # Simple Sudoku's bars: 53.!.7.!...
        text = text.replace("!", "|")
    return unicodedata.normalize("NFKC", text).translate(TO_PLAIN)


def unescape(escape: re.Match[str]) -> str:
    character: str = ESCAPED.get(escape[1]) or json.loads(f'"{escape[0]}"')
    return " " if character in "\r\n\0" else character


def as_cell(field: str) -> str:
    """One character for a cell or a label that is spelled out, such as "5.0", null or Row 1."""
    field = field.strip(" \t\"'")
    if len(field) < 2:
        return field
    if bold := BOLD.fullmatch(field):
        return as_cell(bold[1])
    if field in SPELLED_BLANKS:
        return "."
    spelled = FLOAT.fullmatch(field) or ROW_NAME.fullmatch(field)
    return spelled[1] if spelled else field


def filled(fields: Sequence[str]) -> list[str]:
    return [field for field in fields if field]


def dotted(cells: Sequence[str]) -> str:
    return "".join([cell or "." for cell in cells]).translate(TO_DOTS)


def count_digits(text: str) -> int:
    """Those from 1 to 9, any of which could be a clue."""
    return sum(map(text.count, DIGITS))


def are_labels(fields: Sequence[str]) -> bool:
    """Nine in order, such as 1 to 9, A to I, or c0 to c8."""
    return "".join([field[-1:] for field in fields]).upper() in LABELS


def may_be_row(fields: Sequence[str]) -> bool:
    """Nine cells, perhaps with a label or empty margins: the whole grid will show which."""
    if not 9 <= len(fields) <= WIDEST_SHEET:
        return False
    cells = filled(fields)
    if len(fields) > 9 and cells and len(cells[0]) == 1:
        del cells[0]  # it may be the label
    return len(cells) <= 9 and CELLS.issuperset(cells)


def is_puzzle(cells: Sequence[str]) -> bool:
    """81 cells, unless they are a banner of stars or dashes, or a mask of 0 and 1."""
    used = set(cells)
    if len(cells) != 81 or not used <= CELLS:
        return False
    if used.isdisjoint(CLUES):
        return used <= {".", "0", ""}
    return used != {"0", "1"} or cells.count("1") < FEWEST_CLUES


def has_clash(puzzle: str) -> bool:
    """Cells that were put in the wrong places nearly always break a rule."""
    return any(holders(puzzle, pos, cell) for pos, cell in enumerate(puzzle) if cell != ".")
