"""In a worker: run a file's statements one by one, and tell the parent what each does."""

from __future__ import annotations

import ast
import inspect
import io
import os
import sys
from types import FrameType
from typing import Any

from ..boards import holders
from . import SolverError
from .demo import Demo
from .loader import Solver, compiled, run_prelude, run_wrapper, statements_of
from .runs import cells_of
from .watchdog import send


class NoInput(io.FileIO):
    """An empty standard input, which notes the top-level line that first reads it."""

    def __init__(self, solver: Solver) -> None:
        super().__init__(os.devnull)
        self.solver, self.lines = solver, list[int]()

    def readall(self) -> bytes:
        self.lines = self.lines or self.solver.lines_at(sys._getframe())[:1]
        return b""

    def readinto(self, _: Any) -> int:
        return len(self.readall())


class CalledAgain(BaseException):
    """After one time-out, a statement that calls the solver is made to fail at once."""


class TopLevel:
    def __init__(self, solver: Solver, demo: Demo) -> None:
        self.solver, self.demo = solver, demo
        self.no_input = NoInput(solver)

    def run(self) -> None:
        sys.stdin = io.TextIOWrapper(io.BufferedReader(self.no_input))
        run_prelude(self.solver)
        for index, statement in enumerate(statements_of(self.solver.source)):
            if index not in self.demo.left_out:
                self.tell(self.demo.at(self.solver, index, statement.lineno))
                self.run_statement(statement)
        self.tell(self.demo._replace(running=None))
        run_wrapper(self.solver)

    def run_statement(self, statement: ast.stmt) -> None:
        code = compiled(ast.Module([statement], []), self.solver.path)
        try:
            sys.settrace(self.on_call)
            exec(code, self.solver.names)
        except MemoryError:
            raise
        except BaseException as error:
            sys.settrace(None)
            self.tell(self.after(error))
            # The script would have ended here. The rest runs only to show what else fails.
            sys.stdout = sys.stderr = open(os.devnull, "w", encoding="utf-8")  # noqa: SIM115
        sys.settrace(None)

    def tell(self, demo: Demo) -> None:
        self.demo = demo
        send(demo)

    def on_call(self, frame: FrameType, *_: Any) -> None:
        """A demo may pass the entry by, and hand its puzzle to a function further in."""
        code = frame.f_code
        if code.co_filename != self.solver.path or not code.co_flags & inspect.CO_NEWLOCALS:
            return
        arguments = map(frame.f_locals.get, code.co_varnames[: code.co_argcount])
        is_entry = code.co_name == self.solver.entry
        if is_entry or any(map(is_puzzle, arguments)):
            sys.settrace(None)
            self.tell(self.demo.with_call())
            if self.demo.has_timed_out:
                raise CalledAgain

    def after(self, error: BaseException) -> Demo:
        deed = f"it {self.solver.describe(error)}"
        if isinstance(error, ModuleNotFoundError) and not self.demo.calling:
            raise SolverError(self.solver.path, f"while loading, {deed}")
        if self.no_input.lines:
            place = self.solver.place(self.no_input.lines[0])
            return self.demo.after_want(place, "reads input, and there is none")
        return self.demo.after_error(deed)


def is_puzzle(value: Any) -> bool:
    """A table of 9 by 9, such as that of each cell's box, has no clues or has some that clash."""
    cells = cells_of(value)
    clues = [pos for pos, cell in enumerate(cells) if cell != "."]
    return bool(clues) and not any(holders(cells, pos, cells[pos]) for pos in clues)
