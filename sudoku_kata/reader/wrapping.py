"""Put a list of cells back on one line. Indented JSON, for one, has a line for each cell."""

from __future__ import annotations

import re
from collections.abc import Iterator

from sudoku_kata.reader.cells import CELLS, as_cell, plain
from sudoku_kata.reader.comments import split_comment
from sudoku_kata.reader.layouts import LONGEST_TEXT, WORD
from sudoku_kata.reader.parts import CLOSING, INSIDE, OPENING

MOST_LINES = 200  # of one list: 81 cells, even if double-spaced

OPEN_LIST = re.compile(f"{OPENING}{INSIDE}$")  # the [5, 3, that ends a line
LIST_END = re.compile(f"{INSIDE}{CLOSING}")  # the 7, 9] that starts one


def join_wrapped(lines: Iterator[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    held: list[tuple[int, str]] = []  # the lines of a list that is still open
    held_code: list[str] = []  # the same, without their comments
    for line, text in lines:
        if held:
            code = code_of(text)
            if len(held) < MOST_LINES and are_cells(code):
                held.append((line, text))
                held_code.append(code)
                continue
            if ending := LIST_END.match(code):
                joined = " ".join([*held_code, ending[1]])
                if opens_list(joined):
                    held = [(held[0][0], joined + "]")]
                    text = code[ending.end() :] or " "  # it was no empty line
            yield from held
            held = []
        has_opening = "[" in text or "{" in text or "(" in text
        if has_opening and opens_list(code := code_of(text)):
            held, held_code = [(line, text)], [code]
        else:
            yield line, text
    yield from held


def code_of(text: str) -> str:
    return split_comment(plain(text))[0].strip()


def opens_list(text: str) -> bool:
    open_list = OPEN_LIST.search(text)
    return open_list is not None and are_cells(open_list[1])


def are_cells(text: str) -> bool:
    """No more than a puzzle has, and perhaps none."""
    if len(text) > LONGEST_TEXT:
        return False
    words = WORD.findall(text)
    return len(words) <= 81 and CELLS.issuperset(map(as_cell, words))
