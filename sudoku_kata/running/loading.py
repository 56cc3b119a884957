"""Load a solver's file as the judge does, and say what went wrong in a way that teaches."""

from __future__ import annotations

import ast
import re
import sys
import tokenize
import traceback
from contextlib import suppress
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple

from sudoku_kata import InputError
from sudoku_kata.words import listing

# By path, since an import could find a learner's own solution.py first.
HOME = Path(__file__).parents[2]
BUILT_IN = {
    "naive": str(HOME / "solution.py"),
    "rules": str(HOME / "solution_rules.py"),
    "fewest": str(files("sudoku_kata.variants") / "fewest.py"),
    "bitboard": str(files("sudoku_kata.variants") / "bitboard.py"),
}

MODULES = (
    "string", "re", "datetime", "collections", "heapq", "bisect", "copy", "math", "random",
    "statistics", "itertools", "functools", "operator", "io", "sys", "json", "builtins",
)  # fmt: skip
PRELUDE = (
    "".join(f"from {module} import *\n" for module in MODULES)
    + "".join(f"import {module}\n" for module in MODULES)
    + "from typing import *\n"
)
MARKED = re.compile(r"@lc\s+code=start.*?$(.*?)^[^\n]*@lc\s+code=end", re.MULTILINE | re.DOTALL)
AS_SCRIPT = "its __main__ block ran, because the judge runs the file as a script"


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
        if isinstance(error, ModuleNotFoundError) and has_sibling(self.path, error.name or ""):
            return f"{text}. A judge gets this one file alone: paste the code of {error.name} in"
        return text

    def lines_of(self, error: BaseException) -> list[int]:
        frames = traceback.walk_tb(error.__traceback__)
        return [line for frame, line in frames if frame.f_code.co_filename == self.path]

    def quote(self, line: int) -> str:
        return "".join(self.source.split("\n")[line - 1 : line]).strip()[:120]


def has_sibling(path: str, module: str) -> bool:
    sibling = Path(path).parent / module
    return sibling.is_dir() or Path(f"{sibling}.py").is_file()


def read(name: str) -> Solver:
    """A solver that has not run yet. Of a file with @lc markers, only what lies between them."""
    path = BUILT_IN.get(name, name)
    try:
        with tokenize.open(path) as file:
            source = file.read()
    except OSError as error:
        kinds = listing([*BUILT_IN, "a file"], " or ")
        raise InputError(f"{path}: {error.strerror}; a solver is {kinds}") from None
    except (SyntaxError, ValueError) as error:
        raise InputError(f"{path}: not a Python file: {error}") from None
    if marked := MARKED.search(source):
        source = "\n" * source.count("\n", 0, marked.start(1)) + marked[1]  # line numbers hold
    return Solver(name, path, source, {"__name__": "solver" if name in BUILT_IN else "__main__"})


def main_block(source: str) -> range:
    """The lines under `if __name__ == "__main__"`."""
    with suppress(SyntaxError):
        for node in ast.parse(source).body:
            if isinstance(node, ast.If) and "__main__" in ast.unparse(node.test):
                return range(node.lineno, (node.end_lineno or 0) + 1)
    return range(0)


def load(name: str) -> Solver:
    """Run the file afresh, after the judge's prelude."""
    solver = read(name)
    path = solver.path
    try:
        module = ast.parse(solver.source, path)
        module.body[:0] = ast.parse(PRELUDE).body  # joined as trees, so that line numbers hold
        code = compile(module, path, "exec", dont_inherit=True)
    except SyntaxError as error:
        place = f"{path}, line {error.lineno}" if error.lineno else path
        hint = " (the judge puts its own imports first)" if "__future__" in error.msg else ""
        raise InputError(f"{place}: syntax error: {error.msg}{hint}") from None
    except (ValueError, RecursionError, MemoryError) as error:
        raise InputError(f"{path}: not a Python file: {error}") from None
    try:
        exec(code, solver.namespace)
    except MemoryError:
        raise
    except BaseException as error:
        in_main = set(solver.lines_of(error)) & set(main_block(solver.source))
        hint = f"; {AS_SCRIPT}" if in_main else ""
        raise InputError(f"{path}: while loading, {solver.describe(error)}{hint}") from None
    check_entry_point(path, solver.namespace.get("Solution"))
    return solver


def check_entry_point(path: str, solution: Any) -> None:
    if not isinstance(solution, type):
        raise InputError(f"{path}: no Solution class; the judge calls Solution().solveSudoku")
    if not callable(getattr(solution, "solveSudoku", None)):
        methods = [name for name, value in vars(solution).items() if callable(value)]
        has = f"; it has {listing(methods)}" if methods else ""
        raise InputError(f"{path}: the judge calls solveSudoku, which Solution lacks{has}")


def hide_our_modules(name: str) -> None:
    """An import of a sibling must fail, as on a judge, even if a module of ours has its name."""
    for module in "solution", "solution_rules":
        if name not in BUILT_IN and has_sibling(name, module):
            sys.modules[module] = None  # type: ignore[assignment]
