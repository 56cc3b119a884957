"""Split a line, or the inside of a list, into fields."""

import csv
import re

from sudoku_kata.reader.cells import BLANKS, are_mostly_cells, count_cells

LONGEST_TEXT = 10_000  # characters: ample for 81 cells in any layout
SEPARATORS = ";\t&|,"  # the comma last, since it may be a decimal one
MOST_OF_A_ROW = 7  # fields
LONGEST_ROW = 13  # characters written together: a row with up to four too many

WORD = re.compile(r"""[Rr]ow \d\b|[^][(){}\s,;:|!/=&<>"'`]+""")  # Row 1, or the 5 of "5",
ROW_NAME = re.compile(r"^[\w ]{1,20}[:=)] *(?=\S,)")  # of "Row 1: 5,3,0"
HTML_CELL = re.compile(r"<t[dh][^<>]*>([^<>]*)</t[dh]>")  # <td class="clue">5</td>

SPELLED_BLANK = re.compile(r"(?i)-1\.?0?|null|none|nil|nan?|&nbsp;")  # NaN
SPELLED_DIGIT = re.compile(r"(?i)(?:row ?|r|(\*\*))?(\d)(?(1)\1|([.,]0*)?(e\+00)?)")  # r1 **5** 5.0


def split(text: str) -> tuple[str, list[str]]:
    """The separator, and the fields. With " " for a separator, no field keeps to a column."""
    if len(text) > LONGEST_TEXT:
        return " ", []
    if cells := HTML_CELL.findall(text):
        return "<", list(map(as_cell, cells))
    separator, fields = sheet_fields(ROW_NAME.sub("", text))
    return separator, list(map(as_cell, fields)) or words(text)


def sheet_fields(text: str) -> tuple[str, list[str]]:
    """5,3,,,7,,,, or the like with another separator. No fields, if the text is no such row."""
    has_border = text.count("|") >= 10
    if has_border:
        text = text.strip().removeprefix("|").removesuffix("|")
    for separator in SEPARATORS:
        if separator in text and len(text) <= LONGEST_TEXT:
            row = next(csv.reader([text], delimiter=separator, skipinitialspace=True))
            fields = list(map(str.strip, row))
            short = [field for field in fields if len(field) < 9 and field.count(" ") < 2]
            if len(short) >= MOST_OF_A_ROW:
                return "||" if has_border else separator, fields
    return " ", []


def words(text: str) -> list[str]:
    """5 3 . . 7 . . . . or 53..7.... or 53.|.7.|..."""
    apart = list(map(as_cell, WORD.findall(text)))
    # Among cells that stand apart, 10 is one bad cell. A row's label alone may stand apart too.
    shortest = 9 if count_cells(apart) > 1 or len(apart) == 9 else 2
    fields: list[str] = []
    for word in apart:
        is_together = shortest <= len(word) <= LONGEST_ROW and are_mostly_cells(word)
        is_date = len(set(word) & set(BLANKS)) > 1  # 2026-03-08: a row has one kind of blank
        fields += word if is_together and not is_date else [word]
    return fields


def as_cell(field: str) -> str:
    """One character for a cell or a label that is spelled out, such as "5.0", null or Row 1."""
    field = field.strip(" \t\"'")
    if len(field) < 2:
        return field
    if SPELLED_BLANK.fullmatch(field):
        return "."
    spelled = SPELLED_DIGIT.fullmatch(field)
    return spelled[2] if spelled else field
