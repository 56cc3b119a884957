"""Which names could stand at a place in a learner's file."""

from __future__ import annotations

import ast
from functools import cache

from sudoku_kata.running.mending.script import Script, name_called


@cache
def bound_in(script: Script, scope: ast.AST) -> list[str]:
    """The arguments and variables of a function or of the module, less those of inner functions."""
    names = []
    for node in script.every(ast.AST, scope):
        if next(iter(script.functions_round(node)), script.tree) is not scope:
            continue
        if isinstance(node, ast.arg) and node.arg != "self":
            names.append(node.arg)
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store) and node.id != "_":
            names.append(node.id)
    return list(dict.fromkeys(names))


def variables_at(script: Script, node: ast.AST) -> list[str]:
    """The nearest scope's first."""
    scopes = [*script.functions_round(node), script.tree]
    return list(dict.fromkeys(name for scope in scopes for name in bound_in(script, scope)))


@cache
def containers(script: Script) -> set[str]:
    """The names that are used as a list, a set or the like: `rows[r]`, `d in seen`, `todo.pop`."""
    uses = [node.value for node in script.every(ast.Subscript)]
    uses += [node.value for node in script.every(ast.Attribute)]
    uses += [node.iter for node in script.every(ast.For)]
    uses += [n.comparators[0] for n in script.every(ast.Compare) if is_membership_test(n)]
    uses += [n.args[0] for n in script.every(ast.Call) if name_called(n) == "len" and n.args]
    return {use.id for use in uses if isinstance(use, ast.Name)} | {"self"}


def is_membership_test(comparison: ast.Compare) -> bool:
    return isinstance(comparison.ops[0], (ast.In, ast.NotIn))


def simple_variables_at(script: Script, node: ast.AST) -> list[str]:
    """Those that may hold an index or a digit."""
    return [name for name in variables_at(script, node) if name not in containers(script)]


@cache
def own_functions(script: Script) -> dict[str, ast.FunctionDef]:
    return {function.name: function for function in script.every(ast.FunctionDef)}


@cache
def own_attributes(script: Script) -> list[str]:
    """What may follow `self.`: its methods, and all that is assigned in the class or through it."""
    names = [node.attr for node in script.every(ast.Attribute) if isinstance(node.ctx, ast.Store)]
    for class_ in script.every(ast.ClassDef):
        for statement in class_.body:
            if isinstance(statement, ast.FunctionDef):
                names.append(statement.name)
            else:
                parts = script.every(ast.Name, statement)
                names += [part.id for part in parts if isinstance(part.ctx, ast.Store)]
    return list(dict.fromkeys(names))


def names_in(node: ast.AST) -> list[str]:
    return list(dict.fromkeys(part.id for part in ast.walk(node) if isinstance(part, ast.Name)))


def calls_own_function(script: Script, node: ast.AST) -> bool:
    return any(name_called(part) in own_functions(script) for part in ast.walk(node))


@cache
def blanks(script: Script) -> list[str]:
    """How the file may spell a blank: as whatever it compares a cell with, such as EMPTY."""
    tests = [test for test in script.every(ast.Compare) if isinstance(test.left, ast.Subscript)]
    spellings = [script.text(test.comparators[0]) for test in tests]
    return [text for text in spellings if not text.islower() or "self." in text] + ['"."', "0"]
