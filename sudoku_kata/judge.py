"""Load and run a solver as the judge does, and say what went wrong in a way that teaches."""

from __future__ import annotations

import ast
import tokenize
import traceback
from itertools import chain
from time import perf_counter
from typing import Any, NamedTuple

import solution
import solution_rules
from sudoku_kata import InputError
from sudoku_kata.boards import Board, draw, to_board, to_cells
from sudoku_kata.checker import find_fault, is_board

BUILT_IN = {"naive": solution.Solution, "rules": solution_rules.Solution}

MODULES = (
    "string", "re", "datetime", "collections", "heapq", "bisect", "copy", "math", "random",
    "statistics", "itertools", "functools", "operator", "io", "sys", "json",
)  # fmt: skip
PRELUDE = (
    "".join(f"from {module} import *\n" for module in MODULES)
    + "".join(f"import {module}\n" for module in MODULES)
    + "from typing import *\n"
)


class Attempt(NamedTuple):
    seconds: float
    cells: str = ""  # the checked answer
    fault: str = ""  # or else one line on what went wrong
    picture: str = ""  # and the board as it was left, with the first wrong cell marked


def describe(error: BaseException, path: str) -> str:
    """An exception in one line, with the last line of the solver's file that it went through."""
    lines = [f.lineno for f in traceback.extract_tb(error.__traceback__) if f.filename == path]
    place = f" on line {lines[-1]}" if lines else ""
    return f"{type(error).__name__}{place}: {error}"


def parse(path: str) -> ast.Module:
    with tokenize.open(path) as file:
        return ast.parse(file.read(), path)


def load(solver: str) -> Any:
    """The Solution class of "naive", "rules" or a file. A file runs afresh each time."""
    if solver in BUILT_IN:
        return BUILT_IN[solver]
    try:
        module = parse(solver)
        module.body[:0] = ast.parse(PRELUDE).body  # joined as trees, so that line numbers hold
        code = compile(module, solver, "exec", dont_inherit=True)
    except OSError as error:
        raise InputError(
            f"{solver}: {error.strerror}; a solver is naive, rules or a file"
        ) from None
    except SyntaxError as error:
        place = f"{solver}, line {error.lineno}" if error.lineno else solver
        hint = " (the judge puts its own imports first)" if "__future__" in error.msg else ""
        raise InputError(f"{place}: syntax error: {error.msg}{hint}") from None
    except (ValueError, RecursionError, MemoryError) as error:
        raise InputError(f"{solver}: not a Python file: {error}") from None
    namespace: dict[str, Any] = {"__name__": "__main__"}
    try:
        exec(code, namespace)
    except BaseException as error:
        raise InputError(f"{solver}: while loading, {describe(error, solver)}") from None
    found = namespace.get("Solution")
    if not isinstance(found, type):
        raise InputError(f"{solver}: no Solution class; the judge calls Solution().solveSudoku")
    if not callable(getattr(found, "solveSudoku", None)):
        raise InputError(f"{solver}: the Solution class has no solveSudoku method")
    return found


class Judge:
    """Runs case after case in one process, with a new Solution() for each."""

    def __init__(self, solver: str) -> None:
        self.solver = solver
        self.solution = load(solver)
        self.used = False

    def attempt(self, puzzle: str, answer: str | None = None) -> Attempt:
        """Solve a fresh board and check it, off the clock."""
        used, self.used = self.used, True
        attempt = self.run(puzzle, answer)
        may_keep_state = used and self.solver not in BUILT_IN
        if attempt.fault and may_keep_state and Judge(self.solver).run(puzzle, answer).cells:
            return attempt._replace(
                fault=f"state is left from the previous case: {attempt.fault}, yet a fresh load"
                " solves it. Look for a class attribute, a global or a default argument"
            )
        return attempt

    def run(self, puzzle: str, answer: str | None) -> Attempt:
        board = to_board(puzzle)
        start = perf_counter()
        try:
            returned = self.solution().solveSudoku(board)
        except BaseException as error:
            seconds = perf_counter() - start
            return Attempt(seconds, "", f"raised {describe(error, self.solver)}", picture(board))
        seconds = perf_counter() - start
        fault = find_fault(puzzle, board, answer)
        if not fault:
            return Attempt(seconds, to_cells(board))
        reason = fault.reason
        if board == to_board(puzzle):
            reason += f": {self.why_untouched(returned)}"
        return Attempt(seconds, "", reason, picture(board, fault.pos))

    def why_untouched(self, returned: Any) -> str:
        if isinstance(returned, (list, tuple, str)):
            return "solveSudoku returned a board, but the judge reads the one that it passed in"
        if self.solver not in BUILT_IN and (line := rebinding(parse(self.solver))):
            return f"line {line} rebinds the board, which the caller never sees; use board[:] = ..."
        return "the board is unchanged. Was a copy solved, or the answer undone on the way back?"


def rebinding(module: ast.Module) -> int | None:
    """The line on which solveSudoku assigns to the name of its board, if it does."""
    for method in ast.walk(module):
        if isinstance(method, ast.FunctionDef) and method.name == "solveSudoku":
            names = [argument.arg for argument in method.args.args[-1:]]
            for node in ast.walk(method):
                if isinstance(node, ast.Name) and type(node.ctx) is ast.Store and node.id in names:
                    return node.lineno
    return None


def picture(board: Board, wrong: int | None = None) -> str:
    if not is_board(board):
        return ""
    shown = [str(cell) if len(str(cell)) == 1 else "?" for cell in chain(*board)]
    return draw([f"[{cell}]" if pos == wrong else f" {cell} " for pos, cell in enumerate(shown)])
