"""Load a solver's file as LeetCode does: as the main script, after imports of the usual modules."""

from __future__ import annotations
import __future__

import ast
import re
import sys
import tokenize
import traceback
from collections.abc import Iterable
from functools import cache
from itertools import islice
from types import CodeType, FrameType, ModuleType
from typing import Any, NamedTuple

from ..catalog import SOLVER_FILES
from ..words import full_stop, listing
from . import SolverError
from .causes import Cause, cause_of, is_raised_on_purpose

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
# An editor's plug-in submits only the lines between its two markers.
MARKERS = [
    (r"@lc\s+code=start", r"@lc\s+code=end"),  # vscode-leetcode
    (r"@lc\s+code=begin", r"@lc\s+code=end"),  # leetgo
    (r"@leet start", r"@leet end"),  # leetcode.nvim
    (r"leetcode submit region begin", r"leetcode submit region end"),  # JetBrains' leetcode-editor
]
MAIN_TESTS = ("__name__ == '__main__'", "'__main__' == __name__")
MOST_FRAMES = 2000  # that are looked at: a runaway recursion may have millions
CAN_BE_WRAPPED = "In a full clone, `sudoku-kata judge` can wrap plain functions in one"


class Solver(NamedTuple):
    name: str  # one of SOLVER_FILES, or else the path
    path: str
    source: str
    names: dict[str, Any]  # its globals, once it has run
    wrapper: str = ""  # a class Solution that the tools add
    entry: str = "solveSudoku"  # the function of the file that is called with a board
    left_out: frozenset[int] = frozenset()  # statements: see demo.py

    @property
    def loaded_text(self) -> str:
        """With a 0 in place of each statement that is left out. All else keeps its place."""
        lines = [line.encode() for line in self.source.split("\n")]  # the tree counts in bytes
        for statement in reversed(self.left_out_statements()):
            span = lines_spanned(statement)
            before = lines[span[0] - 1][: statement.col_offset]
            after = lines[span[-1] - 1][statement.end_col_offset :]
            end = statement.end_col_offset or 0
            stand_in = b"0".ljust(end - statement.col_offset)
            if span[1:]:
                stand_in = b"(0" + b"\n" * len(span[1:]) + b")".rjust(end)
            lines[span[0] - 1 : span[-1]] = (before + stand_in + after).split(b"\n")
        return b"\n".join(lines).decode() + "\n"

    def left_out_statements(self) -> list[ast.stmt]:
        statements = statements_of(self.source) if self.left_out else []
        return [statements[index] for index in sorted(self.left_out)]

    def describe(self, error: BaseException) -> str:
        """What the solver did, in one line, with the last line of this file that was running."""
        text, message = f"raised {type(error).__name__}", str(error).strip()
        if isinstance(error, SystemExit):
            message = error.code if isinstance(error.code, str) else ""
            text = text if is_raised_on_purpose(error, self.path) else "called exit()"
        if lines := self.lines_of(error):
            text += f" on {self.place(lines[-1])}"
        if message:
            text += f": {message:.200}"
        cause = self.cause_of(error).words
        return f"{full_stop(text)} {cause}" if cause else text

    def cause_of(self, error: BaseException) -> Cause:
        return cause_of(error, self.path, "\n".join(map(ast.unparse, self.left_out_statements())))

    def lines_of(self, error: BaseException) -> list[int]:
        return self.own_lines(traceback.walk_tb(error.__traceback__))

    def lines_at(self, frame: FrameType) -> list[int]:
        """Where each call of this file stands, the outermost first."""
        return self.own_lines(islice(traceback.walk_stack(frame), MOST_FRAMES))[::-1]

    def own_lines(self, places: Iterable[tuple[FrameType, int]]) -> list[int]:
        return [line for frame, line in places if line and frame.f_code.co_filename == self.path]

    def quote(self, line: int) -> str:
        return "".join(self.source.split("\n")[line - 1 : line]).strip()[:120]

    def place(self, line: int) -> str:
        return f"line {line}, `{self.quote(line)}`" if self.quote(line) else f"line {line}"


def lines_spanned(node: ast.stmt | ast.expr) -> range:
    """With the decorators of a definition."""
    first = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
    return range(first, (node.end_lineno or 0) + 1)


