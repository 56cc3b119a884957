"""Edits that rewrite, move or drop a whole statement."""

from __future__ import annotations

import ast
from collections.abc import Iterator

from sudoku_kata.running.mending.names import calls_own_function, own_functions
from sudoku_kata.running.mending.script import Edit, Script, last_line, name_called

EXITS = ["return False", "return True", "return", "continue", "break"]
MOST_LINES_MOVED_BY = 8


def assign_as_meant(script: Script) -> Iterator[Edit]:
    """`==` for `=`, and `board = ...`, which the caller never sees."""
    for statement in script.every(ast.Expr):
        if isinstance(test := statement.value, ast.Compare):
            yield from script.replace_sign(test.left, test.comparators[0], "==", "=")
    for assignment in script.every(ast.Assign):
        if isinstance(name := assignment.targets[0], ast.Name):
            for function in script.functions_round(name):
                if name.id in (argument.arg for argument in function.args.args):
                    yield script.replace(name, f"{name.id}[:]")


def use_result(script: Script) -> Iterator[Edit]:
    """A call whose result is dropped, or is returned when it should be tested."""
    blocks = [[s for s in block if not isinstance(s, ast.Return)] for block in script.blocks()]
    final_statements = [block[-1] for block in blocks if block]
    for statement in script.every(ast.stmt):
        call = statement.value if isinstance(statement, (ast.Expr, ast.Return)) else None
        if not call or not script.functions_round(statement):
            continue
        text = script.text(call)
        newline = "\n" + script.indent(statement) + script.indent_step(statement)
        if statement in final_statements:  # or the rest of its block would never run
            yield script.replace(statement, f"return {text}")
        if calls_own_function(script, call):
            for exit_ in "return True", "return":
                yield script.replace(statement, f"if {text}:{newline}{exit_}")
            yield script.replace(statement, f"if not {text}:{newline}return False")
            yield script.replace(statement, f"yield from {text}")
        if script.functions_round(statement)[0].name == "solveSudoku":
            for board in script.functions_round(statement)[0].args.args[-1:]:
                yield script.replace(statement, f"{board.arg}[:] = {text}")
        if isinstance(call, ast.Yield):
            yield script.replace(statement, text.replace("yield", "yield from", 1))


def keep_result(script: Script) -> Iterator[Edit]:
    """`seen.union(row)` and `pos + 1` change nothing by themselves."""
    for statement in script.every(ast.Expr):
        if name_called(statement.value) != "print":
            for part in script.every(ast.expr, statement)[:3]:  # the whole, and what it starts with
                if isinstance(part, (ast.Name, ast.Subscript, ast.Attribute)):
                    yield script.replace(
                        statement, f"{script.text(part)} = {script.text(statement)}"
                    )


def change_exit(script: Script) -> Iterator[Edit]:
    for statement in script.every(ast.stmt):
        if isinstance(statement, (ast.Return, ast.Break, ast.Continue, ast.Pass)):
            for exit_ in EXITS:
                yield script.replace(statement, exit_)


def change_keyword(script: Script) -> Iterator[Edit]:
    for statement in script.every(ast.stmt):
        start = script.start(statement)
        for old, new in ("elif", "if"), ("if", "elif"), ("if", "while"), ("while", "if"):
            if isinstance(statement, (ast.If, ast.While)) and script.source.startswith(old, start):
                yield Edit(start, start + len(old), new, statement.lineno)


def change_self(script: Script) -> Iterator[Edit]:
    """A method that lacks its `self`, or an inner function that has one."""
    for function in own_functions(script).values():
        start = script.source.index("(", script.start(function)) + 1
        if not script.source.startswith("self", start):
            yield Edit(start, start, "self, " if function.args.args else "self", function.lineno)
        elif script.source.startswith("self, ", start):
            yield Edit(start, start + len("self, "), "", function.lineno)


def move_out(script: Script) -> Iterator[Edit]:
    """The last statements of a block leave it, for that of a statement round it."""
    for block in script.blocks():
        for first in reversed(block):
            for outer in script.ancestors(first):
                if isinstance(outer, (ast.If, ast.For, ast.While, ast.FunctionDef)):
                    yield from reindent(script, first, block[-1], script.indent(outer))


