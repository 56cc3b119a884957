"""The ways in which people set cells apart.

To add a layout, write a function here and put it at the front of LAYOUTS, where the narrower ones
go. It gets a line, or a part of one between brackets or quotes, and returns its fields, with ""
for an empty one. They need not be cells, but they must be all that the text holds: what a layout
drops is not counted as skipped. The first layout whose fields may be a row or a puzzle is taken.

One more line in FORMS, in tests/reader/reader_forms.py, gives a layout all its tests.
"""

import csv
import re
from collections.abc import Iterator

from sudoku_kata.reader.cells import as_cell

LONGEST_TEXT = 10_000  # characters: ample for 81 cells in any layout

DELIMITERS = ";\t,"  # the comma last, since it may be a decimal one
SEPARATORS = r"""\s,;:|/=&<>"'`"""
WORD = re.compile(rf"[Rr]ow \d\b|[^{SEPARATORS}]+")  # Row 1, or the 5 of "5",
LETTER_OR_DIGIT = re.compile(r"[^\W_]")  # é
DATE = re.compile(r"\d+([.-]\d+){1,2}")  # 1.12.2026 or 2024-2025
BARS = re.compile(r"\|+")  # | or ||
LATEX_RULE = re.compile(r"\\\\|\\hline")  # \\ or \hline
HTML_TAG = re.compile(r"<[^<>]*>")  # </tr>
HTML_CELL = re.compile(r"<t[dh][^<>]*>([^<>]*)</t[dh]>")  # <td class="clue">5</td>

# Where a box has its three cells, by its width: "53.", "5 3 .", " 5 3 . " or " 5  3  . ".
CELLS_OF_BOX = {3: slice(0, 3), 5: slice(0, 5, 2), 7: slice(1, 6, 2), 9: slice(1, 8, 3)}


def delimited(text: str) -> list[str]:
    """5,3,,,7,,,, and the same with semicolons or tabs"""
    for delimiter in DELIMITERS:
        if text.count(delimiter) >= 8:
            return next(csv.reader([text], delimiter=delimiter))
    return []


def between_bars(text: str) -> list[str]:
    """| 5 | 3 |   |   | 7 |   |   |   |   |"""
    has_border = text.count("|") >= 10
    if has_border:
        text = text.strip().removeprefix("|").removesuffix("|")
        text = text.removesuffix("|.")  # so end the rows of LaTeX's sudoku package
    return text.split("|")


def apart(text: str) -> list[str]:
    """5 3 . . 7 . . . ."""
    return WORD.findall(text)


def together(text: str) -> list[str]:
    """53..7.... or 53.|.7.|..., perhaps after a label"""
    words = WORD.findall(text)
    labels = [words.pop(0)] if words and len(as_cell(words[0])) == 1 else []
    cells = "".join(words)
    is_date = "0" in cells and DATE.fullmatch(cells)  # a row has one mark for its blanks
    if is_date or any(len(word) % 3 for word in words):
        return []
    return [*labels, *cells]


def in_boxes(text: str) -> list[str]:
    """| 5 3   |   7   |       |"""
    has_border = len(BARS.findall(text)) > 2
    boxes = BARS.split(text.strip().strip("|") if has_border else text)
    if len(boxes) != 3 or len(boxes[1]) not in CELLS_OF_BOX:
        return []
    width = len(boxes[1])
    boxes[0] = boxes[0].rjust(width)[-width:]
    cells = "".join(box.ljust(width)[CELLS_OF_BOX[width]] for box in boxes)
    is_all_the_text = cells.replace(" ", "") == "".join(WORD.findall(text))
    return list(cells) if is_all_the_text else []


def in_html(text: str) -> list[str]:
    """<tr><td>5</td><td>3</td><td>&nbsp;</td>..."""
    cells = HTML_CELL.findall(text.replace("&nbsp;", ""))
    if not cells or WORD.search(HTML_TAG.sub("", HTML_CELL.sub("", text))):
        return []  # there is text outside its cells
    return cells


def in_latex(text: str) -> list[str]:
    r"""5 & 3 &   &   & 7 &   &   &   &   \\ \hline"""
    return LATEX_RULE.sub("", text).split("&")


LAYOUTS = [in_html, in_latex, delimited, between_bars, apart, together, in_boxes]


def is_rule(text: str) -> bool:
    """A line such as +---+---+, which may stand between rows. Any other text there ends a grid."""
    return not LETTER_OR_DIGIT.search(LATEX_RULE.sub("", text))


def splits(text: str) -> Iterator[list[str]]:
    """The text's fields in each layout that cuts it at all."""
    if len(text) <= LONGEST_TEXT:
        for layout in LAYOUTS:
            if len(fields := layout(text)) > 1:
                yield [as_cell(field) for field in fields]
