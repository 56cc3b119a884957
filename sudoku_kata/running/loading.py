"""Load a solver's file as the judge does, and say what went wrong in a way that teaches."""

from __future__ import annotations

import ast
import sys
import traceback
from pathlib import Path
from types import FunctionType
from typing import Any, NamedTuple

from sudoku_kata import InputError
from sudoku_kata.cases import PRELUDE, SOLVER_FILES, submitted_text
from sudoku_kata.running.causes import cause_of, has_sibling
from sudoku_kata.words import listing

HOME = Path(__file__).parents[2]
BUILT_IN = {name: str(file) for name, file in SOLVER_FILES.items()}


class NoSolutionClass(InputError):
    pass


class Solver(NamedTuple):
    name: str  # one of BUILT_IN, or else the path
    path: str
    source: str
    namespace: dict[str, Any]

    def describe(self, error: BaseException) -> str:
        """An exception in one line, with the last line of this file that it went through."""
        lines = self.lines_of(error)
        place = f" on line {lines[-1]}, `{self.quote(lines[-1])}`" if lines else ""
        text = f"{type(error).__name__}{place}: {error!s:.200}"
        cause = cause_of(error, self.path)
        return f"{text}. {cause}" if cause else text

    def lines_of(self, error: BaseException) -> list[int]:
        frames = traceback.walk_tb(error.__traceback__)
        return [line for frame, line in frames if frame.f_code.co_filename == self.path]

    def quote(self, line: int) -> str:
        return "".join(self.source.split("\n")[line - 1 : line]).strip()[:120]


def read(name: str) -> Solver:
    """A solver that has not run yet. Of a file with @lc markers, only what lies between them."""
    path = BUILT_IN.get(name, name)
    if path.lower().endswith(".ipynb"):
        raise InputError(f"{path}: this is a notebook; copy the solver's cells into a .py file")
    try:
        source = submitted_text(Path(path))
    except OSError as error:
        kinds = listing([*BUILT_IN, "a file"], " or ")
        raise InputError(f"{path}: {error.strerror}; a solver is {kinds}") from None
    except (SyntaxError, ValueError) as error:
        raise InputError(f"{path}: not a Python file: {error}") from None
    return Solver(name, path, source, {"__name__": "solver", "__file__": path})


def load(name: str) -> Solver:
    solver = read(name)
    run_file(solver)
    return solver


def run_file(solver: Solver) -> None:
    """After the judge's prelude."""
    path = solver.path
    try:
        module = ast.parse(solver.source, path)
        module.body[:0] = ast.parse(PRELUDE).body  # joined as trees, so that line numbers hold
        code = compile(module, path, "exec", dont_inherit=True)
    except SyntaxError as error:
        place = f"{path}, line {error.lineno}" if error.lineno else path
        message = f"{place}: syntax error: {error.msg}"
        cause = cause_of(error, path)
        raise InputError(f"{message}. {cause}" if cause else message) from None
    except (ValueError, RecursionError, MemoryError) as error:
        raise InputError(f"{path}: not a Python file: {error}") from None
    try:
        exec(code, solver.namespace)
    except MemoryError:
        raise
    except BaseException as error:
        raise InputError(f"{path}: while loading, {solver.describe(error)}") from error
    check_entry_point(solver)


def check_entry_point(solver: Solver) -> None:
    path, solution = solver.path, solver.namespace.get("Solution")
    if not isinstance(solution, type):
        functions = [
            name
            for name, value in solver.namespace.items()
            if isinstance(value, FunctionType) and value.__code__.co_filename == path
        ]
        has = f"it has {listing(functions)}, but " if functions else ""
        needed = "the judge calls Solution().solveSudoku"
        raise NoSolutionClass(f"{path}: {has}no Solution class; {needed}")
    if not callable(getattr(solution, "solveSudoku", None)):
        methods = [name for name, value in vars(solution).items() if callable(value)]
        has = f"; it has {listing(methods)}" if methods else ""
        raise InputError(f"{path}: the judge calls solveSudoku, which Solution lacks{has}")


def hide_our_modules(name: str) -> None:
    """An import of a sibling must fail, as on a judge, even if a module of ours has its name."""
    for module in "solution", "solution_rules":
        if name not in BUILT_IN and has_sibling(name, module):
            sys.modules[module] = None  # type: ignore[assignment]
