"""Which functions and loops of a text run. An edit that switches one of them off is no mend.

No edit adds, drops or reorders a function or a loop, so each is known by its number in the text.
"""

from __future__ import annotations

import ast
import marshal

from sudoku_kata.cases.harness.loader import compiled

WORK = (ast.Assign, ast.AugAssign, ast.Return, ast.Yield)


def with_marks(text: str) -> bytes:
    """As code in which each function, and each loop's body, first calls __ran__ with its number."""
    tree = ast.parse(text)
    for number, part in enumerate(parts_of(tree)):
        part.body.insert(0, ast.parse(f"__ran__({number})").body[0])
    return marshal.dumps(compiled(tree, "trial"))


def doing_work(text: str) -> set[int]:
    """A part that only prints, say of a failure, may well cease to run once the slip is mended."""
    parts = enumerate(parts_of(ast.parse(text)))
    return {number for number, part in parts if any(isinstance(n, WORK) for n in ast.walk(part))}


def parts_of(tree: ast.Module) -> list[ast.FunctionDef | ast.For | ast.While]:
    nodes = ast.walk(tree)
    parts = [node for node in nodes if isinstance(node, (ast.FunctionDef, ast.For, ast.While))]
    return sorted(parts, key=lambda part: part.lineno)
