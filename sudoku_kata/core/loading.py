"""Load a solver's file as LeetCode does, and say what went wrong in a way that teaches."""

from __future__ import annotations

import ast
import traceback
import warnings
from collections.abc import Iterable
from functools import cache
from itertools import islice
from pathlib import Path
from types import CodeType, FrameType
from typing import Any, NamedTuple

from sudoku_kata import InputError
from sudoku_kata.cases import SOLVER_FILES, prelude_names, submitted_text
from sudoku_kata.core.causes import cause_of
from sudoku_kata.core.outline import Outline
from sudoku_kata.core.words import listing

MOST_FRAMES = 2000  # that are looked at: a runaway recursion may have millions


class Solver(NamedTuple):
    name: str  # one of SOLVER_FILES, or else the path
    path: str
    source: str
    wrapper: str  # the Solution that we add to a file of plain functions
    demo_lines: set[int]
    names: dict[str, Any]  # its globals, once it has run

    @property
    def without_demo(self) -> str:
        lines = enumerate(self.source.split("\n"), 1)
        return "\n".join("" if number in self.demo_lines else line for number, line in lines) + "\n"

    def describe(self, error: BaseException) -> str:
        """An exception in one line, with the last line of this file that it went through."""
        lines = self.lines_of(error)
        place = f" on line {lines[-1]}, `{self.quote(lines[-1])}`" if lines else ""
        text = f"{type(error).__name__}{place}: {error!s:.200}"
        cause = cause_of(error, self.path)
        return f"{text}. {cause}" if cause else text

    def lines_of(self, error: BaseException) -> list[int]:
        return self.own_lines(traceback.walk_tb(error.__traceback__))

    def lines_at(self, frame: FrameType) -> list[int]:
        """Where each call of this file stands, the outermost first."""
        return self.own_lines(islice(traceback.walk_stack(frame), MOST_FRAMES))[::-1]

    def own_lines(self, places: Iterable[tuple[FrameType, int]]) -> list[int]:
        return [line for frame, line in places if line and frame.f_code.co_filename == self.path]

    def quote(self, line: int) -> str:
        return "".join(self.source.split("\n")[line - 1 : line]).strip()[:120]


def read(name: str) -> Solver:
    """A solver that has not run yet."""
    path = str(SOLVER_FILES.get(name, name))
    if path.lower().endswith(".ipynb"):
        raise InputError(f"{path}: this is a notebook; copy the solver's cells into a .py file")
    try:
        source = submitted_text(Path(path))
        module = ast.parse(source, path)
        module.body.insert(0, ast.parse("pass").body[0])  # stands for LeetCode's own imports
        compile(module, path, "exec", dont_inherit=True)
    except OSError as error:
        kinds = listing([*SOLVER_FILES, "a file"], " or ")
        raise InputError(f"{path}: {error.strerror}; a solver is {kinds}") from None
    except SyntaxError as error:
        place = f"{path}, line {error.lineno}" if error.lineno else path
        sentences = f"{place}: syntax error: {error.msg}", cause_of(error, path)
        raise InputError(". ".join(filter(None, sentences))) from None
    except (ValueError, RecursionError, MemoryError) as error:
        raise InputError(f"{path}: not a Python file: {error}") from None
    warnings.simplefilter("ignore", SyntaxWarning)  # they have been told once
    outline = Outline(source)
    return Solver(name, path, source, outline.wrapper(), outline.demo_lines(), {})


def run_text(solver: Solver, text: str) -> None:
    run_code(solver, compile(text, solver.path, "exec", dont_inherit=True))


def run_code(solver: Solver, code: CodeType) -> None:
    """Fill the solver's names from its own text, or from an edit of that."""
    solver.names.update(prelude_names(), __name__="__main__", __file__=solver.path)
    exec(code, solver.names)
    if solver.wrapper and "Solution" not in solver.names:
        exec(compiled_wrapper(solver.wrapper), solver.names)


@cache
def compiled_wrapper(wrapper: str) -> CodeType:
    return compile(wrapper, "<wrapper>", "exec")


def check_entry_point(solver: Solver) -> None:
    path, solution = solver.path, solver.names.get("Solution")
    if not isinstance(solution, type):
        raise InputError(
            f"{path}: it has no Solution class, and no function that fills a board;"
            " LeetCode calls Solution().solveSudoku"
        )
    if not callable(getattr(solution, "solveSudoku", None)):
        methods = [name for name, value in vars(solution).items() if callable(value)]
        has = f"; it has {listing(methods)}" if methods else ""
        raise InputError(f"{path}: LeetCode calls solveSudoku, which Solution lacks{has}")
