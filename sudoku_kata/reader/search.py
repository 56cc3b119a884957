"""Find runs of 81 cells among other text, and refuse text that may be what is left of one."""

import re

from sudoku_kata.reader.cells import BLANKS, CELLS, DASHES, TO_DOTS, cells_of
from sudoku_kata.reader.fields import PROSE, SEPARATORS, WORD
from sudoku_kata.reader.lines import Damage, Kind, Line

HALF_A_PUZZLE = 40  # more than the ratings and counts beside a puzzle have
BREAK = "\v"  # white space that ends a stretch

CELL = f"[1-9{re.escape(BLANKS)}]"
START = rf"(?:(?<![^{SEPARATORS}#])|(?<=[a-wyz/]\?))"  # a separator, or the ? of a link
PUZZLE = re.compile(rf"{START}(?![{DASHES}]{{81}}){CELL}{{81}}(?![^{SEPARATORS}#])")
DAY = r"\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](?:\d\d){1,2}|(?:19|20)\d{6}|\d{4}20\d\d"
DATE = rf"(?:{DAY})(?:[ T]\d\d?:\d\d[\d:.+Z]{{0,16}})?"
NOT_CELLS = re.compile(
    rf"""(?<!{CELL}) {DATE} (?!{CELL}) | \b (?:[a-z]\d\d?){{1,2}} \b  # a date, a column's name
      | [\da-f]{{8}} (?:-[\da-f]{{4}}){{4}} [\da-f]{{8}} | [A-N][\w+/]{{200,}}  # a UUID, base64
      | \b (?=\d{{0,63}}[a-f]) [\da-f]{{12,64}} \b  # a hash
      | (?<![-–—=~*_\d]) [-–—=~*_]{{4,}} (?![-–—=~*_\d])  # a banner round a title""",
    re.VERBOSE,
)
ROUNDED = re.compile(r"\b\d(?:[.,]\d+)?[Ee]\+([2-8]\d)\b")
CUT_SHORT = re.compile(rf"(?={CELL}{{10}})(?:\d{{0,9}}[-.?_*]{{2,9}}){{2}}[1-9]")
SPREAD_CLUES = re.compile(r"^(?=.{70})(?:[^1-9]*[1-9]){16}")  # with separators for blanks


def find_puzzles(number: int, text: str, too_many: int = HALF_A_PUZZLE) -> list[Line]:
    """The rest of the text is skipped, so no stretch of it between words may look like cells."""
    puzzles = [cells.translate(TO_DOTS) for cells in PUZZLE.findall(text)]
    rest = NOT_CELLS.sub(BREAK, PUZZLE.sub(BREAK, text))
    for rounded in ROUNDED.finditer(text):
        if rounded[1] != "80" or "." not in "".join(puzzles):  # or else just an answer is lost
            cause = f"{rounded[0]} looks like a puzzle that a spreadsheet rounded"
            raise Damage(number, f"{cause}; format the column as text and enter it again")
    for stretch in PROSE.sub(BREAK, rest).split(BREAK):
        is_long = len("".join(WORD.findall(stretch))) >= too_many and not CELLS.isdisjoint(stretch)
        if is_long or CUT_SHORT.search(stretch) or SPREAD_CLUES.match(stretch):
            if len(longest := max(WORD.findall(rest), key=len)) > HALF_A_PUZZLE:
                cells_of(number, longest, 81)  # names the cause more exactly
            raise Damage(number, "cells are mixed with other text; start a note with #")
    return [Line(number, Kind.PUZZLE, cells) for cells in puzzles]


def is_typed_puzzle(argument: str) -> bool:
    """Say if an argument that is no file and no case is meant as a puzzle, even a damaged one."""
    rest = PROSE.sub("", NOT_CELLS.sub("", argument))
    return len(rest) > (9 if rest == argument and CELLS.issuperset(rest) else HALF_A_PUZZLE)
