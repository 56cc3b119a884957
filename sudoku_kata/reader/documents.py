"""Read what stands in brackets: JSON, and the array literals of other languages."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from io import StringIO
from itertools import chain, islice
from typing import Union

from sudoku_kata.reader.cells import CELLS, MANY_CELLS, NEARLY_NINE, TO_DOTS, plain, row_or_puzzle
from sudoku_kata.reader.decode import MAX_CHARACTERS
from sudoku_kata.reader.fields import PROSE, shorten, split_words
from sudoku_kata.reader.lines import Damage, Kind, Line
from sudoku_kata.reader.search import CELL, PUZZLE, find_puzzles
from sudoku_kata.reader.text import COMMENT, classify

Item = Union[str, float, None, list["Item"]]  # an object is the list of its keys and values

MAX_NESTING = 20
OPENING = re.compile(  # of data, unlike the brackets of "[Puzzle]" or "Grid (3)"
    r"""(?<![^\s=:,(\]]) (?: [\[{] \s* (?: [\[{("'] | $ | \#\s | // )  # of lists or strings
                           | \( \s* (?: [\[(] | $(?<![:;]\() ) )
      | [\[{(]{1,3} \s* (?: ["']? (?:-?[\d.]+|[^\s,"']|null|None) ["']? (?:,\s*|\s+) ){4}
      | \( (?=["'][\d.]{9}["'])  # of cells, apart or together""",
    re.VERBOSE,
)
STRING = "|".join(rf"{q}(?<!\\{q})[^{q}\\\n]*(?:\\.[^{q}\\\n]*)*{q}" for q in "\"'")
HASH = rf"#(?:(?<!\w #)|(?!\d.{{0,40}}{CELL}{{81}}))"  # but not that of a name, as in Daily #2: ...
REMARK = rf"{HASH}.*|/(?<!:/)/.*|/\*.*?(?:\*/|$)"
BRACKET = re.compile(rf"{STRING}|{REMARK}|\[|\{{|\(|\]|\}}|\)")
TOKEN = re.compile(rf"""(?m){REMARK}|([\[{{(])|([\]}})])|({STRING}|[^][{{}}()\s,;:=#/"']+)""")


def read_lines(texts: Iterator[tuple[int, str]]) -> Iterator[Line]:
    for number, text in texts:
        if len(text) == 81 and PUZZLE.fullmatch(text):  # the two usual cases, at speed
            yield Line(number, Kind.PUZZLE, text.translate(TO_DOTS))
        elif len(text) == 9 and re.fullmatch(r"[0-9]+|[1-9.]+", text):
            yield Line(number, Kind.ROW, text, text)
        elif (opening := OPENING.search(text)) and not COMMENT.match(text.lstrip()):
            yield from find_puzzles(number, plain(text[: opening.start()]))
            document = take_document(number, chain([(number, text[opening.start() :])], texts))
            lines = read_items(parse(document), item_lines(number, document), are_rows=True)
            if first := next(lines, None):
                yield from chain([first], lines)
            elif any(islice(re.finditer(r"\b\d\b", document), 9, None)):  # more than a row's worth
                raise Damage(number, "no 9 rows of 9 in these brackets; pencil marks are not read")
        else:
            yield from classify(number, text)


def take_document(first: int, texts: Iterator[tuple[int, str]]) -> str:
    """The lines up to the one that closes every bracket, so that a stream of documents flows."""
    document, depth = StringIO(), 0
    for number, text in texts:
        for bracket in BRACKET.finditer(text):
            depth = max(0, depth + (bracket[0] in "[{(") - (bracket[0] in "]})"))
            if depth > MAX_NESTING:
                raise Damage(number, f"brackets are nested more than {MAX_NESTING} deep")
        document.write(text + "\n")
        if depth == 0:
            return document.getvalue()
        if document.tell() > MAX_CHARACTERS:
            raise Damage(first, f"these brackets hold over {MAX_CHARACTERS:,} characters")
    raise Damage(first, "a bracket opens here and is never closed")


def parse(document: str) -> list[Item]:
    """In what is not JSON, all brackets are alike, and other punctuation only separates items."""
    with suppress(ValueError):
        return [json.loads(document, object_pairs_hook=lambda pairs: list(chain(*pairs)))]
    lists: list[list[Item]] = [[]]
    for opens, closes, word in map(re.Match.groups, TOKEN.finditer(document)):
        if opens:
            lists.append([])
        elif closes and len(lists) > 1:
            lists[-2].append(lists.pop())
        elif word:
            lists[-1].append(word.strip("\"'").replace("\\n", " "))
    return lists[0]


def item_lines(first: int, document: str) -> Iterator[int]:
    """The line of each item in turn, which json does not tell."""
    for number, text in enumerate(StringIO(document), first):
        yield from (number for token in TOKEN.finditer(text) if token[1] or token[3])


def read_items(items: list[Item], numbers: Iterator[int], are_rows: bool) -> Iterator[Line]:
    """Find the boards by their shape, whatever their keys. Short lists are other fields."""
    for item, number in zip(items, numbers):
        fields = fields_of(item)
        if len(fields) > (3 if are_rows else MANY_CELLS):  # three may be a size, or a move
            yield row_or_puzzle(number, fields)
            list(islice(numbers, len(item) if isinstance(item, list) else 0))  # pass over its cells
        elif isinstance(item, list):
            # Digits in rising order are no sign of a row: they may be one cell's pencil marks.
            rows = [row for row in map(fields_of, item) if row != sorted(set(row))]
            count = sum(NEARLY_NINE <= len(row) < MANY_CELLS for row in rows)
            is_grid = count >= NEARLY_NINE or count == len(item) > 1
            edge = [Line(number, Kind.EDGE)] if is_grid else []
            yield from chain(edge, read_items(item, numbers, are_rows=is_grid), edge)
        else:
            yield from find_puzzles(number, plain(str(item)))


def fields_of(item: Item) -> list[str]:
    """The fields of a string or a flat list, if they look like cells."""
    parts = item if isinstance(item, list) else [item]
    if any(isinstance(part, list) for part in parts):
        return []
    fields = [shorten(plain(str(part)).strip()) or "." for part in parts]
    if CELLS & {*fields} and len({*fields} - CELLS) <= len(fields) / 4:  # a few slips at most
        return fields
    if len(text := " ".join(fields)) < 9 or PROSE.search(text) or PUZZLE.search(text):
        return []
    fields = split_words(text)  # cells may stand together, as in "53..7...."
    is_whole = len(fields) in (9, 81) and all(len(field) == 1 for field in fields)
    return fields if is_whole and CELLS & {*fields} else []
