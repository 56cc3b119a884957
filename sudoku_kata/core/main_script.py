"""In a worker: run a solver's file as the main script, and tell what its top level did wrong."""

from __future__ import annotations

import io
import os
import sys
from types import FrameType, ModuleType
from typing import Any, NoReturn

from sudoku_kata import InputError
from sudoku_kata.core.loading import Solver, check_entry_point, read, run_text
from sudoku_kata.core.watchdog import after, giving_up

RUNS_IT_TOO = "LeetCode runs the file as a script, with any demo or __main__ block: take that out"


class DemoError(InputError):
    """The demo failed within the file's own functions, so a slip in those may be the cause."""


class NoInput(io.FileIO):
    """An empty standard input, which notes the top-level line that first reads it."""

    def __init__(self, solver: Solver) -> None:
        super().__init__(os.devnull)
        self.solver, self.lines = solver, list[int]()

    def readall(self) -> bytes:
        self.lines += self.solver.lines_at(sys._getframe())[:1]
        return b""

    def readinto(self, _: Any) -> int:
        return len(self.readall())


def no_debugger(*_: Any, **__: Any) -> NoReturn:
    raise RuntimeError("LeetCode has no debugger")


def run_as_main(name: str, limit: float, runs_demo: bool) -> Solver:
    sys.modules["__main__"] = module = ModuleType("__main__")
    solver = read(name)._replace(names=vars(module))
    no_input = NoInput(solver)
    sys.argv, sys.stdin = [solver.path], io.TextIOWrapper(io.BufferedReader(no_input))
    sys.breakpointhook = no_debugger  # a real one would stop on the line after its call
    if "set_trace" in solver.source:
        vars(__import__("pdb"))["set_trace"] = no_debugger

    def blame(lines: list[int], deed: str) -> InputError:
        line = lines[0] if lines else 1
        kind = DemoError if lines[1:] and line in solver.demo_lines else InputError
        return kind(f"{solver.path}: line {line}, `{solver.quote(line)}`, {deed}. {RUNS_IT_TOO}")

    def report_delay(frame: FrameType) -> InputError:
        return blame(solver.lines_at(frame), f"was still running after {limit:g} s")

    try:
        with giving_up(after(limit), report_delay):
            run_text(solver, solver.source if runs_demo else solver.without_demo)
    except MemoryError:
        raise
    except BaseException as error:
        lines = solver.lines_of(error)
        if no_input.lines:
            raise blame(no_input.lines[:1], "reads input, and there is none") from None
        if lines and lines[0] in solver.demo_lines:
            raise blame(lines, f"led to {solver.describe(error)}") from None
        raise InputError(f"{solver.path}: while loading, {solver.describe(error)}") from None
    check_entry_point(solver)
    return solver
