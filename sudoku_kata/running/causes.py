"""Why a learner's file failed, where its error or its text shows that for certain."""

from __future__ import annotations

import ast
import re
from pathlib import Path

NAMES_OF_PYTHON_2 = {
    "xrange",
    "raw_input",
    "unichr",
    "maxint",
    "has_key",
    "iteritems",
    "itervalues",
}
PRINT_STATEMENT = re.compile(r"(^|:)\s*print\s+[\w'\"]")  # print board
IS_PYTHON_2 = "That is Python 2, and the kata is in Python 3"


def cause_of(error: BaseException, path: str) -> str:
    if isinstance(error, SyntaxError) and PRINT_STATEMENT.search(error.text or ""):
        return IS_PYTHON_2
    if isinstance(error, SyntaxError) and "__future__" in error.msg:
        return "The judge puts its own imports first"
    if isinstance(error, (NameError, AttributeError)):
        return IS_PYTHON_2 if NAMES_OF_PYTHON_2.intersection(str(error).split("'")) else ""
    if isinstance(error, ModuleNotFoundError) and has_sibling(path, error.name or ""):
        return f"A judge gets this one file alone: paste the code of {error.name} in"
    return "A judge types no input" if isinstance(error, EOFError) else ""


def has_sibling(path: str, module: str) -> bool:
    sibling = Path(path).parent / module
    return sibling.is_dir() or Path(f"{sibling}.py").is_file()


def why_unchanged(source: str) -> str:
    """Of a file that left the board as it was."""
    tree = ast.parse(source)
    if line := line_that_rebinds_board(tree):
        return f"line {line} rebinds the board, which the caller never sees; assign to board[:]"
    if line := line_that_takes_zero_for_blank(tree):
        return f'line {line} compares with 0, but a blank is "." here, never 0: cells are strings'
    return ""


def line_that_rebinds_board(tree: ast.Module) -> int:
    for method in ast.walk(tree):
        if isinstance(method, ast.FunctionDef) and method.name == "solveSudoku":
            names = [argument.arg for argument in method.args.args[-1:]]
            for node in ast.walk(method):
                if isinstance(node, ast.Name) and type(node.ctx) is ast.Store and node.id in names:
                    return node.lineno
    return 0


def line_that_takes_zero_for_blank(tree: ast.Module) -> int:
    """Such as `grid[r][c] == 0`, in a file that never speaks of "."."""
    nodes = list(ast.walk(tree))
    if any(isinstance(node, ast.Constant) and node.value == "." for node in nodes):
        return 0
    for node in nodes:
        if isinstance(node, ast.Compare) and ast.unparse(node.comparators[0]) == "0":
            cell = node.left
            if isinstance(cell, ast.Subscript) and isinstance(cell.value, ast.Subscript):
                return node.lineno
    return 0
