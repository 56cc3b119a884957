"""Edits that add what is missing. The file itself mostly shows what that must look like."""

from __future__ import annotations

import ast
import re
from collections.abc import Iterator
from itertools import permutations, product, takewhile

from sudoku_kata.running.mending.names import (
    blanks,
    bound_in,
    calls_own_function,
    containers,
    names_in,
    own_functions,
    simple_variables_at,
    variables_at,
)
from sudoku_kata.running.mending.script import Edit, Script, name_called
from sudoku_kata.running.mending.statements import EXITS

OPPOSITE_METHODS = {
    "add": "{owner}.remove({argument})",
    "remove": "{owner}.add({argument})",
    "discard": "{owner}.add({argument})",
    "append": "{owner}.pop()",
    "update": "{owner}.difference_update({argument})",
}
OPPOSITE_SIGNS = {ast.Add: "-", ast.Sub: "+", ast.BitOr: "^", ast.BitXor: "^", ast.BitAnd: "|"}
WORD = re.compile(r"\w+")  # rows, r, 3


def opposites_of(script: Script, statement: ast.stmt) -> Iterator[str]:
    """Statements that may take this one back."""
    text, value = script.text(statement), getattr(statement, "value", None)
    if isinstance(value, ast.Call):
        yield from opposites_of_call(script, statement, value)
    if isinstance(statement, ast.AugAssign) and type(statement.op) in OPPOSITE_SIGNS:
        amount = script.text(statement.value).removeprefix("~")
        yield f"{script.text(statement.target)} {OPPOSITE_SIGNS[type(statement.op)]}= {amount}"
    if isinstance(statement, ast.Assign) and isinstance(statement.targets[0], ast.Subscript):
        targets = " = ".join(map(script.text, statement.targets))
        is_flag = text.endswith(("True", "False"))
        for opposite in ["False", "True"] if is_flag else [*blanks(script), "1"]:
            yield f"{targets} = {opposite}"


def opposites_of_call(script: Script, statement: ast.stmt, call: ast.Call) -> Iterator[str]:
    name, text = name_called(call), script.text(call)
    owner = script.text(call.func).rpartition(".")[0]
    argument = ", ".join(map(script.text, call.args))
    if name in OPPOSITE_METHODS:
        yield OPPOSITE_METHODS[name].format(owner=owner, argument=argument)
    if name == "remove":
        yield f"{owner}.append({argument})"
    if name in ("pop", "popleft", "heappop") and isinstance(statement, ast.Assign):
        item = ast.unparse(statement.targets[0])
        yield f"{owner}.append({item})"
        yield f"{owner}.insert({argument or 0}, {item})"
        yield f"{owner}.appendleft({item})"
        yield f"heapq.heappush({argument}, {item})"
    if name in own_functions(script) and isinstance(statement, ast.Expr):
        yield text.replace("True", "False")
        for other in own_functions(script):
            yield text.replace(f"{name}(", f"{other}(")


def add_undo(script: Script) -> Iterator[Edit]:
    """After a call, the opposite of a statement before it. Undos mostly keep the same order."""
    for block in script.blocks():
        for index, recursion in enumerate(block):
            if not calls_own_function(script, recursion) or isinstance(recursion, ast.FunctionDef):
                continue
            done = [
                statement for statement in block[:index] if any(opposites_of(script, statement))
            ]
            anchors = list(takewhile(lambda s: not isinstance(s, ast.Return), block[index:]))
            if isinstance(recursion, ast.Assign) and anchors[1:]:  # its result is tested first
                del anchors[0]
            for place, statement in enumerate(done if anchors else []):
                for undo in opposites_of(script, statement):
                    yield script.add_after(anchors[min(place, len(anchors) - 1)], undo)


def add_exit(script: Script) -> Iterator[Edit]:
    for exit_ in EXITS:
        for block in script.blocks():
            if script.functions_round(block[-1]) and not isinstance(block[-1], ast.Return):
                yield script.add_after(block[-1], exit_)


def add_declaration(script: Script) -> Iterator[Edit]:
    for function in own_functions(script).values():
        outer = variables_at(script, function)
        if shared := [name for name in bound_in(script, function) if name in outer]:
            for keyword in "nonlocal", "global":
                for names in *shared, ", ".join(shared):
                    yield script.add_before(function.body[0], f"{keyword} {names}")


def add_third_unit(script: Script) -> Iterator[Edit]:
    """Rows, columns and boxes come in threes: what is done to one table is done to another too."""
    lookups = [node for node in script.every(ast.Subscript) if is_table(node.value)]
    tables = list(dict.fromkeys(script.text(lookup.value) for lookup in lookups))
    order = {lookup: tables.index(script.text(lookup.value)) for lookup in lookups}
    # A table's line belongs beside that of the table which is next to it in the file's own order.
    for step in 1, -1, 2, -2:
        for model, other in product(lookups, repeat=2):
            if order[other] == order[model] + step:
                for lookup in lookups_like(script, other, at=model):
                    yield from add_twin(script, model, lookup, goes_first=step < 0)


def is_table(node: ast.expr) -> bool:
    return isinstance(node, (ast.Name, ast.Attribute))


def lookups_like(script: Script, lookup: ast.Subscript, at: ast.expr) -> Iterator[str]:
    """`boxes[r // 3][c // 3]`, in the names that a row and a column have at another place."""
    neighbours = [n for n in script.every(ast.Subscript) if abs(n.lineno - at.lineno) <= 1]
    indices = dict.fromkeys(name for node in neighbours for name in names_in(node.slice))
    outer = script.parents[lookup]
    for node in lookup, outer:
        if isinstance(node, ast.Subscript):
            old = [name for name in names_in(node) if name not in containers(script)]
            yield script.text(node)
            for new in permutations(indices, len(old)) if len(old) <= 2 else []:
                yield renamed(script.text(node), dict(zip(old, new)))


