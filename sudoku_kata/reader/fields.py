"""Cut a line into fields: a table's, those of three boxes, or words."""

import csv
import re

from sudoku_kata.reader.cells import BLANKS

SEPARATORS = r"""\s,;:|/=&"'`“”‘’、()\[\]{}<>"""
WORD = re.compile(rf"[Rr]ow \d\b|[^{SEPARATORS}]+")
PROSE = re.compile(r"(?i)([^\W\d_])(?!\1)[^\W\d_]+")  # letters, unlike the blanks xx or oo
SPELLED_CELL = re.compile(r"(\d)(?:[.,]0*)?(?:[Ee]\+00)?|-1(?:\.0*)?|null|None|nil|nan|NaN|NA")
BOXES = ("@@@", "@ @ @", " @ @ @ ", " @  @  @ ")  # where a box has its cells
BOXED_ROWS = [rf" *\|*{box}\|+{box}\|+{box}\|* *".replace("@", "([1-9 ])") for box in BOXES]


def shorten(field: str) -> str:
    """One character for a cell that a program has spelled out, such as 5.0 or null."""
    return (cell[1] or ".") if (cell := SPELLED_CELL.fullmatch(field)) else field


def split_csv(text: str) -> list[str]:
    """The text cut at its commonest delimiter, if there are enough of them for a row."""
    delimiter = ";" if text.count(";") >= 8 else max(",\t|", key=text.count)  # 5,0;3,0 is decimal
    if text.count(delimiter) < 8 or len(text) > csv.field_size_limit():
        return []
    if delimiter == "|" and re.match(r"\| |\s*(\|[^|]*){10}", text):  # Markdown's borders
        text = text.strip().removeprefix("|").removesuffix("|")
    fields = next(csv.reader([text], delimiter=delimiter))
    return fields if len(fields) > 1 else fields[0].split(delimiter)  # a row in one field


def split_table(text: str) -> list[str]:
    fields = [shorten(field.strip(" \t\"'")) for field in split_csv(text)]
    filled = list(filter(None, fields))
    if any(len(field) > 2 and not PROSE.search(field) for field in filled):  # several cells in one
        return []
    if fields[-len(filled) - 1 :] == [*filled, ""] and {*filled[1:]} & {*BLANKS}:
        return fields[:-1]  # blanks are written out here, so an empty last field is none
    return fields


def split_words(text: str) -> list[str]:
    """Cells stand apart, or together in whole boxes. A word such as 10 is never two cells."""
    for layout in BOXED_ROWS if "|" in text else ():  # between bars, a blank may be a space
        if cells := re.fullmatch(layout, f" {text}{' ' * 9}"):
            return [cell.strip() for cell in cells.groups()]
    words = [shorten(word) for word in WORD.findall(text)]
    characters = list("".join(words))
    if len(characters) in (9, 81):
        return characters if {*map(len, words)} <= {3, 6, 9, 27, 81} else words
    return characters if len(words) < 9 and all(len(word) > 1 for word in words) else words
