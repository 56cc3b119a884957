"""What the reader's steps hand to one another."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple


class Kind(Enum):
    PUZZLE = auto()  # 81 cells that stood on one line, or in one list
    GRID = auto()  # 81 cells that stood in nine rows
    ROW = auto()
    SKIPPED = auto()  # any other text
    EDGE = auto()  # a bracket round several rows: no grid runs across it
    # A line with no cells gives its text as SKIPPED, and then one of these:
    TITLE = auto()  # no grid runs across it either, and it names the next one
    GAP = auto()  # an empty line, a rule, a comment or code: it may stand inside a grid


class Piece(NamedTuple):
    line: int
    kind: Kind
    text: str = ""  # of a puzzle or a grid, its 81 cells
    fields: Sequence[str] = ()  # of a row: its cells, and perhaps a label or empty margins


class Damage(Exception):
    """The text is surely a damaged puzzle, or is past a limit."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {cause}")
