"""Which parts of a text run. An edit that switches one of them off is no mend.

A part is the body of a function, of a loop, or of an `if` that takes several lines. No edit adds,
drops or reorders one, so each is known by its number in the text.
"""

from __future__ import annotations

import ast
from typing import Union

Part = Union[ast.FunctionDef, ast.For, ast.While, ast.If]

WORK = (ast.Assign, ast.AugAssign, ast.Return, ast.Yield)


def with_marks(text: str) -> ast.Module:
    """As a tree in which each part first calls __ran__ with its number."""
    tree = ast.parse(text)
    for number, part in enumerate(parts_of(tree)):
        part.body.insert(0, ast.parse(f"__ran__({number})").body[0])
    return tree


def doing_work(text: str) -> set[int]:
    return {number for number, part in enumerate(parts_of(ast.parse(text))) if does_work(part)}


def does_work(part: Part) -> bool:
    """One that only reports a failure, or turns back, may cease to run once the slip is mended."""
    nodes = [node for statement in part.body for node in ast.walk(statement)]
    if isinstance(part, ast.If):
        cells = [node for node in nodes if isinstance(node, ast.Subscript)]
        return any(isinstance(cell.ctx, ast.Store) for cell in cells)
    return any(isinstance(node, WORK) for node in nodes)


def parts_of(tree: ast.Module) -> list[Part]:
    parts: list[Part] = []
    for node in ast.walk(tree):
        if isinstance(node, (ast.FunctionDef, ast.For, ast.While)):
            parts.append(node)
        if isinstance(node, ast.If) and node.body[0].lineno > (node.test.end_lineno or 0):
            parts.append(node)
    return sorted(parts, key=lambda part: part.lineno)
