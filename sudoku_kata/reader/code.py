"""Undo how programs write: take comments off, and put a wrapped list or string back on one line."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator

from sudoku_kata.reader.cells import CELL, CELLS
from sudoku_kata.reader.fields import LONGEST_TEXT, WORD, as_cell

PLAIN_LINE = re.compile(r"[0-9.,]*")  # 53..7.... needs none of this
TO_PLAIN = str.maketrans("│┃║“”‘’", "|||\"\"''", "\u200b\u200e\u200f\x1a")
ESCAPE = re.compile(r"\\u([0-9a-f]{4})")  # JSON's \u00b7
MARKUP = re.compile(r"\\hline|\\[nrt\\]|\\(?=\")")  # \hline, \n, \\ or the \ of \"
BARE_STRING = re.compile(r"""(["'])([1-9 ]{9}|[1-9 ]{81})\1|^(?=.*  )[1-9 ]{81}$""")  # "53  7    "
SPACED_STRING = re.compile(rf'"({CELL} *){{81}}"')  # "5 3 . . 7 and on"

ERROR = r"N/A|[A-Z/0]+[!?]"  # after a #: a spreadsheet's #N/A or #REF!
ID = r"\d{1,7}[.:)]?\s|\w{0,12}[,;\t]"  # after a #: the first field, #1 or #A3,
COMMENT_STARTS = [
    rf"^\s*#(?!{ID}|{ERROR})",  # #Level: easy
    rf"(?<=.)#(?!\d|{ERROR})",  # 53..7.... # row one, but not the name in "Daily #2"
    r"(?<!:)//",  # 53..7.... // row one, but not https://
]
COMMENT = re.compile(f"({'|'.join(COMMENT_STARTS)}).*")
NINE_CELLS = rf"({CELL}\W{{0,4}}?){{9}}"  # together or apart
# Words before the cells, in which # and // start no comment: "Round # 4: "
NAME = re.compile(rf"(?=[^#/]*[^\W\d_]).{{0,200}}?(?={NINE_CELLS})")

INSIDE = r"([^][{}()]*)"  # of brackets
OPEN_LIST = re.compile(rf"[\[{{(]{INSIDE}$")  # the [5, 3, that ends a line
MORE_OF_LIST = re.compile(rf"{INSIDE}($|[]}})])")  # the 0, 7, or 7, 9] that starts one
OPEN_STRING = re.compile(rf"""["']{CELL}{{12,80}}["'][\s+\\]*$""")  # "53..7....6..195..." +
JOINT = re.compile(rf"""["'](?<={CELL}{{12}}.)[\s+\\]*["'](?={CELL}{{1,69}}["'])""")  # its " + "

Line = tuple[int, str, str]  # its number, its text as typed, and its code in ordinary characters


def unwrapped(lines: Iterator[tuple[int, str]]) -> Iterator[Line]:
    """A comment comes as a line of its own, with no code."""
    held, start = "", 0  # a list or a string that may go on, and the number of its first line
    for number, typed in lines:
        if not held and PLAIN_LINE.fullmatch(typed):
            yield number, typed, typed
            continue
        whole = plain(typed)
        name = NAME.match(whole)
        found = COMMENT.search(whole, name.end() if name else 0)
        text, comment = (whole[: found.start()], found[0]) if found else (whole, "")
        if held and (JOINT.search(held + text) or are_cells(MORE_OF_LIST.match(text))):
            typed = text = f"{held} {text.strip()}"
        else:
            if held:
                yield start, held, held
            start = number
        text = JOINT.sub("", text)
        is_open = are_cells(OPEN_LIST.search(text)) or OPEN_STRING.search(text)
        held = text if is_open and len(text) < LONGEST_TEXT else ""
        if not held and (text or not comment):
            yield start, typed, text
        if comment:
            yield number, comment, ""
    if held:
        yield start, held, held


def are_cells(inside: re.Match[str] | None) -> bool:
    """No more than two puzzles have, and perhaps none."""
    if not inside:
        return False
    words = WORD.findall(inside[1])
    return len(words) <= 162 and CELLS.issuperset(map(as_cell, words))


def plain(text: str) -> str:
    """Escapes, full-width digits, odd spaces and bars come out as ordinary characters."""
    text = ESCAPE.sub(lambda escape: chr(max(32, int(escape[1], 16))), text)
    text = MARKUP.sub(" ", text)
    text = BARE_STRING.sub(lambda string: string[0].replace(" ", "."), text)
    text = SPACED_STRING.sub(lambda string: string[0].replace(" ", ""), text)
    return unicodedata.normalize("NFKC", text).translate(TO_PLAIN)
