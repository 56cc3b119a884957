"""Edits of whole statements: one is moved in or out, returned, added or dropped."""

import ast
import re
from collections.abc import Iterator
from itertools import permutations

from sudoku_kata.judge.script import Change, Edit, Script, as_one
from sudoku_kata.solvers.wrapper import indexed_names, name_of

EXITS = ["return False", "return True", "break", "continue"]
# A statement as ast.unparse writes it, and what may take it back.
UNDOS = [
    (r"(.+) = True", r"\1 = False"),
    (r"(.+) = False", r"\1 = True"),
    (r"(.+\]) = 1", r"\1 = 0"),
    (r"(.+\]) = .+", r'\1 = "."'),
    (r"(.+\]) = .+", r"\1 = 0"),
    (r"(.+)\.add\((.+)\)", r"\1.remove(\2)"),
    (r"(.+)\.(?:remove|discard)\((.+)\)", r"\1.add(\2)"),
    (r"(.+)\.remove\((.+)\)", r"\1.append(\2)"),
    (r"(.+)\.append\(.+\)", r"\1.pop()"),
    (r"(.+) = (.+)\.pop\(\)", r"\2.append((\1))"),
    (r"(.+) = (.+)\.pop\((.+)\)", r"\2.insert(\3, (\1))"),
    (r"(.+) = (.+)\.popleft\(\)", r"\2.appendleft((\1))"),
    (r"([\w.]+\(.+)\bTrue\)", r"\1False)"),
    (r"([\w.]+\(.+\))", r"\1"),  # such as flip(r, c, bit)
    (r"(.+) [|^]= (.+)", r"\1 ^= \2"),
    (r"(.+) &= ~(.+)", r"\1 |= \2"),
    (r"(.+) \+= (.+)", r"\1 -= \2"),
]


def calls_own_function(script: Script, node: ast.AST) -> bool:
    if isinstance(node, ast.FunctionDef):
        return False
    return any(name_of(call) in script.functions for call in script.every(ast.Call, node))


def move_in_or_out(script: Script) -> Iterator[Edit]:
    """The last statements of a block leave it, or statements join a block that ends just above."""
    for block in script.blocks:
        for first in reversed(block):
            for outer in script.ancestors(first):
                if isinstance(outer, (ast.If, ast.For, ast.While)):
                    yield script.reindent(first, block[-1], script.indent(outer))
    for block in script.blocks:
        for index, (above, first) in enumerate(zip(block, block[1:]), 1):
            for inner in script.every(ast.stmt, above)[1:]:
                if inner.end_lineno == above.end_lineno and not isinstance(above, ast.FunctionDef):
                    for last in block[index : index + 3]:
                        yield script.reindent(first, last, script.indent(inner))


def use_result(script: Script) -> Iterator[Edit]:
    """A call whose result is dropped, or is returned when it should be tested."""
    for statement in script.every(ast.stmt):
        if isinstance(statement, (ast.Expr, ast.Return)) and calls_own_function(script, statement):
            call = script.text(statement.value or statement)
            for pattern in "return {}", "if {}: return True", "yield from {}":
                yield script.replace(statement, pattern.format(call))


def add_undo(script: Script) -> Iterator[Edit]:
    """After a call, the opposite of a statement before it, or of each that has none yet."""
    for block in script.blocks:
        for index, call in enumerate(block):
            places = [place for place in block[index:] if not isinstance(place, ast.Return)]
            if not (places and calls_own_function(script, call)):
                continue
            used_after = set().union(*map(tables_in, [*places[1:], *getattr(call, "orelse", [])]))
            missing = []
            for number, deed in enumerate(block[:index]):
                undos = undos_of(deed)
                place = places[min(number, len(places) - 1)]  # undos mostly keep the same order
                yield from (script.add_after(place, undo) for undo in undos)
                if undos and used_after.isdisjoint(tables_in(deed)):
                    missing.append(script.add_after(places[-1], undos[0]))
            if len(missing) > 1:
                yield as_one(missing)


def undos_of(deed: ast.stmt) -> list[str]:
    """The likeliest first."""
    matches = ((re.fullmatch(pattern, ast.unparse(deed)), undo) for pattern, undo in UNDOS)
    return [match.expand(undo) for match, undo in matches if match]


def tables_in(statement: ast.stmt) -> set[str]:
    """`rows`, for `rows[r][d] = True`."""
    return set(indexed_names(ast.walk(statement))) - {""}


def add_declaration(script: Script) -> Iterator[Edit]:
    """A flag or a count that is meant to outlive the call which sets it."""
    stores = [name for name in script.every(ast.Name) if isinstance(name.ctx, ast.Store)]
    targets = [name for name in stores if isinstance(script.parents[name], ast.Assign)]
    for function in script.functions.values():
        set_above = {name.id for name in targets if name.lineno < function.lineno}
        start, indent = script.span(function.body[0])[0], script.indent(function.body[0])
        for name in script.every(ast.Name, function):
            if isinstance(name.ctx, ast.Store) and name.id in set_above:
                for keyword in "nonlocal", "global":
                    change = Change(start, start, f"{keyword} {name.id}\n{indent}")
                    yield Edit(function.lineno, (change,), adds_lines=True)


def add_exit(script: Script) -> Iterator[Edit]:
    for exit_ in EXITS:
        for block in script.blocks[1:]:
            if not isinstance(block[-1], (ast.Return, ast.FunctionDef)):
                yield script.add_after(block[-1], exit_)


def add_third_unit(script: Script) -> Iterator[Edit]:
    """Rows, columns and boxes come in threes: what is done to one table is done to another too."""
    lookups = {
        ast.unparse(node): name_of(node.value)  # rows[r], and rows
        for node in script.every(ast.Subscript)
        if not isinstance(node.value, ast.Subscript)
    }
    for statement in reversed(script.every(ast.stmt)):  # the box mostly comes last
        text = ast.unparse(statement)
        for model, other in permutations(lookups, 2):
            if text.startswith(model) and lookups[model] != lookups[other]:
                yield script.add_after(statement, text.replace(model, other))


def drop_wait(script: Script) -> Iterator[Edit]:
    """A call that waits for a person, or ends the process, is no part of the search."""
    for statement in script.every(ast.Expr):
        if name_of(statement.value) in ("input", "breakpoint", "set_trace", "exit", "quit"):
            yield script.replace(statement, "pass")


def drop(script: Script) -> Iterator[Edit]:
    for statement in script.every(ast.stmt):
        if not hasattr(statement, "body"):
            yield script.replace(statement, "pass")
