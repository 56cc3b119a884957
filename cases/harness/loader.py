"""Load a solver's file as LeetCode does: as the main script, after imports of the usual modules."""

from __future__ import annotations

import ast
import re
import sys
import tokenize
import traceback
from collections.abc import Iterable
from functools import cache
from itertools import islice
from types import CodeType, FrameType
from typing import Any, NamedTuple

from ..catalog import SOLVER_FILES
from ..words import full_stop, listing
from . import InputError
from .causes import cause_of

MODULES = (
    "string", "re", "datetime", "collections", "heapq", "bisect", "copy", "math", "random",
    "statistics", "itertools", "functools", "operator", "io", "sys", "json", "builtins",
)  # fmt: skip
PRELUDE = (
    "".join(f"from {module} import *\n" for module in MODULES)
    + "".join(f"import {module}\n" for module in MODULES)
    + "from typing import *\n"
    + "import os\n"  # LeetCode's driver does that
)
# Editors' plug-ins submit only what lies between "# @lc code=start" and "# @lc code=end".
MARKED = re.compile(r"@lc\s+code=start.*?$(.*?)^[^\n]*@lc\s+code=end", re.MULTILINE | re.DOTALL)
MOST_FRAMES = 2000  # that are looked at: a runaway recursion may have millions
CAN_BE_WRAPPED = "In a full clone, `sudoku-kata judge` can wrap plain functions in one"


class Solver(NamedTuple):
    name: str  # one of SOLVER_FILES, or else the path
    path: str
    source: str
    names: dict[str, Any]  # its globals, once it has run
    wrapper: str = ""  # a class Solution that the tools add
    entry: str = "solveSudoku"  # the function of the file that is called with a board
    demo_lines: frozenset[int] = frozenset()

    @property
    def without_demo(self) -> str:
        lines = enumerate(self.source.split("\n"), 1)
        return "\n".join("" if number in self.demo_lines else line for number, line in lines) + "\n"

    def describe(self, error: BaseException) -> str:
        """An exception in one line, with the last line of this file that it went through."""
        text = type(error).__name__
        if lines := self.lines_of(error):
            text += f" on line {lines[-1]}, `{self.quote(lines[-1])}`"
        if message := str(error).strip():
            text += f": {message:.200}"
        cause = cause_of(error, self).words
        return f"{full_stop(text)} {cause}" if cause else text

    def lines_of(self, error: BaseException) -> list[int]:
        return self.own_lines(traceback.walk_tb(error.__traceback__))

    def lines_at(self, frame: FrameType) -> list[int]:
        """Where each call of this file stands, the outermost first."""
        return self.own_lines(islice(traceback.walk_stack(frame), MOST_FRAMES))[::-1]

    def own_lines(self, places: Iterable[tuple[FrameType, int]]) -> list[int]:
        return [line for frame, line in places if line and frame.f_code.co_filename == self.path]

    def quote(self, line: int) -> str:
        return "".join(self.source.split("\n")[line - 1 : line]).strip()[:120]


def lines_spanned(node: ast.stmt | ast.expr) -> range:
    return range(node.lineno, (node.end_lineno or 0) + 1)


@cache
def prelude_names() -> dict[str, Any]:
    names: dict[str, Any] = {}
    exec(PRELUDE, names)
    return names


def submitted_text(path: str) -> str:
    """What LeetCode would get of the file. Its lines keep their numbers."""
    with tokenize.open(path) as file:
        text = file.read()
    if marked := MARKED.search(text):
        return "\n" * text.count("\n", 0, marked.start(1)) + marked[1]
    return text


def read(name: str) -> Solver:
    """A solver that has not run yet."""
    path = str(SOLVER_FILES.get(name, name))
    if path.lower().endswith(".ipynb"):
        raise InputError(f"{path}: this is a notebook; copy the solver's cells into a .py file")
    try:
        source = submitted_text(path)
        module = ast.parse(source, path)
        compile(module, path, "exec", dont_inherit=True)
    except OSError as error:
        solvers = listing([*SOLVER_FILES, "a file"], " or ")
        raise InputError(f"{path}: {error.strerror}; a solver is {solvers}") from None
    except SyntaxError as error:
        place = f"{path}, line {error.lineno}" if error.lineno else path
        python = f"Python {sys.version_info.major}.{sys.version_info.minor}"
        raise InputError(f"{place}: syntax error for {python}: {error.msg}") from None
    except (ValueError, RecursionError, MemoryError) as error:
        raise InputError(f"{path}: not a Python file: {error}") from None
    for statement in module.body:
        if isinstance(statement, ast.ImportFrom) and statement.module == "__future__":
            raise InputError(
                f"{path}, line {statement.lineno}: `from __future__` must start a script,"
                " and LeetCode puts its own imports first"
            )
    return Solver(name, path, source, {})


def run_text(solver: Solver, text: str) -> None:
    run_code(solver, compile(text, solver.path, "exec", dont_inherit=True))


def run_code(solver: Solver, code: CodeType) -> None:
    """Fill the solver's names from its own text, or from an edit of that."""
    solver.names.update(prelude_names(), __name__="__main__", __file__=solver.path)
    exec(code, solver.names)
    exec(compiled_wrapper(solver.wrapper), solver.names)


@cache
def compiled_wrapper(wrapper: str) -> CodeType:
    return compile(wrapper, "<wrapper>", "exec")


def check_entry_point(solver: Solver, was_adapted: bool) -> None:
    path, solution = solver.path, solver.names.get("Solution")
    if not isinstance(solution, type):
        hint = "No function of it was found to fill a board" if was_adapted else CAN_BE_WRAPPED
        raise InputError(f"{path}: it has no Solution class, which LeetCode needs. {hint}")
    if not callable(getattr(solution, "solveSudoku", None)):
        methods = [name for name, value in vars(solution).items() if callable(value)]
        has = f"; it has {listing(methods)}" if methods else ""
        raise InputError(f"{path}: LeetCode calls solveSudoku, which Solution lacks{has}")
