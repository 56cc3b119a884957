"""Turn each line into pieces, and tell what a line with no cells is."""

import re
from collections.abc import Iterator

from sudoku_kata.reader.cells import FEWEST_CLUES, are_labels, filled, plain
from sudoku_kata.reader.comments import split_comment, without_strings
from sudoku_kata.reader.layouts import LONGEST_TEXT, delimited, splits
from sudoku_kata.reader.parts import read_parts
from sudoku_kata.reader.pieces import Damage, Kind, Piece
from sudoku_kata.reader.wrapping import join_wrapped

MOST_LINES_WITHOUT_CELLS = 500_000  # far more than any preface has; so endless text is no hang

USUAL_LINE = re.compile(r"([0-9.]{81})(?:,([0-9.]{81}))?")  # a puzzle, or puzzle,answer
USUAL_ROW = re.compile(r"[0-9]{9}|[1-9.]{9}")  # 530070000 or 53..7....
ROUNDED = re.compile(r"\b\d(?:[.,]\d+)?[Ee]\+[3-8]\d\b")  # 8.06E+78
LETTER_OR_DIGIT = re.compile(r"[^\W_]")  # which a rule such as +---+---+ lacks


def find_pieces(lines: Iterator[tuple[int, str]]) -> Iterator[Piece]:
    depth = 0  # of the brackets that are open: a line inside them is code, not a title
    last_with_cells = 0
    for line, typed in join_wrapped(lines):
        # The two usual cases, at speed. With so many ones, the line may be a mask.
        if (usual := USUAL_LINE.fullmatch(typed)) and usual[1].count("1") < FEWEST_CLUES:
            for cells in usual.groups():
                if cells:
                    yield Piece(line, Kind.PUZZLE, cells.replace("0", "."))
            last_with_cells = line
            continue
        if USUAL_ROW.fullmatch(typed):
            yield Piece(line, Kind.ROW, typed, list(typed))
            last_with_cells = line
            continue

        if "\0" in typed:
            raise Damage(line, "this is a binary file; save it as text or CSV")
        if line - last_with_cells > MOST_LINES_WITHOUT_CELLS:
            raise Damage(line, f"no puzzle in the last {MOST_LINES_WITHOUT_CELLS:,} lines")
        text, comment = split_comment(plain(typed))
        refuse_rounded(line, text)
        for piece in read_parts(line, text):
            if piece.kind in (Kind.ROW, Kind.PUZZLE):
                last_with_cells = line
            yield piece
        if comment:
            yield Piece(line, Kind.SKIPPED, comment)

        was_open = depth > 0
        depth = depth_after(text, depth) if typed else 0  # so that a stray [ does not last
        is_code = was_open or depth > 0 or text.lstrip().startswith("{")
        if last_with_cells != line:
            if is_code or not LETTER_OR_DIGIT.search(text) or are_column_labels(text):
                yield Piece(line, Kind.GAP)
            else:
                yield Piece(line, Kind.TITLE, title_of(typed))


def refuse_rounded(line: int, text: str) -> None:
    """Beside a puzzle, a rounded number of 81 digits is only its answer."""
    if "+" not in text:
        return
    has_puzzle = any("0" in cells or "." in cells for cells, _ in USUAL_LINE.findall(text))
    for rounded in ROUNDED.findall(text):
        if not (has_puzzle and rounded.endswith("80")):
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
