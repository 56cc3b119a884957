"""Tell what each line is: a puzzle, a row, lists of cells, a title, or a gap."""

import re
from collections.abc import Iterator

from sudoku_kata.reader.cells import (
    BARE,
    FEWEST_CLUES,
    Piece,
    PieceKind,
    are_labels,
    are_mostly_cells,
    are_words,
    count_cells,
    stretch,
)
from sudoku_kata.reader.code import INSIDE, unwrapped
from sudoku_kata.reader.fields import MOST_OF_A_ROW, split
from sudoku_kata.reader.one_line import NEARLY_81, RUN, read_runs, without_rounded_answer

USUAL_LINE = re.compile(r"([0-9.]{81})(?:,([1-9]{81}))?")  # a puzzle, or puzzle,answer
USUAL_ROW = re.compile(r"[0-9]{9}|[1-9.]{9}")  # 53..7....
BRACKET = re.compile(r"[][{}()]")  # [
LIST = re.compile(rf"[\[{{(]{INSIDE}[]}})]")  # [5, 3]
RULE = re.compile(r"[-–—+|: ]+|[_*]+")  # ---+---+--- or *********
NO_RULE = re.compile(r"[^\W_]|[][{}()]")  # a letter, a digit or a bracket


def read_lines(lines: Iterator[tuple[int, str]]) -> Iterator[Piece]:
    for line, typed, text in unwrapped(lines):
        # The usual cases, at speed. With so many ones, the line may be a mask.
        if (usual := USUAL_LINE.fullmatch(text)) and usual[1].count("1") < FEWEST_CLUES:
            yield Piece(line, PieceKind.PUZZLE, usual[1].replace("0", "."))
            if usual[2]:
                yield Piece(line, PieceKind.PUZZLE, usual[2])
        elif USUAL_ROW.fullmatch(text):
            yield Piece(line, PieceKind.ROW, text, list(text))
        else:
            yield from read_text(line, typed, without_rounded_answer(line, text))


def read_text(line: int, typed: str, text: str) -> Iterator[Piece]:
    """Each list of cells is a row of its own. With no such list, the line is the row."""
    end = 0
    for found in LIST.finditer(text):
        fields = [field or "." for field in split(found[1].rstrip().removesuffix(","))[1]]
        if count_cells(fields) >= MOST_OF_A_ROW and not RUN.search(found[1]):
            yield from read_outside_lists(line, text[end : found.start()])
            is_long = len(fields) >= NEARLY_81.start
            yield Piece(
                line, PieceKind.LONG_ROW if is_long else PieceKind.ROW, found[1], fields, "["
            )
            end = found.end()
    if end or RUN.search(text):
        yield from read_outside_lists(line, text[end:])
    else:
        yield from read_fields(line, typed, text)


def read_outside_lists(line: int, text: str) -> Iterator[Piece]:
    if BRACKET.search(LIST.sub("", text)):  # one with no partner here is the edge of a grid
        yield Piece(line, PieceKind.TITLE)
    yield from read_runs(line, text)


def read_fields(line: int, typed: str, text: str) -> Iterator[Piece]:
    separator, fields = split(text)
    start, end = stretch(fields)
    is_bare = BARE.fullmatch(text) and (text.strip() or len(text) in (9, 17))  # or spaces alone
    is_damaged_row = are_mostly_cells(fields) and not are_words(fields)
    is_rule = RULE.fullmatch(text) and any(fields) and (len(fields) != 9 or "|" in separator)
    is_long = len(fields) >= NEARLY_81.start and any(fields[40:])

    kind = PieceKind.LONG_ROW if is_long else PieceKind.ROW
    if (
        is_rule
        or "--+--" in text
        or not (is_long or end or is_bare or is_damaged_row or are_labels(fields))
    ):
        kind, text = PieceKind.TITLE if NO_RULE.search(text) else PieceKind.GAP, typed
    elif end and separator == " ":  # the words beside the cells keep to no column
        if beside := fields[:start] + fields[end:]:
            yield Piece(line, PieceKind.SKIPPED, " ".join(beside))
        fields = fields[start:end]
    yield Piece(line, kind, text, fields, separator)
