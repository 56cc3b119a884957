"""What is true of a puzzle, and how a run of a solver ended."""

from enum import Enum
from typing import NamedTuple


class Verdict(Enum):
    UNIQUE = "unique"
    SEVERAL = "several"
    NONE = "none"
    CONFLICT = "conflict"
    UNKNOWN = "timeout"


class Truth(NamedTuple):
    verdict: Verdict
    answer: str = ""  # if unique
    message: str = ""  # if no solution is known: why

    @property
    def has_solution(self) -> bool:
        return self.verdict in (Verdict.UNIQUE, Verdict.SEVERAL)

    @property
    def is_runnable(self) -> bool:
        """Say if a run on it can be judged: its clues agree, and its verdict is known."""
        return self.verdict not in (Verdict.CONFLICT, Verdict.UNKNOWN)


class Ending(Enum):
    SOLVED = "solved"
    UNSOLVED = "unsolved"  # it returned, or raised an error of its own: right if none exists
    FAULT = "fault"  # the cause is known: it crashed, or never handed a board of strings back
    TIMEOUT = "out of time"
    CUT = "cut"  # its watcher had seen enough


class Run(NamedTuple):
    ending: Ending
    message: str = ""  # unless solved: one line on why not
    seconds: float = 0
    cells: str = ""  # the board as it was left, with "?" for any cell that is no digit or blank

    @property
    def is_over(self) -> bool:
        """Say if the solver came to an end by itself."""
        return self.ending not in (Ending.TIMEOUT, Ending.CUT)


CUT_SHORT = Run(Ending.CUT, "cut short")


def timeout(limit: float) -> Run:
    return Run(Ending.TIMEOUT, f"gave up after {limit:g} s", limit)
