"""Watch a learner's file with the calls that wait in it, as the interpreter has them."""

from __future__ import annotations

import dis
import inspect
import reprlib
import sys
import traceback
from types import FrameType
from typing import Any, NamedTuple

from sudoku_kata.cases import is_board
from sudoku_kata.cases.harness.loader import Solver
from sudoku_kata.watching.board_steps import BoardRecorder, Step

RETURNS = {dis.opmap.get("RETURN_VALUE"), dis.opmap.get("RETURN_CONST")}
SIMPLE_TYPES = (int, str, bool, type(None))
SHORT = reprlib.Repr()
SHORT.maxstring = SHORT.maxlong = 12


class Call(NamedTuple):
    text: str  # in short: "solve(board, row=3)"
    line: int  # where it stands
    is_new: bool  # or else the call that stood at its depth at the last step has moved on
    is_writer: bool  # this step's write or undo is its own


class Calls(NamedTuple):
    """Only what changed since the last step: to describe 80 calls each time is slow."""

    kept: int  # so many of the last step's, the outermost first
    ends: list[str]  # for each of its others, such as "returns True", if that is known
    moved: list[Call]


class CallsRecorder(BoardRecorder):
    """The detail of each step is its Calls."""

    def __init__(self, solver: Solver, puzzle: str, most_steps: float) -> None:
        super().__init__(solver, puzzle, most_steps)
        self.depths: dict[FrameType, int] = {}  # of the last step's frames, outermost first
        self.ends: dict[FrameType, str] = {}
        self.error: BaseException | None = None

    def finish(self, error: BaseException | None) -> None:
        self.error = error
        super().finish(error)

    def add(self, step: Step) -> None:
        kept, moved = self.moved_calls()
        earlier = [self.depths.popitem()[0] for _ in range(kept, len(self.depths))][::-1]
        ends = [self.ends.pop(frame, "") for frame in earlier]
        # A helper such as place() writes for its caller.
        writer = next(filter(calls_itself, moved), next(iter(moved), None))
        calls = []
        for index, (frame, line) in enumerate(reversed(moved.items())):
            self.follow(frame)
            is_new = [frame] != earlier[index : index + 1]
            calls.append(
                Call(call_text(frame), line, is_new, step.changes_board and frame is writer)
            )
        super().add(step._replace(detail=Calls(kept, ends, calls)))

    def follow(self, frame: FrameType) -> None:
        self.depths[frame] = len(self.depths)
        if not frame.f_trace:
            frame.f_trace, frame.f_trace_lines = self.note_end, False

    def note_end(self, frame: FrameType, event: str, value: Any) -> None:
        """A yield, and an error that passes through, are announced as returns too."""
        if event == "return" and frame in self.depths:
            if frame.f_code.co_code[frame.f_lasti] in RETURNS:
                self.ends[frame] = f"returns {in_short(value) or 'a value'}"
            elif value is not None:
                self.ends[frame] = "yields"

    def poll(self, frame: FrameType, *event: Any) -> Any:
        tracer = super().poll(frame)
        self.note_end(frame, *event)
        return tracer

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


def calls_itself(frame: FrameType) -> bool:
    return frame.f_code.co_name in frame.f_code.co_names + frame.f_code.co_freevars


def call_text(frame: FrameType) -> str:
    names, values = frame.f_code.co_varnames[: frame.f_code.co_argcount], frame.f_locals
    shown = [name for name in names if name.isidentifier() and name != "self" and name in values]
    arguments = [f"{name}={in_short(values[name])}".removesuffix("=") for name in shown]
    return f"{frame.f_code.co_name}({', '.join(arguments)})"


def in_short(value: Any) -> str:
    """By exact type, so that no __repr__ of the learner's runs. Nothing, for any other value."""
    is_cell = type(value) is tuple and len(value) <= 3 and all(type(n) is int for n in value)
    if is_cell or type(value) in SIMPLE_TYPES:
        return SHORT.repr(value)
    if type(value) in (list, tuple, set, dict) and not is_board(value):
        return f"<{len(value)} long>"
    return ""
