"""A solver's source as numbered lines, for the replay page."""

from __future__ import annotations

import ast
from collections.abc import Iterable
from itertools import dropwhile
from typing import NamedTuple

from sudoku_kata.cases.harness.loader import Solver


class Line(NamedTuple):
    number: int
    text: str


def whole_file(solver: Solver) -> list[Line]:
    """Blank lines at the top stand for what lies before an `@lc code` marker, and are left out."""
    texts = solver.source.rstrip().expandtabs(4).split("\n")
    lines = [Line(number, text) for number, text in enumerate(texts, 1)]
    return list(dropwhile(lambda line: not line.text.strip(), lines))


def functions_with(solver: Solver, marked: Iterable[int]) -> list[list[Line]]:
    """The function round each of these lines, without its indent, in the order first met."""
    nodes = ast.walk(ast.parse(solver.source))
    functions = [node for node in nodes if isinstance(node, ast.FunctionDef)]
    met = [node for line in dict.fromkeys(marked) for node in functions if line in numbers_of(node)]
    return [function_lines(solver, function) for function in dict.fromkeys(met)]


def function_lines(solver: Solver, function: ast.FunctionDef) -> list[Line]:
    margin = " " * function.col_offset
    numbers = set(numbers_of(function))
    if function.name == "helper" and ast.get_docstring(function):  # so that all its code fits
        numbers -= set(numbers_of(function.body[0]))
    lines = [line for line in whole_file(solver) if line.number in numbers]
    return [Line(number, text.removeprefix(margin)) for number, text in lines]


def numbers_of(node: ast.stmt) -> range:
    return range(node.lineno, (node.end_lineno or node.lineno) + 1)
