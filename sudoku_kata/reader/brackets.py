"""Cut JSON, and the array literals of any language, into the plain lines that they stand for.

An innermost list is one line, however it is wrapped. The end of a list of lists ends a grid.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from sudoku_kata.reader.damage import Damage
from sudoku_kata.reader.lines import COMMENT, has_stump

MAX_NESTING = 20
MAX_ITEM_LINES = 200  # a list of 81 cells, one a line, is the longest that means anything
NEVER_CLOSED = "a bracket opens here and is never closed"

BRACKET = re.compile(r"([][{}()])")
# A bracket that opens data, unlike those of "[Puzzle]" or "Grid (3)".
OPENS_DATA = re.compile(
    r"""(?<![^\s=:,(\]]) (?:
        [\[{] \s* (?: [\[{(] | $ | \#\s | //)  # a list of lists, or one that goes on below
      | \( \s* [\[(] | \( \s* $(?<![:;]\()
      | [\[{(] \s* (?: ["']?[\w.*\ ]{0,4}["']? ,\s*){4}  # a list of cells
      | [\[{] \s* ["']  # a list of strings, or an object
    )""",
    re.VERBOSE,
)
LONG_WORD = re.compile(r"[^\s,\"']{41}")  # may be a puzzle on one line
KEY = re.compile(r"[\"']\s*:")
# The start of a row: two cells, or nine in one string. No list belongs inside a row.
ROW_START = re.compile(
    r"""(?:["']?(?:[\d.]|null|None)["']?\s*,\s*){2}|["'](?=\d*[.0])[\d.]{9}["']"""
)
NOTHING = re.compile(r"""\b(?:null|None|nil)\b|"\s?"|'\s?'""")


class Brackets:
    def __init__(self) -> None:
        self.open_at: list[int] = []  # the line of each bracket that is still open
        self.items: list[str] | None = None  # the text since a bracket opened, until the next
        self.start = 0

    def cut(self, number: int, line: str) -> Iterator[tuple[int, str | None]]:
        """Yield (line number, text), and None for the text where a grid has to end."""
        if not self.open_at:
            if COMMENT.match(line.lstrip()) or not (opening := OPENS_DATA.search(line)):
                yield number, line
                return
            if LONG_WORD.search(line, 0, opening.start()):  # a puzzle, then a note in brackets
                yield number, line
                return
            line = line[opening.start() :]
        if '"' not in line or COMMENT.match(line.lstrip()):
            line = COMMENT.split(line)[0]
        for part in BRACKET.split(line):
            if part in ("[", "{", "("):
                yield from self.leftovers()
                self.open_at.append(number)
                self.items, self.start = [], number
                if len(self.open_at) > MAX_NESTING:
                    raise Damage(number, f"brackets are nested more than {MAX_NESTING} deep")
            elif part in ("]", "}", ")"):
                del self.open_at[-1:]
                if self.items is None:
                    yield number, None
                else:
                    text = NOTHING.sub(".", " ".join(self.items))
                    yield self.start, text.strip().removesuffix(",")
                    self.items = None
            elif LONG_WORD.search(part) or KEY.search(part):  # not cells: no need to wait for more
                if self.items:
                    yield self.start, " ".join(self.items)
                yield number, part if LONG_WORD.search(part) or has_stump(part) else ""
                self.items = None
            elif self.items is not None and part.strip():
                self.items.append(part.strip())
                if len(self.items) > MAX_ITEM_LINES:
                    raise Damage(self.start, "the list that opens here is too long for a puzzle")
            elif part.strip(" \t,;"):
                yield from self.stray(number, part)

    def leftovers(self) -> Iterator[tuple[int, str]]:
        if not self.items:
            return
        text = " ".join(self.items)
        if ROW_START.match(text):
            raise Damage(self.start, NEVER_CLOSED)
        yield from self.stray(self.start, text)

    def stray(self, number: int, text: str) -> Iterator[tuple[int, str]]:
        """Text between lists matters only if it may be cells that have lost their brackets."""
        if sum(map(text.count, "0123456789.")) > 4 and not COMMENT.search(text):
            yield number, text

    def finish(self) -> None:
        if self.open_at:
            raise Damage(self.open_at[-1], NEVER_CLOSED)
