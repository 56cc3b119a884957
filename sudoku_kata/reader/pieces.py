"""What the reader's steps hand to one another."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple


class Kind(Enum):
    PUZZLE = auto()  # 81 cells that stood on one line, or in one list
    GRID = auto()  # 81 cells that stood in nine rows
    ROW = auto()
    SKIPPED = auto()  # any other text
    TITLE = auto()  # the end of a line of text with no cells, which may name the next grid
    GAP = auto()  # the end of a line with nothing to read: empty, a rule, a comment or code
    EDGE = auto()  # a bracket round several rows, which no grid runs across


class Piece(NamedTuple):
    line: int
    kind: Kind
    text: str = ""  # of a puzzle or a grid, its 81 cells
    fields: Sequence[str] = ()  # of a row: its cells, and perhaps a label or empty margins


class Damage(Exception):
    """The text is surely a damaged puzzle, or is past a limit."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {cause}")
