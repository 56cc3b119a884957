"""In a worker: run a learner's file as the main script, and tell what its top level did wrong."""

from __future__ import annotations

import ast
import io
import os
import sys
import traceback
from collections.abc import Callable
from threading import Timer, main_thread
from types import ModuleType
from typing import Any

from sudoku_kata import InputError
from sudoku_kata.running.loading import NoSolutionClass, Solver, read, run_file

RUNS_IT_TOO = "A judge runs the file as a script, with any demo or __main__ block: take that out"


class NoInput(io.FileIO):
    """An empty standard input, which notes the top-level line that first reads it."""

    def __init__(self, solver: Solver) -> None:
        super().__init__(os.devnull)
        self.solver, self.line = solver, 0

    def readall(self) -> bytes:
        self.line = self.line or top_level_line(self.solver)
        return b""

    def readinto(self, _: Any) -> int:
        return len(self.readall())


def top_level_line(solver: Solver) -> int:
    """Where the file's outermost code stands now."""
    frames = traceback.walk_stack(sys._current_frames()[main_thread().ident or 0])
    lines = [line for frame, line in frames if frame.f_code.co_filename == solver.path]
    return lines[-1] if lines else 0


def blame(solver: Solver, line: int, deed: str) -> InputError:
    return InputError(f"{solver.path}: line {line}, `{solver.quote(line)}`, {deed}. {RUNS_IT_TOO}")


def is_in_demo(solver: Solver, line: int) -> bool:
    """In a __main__ block, or in other code that comes after all definitions."""
    statements = [s for s in ast.parse(solver.source).body if s.lineno <= line]
    if statements and isinstance(statements[-1], ast.If):
        return "__main__" in ast.unparse(statements[-1].test)
    return "Solution" in solver.namespace


def run_as_main(name: str, limit: float, give_up: Callable[[InputError], None]) -> Solver:
    solver = read(name)
    sys.modules["__main__"] = module = ModuleType("__main__")
    module.__file__, sys.argv = solver.path, [solver.path]
    solver = solver._replace(namespace=vars(module))
    no_input = NoInput(solver)
    sys.stdin = io.TextIOWrapper(io.BufferedReader(no_input))

    def report_delay() -> None:
        give_up(blame(solver, top_level_line(solver), f"was still running after {limit:g} s"))

    timer = Timer(limit, report_delay)
    timer.start()
    try:
        run_file(solver)
    except NoSolutionClass as error:
        from sudoku_kata.running.mending.adapters import find_adapter  # seldom needed

        timer.cancel()
        raise InputError(str(error), find_adapter(solver)) from None
    except InputError as error:
        lines = solver.lines_of(error.__cause__) if error.__cause__ else []
        if lines and no_input.line:
            raise blame(solver, no_input.line, "reads input, and there is none") from None
        if lines and is_in_demo(solver, lines[0]):
            raise InputError(
                f"{error}. Line {lines[0]} is at the top level. {RUNS_IT_TOO}"
            ) from None
        raise
    finally:
        timer.cancel()
    return solver
