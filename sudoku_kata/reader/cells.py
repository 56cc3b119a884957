"""What a cell, a label and a puzzle look like, and what the reader's steps hand to one another."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from sudoku_kata.cases import DIGITS, holders
from sudoku_kata.cases.words import plural

BLANKS = ".0Xx_*?·•・□-–—"
CLUES = frozenset(DIGITS)
CELLS = frozenset([*DIGITS, *BLANKS, ""])  # an empty field is a blank too
CELL = f"[1-9{re.escape(BLANKS)}]"  # as a pattern: 5 or .
TO_DOTS = str.maketrans(BLANKS, "." * len(BLANKS))

FEWEST_CLUES = 17  # of any puzzle that has one solution
LABELS = re.compile("123456789|012345678|987654321|ABCDEFGH[IJ]", re.IGNORECASE)
PROSE = re.compile(r"(?<![#\w])[^\W\d_]{2}")  # the start of a word, but not of #REF!
BARE = re.compile(r"[1-9 |]+")  # "53  7    " or "53 | 7 |   ", where a space may be a blank

Fields = Sequence[str]


class Puzzle(NamedTuple):
    name: str
    cells: str  # 81 characters, "." for a blank


class PieceKind:
    """Plain constants, which are quicker to look up than the members of an Enum."""

    PUZZLE = 1  # 81 cells that stood on one line, or in one list
    GRID = 2  # 81 cells that stood in nine rows
    ROW = 3  # fields that may be a row of a grid, whole or damaged
    LONG_ROW = 4  # fields enough for a whole puzzle
    SKIPPED = 5  # other text, beside cells
    TITLE = 6  # a line of other text: no grid runs across it, and it may name the next one
    GAP = 7  # an empty line, a rule or a comment: it may stand inside a grid


class Piece(NamedTuple):
    line: int
    kind: int
    text: str = ""  # of a puzzle or a grid, its 81 cells
    fields: Fields = ()  # of a row: its cells, and what stands beside them
    separator: str = " "  # of those fields; "[" for a list, and "||" for bars with a border


class Damage(Exception):
    """The text is surely a damaged puzzle, can be read in two ways, or is past a limit."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {cause}")


def not_a_cell(field: str) -> str:
    is_like_marks = len(field) > 1 and field == "".join(sorted(CLUES.intersection(field)))  # 3679
    hint = "; if these are pencil marks, write a blank" if is_like_marks else ""
    return f"{field[:30]!r} is not a digit 1-9 or a blank{hint}"


def check_cells(line: int, fields: Fields, wanted: int) -> None:
    """Refuse them, unless they are the 9 cells of a row or the 81 of a puzzle."""
    for field in fields:
        if field not in CELLS:
            raise Damage(line, not_a_cell(field))
    if len(fields) != wanted:
        whole = "row" if wanted == 9 else "puzzle"
        raise Damage(line, f"{plural(len(fields), 'cell')}, but a {whole} has {wanted}")


def filled(fields: Fields) -> list[str]:
    return list(filter(None, fields))


def dotted(cells: Fields) -> str:
    return "".join([cell or "." for cell in cells]).translate(TO_DOTS)


def count_cells(fields: Fields) -> int:
    return sum(field in CELLS for field in fields)


def are_mostly_cells(fields: Fields) -> bool:
    """A damaged row has a slip or two, unlike a title."""
    return count_cells(fields) > 0.7 * len(fields)


def count_digits(text: str) -> int:
    """Those from 1 to 9, any of which could be a clue."""
    return sum(map(text.count, DIGITS))


def stretch(fields: Fields) -> tuple[int, int]:
    """From the start of the first nine cells in a row to the end of the last, or else (0, 0)."""
    signs = "".join(["c" if field in CELLS else " " for field in fields])
    nine = "c" * 9
    return (signs.find(nine), signs.rfind(nine) + 9) if nine in signs else (0, 0)


def are_labels(fields: Fields) -> bool:
    """Nines in order, such as 1 to 9, A to I, or c0 to c8, with no clue beside them."""
    rest, nines = LABELS.subn("", "".join([field[-1:] for field in fields]))
    return nines > 0 and CLUES.isdisjoint(rest)


def are_words(fields: Fields) -> bool:
    """Such as a title, or notes: there is no cell among them."""
    return CELLS.isdisjoint(filled(fields)) and any(map(PROSE.search, fields))


def is_puzzle(cells: Fields) -> bool:
    """81 cells, unless they are a banner of stars or dashes, or a mask of 0 and 1."""
    is_banner = set(cells).isdisjoint(".0123456789")
    is_mask = set(cells) == {"0", "1"} and cells.count("1") >= FEWEST_CLUES
    return len(cells) == 81 and not is_banner and not is_mask


def has_clash(puzzle: str) -> bool:
    """Cells that were put in the wrong places nearly always break a rule."""
    return any(holders(puzzle, pos, cell) for pos, cell in enumerate(puzzle) if cell != ".")
