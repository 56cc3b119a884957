"""The lines of a file that can run. Only those are edited: each trial pays for its whole text.

What can be reached is decided by names, from the top level and from the entry.
"""

from __future__ import annotations

import ast
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from typing import Union

from sudoku_kata.cases.harness.loader import Solver, lines_spanned
from sudoku_kata.judge.script import Change, Edit, is_remark, line_starts
from sudoku_kata.solvers.wrapper import name_of, names_in

Definition = Union[ast.FunctionDef, ast.ClassDef]

DEFINITIONS = (ast.FunctionDef, ast.ClassDef)
LOOKUPS = {"getattr", "globals", "locals", "vars", "dir", "eval", "exec", "getmembers", "__dict__"}
PLAIN_DECORATORS = {"staticmethod", "classmethod", "property", "cache", "lru_cache", "dataclass"}


class Excerpt:
    def __init__(self, solver: Solver) -> None:
        loaded = solver.loaded_text
        lines, tree = loaded.split("\n"), ast.parse(loaded)
        kept = dict(enumerate(lines, 1))
        for number in empty_lines(tree, lines):
            del kept[number]
        drop_idle(tree, unreached(tree, solver.wrapper), kept)
        self.numbers = list(kept)  # in the file, of each line here
        self.text = "".join(f"{line}\n" for line in kept.values())
        self.starts = line_starts(self.text)
        self.starts_in_file = line_starts(solver.source)

    def in_file(self, edit: Edit) -> Edit:
        """The same edit, of the solver's source."""
        changes = [
            Change(self.offset_in_file(start), self.offset_in_file(end), text)
            for start, end, text in edit.changes
        ]
        return edit._replace(line=self.numbers[edit.line - 1], changes=tuple(changes))

    def offset_in_file(self, offset: int) -> int:
        index = bisect_right(self.starts, offset) - 1
        return self.starts_in_file[self.numbers[index] - 1] + offset - self.starts[index]


def empty_lines(tree: ast.Module, lines: list[str]) -> set[int]:
    """Blank lines and comments, unless they are part of a string."""
    strings = [node for node in ast.walk(tree) if isinstance(node, (ast.Constant, ast.JoinedStr))]
    in_strings = {number for string in strings for number in lines_spanned(string)}
    empty = {number for number, line in enumerate(lines, 1) if line.strip()[:1] in ("", "#")}
    return empty - in_strings


def drop_idle(tree: ast.Module, idle: set[Definition], kept: dict[int, str]) -> None:
    """Take out these statements, and docstrings. A block that is left empty gets a `pass`."""
    for node in ast.walk(tree):
        block = node.body if isinstance(node, (ast.Module, ast.ClassDef, ast.FunctionDef)) else []
        dropped = [part for part in block if part in idle or stands_as_remark(part, kept)]
        for statement in dropped:
            span = lines_spanned(statement)
            if statement is block[-1] and dropped == block and span[0] in kept:
                kept[span[0]], span = kept[span[0]][: statement.col_offset] + "pass", span[1:]
            for number in span:
                kept.pop(number, None)


def stands_as_remark(statement: ast.stmt, kept: dict[int, str]) -> bool:
    """On lines of its own."""
    before = kept.get(statement.lineno, "").encode()[: statement.col_offset]
    after = kept.get(statement.end_lineno or 0, "").encode()[statement.end_col_offset :]
    return is_remark(statement) and not (before + after).strip()


def unreached(tree: ast.Module, wrapper: str) -> set[Definition]:
    if names_in(tree) & LOOKUPS:  # then names do not tell
        return set()
    waiting = defaultdict[str, list[Definition]](list)  # until their name is met
    replaced = {*replaced_definitions(tree)}
    met: set[str] = set()
    to_read: list[ast.AST] = [tree, ast.parse(wrapper), ast.parse("Solution().solveSudoku")]
    while to_read:
        node = to_read.pop()
        if (name := name_of(node)) not in met:
            met.add(name)
            to_read += waiting.pop(name, [])
        for part in ast.iter_child_nodes(node):
            if part in replaced:
                continue
            if isinstance(part, DEFINITIONS) and not (
                part.name in met or may_run_unnamed(part, node)
            ):
                waiting[part.name].append(part)
            else:
                to_read.append(part)
    return replaced.union(*waiting.values())


def may_run_unnamed(definition: Definition, parent: ast.AST) -> bool:
    """Python calls __init__, a base class may call any method, and a decorator may keep a list."""
    is_decorated = not set(map(name_of, definition.decorator_list)) <= PLAIN_DECORATORS
    bases = set(map(name_of, getattr(parent, "bases", []))) - {"object"}
    return definition.name.endswith("__") or is_decorated or bool(bases)


def replaced_definitions(tree: ast.Module) -> Iterator[Definition]:
    """Earlier attempts: a definition of the same name follows, before anything can use them."""
    unused: dict[str, Definition] = {}
    for statement in tree.body:
        header = getattr(statement, "bases", []) + getattr(statement, "decorator_list", [])
        for running in header if isinstance(statement, DEFINITIONS) else [statement]:
            for name in names_in(running):
                unused.pop(name, None)
        if isinstance(statement, DEFINITIONS):
            if statement.name in unused:
                yield unused.pop(statement.name)
            if not may_run_unnamed(statement, tree):
                unused[statement.name] = statement
