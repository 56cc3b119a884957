"""Edits within a line: a token for a like one, a wrap or its removal, and a swap."""

import ast
import re
from collections.abc import Iterator
from itertools import combinations

from sudoku_kata.judge.script import Change, Edit, Script
from sudoku_kata.solvers.wrapper import name_of

# Each token, and those that it is written in mistake for.
LIKE_TOKENS = {
    "==": ["!=", ">="], "!=": ["=="], "<": ["<=", ">"], "<=": ["<"], ">": [">=", "<"], ">=": [">"],
    "+": ["-", "*"], "-": ["+"], "*": ["+"], "/": ["//"], "//": ["%"], "%": ["//"],
    "|": ["&"], "&": ["|"], "^": ["|"], "<<": [">>"], "+=": ["-=", "="], "-=": ["+="],
    "|=": ["^=", "="], "&=": ["&= ~", "^="], "^=": ["|="],
    "and": ["or", "&"], "or": ["and", "|"], "not in": ["in"], "not": [""], "is": ["=="],
    "True": ["False"], "False": ["True"], "None": ["True", '"."'], "true": ["True"],
    "false": ["False"], "break": ["continue", "return False"], "continue": ["break"],
    "return": ["return True", "return False"], "elif": ["if"],
    "any": ["all"], "all": ["any"], "min": ["max"], "max": ["min"], "int": ["str"], "str": ["int"],
    "add": ["remove"], "remove": ["add", "discard"], "discard": ["add"], "xrange": ["range"],
    " + 1": ["", " - 1"], " - 1": ["", " + 1"],
    "0": ["1", '"."'], "1": ["0", "2"], "8": ["9"], "9": ["10", "8", "1, 10"], "80": ["81"],
    "'0'": ["'.'"], '"0"': ['"."'], "''": ["'.'"], '""': ['"."'], '" "': ['"."'], "' '": ["'.'"],
    "'.'": ["0"], '"."': ["0"],
}  # fmt: skip
TOKEN = re.compile(r"""#.*|"[^"\n]*"|'[^'\n]*'|not in| [-+] 1\b|\w+|//|<<|[-+|&^<>=!]=|\S""")
# These two match what ast.unparse writes, however the file is formatted.
REPEATED = re.compile(r"\[(.+)\] \* (\w+)")
SHALLOW_COPY = re.compile(r"(?:list\(|(?:copy\.)?copy\()?([\w.]+?)(\)|\[:\]|\.copy\(\))")
WRAPS = ["str(@)", "int(@)", "@ + 1", "@ - 1", "@ * 3", "@ // 3", "@ // 3 * 3", "@ % 3"]
VALUES = (ast.Name, ast.Attribute, ast.Subscript, ast.Call, ast.BinOp)


def assign_as_meant(script: Script) -> Iterator[Edit]:
    """`==` for `=`, and `board = ...`, which the caller never sees."""
    for statement in script.every(ast.Expr):
        if isinstance(statement.value, ast.Compare):
            yield script.replace(statement, script.text(statement).replace("==", "=", 1))
    parameters = {parameter.arg for parameter in script.every(ast.arg)}
    for assignment in script.every(ast.Assign):
        if name_of(assignment.targets[0]) in parameters:
            yield script.wrap(assignment.targets[0], "@[:]")


def stop_sharing(script: Script) -> Iterator[Edit]:
    """`[set()] * 9` holds one set nine times, and `board[:]` holds the very same rows."""
    holders = containers(script)
    for node in script.every(ast.expr):
        text = ast.unparse(node)
        if repeat := REPEATED.fullmatch(text):
            yield script.replace(node, f"[{repeat[1]} for _ in range({repeat[2]})]")
        if shallow := SHALLOW_COPY.fullmatch(text):
            yield script.replace(node, f"[row[:] for row in {shallow[1]}]")
        elif text in holders and isinstance(script.parents[node], ast.Assign):
            yield script.replace(node, f"[row[:] for row in {text}]")


def complete_name(script: Script) -> Iterator[Edit]:
    """A lost `self.` or `()`, or a `self` too many or too few."""
    attributes = {attribute.attr for attribute in script.every(ast.Attribute)} | {*script.functions}
    for name in script.every(ast.Name):
        if name.id in attributes:
            yield script.wrap(name, "self.@")
    for node in [*script.every(ast.Name), *script.every(ast.Attribute)]:
        if name_of(node) in script.functions:
            yield script.wrap(node, "@()")
        if isinstance(node, ast.Attribute) and name_of(node.value) == "self":
            yield script.replace(node, node.attr)
    for function in script.functions.values():
        for first in function.args.args[:1]:
            if first.arg != "self":
                yield script.wrap(first, "self, @")


