"""A learner's text beside its syntax tree. The tree says where to edit, and the text is edited."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple, TypeVar, Union

Node = TypeVar("Node")
Located = Union[ast.expr, ast.stmt]
Block = list[ast.stmt]


class Edit(NamedTuple):
    """New text in place of source[start:end]."""

    start: int
    end: int
    text: str
    line: int  # that changes; or, if lines are only added, the one that they follow
    adds_lines: bool = False

    def applied_to(self, source: str) -> str:
        return source[: self.start] + self.text + source[self.end :]


class Script:
    def __init__(self, source: str) -> None:
        self.source = source
        self.lines = source.split("\n")
        self.line_starts = [0, *accumulate(len(line) + 1 for line in self.lines)]
        self.tree = ast.parse(source)
        self.nodes = list(working_parts(self.tree))
        self.parents = {part: node for node in self.nodes for part in ast.iter_child_nodes(node)}

    def every(self, kind: type[Node], within: ast.AST | None = None) -> list[Node]:
        nodes = working_parts(within) if within else self.nodes
        return [node for node in nodes if isinstance(node, kind)]

    def blocks(self) -> list[Block]:
        parts = (getattr(node, name, None) for node in self.nodes for name in ("body", "orelse"))
        return [part for part in parts if isinstance(part, list) and part]

    def ancestors(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self.parents:
            node = self.parents[node]
            yield node

    def functions_round(self, node: ast.AST) -> list[ast.FunctionDef]:
        """The innermost first."""
        return [outer for outer in self.ancestors(node) if isinstance(outer, ast.FunctionDef)]

    def offset(self, line: int, column: int) -> int:
        """The tree counts columns in bytes."""
        return self.line_starts[line - 1] + len(self.lines[line - 1].encode()[:column].decode())

    def start(self, node: Located) -> int:
        return self.offset(node.lineno, node.col_offset)

    def end(self, node: Located) -> int:
        return self.offset(last_line(node), node.end_col_offset or 0)

    def text(self, node: Located) -> str:
        return self.source[self.start(node) : self.end(node)]

    def indent(self, statement: ast.stmt) -> str:
        line = self.lines[statement.lineno - 1]
        return line[: len(line) - len(line.lstrip())]

    def has_own_line(self, statement: ast.stmt) -> bool:
        """Not so of the return in `if full: return True`."""
        return statement.col_offset == len(self.indent(statement))

    def indent_step(self, statement: ast.stmt) -> str:
        """What this file adds for each level: spaces or a tab."""
        indents = map(self.indent, [statement, *self.every(ast.stmt)])
        return min(filter(None, indents), key=len, default="    ")

    def replace(self, node: Located, text: str) -> Edit:
        return Edit(self.start(node), self.end(node), text, node.lineno)

    def replace_sign(self, left: ast.expr, right: ast.expr, old: str, new: str) -> Iterator[Edit]:
        """The operator between two operands."""
        start = self.source.find(old, self.end(left), self.start(right))
        if start >= 0:
            yield Edit(start, start + len(old), new, self.source.count("\n", 0, start) + 1)

    def swap(self, first: Located, second: Located) -> Edit:
        text = self.text(second) + self.source[self.end(first) : self.start(second)]
        return Edit(self.start(first), self.end(second), text + self.text(first), first.lineno)

    def replace_lines(self, first: int, last: int, lines: list[str]) -> Edit:
        text = "".join(line + "\n" for line in lines)
        return Edit(self.line_starts[first - 1], self.line_starts[last], text, first)

    def add_after(self, statement: ast.stmt, text: str) -> Edit:
        if not self.has_own_line(statement):
            return self.replace(statement, f"{self.text(statement)}; {text}")
        return self.add_lines(last_line(statement), self.indent(statement), text)

    def add_before(self, statement: ast.stmt, text: str) -> Edit:
        if not self.has_own_line(statement):
            return self.replace(statement, f"{text}; {self.text(statement)}")
        line = statement.lineno - 1
        while line > 1 and self.lines[line - 1].lstrip()[:1] in ("", "#"):  # name a line of code
            line -= 1
        return self.add_lines(line, self.indent(statement), text)

    def add_lines(self, after: int, indent: str, text: str) -> Edit:
        end = self.line_starts[after] - 1
        added = "".join(f"\n{indent}{line}" for line in text.split("\n"))
        return Edit(end, end, added, after, adds_lines=True)


def last_line(node: Located) -> int:
    return node.end_lineno or node.lineno


def working_parts(node: ast.AST) -> Iterator[ast.AST]:
    """The node and all below it, in reading order, but for what cannot hold a slip."""
    yield node
    annotations = [getattr(node, "annotation", None), getattr(node, "returns", None)]
    for part in ast.iter_child_nodes(node):
        is_docstring = isinstance(part, ast.Expr) and isinstance(part.value, ast.Constant)
        if not (part in annotations or is_docstring or isinstance(part, ast.JoinedStr)):
            yield from working_parts(part)


def name_of(node: ast.AST) -> str:
    """Of `solve` or `self.solve`, solve. Of anything else, nothing."""
    return str(getattr(node, "id", getattr(node, "attr", "")))


def name_called(node: ast.AST) -> str:
    """Of `solve(board)` or `self.solve(board)`, solve. Of what is no call, nothing."""
    return name_of(node.func) if isinstance(node, ast.Call) else ""


def without_demo(source: str) -> str:
    """The text up to the first statement after all definitions that uses one, or reads input."""
    statements = ast.parse(source).body
    definitions = [s for s in statements if isinstance(s, (ast.ClassDef, ast.FunctionDef))]
    own_names = {"__name__", "input", "stdin", *(definition.name for definition in definitions)}
    end = max(map(last_line, definitions), default=0)
    for statement in (s for s in statements if s.lineno > end):
        if own_names.intersection(map(name_of, ast.walk(statement))):
            return "\n".join(source.split("\n")[: statement.lineno - 1])
    return source
