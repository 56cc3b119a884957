"""For a file with a plain function and no Solution: the few lines that call it, tried out."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from sudoku_kata.boards import SMALL
from sudoku_kata.running.loading import Solver
from sudoku_kata.running.mending.script import without_demo
from sudoku_kata.running.mending.trials import Task, try_text

PATIENCE = 0.2  # seconds
HEAD = """\
class Solution:
    def solveSudoku(self, board):
"""
WITH_STRINGS = """\
        {name}(board{more})
"""
WITH_STRINGS_RETURNED = """\
        board[:] = {name}(board{more})
"""
WITH_INTS = """\
        grid = [[0 if cell == "." else int(cell) for cell in row] for row in board]
        {name}(grid{more})
        board[:] = [[str(cell) for cell in row] for row in grid]
"""
WITH_INTS_RETURNED = WITH_INTS.replace("{name}", "grid = {name}")


def adapters(source: str) -> Iterator[str]:
    """The last function first: it mostly calls the others. Further arguments start at 0."""
    for function in reversed(ast.parse(source).body):
        if isinstance(function, ast.FunctionDef) and function.args.args:
            more = ", 0" * (len(function.args.args) - len(function.args.defaults) - 1)
            for body in WITH_STRINGS, WITH_INTS, WITH_STRINGS_RETURNED, WITH_INTS_RETURNED:
                yield HEAD + body.format(name=function.name, more=more)


def find_adapter(solver: Solver) -> str:
    source = without_demo(solver.source)
    tasks = [Task(case.puzzle, PATIENCE) for case in SMALL]
    for adapter in adapters(source):
        if try_text(solver, f"{source}\n{adapter}", tasks).solved == len(tasks):
            return adapter
    return ""