def move_in(script: Script) -> Iterator[Edit]:
    """Statements join a block that ends just above them."""
    for block in script.blocks():
        for index, (above, first) in enumerate(zip(block, block[1:]), 1):
            inner = script.every(ast.stmt, above)[1:]
            indents = [script.indent(s) for s in inner if last_line(s) == last_line(above)]
            for last in block[index:]:
                for indent in indents:
                    yield from reindent(script, first, last, indent)


def reindent(script: Script, first: ast.stmt, last: ast.stmt, indent: str) -> Iterator[Edit]:
    if script.has_own_line(first):
        yield shifted(script, first.lineno, last_line(last), script.indent(first), indent)


def shifted(script: Script, first: int, last: int, old: str, new: str) -> Edit:
    lines = script.lines[first - 1 : last]
    moved = [new + line.removeprefix(old) if line.strip() else line for line in lines]
    return script.replace_lines(first, last, moved)


def move_else(script: Script) -> Iterator[Edit]:
    """An `else` that belongs to another `if`, or to the loop."""
    for branch in script.every(ast.If):
        if not branch.orelse:
            continue
        between = range(last_line(branch.body[-1]) + 1, branch.orelse[0].lineno + 1)
        first = next(n for n in between if script.lines[n - 1].lstrip().startswith("el"))
        for other in [*script.ancestors(branch), *branch.body]:
            if isinstance(other, (ast.If, ast.For, ast.While)):
                old, new = script.indent(branch), script.indent(other)
                yield shifted(script, first, last_line(branch), old, new)


def drop_stray_call(script: Script) -> Iterator[Edit]:
    """Such as `input()` or `exit()`, which is no part of the search."""
    for statement in script.every(ast.Expr):
        function = getattr(statement.value, "func", None)
        if isinstance(function, ast.Name) and function.id not in own_functions(script):
            yield from (edit for edit in drop(script) if edit.line == statement.lineno)


def drop(script: Script) -> Iterator[Edit]:
    for block in script.blocks():
        for statement in block:
            if len(block) > 1 and is_alone_on_its_lines(script, statement):
                yield script.replace_lines(statement.lineno, last_line(statement), [])
            else:
                yield script.replace(statement, "pass")


def is_alone_on_its_lines(script: Script, statement: ast.stmt) -> bool:
    after = script.source[script.end(statement) :]
    return script.has_own_line(statement) and not after.lstrip(" \t").startswith(";")


def move_elsewhere(script: Script) -> Iterator[Edit]:
    """A statement that comes too early or too late goes to a place nearby, the nearest first."""
    statements = [s for s in script.every(ast.stmt) if is_alone_on_its_lines(script, s)]
    moves = [
        (moved, anchor, gap)
        for moved in statements
        for anchor in statements
        for gap in (anchor.lineno - 1, last_line(anchor))  # the line after which it is put
        if 0 < distance(moved, gap) <= MOST_LINES_MOVED_BY and share_function(script, moved, anchor)
    ]
    for moved, anchor, gap in sorted(moves, key=lambda move: distance(move[0], move[2])):
        first, last = moved.lineno, last_line(moved)
        text = shifted(script, first, last, script.indent(moved), script.indent(anchor)).text
        lines = text.split("\n")[:-1]
        if gap < first:
            edit = script.replace_lines(gap + 1, last, lines + script.lines[gap : first - 1])
        else:
            edit = script.replace_lines(first, gap, script.lines[last:gap] + lines)
        yield edit._replace(line=first)


def share_function(script: Script, one: ast.stmt, other: ast.stmt) -> bool:
    functions = script.functions_round(one)
    return bool(functions) and functions == script.functions_round(other)


def distance(statement: ast.stmt, gap: int) -> int:
    """The lines that it must pass. Not above 0 if the gap touches it or lies within it."""
    return max(statement.lineno - 1 - gap, gap - last_line(statement))