def use_like_token(script: Script) -> Iterator[Edit]:
    for number, (line, start) in enumerate(zip(script.lines, script.line_starts), 1):
        for token in TOKEN.finditer(line):
            others = LIKE_TOKENS.get(token[0], [])
            if token[0].isdecimal() and not others:
                others = [str(int(token[0]) + 1), str(int(token[0]) - 1)]
            elif re.fullmatch(r"\D\d{8,}\D", token[0]):
                others = ['"123456789"']
            for other in others:
                yield Edit(number, (Change(start + token.start(), start + token.end(), other),))


def containers(script: Script) -> set[str]:
    """The names that are used as a list, a set or the like: `rows[r]`, `in seen`, `todo.pop`."""
    parts = [
        node.value for node in script.nodes if isinstance(node, (ast.Subscript, ast.Attribute))
    ]
    parts += [node.iter for node in script.nodes if isinstance(node, (ast.For, ast.comprehension))]
    for test in script.every(ast.Compare):
        if isinstance(test.ops[0], (ast.In, ast.NotIn)):
            parts.append(test.comparators[0])
    return {name_of(part) for part in parts if isinstance(part, (ast.Name, ast.Attribute))}


def use_other_name(script: Script) -> Iterator[Edit]:
    """An index for another index, and a container for another container, of the same function."""
    holders = containers(script)
    settings = [
        name_of(node.targets[0]) for node in script.every(ast.Assign) if not node.col_offset
    ]
    for name in script.every(ast.Name):
        scope = next((n for n in script.ancestors(name) if isinstance(n, ast.FunctionDef)), None)
        if not scope or isinstance(name.ctx, ast.Store) or is_called(script, name):
            continue
        parameters = [parameter.arg for parameter in scope.args.args]
        variables = parameters + [
            n.id for n in script.every(ast.Name, scope) if not is_called(script, n)
        ]
        for other in dict.fromkeys(variables):
            may_be_demos = name.id in settings and other in parameters  # `board`, for `grid`
            is_alike = may_be_demos or (other in holders) == (name.id in holders)
            if is_alike and "self" not in (other, name.id):
                yield script.replace(name, other)
    own = [node for node in script.every(ast.Attribute) if name_of(node.value) == "self"]
    for attribute in own:
        for sibling in own:
            if is_called(script, attribute) == is_called(script, sibling):
                yield script.replace(attribute, script.text(sibling))


def is_called(script: Script, node: ast.expr) -> bool:
    return getattr(script.parents[node], "func", None) is node


def swap(script: Script) -> Iterator[Edit]:
    """Two indices, arguments or parts of a tuple."""
    for node in script.nodes:
        parts = getattr(node, "elts", node.args if isinstance(node, ast.Call) else [])
        if isinstance(node, ast.Subscript) and isinstance(node.value, ast.Subscript):
            parts = [node.value.slice, node.slice]
        for first, second in combinations(parts[:4], 2):
            one, other = (
                script.replace(first, script.text(second)),
                script.replace(second, script.text(first)),
            )
            yield Edit(one.line, one.changes + other.changes)


def wrap_value(script: Script) -> Iterator[Edit]:
    """Of those that may be an index or a digit."""
    holders, values = containers(script), []
    for node in script.every(ast.expr):
        parent = script.parents[node]
        is_read = isinstance(node, VALUES) and not isinstance(getattr(node, "ctx", None), ast.Store)
        is_whole = any(node is getattr(parent, part, None) for part in ("func", "test", "iter"))
        is_looked_into = isinstance(parent, (ast.Subscript, ast.Expr)) and parent.value is node
        if is_read and not (is_whole or is_looked_into or name_of(node) in holders):
            values.append(node)
    for pattern in WRAPS:
        for node in values:
            yield script.wrap(node, pattern)
    for branch in script.every(ast.If):
        yield script.wrap(branch.test, "not (@)")
    for call in script.every(ast.Call):
        if name_of(call) == "range":
            yield script.wrap(call, "map(str, @)")
            if len(call.args) == 2:
                yield script.wrap(call.args[1], f"{script.text(call.args[0])} + @")


def unwrap(script: Script) -> Iterator[Edit]:
    """`pos + 1` becomes `pos`, and `str(d)` becomes `d`."""
    for node in script.every(ast.expr):
        parts = [node.left, node.right] if isinstance(node, ast.BinOp) else []
        if isinstance(node, ast.Call) and len(node.args) == 1 and name_of(node) != "range":
            parts = node.args
        for part in parts:
            yield script.replace(node, script.text(part))
