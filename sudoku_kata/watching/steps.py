"""The steps of a solver that works on the board."""

from __future__ import annotations

from enum import Enum, Flag, auto
from typing import NamedTuple

NO_CELL = 81  # the pos past the last cell


class Kind(Enum):
    WRITE = "write"
    UNDO = "undo"
    RAISE = "raise"  # an error leaves solveSudoku
    END = "end"
    # Of the naive solver alone, since only its functions are known:
    CALL = "call"
    REFUSE = "refuse"
    RETURN_TRUE = "return true"
    RETURN_FALSE = "return false"


class Detail(Flag):
    """What to watch beside the writes. Each costs time."""

    NONE = 0
    CALLS = auto()
    READS = auto()


class Call(NamedTuple):
    function: str
    arguments: str  # in short: "board, row=3"
    line: int  # where it stands


class Step(NamedTuple):
    kind: Kind
    pos: int = NO_CELL
    digit: str = ""
    line: int = 0  # of the solver's file, if known
    depth: int = 0  # the digits on trial before it, less those that it goes back past
    holder: int | None = None  # of a refusal: the peer that holds the digit
    read: frozenset[int] = frozenset()  # the puzzle's blanks that were read since the last write
    # A learner's calls, outermost first: so many of the last step's, and then the new ones.
    kept_calls: int = 0
    new_calls: tuple[Call, ...] = ()

    @property
    def changes_board(self) -> bool:
        return self.kind in (Kind.WRITE, Kind.UNDO)
