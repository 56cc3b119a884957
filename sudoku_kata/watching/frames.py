"""The calls that wait in a learner's file, as the interpreter has them."""

from __future__ import annotations

import inspect
import reprlib
from collections.abc import Iterable
from types import FrameType
from typing import Any

from sudoku_kata.cases import is_board
from sudoku_kata.watching.steps import Call, Step

Place = tuple[FrameType, int]  # a frame and its line, as traceback gives them

SIMPLE_TYPES = (int, str, bool, type(None))
SHORT = reprlib.Repr()
SHORT.maxstring = SHORT.maxlong = 12


class CallStack:
    """Tells only what changed since the last step: to describe 80 calls each time is slow."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.depths: dict[FrameType, int] = {}  # of the last step's frames, outermost first

    def with_calls(self, step: Step, innermost_first: Iterable[Place]) -> Step:
        changed: list[Place] = []
        kept = 0
        for frame, line in innermost_first:
            if frame.f_code.co_filename != self.path:
                continue
            changed.append((frame, line))
            # Its callers cannot have moved while it lived, unless it is a generator.
            if frame in self.depths and not frame.f_code.co_flags & inspect.CO_GENERATOR:
                kept = self.depths[frame]
                break
        while len(self.depths) > kept:
            self.depths.popitem()
        calls = []
        for frame, line in reversed(changed):
            self.depths[frame] = len(self.depths)
            calls.append(Call(frame.f_code.co_name, arguments_of(frame), line))
        return step._replace(kept_calls=kept, new_calls=tuple(calls))


def arguments_of(frame: FrameType) -> str:
    names, values = frame.f_code.co_varnames[: frame.f_code.co_argcount], frame.f_locals
    shown = [name for name in names if name.isidentifier() and name != "self" and name in values]
    return ", ".join(in_short(name, values[name]) for name in shown)


def in_short(name: str, value: Any) -> str:
    """By exact type, so that no __repr__ of the learner's runs."""
    is_cell = type(value) is tuple and len(value) <= 3 and all(type(n) is int for n in value)
    if is_cell or type(value) in SIMPLE_TYPES:
        return f"{name}={SHORT.repr(value)}"
    if type(value) in (list, tuple, set, dict) and not is_board(value):
        return f"{name}=<{len(value)} long>"
    return name
