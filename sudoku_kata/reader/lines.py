"""Turn each line into pieces, and tell what a line with no cells is."""

import re
from collections.abc import Generator, Iterator

from sudoku_kata.reader.cells import FEWEST_CLUES, are_labels, filled, plain
from sudoku_kata.reader.comments import split_comment, without_strings
from sudoku_kata.reader.layouts import LONGEST_TEXT, delimited, is_rule, splits
from sudoku_kata.reader.parts import read_parts, refuse_if_too_deep
from sudoku_kata.reader.pieces import Damage, Kind, Piece
from sudoku_kata.reader.wrapping import join_wrapped

USUAL_LINE = re.compile(r"([0-9.]{81})(?:,([0-9.]{81}))?")  # a puzzle, or puzzle,answer
USUAL_ROW = re.compile(r"[0-9]{9}|[1-9.]{9}")  # 530070000 or 53..7....
ROUNDED = re.compile(r"\b\d(?:[.,]\d+)?[Ee]\+[3-8]\d\b")  # 8.06E+78, a number of 31 to 90 digits
ROUNDED_FULL = "+80"  # the exponent of 81 digits with no leading zero, as every answer has


def find_pieces(lines: Iterator[tuple[int, str]]) -> Iterator[Piece]:
    depth = 0  # of the brackets that are open
    for line, typed in join_wrapped(lines):
        # The usual cases, at speed. With so many ones, the line may be a mask.
        if (usual := USUAL_LINE.fullmatch(typed)) and usual[1].count("1") < FEWEST_CLUES:
            puzzle, answer = usual.groups()
            yield Piece(line, Kind.PUZZLE, puzzle.replace("0", "."))
            if answer:
                yield Piece(line, Kind.PUZZLE, answer.replace("0", "."))
        elif USUAL_ROW.fullmatch(typed):
            yield Piece(line, Kind.ROW, typed, list(typed))
        elif typed:
            depth = yield from read_line(line, typed, depth)
        else:
            depth = 0  # so that a stray bracket does not make code of all that follows
            yield Piece(line, Kind.GAP)


def read_line(line: int, typed: str, depth_before: int) -> Generator[Piece, None, int]:
    """Return the depth of the brackets that are open after it."""
    if "\0" in typed:
        raise Damage(line, "this is a binary file; save it as text or CSV")
    text, comment = split_comment(plain(typed))
    refuse_rounded(line, text)
    has_cells = False
    for piece in read_parts(line, text):
        has_cells = has_cells or piece.kind in (Kind.ROW, Kind.PUZZLE)
        yield piece
    if comment:
        yield Piece(line, Kind.SKIPPED, comment)
    depth = depth_after(text, depth_before)
    refuse_if_too_deep(line, depth)
    is_code = depth_before > 0 or depth > 0 or text.lstrip().startswith("{")
    if not has_cells:
        if is_code or is_rule(text) or are_column_labels(text):
            yield Piece(line, Kind.GAP)
        else:
            yield Piece(line, Kind.TITLE, title_of(typed))
    return depth


def refuse_rounded(line: int, text: str) -> None:
    """Beside a puzzle, a rounded number of 81 digits is only its answer."""
    if "+" not in text:
        return
    has_puzzle = any("0" in cells or "." in cells for cells, _ in USUAL_LINE.findall(text))
    for rounded in ROUNDED.findall(text):
        if not (has_puzzle and rounded.endswith(ROUNDED_FULL)):
            cause = f"{rounded} looks like a puzzle that a spreadsheet rounded"
            raise Damage(line, f"{cause}; format the column as text and enter it again")


def depth_after(text: str, depth: int) -> int:
    is_prose = depth == 0 and not text.rstrip().endswith(("[", "{", "(", ","))
    code = "" if is_prose else without_strings(text)
    return max(0, depth + sum(map(code.count, "[{(")) - sum(map(code.count, "]})")))


def are_column_labels(text: str) -> bool:
    return any(are_labels(filled(fields)) for fields in splits(text))


def title_of(typed: str) -> str:
    """As it was typed, without the quotes and empty fields that a spreadsheet added."""
    fields = filled(delimited(typed[:LONGEST_TEXT]))
    return (fields[0] if len(fields) == 1 else typed).strip(" \t,;")
