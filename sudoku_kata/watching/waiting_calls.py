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
from sudoku_kata.watching.board_steps import BoardRecorder, Step, StepKind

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
        kept, moved = self.moved_calls()
        if step.changes_board and moved:
            self.note_filling(step, list(moved))
        self.forget_calls(kept, moved)
        calls = []
        for frame, line in reversed(moved.items()):
            self.depths[frame] = len(self.depths)
            calls.append(Call(call_text(frame), line, self.fillings.get(frame, "")))
        super().add(step._replace(detail=Calls(kept, calls)))

    def moved_calls(self) -> tuple[int, dict[FrameType, int]]:
        """How many calls stand as at the last step. Then the lines of the rest, innermost first."""
        places = traceback.walk_stack(sys._getframe())
        if self.error:
            places = reversed([*traceback.walk_tb(self.error.__traceback__)])
        moved = {}
        for frame, line in places:
            if frame.f_code.co_filename == self.solver.path:
                moved[frame] = line
                is_generator = frame.f_code.co_flags & inspect.CO_GENERATOR
                if frame in self.depths and not is_generator:  # so its callers cannot have moved
                    return self.depths[frame], moved
        return 0, moved

    def note_filling(self, step: Step, frames: list[FrameType]) -> None:
        """A helper such as place() writes for its caller."""
        writer = next(filter(calls_itself, frames), frames[0])
        is_write = step.kind is StepKind.WRITE
        self.fillings[writer] = f"{cell_name(step.pos)} = {step.digit}" if is_write else ""

    def forget_calls(self, kept: int, moved: dict[FrameType, int]) -> None:
        while len(self.depths) > kept:
            frame, _ = self.depths.popitem()
            if frame not in moved:
                self.fillings.pop(frame, "")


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
