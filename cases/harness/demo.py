"""In a worker: run a file's top level, and find its demo by what that run does.

The demo starts at the statement during which the solver was first called, or that failed for want
of input or time. LeetCode would run it, so the first load does. Later loads leave it out.
"""

import ast
import inspect
import io
import os
import sys
from types import FrameType
from typing import Any, NamedTuple

from ..boards import holders
from ..words import full_stop
from . import InputError
from .loader import Solver, lines_spanned, run_text
from .runs import cells_of
from .watchdog import after, giving_up, send

RUNS_IT_TOO = "LeetCode runs the file as a script, with any demo or __main__ block"
DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


class Demo(NamedTuple):
    """Sent to the parent as soon as it starts, since it may be the death of the worker."""

    lines: frozenset[int]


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


class TopLevel:
    def __init__(self, solver: Solver) -> None:
        self.solver, self.no_input = solver, NoInput(solver)
        self.has_demo = False

    def run(self, limit: float) -> Solver:
        """Give the solver, with the lines of its demo."""
        sys.stdin = io.TextIOWrapper(io.BufferedReader(self.no_input))

        def report_delay(frame: FrameType) -> InputError:
            line = (self.solver.lines_at(frame) or [1])[0]
            return self.failed_for_want(line, f"was still running after {limit:g} s")

        try:
            with giving_up(after(limit), report_delay):
                sys.settrace(self.on_call)
                run_text(self.solver, self.solver.without_demo)
        except MemoryError:
            raise
        except BaseException as error:
            raise self.failure(error) from None
        finally:
            sys.settrace(None)
        return self.solver

    def on_call(self, frame: FrameType, *_: Any) -> None:
        """A demo may pass the entry by, and hand its puzzle to a function further in."""
        code = frame.f_code
        if code.co_filename != self.solver.path or not code.co_flags & inspect.CO_NEWLOCALS:
            return
        arguments = map(frame.f_locals.get, code.co_varnames[: code.co_argcount])
        if code.co_name == self.solver.entry or any(map(is_puzzle, arguments)):
            sys.settrace(None)
            self.start_demo(self.solver.lines_at(frame)[0])

    def start_demo(self, line: int) -> None:
        if not self.has_demo:
            self.has_demo = True
            lines = self.solver.demo_lines | lines_of_demo(self.solver.source, line)
            self.solver = self.solver._replace(demo_lines=lines)
            send(Demo(lines))

    def failure(self, error: BaseException) -> InputError:
        path, described = self.solver.path, self.solver.describe(error)
        if self.no_input.lines:
            return self.failed_for_want(self.no_input.lines[0], "reads input, and there is none")
        if self.has_demo:
            return InputError(f"{path}: its demo led to {full_stop(described)} {RUNS_IT_TOO}")
        return InputError(f"{path}: while loading, {described}")

    def failed_for_want(self, line: int, deed: str) -> InputError:
        self.start_demo(line)
        place = f"{self.solver.path}: line {line}, `{self.solver.quote(line)}`"
        return InputError(f"{place}, {deed}. {RUNS_IT_TOO}: take that out")


def is_puzzle(value: Any) -> bool:
    """A table of 9 by 9, such as that of each cell's box, has no clues or has some that clash."""
    cells = cells_of(value)
    clues = [pos for pos, cell in enumerate(cells) if cell != "."]
    return bool(clues) and not any(holders(cells, pos, cells[pos]) for pos in clues)


def lines_of_demo(source: str, start: int) -> set[int]:
    """From the statement that holds this line on, all but definitions and plain settings."""
    lines, set_by_demo = set[int](), set[str]()
    for statement in ast.parse(source).body:
        own_lines = lines_spanned(statement)
        is_later = statement.lineno > start
        if start in own_lines or (is_later and not is_kept(statement, set_by_demo)):
            lines.update(own_lines)
            set_by_demo |= variables_in(statement, ast.Store)
    return lines


def is_kept(statement: ast.stmt, set_by_demo: set[str]) -> bool:
    if isinstance(statement, (ast.Assign, ast.AnnAssign)):
        calls = any(isinstance(node, ast.Call) for node in ast.walk(statement))
        return not calls and not variables_in(statement, ast.Load) & set_by_demo
    return isinstance(statement, DEFINITIONS)


def variables_in(statement: ast.stmt, use: type[ast.expr_context]) -> set[str]:
    names = [node for node in ast.walk(statement) if isinstance(node, ast.Name)]
    return {name.id for name in names if isinstance(name.ctx, use)}
