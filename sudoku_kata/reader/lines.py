"""Tell what one line is: whole puzzles, a row of a grid, a title or a gap."""

from __future__ import annotations

import re
from itertools import dropwhile
from typing import NamedTuple

from sudoku_kata.boards import DIGITS
from sudoku_kata.reader.damage import Damage, quote

BLANKS = ".0Xx_*·•・□"
CELLS = frozenset(DIGITS + BLANKS)
TO_DOTS = str.maketrans(BLANKS, "." * len(BLANKS))
TO_BARS = str.maketrans("│┃║┆┊¦!", "|" * 7)

COMMENT = re.compile(r"#|//")
TOKEN = re.compile(r"[^\s,;:|/=\"'`“”‘’、()\[\]{}<>#]+")
WORD = re.compile(r"(?![Xx]{2})[^\W\d_]{2}")
RULE = re.compile(r"[^\w]*")
DASHES = re.compile(r"[-=~+—–─━═]")
BANNER = re.compile(r"\*+|_+")
# A count of puzzles, a serial number or a size. Nine cells would be a row.
NUMBER = re.compile(r"(?:[1-9]\d{0,6}|0\d{0,2})[.:)]?|9\s*[x,; ]\s*9")
DATE = re.compile(r"(?:\d{4}([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2\d{4})(?:[ T][\d:]+)?")
SPREADSHEET_NUMBER = re.compile(r"(?<=^\d)[.,]0+$")

MANY_CELLS = 24  # more than a title has, even with a date and a rating


class Line(NamedTuple):
    kind: str  # puzzles, row, title, number or gap
    cells: list[str] = []  # the puzzles, or the row's cells, with "" for an empty field
    text: str = ""
    parts: int = 0  # how many fields or boxes the delimiters cut a row into


def classify(number: int, line: str) -> Line:
    if len(line) in (9, 81) and CELLS.issuperset(line):  # the usual cases, at speed
        plain = line.translate(TO_DOTS)
        return Line("row", list(plain)) if len(line) == 9 else Line("puzzles", [plain])
    if not line.strip(" ") or COMMENT.match(line.strip(" \t\"'")):
        return Line("gap")
    text = COMMENT.split(line)[0].translate(TO_BARS)
    # "Puzzle #1: ..." has no comment, so look past the mark if no puzzle stands before it.
    if puzzles := whole_puzzles(number, text) or whole_puzzles(number, line):
        return Line("puzzles", puzzles)

    tokens = TOKEN.findall(text)
    characters = "".join(tokens)
    cell_count = sum(character in CELLS for character in characters)
    bare = text.strip(" \t,;\"'")
    if RULE.fullmatch(text) and DASHES.search(text) and cell_count < 7:
        return Line("gap")
    if BANNER.fullmatch(characters) and len(characters) not in (9, 81):
        return Line("gap")
    if text.count("\t") < 8 and NUMBER.fullmatch(text.strip()):
        return Line("number", text=bare)
    if is_title(text, tokens, cell_count) or DATE.fullmatch(bare):
        refuse_damaged_puzzle(number, line)
        return Line("title", text=line.strip(" \t,;\"'"))

    table, boxes = fields(text), spaced_boxes(text)
    cells = table or boxes or ungroup(number, tokens)
    if not any(cells) and len(cells) < 9:
        return Line("gap")
    for index, cell in enumerate(cells, 1):
        if cell and cell not in CELLS:
            raise Damage(number, f"cell {index} is {quote(cell)}, not a digit 1-9 or a blank")
    cells = [cell.translate(TO_DOTS) for cell in cells]
    if len(cells) >= 81 and not any(cells[81:]) and any(cells):
        return Line("puzzles", ["".join(cell or "." for cell in cells[:81])])
    if len(cells) == 9 or (len(cells) > 9 and "" in cells):  # a sheet may have empty margins
        parts = table or re.split(r"[,;\t|]+", text.strip(" ,;\t|"))
        return Line("row", cells, parts=3 if boxes else len(parts))
    if len(cells) > 27:
        raise Damage(number, f"{len(cells)} cells, but a puzzle has 81")
    found = "".join(cell or "." for cell in cells)
    raise Damage(number, f"{len(cells)} cells in {quote(found)}, but a row has 9")


def is_title(text: str, tokens: list[str], cell_count: int) -> bool:
    """Words make a title, and so does too little that could be cells. One stray letter does not."""
    cells = split_fields(text) or (tokens if len(tokens) == 9 else [])
    words = sum(len(cell) > 2 for cell in cells)
    if len(cells) >= 9 and words < 2 and sum(cell in list(DIGITS) for cell in cells) > 1:
        return False  # a row, perhaps with one bad cell
    size = sum(map(len, tokens))
    return bool(WORD.search(text)) or cell_count < max(0.6 * size, min(7, size))


