"""A learner's text beside its syntax tree. The tree says where to edit, and the text is edited."""

from __future__ import annotations

import ast
from collections.abc import Iterator
from itertools import accumulate
from typing import Any, NamedTuple, TypeVar

Node = TypeVar("Node")


class Change(NamedTuple):
    """New text in place of source[start:end]."""

    start: int
    end: int
    text: str


class Edit(NamedTuple):
    """Of the text as it was given, so that any few edits can be made at once."""

    line: int  # that changes; or, if lines are only added, the one that they follow
    changes: tuple[Change, ...]
    adds_lines: bool = False
    parts: tuple[Edit, ...] = ()  # if it is several edits that are tried as one

    @property
    def indent(self) -> str:
        """Of the line that it adds."""
        line = self.changes[0].text.split("\n")[1].expandtabs(4)
        return line.removesuffix(line.lstrip())


def as_one(edits: list[Edit]) -> Edit:
    return Edit(edits[0].line, tuple(changes_of(edits)), parts=tuple(edits))


def one_by_one(edits: list[Edit]) -> list[Edit]:
    return [part for edit in edits for part in edit.parts or [edit]]


def changes_of(edits: list[Edit]) -> list[Change]:
    return sorted((change for edit in edits for change in edit.changes), key=lambda c: c[:2])


def fit_together(edits: list[Edit]) -> bool:
    changes = changes_of(edits)
    return all(first.end <= second.start for first, second in zip(changes, changes[1:]))


def edited(source: str, edits: list[Edit]) -> str:
    pieces, done = [], 0
    for start, end, text in changes_of(edits):
        pieces += [source[done:start], text]
        done = end
    return "".join([*pieces, source[done:]])


def step_counters(script: Script) -> list[Edit]:
    """Wraps that make each turn of a loop, each test and each result a step of a trial."""
    loops = [node.iter for node in script.nodes if isinstance(node, (ast.For, ast.comprehension))]
    tests = [node.test for node in script.nodes if isinstance(node, (ast.If, ast.While))]
    results = [node.value for node in script.every(ast.Return) if node.value]
    return [
        *(script.wrap(items, " __steps__((@))") for items in loops),
        *(script.wrap(test, " __step__() and (@)") for test in tests),
        *(script.wrap(result, " __step__() and @") for result in results),
    ]


def edited_and_counted(source: str, edits: list[Edit], counters: list[Edit]) -> str:
    """A counter goes round the edits within it. One that an edit would cut through is left out."""
    spans = [(start, end) for start, end, _ in changes_of(edits) if end - start > 1]
    kept = [
        counter.changes
        for counter in counters
        if not any(start < at < end for at, _, _ in counter.changes for start, end in spans)
    ]
    openings, closings = (Edit(0, tuple(changes[n] for changes in kept)) for n in (0, 1))
    return edited(source, [openings, *edits, closings])


def line_starts(text: str) -> list[int]:
    return [0, *accumulate(len(line) + 1 for line in text.split("\n"))]


class Script:
    def __init__(self, source: str) -> None:
        self.source, self.lines = source, source.split("\n")
        self.line_starts = line_starts(source)
        self.nodes = list(working_parts(ast.parse(source)))
        self.parents = {part: node for node in self.nodes for part in ast.iter_child_nodes(node)}
        bodies = [getattr(node, name, None) for node in self.nodes for name in ("body", "orelse")]
        self.blocks: list[list[ast.stmt]] = [b for b in bodies if isinstance(b, list) and b]
        self.functions = {function.name: function for function in self.every(ast.FunctionDef)}

    def every(self, kind: type[Node], within: ast.AST | None = None) -> list[Node]:
        nodes = working_parts(within) if within else self.nodes
        return [node for node in nodes if isinstance(node, kind)]

    def ancestors(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self.parents:
            node = self.parents[node]
            yield node

    def offset(self, line: int, column: int) -> int:
        """The tree counts columns in bytes."""
        return self.line_starts[line - 1] + len(self.lines[line - 1].encode()[:column].decode())

    def span(self, node: Any) -> tuple[int, int]:
        start = self.offset(node.lineno, node.col_offset)
        return start, self.offset(node.end_lineno, node.end_col_offset)

    def text(self, node: ast.AST) -> str:
        return self.source[slice(*self.span(node))]

    def indent(self, statement: ast.stmt) -> str:
        line = self.lines[statement.lineno - 1]
        return line.removesuffix(line.lstrip())

    def replace(self, node: Any, text: str) -> Edit:
        return Edit(node.lineno, (Change(*self.span(node), text),))

    def wrap(self, node: Any, pattern: str) -> Edit:
        """The node takes the place of the pattern's @. Other edits can still be made within it."""
        (start, end), (before, after) = self.span(node), pattern.split("@")
        return Edit(node.lineno, (Change(start, start, before), Change(end, end, after)))

    def add_after(self, statement: Any, text: str) -> Edit:
        if statement.col_offset > len(self.indent(statement)):  # it shares its line
            return self.wrap(statement, f"@; {text}")
        end = self.line_starts[statement.end_lineno] - 1
        added = f"\n{text}".replace("\n", f"\n{self.indent(statement)}")
        return Edit(statement.end_lineno, (Change(end, end, added),), adds_lines=True)

    def reindent(self, first: ast.stmt, last: Any, indent: str) -> Edit:
        old = self.indent(first)
        numbers = range(first.lineno - 1, last.end_lineno)
        starts = [self.line_starts[n] for n in numbers if self.lines[n].startswith(old)]
        return Edit(first.lineno, tuple(Change(at, at + len(old), indent) for at in starts))


def working_parts(node: ast.AST) -> Iterator[ast.AST]:
    """The node and all below it, in reading order, but for what cannot hold a slip."""
    yield node
    annotations = [getattr(node, "annotation", None), getattr(node, "returns", None)]
    for part in ast.iter_child_nodes(node):
        if not (part in annotations or is_remark(part) or isinstance(part, ast.JoinedStr)):
            yield from working_parts(part)


def is_remark(node: ast.AST) -> bool:
    """A docstring, or the 0 that stands for a statement of a demo."""
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
