"""Find the rows and puzzles of a line, in ever smaller parts of it.

The line is cut at its brackets. A part that is no row or puzzle as a whole is cut at its quotes,
and what is still none is searched for long runs of cells. The functions stand in that order.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from sudoku_kata.reader.cells import dotted, is_puzzle, may_be_row
from sudoku_kata.reader.layouts import WORD, splits
from sudoku_kata.reader.pieces import Damage, Kind, Piece
from sudoku_kata.reader.runs import RUN, read_runs

SHORTEST_ROW = 8  # characters: the commas of nine empty fields
DEEPEST = 1000  # brackets within brackets: no document has so many, stray ones included

OPENING, CLOSING, INSIDE = r"[\[{(]", r"[\]})]", r"([^][{}()]*)"
BRACKET = re.compile(f"{OPENING}|{CLOSING}")  # [
PAIR_OR_BRACKET = re.compile(f"{OPENING}{INSIDE}{CLOSING}|{BRACKET.pattern}")  # [5, 3], or a lone [
LABEL_BRACKET = re.compile(r"^[\s>]*(\w)\)")  # the A) that starts a row
SERIAL_NUMBER = re.compile(r"\(\d+\)")  # (482915637), which is no row
QUOTE = re.compile(r"""["'`<>]""")  # " and its like; a tag quotes what stands inside it
BETWEEN_QUOTES = re.compile(f"""[^"'`<>]{{{SHORTEST_ROW},}}""")  # the 53..7.... of "53..7....",


def read_parts(line: int, text: str) -> Iterator[Piece]:
    text = LABEL_BRACKET.sub(r"\1 ", text)
    if not BRACKET.search(text):
        yield from read_part(line, text)
    elif row := row_of_brackets(line, text):
        yield row
    else:
        yield from read_between_brackets(line, text)


def row_of_brackets(line: int, text: str) -> Piece | None:
    """Brackets may only set a row's boxes or cells apart: [5 3 .] [. 7 .] [. . .] or [5][3][ ]"""
    is_one_for_each_box_or_cell = text.count("[") + text.count("(") in (3, 9)
    if is_one_for_each_box_or_cell and "," not in text:
        return read_whole(line, BRACKET.sub(" ", text.replace("[ ]", "[.]")))
    return None


def read_between_brackets(line: int, text: str) -> Iterator[Piece]:
    end = depth = 0
    for found in PAIR_OR_BRACKET.finditer(text):
        yield from read_leftover(line, text[end : found.start()])
        if found[1] is None:
            depth += 1 if found[0] in "[{(" else -1
            refuse_if_too_deep(line, depth)
            yield Piece(line, Kind.EDGE)
        elif SERIAL_NUMBER.fullmatch(found[0]):
            yield Piece(line, Kind.SKIPPED, found[0])
        else:
            yield from read_list(line, found[1])
        end = found.end()
    yield from read_leftover(line, text[end:])


def refuse_if_too_deep(line: int, depth: int) -> None:
    if depth > DEEPEST:
        raise Damage(line, f"brackets are nested more than {DEEPEST:,} deep")


def read_list(line: int, text: str) -> list[Piece]:
    """Brackets round several rows are the edges of a grid."""
    pieces = list(read_part(line, text))
    if sum(piece.kind is Kind.ROW for piece in pieces) > 1:
        return [Piece(line, Kind.EDGE), *pieces, Piece(line, Kind.EDGE)]
    return pieces


def read_leftover(line: int, text: str) -> Iterator[Piece]:
    """Here, commas alone are no row of blanks: a sheet put them after "Puzzle (easy)"."""
    if WORD.search(text):
        yield from read_part(line, text)


def read_part(line: int, text: str) -> Iterator[Piece]:
    """Text with no brackets."""
    if len(text) < SHORTEST_ROW:
        yield Piece(line, Kind.SKIPPED, text)
    elif piece := read_whole(line, text):
        yield piece
    elif QUOTE.search(text):
        yield from read_between_quotes(line, text)
    else:
        yield from read_runs(line, text)


def read_between_quotes(line: int, text: str) -> Iterator[Piece]:
    end = 0
    for found in BETWEEN_QUOTES.finditer(text):
        yield Piece(line, Kind.SKIPPED, text[end : found.start()])
        is_quoted = found.start() > 0 and found.end() < len(text)
        yield from read_part(line, found[0]) if is_quoted else read_leftover(line, found[0])
        end = found.end()
    yield Piece(line, Kind.SKIPPED, text[end:])


def read_whole(line: int, text: str) -> Piece | None:
    """The row or the puzzle that the text is, with nothing left over."""
    if RUN.search(text):
        return None
    for fields in splits(text):
        if may_be_row(fields):
            return Piece(line, Kind.ROW, text, fields)
        if is_puzzle(fields[:81]) and any(fields) and not any(fields[81:]):
            return Piece(line, Kind.PUZZLE, dotted(fields[:81]))
    return None