def renamed(text: str, names: dict[str, str]) -> str:
    return WORD.sub(lambda word: names.get(word[0], word[0]), text)


def add_third_check(script: Script) -> Iterator[Edit]:
    """Beside a look at `board[r][k]`, the like for the column or the box."""
    for cell in script.every(ast.Subscript):
        if not isinstance(cell.value, ast.Subscript) or isinstance(cell.ctx, ast.Store):
            continue
        board, indices = script.text(cell.value.value), [cell.value.slice, cell.slice]
        if not all(isinstance(index, ast.Name) for index in indices):
            continue
        down, across = map(script.text, indices)
        for name in simple_variables_at(script, cell):
            yield from add_twin(script, cell, f"{board}[{across}][{name}]")
            yield from add_twin(script, cell, f"{board}[{name}][{down}]", goes_first=True)
            box = f"{board}[{name} // 3 * 3 + {down} // 3][{across} // 3 * 3 + {down} % 3]"
            yield from add_twin(script, cell, box)


def add_twin(
    script: Script, model: ast.expr, twin: str, goes_first: bool = False
) -> Iterator[Edit]:
    """Repeat the condition, the operand or the statement round the model, with its twin in it."""
    part: ast.AST = model
    for whole in script.ancestors(model):
        assert isinstance(part, (ast.expr, ast.stmt))
        before = script.source[script.start(part) : script.start(model)]
        copy = before + twin + script.source[script.end(model) : script.end(part)]
        if isinstance(part, ast.stmt):
            copy = copy.replace("\n" + script.indent(part), "\n")
            yield (script.add_before if goes_first else script.add_after)(part, copy)
            return
        if sign := sign_between(whole, part):
            pair = [copy, script.text(part)] if goes_first else [script.text(part), copy]
            yield script.replace(part, sign.join(pair))
        if not isinstance(whole, (ast.expr, ast.stmt)) or isinstance(whole, ast.For):
            return
        part = whole


def sign_between(whole: ast.AST, part: ast.AST) -> str:
    """What joins this part to its likes, if it can have any."""
    if isinstance(whole, (ast.BoolOp, ast.BinOp)):
        signs = {
            ast.And: " and ",
            ast.Or: " or ",
            ast.BitAnd: " & ",
            ast.BitOr: " | ",
            ast.Sub: " - ",
        }
        return signs.get(type(whole.op), "")
    if isinstance(whole, ast.Assign) and part in whole.targets[1:]:
        return " = "
    return ", " if isinstance(whole, ast.Tuple) else ""


def add_base_case(script: Script) -> Iterator[Edit]:
    """To a recursive function: the end of the board, the end of a row, or the step over a clue."""
    for function in own_functions(script).values():
        calls = [c for c in script.every(ast.Call, function) if name_called(c) == function.name]
        if not calls:
            continue
        indices = [a.arg for a in function.args.args if a.arg not in containers(script)]
        lists = [name for name in variables_at(script, calls[0]) if name in containers(script)]
        ends = ["9", "81", *(f"len({name})" for name in lists)]
        cases = [(f"{index} == {end}", "return True") for index in indices for end in ends]
        cases += [(f"not {name}", "return True") for name in lists]
        for row, col in permutations(indices, 2):
            cases.append((f"{col} == 9", f"{row}, {col} = {row} + 1, 0"))
        for cell in cells_written(script, function):
            cases.append((f'{cell} != "."', f"return {script.text(calls[0])}"))
        for statement in function.body:
            for test, action in cases:
                case = f"if {test}:\n{script.indent_step(statement)}{action}"
                yield script.add_before(statement, case)


def cells_written(script: Script, within: ast.AST) -> list[str]:
    cells = [
        node for node in script.every(ast.Subscript, within) if isinstance(node.ctx, ast.Store)
    ]
    return list(dict.fromkeys(map(script.text, cells)))


def add_first_call(script: Script) -> Iterator[Edit]:
    """solveSudoku defines its helper, and never calls it."""
    called = set(map(name_called, script.nodes))
    for entry in (f for f in script.every(ast.FunctionDef) if f.name == "solveSudoku"):
        for name, function in own_functions(script).items():
            if function is not entry and name in called:
                wanted = [argument.arg for argument in function.args.args]
                given = [n if n in containers(script) else "0" for n in wanted if n != "self"]
                owner = "self." if "self" in wanted else ""
                yield script.add_after(entry.body[-1], f"{owner}{name}({', '.join(given)})")


def add_statement_from_elsewhere(script: Script) -> Iterator[Edit]:
    """Any change that the file makes, or its opposite, at any place where its names are known."""
    statements = [s for s in script.every(ast.stmt) if script.functions_round(s)]
    additions: dict[str, None] = {}
    for statement in statements:
        if opposites := list(opposites_of(script, statement)):
            additions |= dict.fromkeys([*opposites, script.text(statement)])
    for loop in script.every(ast.For):
        for cell in cells_written(script, loop):
            digit = script.text(loop.target)
            additions |= dict.fromkeys([f"{cell} = {digit}", f"{cell} = str({digit})"])
    for loop_ in script.every(ast.While):
        additions |= dict.fromkeys(f"{name} += 1" for name in names_in(loop_.test))
    all_variables = {name for statement in statements for name in variables_at(script, statement)}
    for statement in statements:
        unknown = all_variables - set(variables_at(script, statement))
        for addition in additions:
            if not unknown.intersection(WORD.findall(addition)):
                yield script.add_before(statement, addition)
                yield script.add_after(statement, addition)
