"""Watch a learner's file with the calls that wait in it, as the interpreter has them."""

from __future__ import annotations

import inspect
import reprlib
import sys
import traceback
from types import FrameType
from typing import Any, NamedTuple

from sudoku_kata.cases import cell_name, is_board
from sudoku_kata.cases.harness.loader import Solver
from sudoku_kata.core.board_steps import BoardRecorder, Kind, Step

SIMPLE_TYPES = (int, str, bool, type(None))
SHORT = reprlib.Repr()
SHORT.maxstring = SHORT.maxlong = 12


class Call(NamedTuple):
    text: str  # in short: "solve(board, row=3)"
    line: int  # where it stands
    filling: str  # the cell and digit that it has on trial: "r1c3 = 4"


class Calls(NamedTuple):
    """Only what changed since the last step: to describe 80 calls each time is slow."""

    kept: int  # so many of the last step's, the outermost first
    new: list[Call]


class CallsRecorder(BoardRecorder):
    """The detail of each step is its Calls."""

    def __init__(self, solver: Solver, puzzle: str, most_steps: float) -> None:
        super().__init__(solver, puzzle, most_steps)
        self.depths: dict[FrameType, int] = {}  # of the last step's frames, outermost first
        self.fillings: dict[FrameType, str] = {}
        self.error: BaseException | None = None

    def finish(self, error: BaseException | None) -> None:
        self.error = error
        super().finish(error)

    def add(self, step: Step) -> None:
        places = traceback.walk_stack(sys._getframe())
        if self.error:
            places = reversed([*traceback.walk_tb(self.error.__traceback__)])
        changed: dict[FrameType, int] = {}  # with their lines, the innermost first
        kept = 0
        for frame, line in places:
            if frame.f_code.co_filename == self.solver.path:
                changed[frame] = line
                # Its callers cannot have moved while it lived, unless it is a generator.
                if frame in self.depths and not frame.f_code.co_flags & inspect.CO_GENERATOR:
                    kept = self.depths[frame]
                    break
        if step.changes_board and changed:  # a helper such as place() writes for its caller
            writer = next(filter(calls_itself, changed), next(iter(changed)))
            is_write = step.kind is Kind.WRITE
            self.fillings[writer] = f"{cell_name(step.pos)} = {step.digit}" if is_write else ""
        while len(self.depths) > kept:
            if (gone := self.depths.popitem()[0]) not in changed:
                self.fillings.pop(gone, "")
        calls = []
        for frame, line in reversed(changed.items()):
            self.depths[frame] = len(self.depths)
            calls.append(Call(call_text(frame), line, self.fillings.get(frame, "")))
        super().add(step._replace(detail=Calls(kept, calls)))


def calls_itself(frame: FrameType) -> bool:
    return frame.f_code.co_name in frame.f_code.co_names + frame.f_code.co_freevars


def call_text(frame: FrameType) -> str:
    names, values = frame.f_code.co_varnames[: frame.f_code.co_argcount], frame.f_locals
    shown = [name for name in names if name.isidentifier() and name != "self" and name in values]
    return f"{frame.f_code.co_name}({', '.join(in_short(name, values[name]) for name in shown)})"


def in_short(name: str, value: Any) -> str:
    """By exact type, so that no __repr__ of the learner's runs."""
    is_cell = type(value) is tuple and len(value) <= 3 and all(type(n) is int for n in value)
    if is_cell or type(value) in SIMPLE_TYPES:
        return f"{name}={SHORT.repr(value)}"
    if type(value) in (list, tuple, set, dict) and not is_board(value):
        return f"{name}=<{len(value)} long>"
    return name
