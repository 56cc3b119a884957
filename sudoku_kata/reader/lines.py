"""What the reader's steps hand to one another: a line of a known kind, or the damage in one."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

# A gap is an empty line, a rule or a comment. An edge is the bracket at either end of a grid.
Kind = Enum("Kind", "PUZZLE ROW TITLE NUMBER GAP EDGE")


class Line(NamedTuple):
    number: int
    kind: Kind
    text: str = ""  # of a puzzle, its 81 cells
    fields: Sequence[str] = ()  # of a row


class Damage(Exception):
    def __init__(self, number: int, cause: str) -> None:
        super().__init__(f"line {number}: {cause}")