def is_mostly_cells(token: str) -> bool:
    mostly = sum(character in CELLS for character in token) >= 0.75 * len(token)
    return mostly and not BANNER.fullmatch(token)


def whole_puzzles(number: int, text: str) -> list[str]:
    """The runs of 81 cells. What stands beside them is a name, a rating or a count."""
    puzzles = []
    for token in TOKEN.findall(text):
        if len(token) == 81 and CELLS.issuperset(token):
            puzzles.append(token.translate(TO_DOTS))
        elif len(token) > 40 and is_mostly_cells(token):
            for index, cell in enumerate(token, 1):
                if cell not in CELLS:
                    raise Damage(number, f"cell {index} is {cell!r}, not a digit 1-9 or a blank")
            raise Damage(number, f"{len(token)} cells, but a puzzle has 81")
    return puzzles


def has_stump(text: str) -> bool:
    """Say if the text holds the start of a puzzle's line: cells that no date or number explains."""
    return any(
        CELLS.issuperset(token)
        and token.strip(BLANKS)
        and (len(token) >= MANY_CELLS or (len(token) > 9 and token.rstrip(".").count(".") > 3))
        for token in TOKEN.findall(text)
    )


def refuse_damaged_puzzle(number: int, line: str) -> None:
    tokens = TOKEN.findall(line)
    count = sum(len(token) for token in tokens if is_mostly_cells(token))
    garbled = any(len(token) > 70 and sum(map(token.count, BLANKS)) > 20 for token in tokens)
    garbled = garbled and not any(map(BANNER.fullmatch, tokens))
    if count >= MANY_CELLS or garbled or has_stump(line):
        raise Damage(number, "cells are mixed with other text; if this is a note, start it with #")


def split_fields(text: str) -> list[str]:
    """The line cut at its commonest delimiter, if there are enough of them to make a table."""
    delimiter = max(",;\t|", key=text.count)
    if delimiter == "," and text.count(";") >= 8:  # the commas are decimal
        delimiter = ";"
    bordered = text.startswith("| ") or (text.count("|") >= 10 and text.lstrip().startswith("|"))
    if delimiter == "|" and bordered:
        text = text.strip().removeprefix("|").removesuffix("|")
    cells = [SPREADSHEET_NUMBER.sub("", cell.strip(" \t\"'")) for cell in text.split(delimiter)]
    return cells if len(cells) > (8 if delimiter == "|" else 4) else []


def fields(text: str) -> list[str]:
    """The cells of a spreadsheet's or a table's row, in which a blank may be an empty field."""
    cells = split_fields(text)
    if any(len(cell) > 2 for cell in cells):  # such as a whole row in one field
        return []
    body = list(dropwhile(lambda cell: not cell, cells))  # without a sheet's margin
    if len(body) in (9, 81) and all(body[:-1]) and not body[-1] and {*body} & {*BLANKS}:
        return cells[:-1]  # blanks are written out here, so the last cell is missing, not blank
    return cells


def spaced_boxes(text: str) -> list[str]:
    """The cells of three boxes between bars, in which a blank may be a space."""
    boxes = re.split(r"\|+", text)
    if len(boxes) == 5 and not (boxes[0] + boxes[4]).strip():
        boxes = boxes[1:4]
    elif len(boxes) == 3 and len(boxes[0]) < len(boxes[1]) - 1:
        return []  # the first bar is a border, so a box is missing
    if len(boxes) != 3 or set("".join(boxes)) - set(DIGITS + " "):
        return []
    width = len(boxes[1])
    left, right = boxes[0].lstrip().rjust(width), boxes[2].rstrip().ljust(width)
    places = {3: (0, 1, 2), 5: (0, 2, 4), 7: (1, 3, 5), 9: (1, 4, 7)}.get(width)
    if not places or len(left) != width or len(right) != width:
        return []
    cells = [box[place].strip() for box in (left, boxes[1], right) for place in places]
    return cells if "".join(cells) == "".join("".join(boxes).split()) else []


def ungroup(number: int, tokens: list[str]) -> list[str]:
    """Cells stand apart, or together in whole boxes. Anything between, such as 10, is an error."""
    if sum(len(token) == 1 for token in tokens) > len(tokens) / 2:
        return tokens
    cells = list("".join(tokens))
    if len(cells) in (9, 81) and any(len(token) % 3 for token in tokens):
        raise Damage(number, f"the cells of {quote(' '.join(tokens))} are not in groups of three")
    return cells