def statements_of(source: str) -> list[ast.stmt]:
    """Those of the top level. The ones in `if __name__ == "__main__":` count one by one."""
    statements: list[ast.stmt] = []
    for statement in ast.parse(source).body:
        if isinstance(statement, ast.If) and ast.unparse(statement.test) in MAIN_TESTS:
            statements += statement.body
        else:
            statements.append(statement)
    return statements


@cache
def prelude_names() -> dict[str, Any]:
    names: dict[str, Any] = {}
    exec(PRELUDE, names)
    return names


def submitted_text(path: str) -> str:
    """What LeetCode would get of the file. Its lines keep their numbers."""
    with tokenize.open(path) as file:
        text = file.read()
    for begin, end in MARKERS:
        if marked := re.search(rf"(?ms){begin}.*?$(.*?)^[^\n]*{end}", text):
            return "\n" * text.count("\n", 0, marked.start(1)) + marked[1]
    return text


def read(name: str) -> Solver:
    """A solver that has not run yet."""
    path = str(SOLVER_FILES.get(name, name))
    if path.lower().endswith(".ipynb"):
        raise SolverError(path, "this is a notebook; copy the solver's cells into a .py file")
    solver = Solver(name, path, "", {})
    try:
        solver = solver._replace(source=submitted_text(path))
        module = ast.parse(solver.source, path)
        compiled(module, path)
    except OSError as error:
        solvers = listing([*SOLVER_FILES, "a file"], " or ")
        raise SolverError(path, f"{error.strerror}; a solver is {solvers}") from None
    except SyntaxError as error:
        place = f"{solver.place(error.lineno)}: " if error.lineno else ""
        python = f"Python {sys.version_info.major}.{sys.version_info.minor}"
        raise SolverError(path, f"{place}syntax error for {python}: {error.msg}") from None
    except (ValueError, RecursionError, MemoryError) as error:
        raise SolverError(path, f"not a Python file: {error}") from None
    for statement in module.body:
        if isinstance(statement, ast.ImportFrom) and statement.module == "__future__":
            cause = "`from __future__` must start a script, and LeetCode puts its own imports first"
            raise SolverError(path, f"line {statement.lineno}: {cause}")
    return solver


def compiled(text: str | ast.Module, path: str) -> CodeType:
    """Annotations are not evaluated, as on Python 3.14, which LeetCode is reported to run."""
    code: CodeType = compile(text, path, "exec", __future__.annotations.compiler_flag, True)
    return code


def as_main(solver: Solver) -> Solver:
    """With new names: those of __main__, where pickle and dataclasses look for the file's own."""
    sys.modules["__main__"] = module = ModuleType("__main__")
    return solver._replace(names=vars(module))


def run_here(solver: Solver) -> Solver:
    """Load it in this very process. A worker must have seen it load."""
    main, argv = sys.modules["__main__"], sys.argv
    try:
        solver, sys.argv = as_main(solver), [solver.path]
        run_code(solver, compiled(solver.loaded_text, solver.path))
    finally:
        sys.modules["__main__"], sys.argv = main, argv
    return solver


def run_code(solver: Solver, code: CodeType) -> None:
    """Fill the solver's names from its own text, or from an edit of that."""
    run_prelude(solver)
    exec(code, solver.names)
    run_wrapper(solver)


def run_prelude(solver: Solver) -> None:
    solver.names.update(prelude_names(), __name__="__main__", __file__=solver.path)


def run_wrapper(solver: Solver) -> None:
    exec(compiled_wrapper(solver.wrapper), solver.names)


@cache
def compiled_wrapper(wrapper: str) -> CodeType:
    return compiled(wrapper, "<wrapper>")


def check_entry_point(solver: Solver, was_adapted: bool) -> None:
    path, solution = solver.path, solver.names.get("Solution")
    if not isinstance(solution, type):
        hint = "No function of it was found to fill a board" if was_adapted else CAN_BE_WRAPPED
        raise SolverError(path, f"it has no Solution class, which LeetCode needs. {hint}")
    if not callable(getattr(solution, "solveSudoku", None)):
        methods = [name for name, value in vars(solution).items() if callable(value)]
        has = f"; it has {listing(methods)}" if methods else ""
        raise SolverError(path, f"LeetCode calls solveSudoku, which Solution lacks{has}")
