"""Edits within a line. Most will not mend, and many will not even run: a trial sorts them out."""

from __future__ import annotations

import ast
import builtins
from collections.abc import Iterator
from itertools import combinations

from sudoku_kata.cases import DIGITS
from sudoku_kata.running.mending.names import (
    containers,
    own_attributes,
    own_functions,
    simple_variables_at,
    variables_at,
)
from sudoku_kata.running.mending.script import Edit, Script, name_called, name_of

# Each operator's sign, and the signs that it is written in mistake for.
SIGNS: dict[type[ast.AST], tuple[str, list[str]]] = {
    ast.Add: ("+", ["-", "*", "|"]),
    ast.Sub: ("-", ["+", "&"]),
    ast.Mult: ("*", ["+", "//", "**"]),
    ast.Div: ("/", ["//", "%"]),
    ast.FloorDiv: ("//", ["%", "*"]),
    ast.Mod: ("%", ["//"]),
    ast.BitAnd: ("&", ["|", "^", "& ~", "-"]),
    ast.BitOr: ("|", ["&", "^"]),
    ast.BitXor: ("^", ["|", "&", "**"]),
    ast.LShift: ("<<", [">>"]),
    ast.RShift: (">>", ["<<"]),
    ast.And: ("and", ["or", "&"]),
    ast.Or: ("or", ["and", "|"]),
    ast.Eq: ("==", ["!=", ">=", "<=", ">", "in"]),
    ast.NotEq: ("!=", ["==", "not in"]),
    ast.Lt: ("<", ["<=", ">", ">=", "=="]),
    ast.LtE: ("<=", ["<", ">=", ">"]),
    ast.Gt: (">", [">=", "<", "<=", "=="]),
    ast.GtE: (">=", [">", "<=", "<"]),
    ast.Is: ("is", ["==", "is not"]),
    ast.IsNot: ("is not", ["!=", "is"]),
    ast.In: ("in", ["not in"]),
    ast.NotIn: ("not in", ["in"]),
}
# Functions and methods that are taken for one another.
LOOK_ALIKES = [
    ["add", "discard", "remove", "append", "extend", "update"],
    ["remove", "pop", "popleft"],
    ["append", "appendleft"],
    ["union", "intersection", "difference"],
    ["update", "difference_update"],
    ["min", "max"],
    ["any", "all"],
    ["int", "str", "chr", "ord"],
    ["list", "set", "tuple", "dict"],
    ["copy", "deepcopy"],
    ["items", "keys", "values"],
    ["range", "xrange"],
    ["sorted", "reversed"],
]
COMPREHENSIONS = (ast.ListComp, ast.DictComp)
SUDOKU_NUMBERS = [0, 1, 3, 9, 10, 81, -1]
NINE_BIT_MASKS = [0b111111111, 0b1111111110]
PATTERNS_OF_NUMBERS = ["{} + 1", "{} - 1", "{} * 3", "{} // 3", "{} % 3", "{} // 3 * 3", "{} % 9"]
PATTERNS_OF_NUMBERS += ["{0} - {0} % 3", "int({}) - 1", "str({} + 1)", "{} & 0x1FF", "{} & 0x3FE"]
PATTERNS_OF_DIGITS = ["str({})", "int({})", "1 << {}"]
PATTERNS_OF_LOOPS = ["range({})", "range(len({}))", "enumerate({})", "reversed({})", "{}.items()"]
PATTERNS_OF_LOOPS += [f'"{DIGITS}"']
PATTERNS_OF_COPIES = ["list({})", "set({})", "{}.copy()", "copy.deepcopy({})"]


def change_sign(script: Script) -> Iterator[Edit]:
    for node in script.nodes:
        for left, operator, right in operations_of(node):
            sign, others = SIGNS.get(type(operator), ("", []))
            if isinstance(node, ast.AugAssign):
                yield from script.replace_sign(left, right, f"{sign}=", "=")
                yield script.replace(node, f"{script.text(left)} &= ~({script.text(right)})")
            for other in others:
                yield from script.replace_sign(left, right, sign, other)
    for assignment in script.every(ast.Assign):
        for sign in "+=", "-=", "|=", "&=", "^=":
            yield from script.replace_sign(assignment.targets[-1], assignment.value, "=", sign)


def operations_of(node: ast.AST) -> list[tuple[ast.expr, ast.AST, ast.expr]]:
    if isinstance(node, ast.BinOp):
        return [(node.left, node.op, node.right)]
    if isinstance(node, ast.AugAssign):
        return [(node.target, node.op, node.value)]
    if isinstance(node, ast.Compare):
        return list(zip([node.left, *node.comparators], node.ops, node.comparators))
    if isinstance(node, ast.BoolOp):
        return [(left, node.op, right) for left, right in zip(node.values, node.values[1:])]
    return []


def change_constant(script: Script) -> Iterator[Edit]:
    for constant in script.every(ast.Constant):
        for value in neighbours_of(constant.value):
            yield script.replace(constant, written_like(script.text(constant), value))


def written_like(model: str, value: object) -> str:
    """In the model's quotes, or in its base."""
    if isinstance(value, str):
        return f"'{value}'" if model.startswith("'") else f'"{value}"'
    return format(value, f"#{model[1]}") if model[:2] in ("0x", "0b") else str(value)


def neighbours_of(value: object) -> list[object]:
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, int):
        masks = NINE_BIT_MASKS if value > max(SUDOKU_NUMBERS) else []
        return [1, "."] if value == 0 else [value + 1, value - 1, *masks]
    if isinstance(value, str):
        return [DIGITS] if len(value) > 1 else [".", "0", "1", "9", 0]
    return [".", 0, True, False]


def use_sudoku_number(script: Script) -> Iterator[Edit]:
    for constant in script.every(ast.Constant):
        if type(constant.value) is int:
            for number in SUDOKU_NUMBERS:
                yield script.replace(constant, str(number))


def change_range(script: Script) -> Iterator[Edit]:
    for call in script.every(ast.Call):
        if name_called(call) == "range" and call.args:
            first = script.text(call.args[0])
            for bounds in "1, 10", "9", f"{first}, {first} + 3", f"{first}, 9", "0, 9, 3":
                yield script.replace(call, f"range({bounds})")


def change_what_is_looped_over(script: Script) -> Iterator[Edit]:
    loops = [loop.iter for loop in script.every(ast.For)]
    for items in loops + [loop.iter for loop in script.every(ast.comprehension)]:
        for pattern in PATTERNS_OF_LOOPS:
            yield script.replace(items, pattern.format(script.text(items)))


def negate(script: Script) -> Iterator[Edit]:
    for negation in script.every(ast.UnaryOp):
        yield script.replace(negation, script.text(negation.operand))
    for node in script.every(ast.expr):
        is_condition = is_tested(script, node) or isinstance(script.parents[node], ast.Return)
        if is_condition and not isinstance(node, (ast.Constant, ast.Compare, ast.UnaryOp)):
            yield script.replace(node, f"not {operand(script, node)}")
            yield script.replace(node, f"{operand(script, node)} is not None")
        if is_tested(script, node) and isinstance(node, ast.UnaryOp):
            yield script.replace(node, f"{script.text(node.operand)} is None")
        if is_tested(script, node) and isinstance(node, ast.Subscript):
            for sign in "==", "!=":
                yield script.replace(node, f'{script.text(node)} {sign} "."')
        if isinstance(script.parents[node], ast.BinOp) and is_bitwise(script.parents[node]):
            yield script.replace(node, f"~{operand(script, node)}")


def is_tested(script: Script, node: ast.expr) -> bool:
    parent = script.parents[node]
    conditions = [getattr(parent, "test", None), *getattr(parent, "ifs", [])]
    return isinstance(parent, ast.BoolOp) or node in conditions


def is_bitwise(node: ast.AST) -> bool:
    return isinstance(getattr(node, "op", None), (ast.BitAnd, ast.BitOr))


def operand(script: Script, node: ast.expr) -> str:
    """Its text, in brackets if an operator beside it could tear it apart."""
    is_loose = isinstance(node, (ast.BinOp, ast.BoolOp, ast.Compare, ast.IfExp, ast.Tuple))
    return f"({script.text(node)})" if is_loose else script.text(node)


def separate_shared_items(script: Script) -> Iterator[Edit]:
    """`[set()] * 9` holds one set nine times."""
    for product in script.every(ast.BinOp):
        for items, count in (product.left, product.right), (product.right, product.left):
            if isinstance(items, ast.List) and len(items.elts) == 1:
                item, times = script.text(items.elts[0]), script.text(count)
                yield script.replace(product, f"[{item} for _ in range({times})]")
    for call in script.every(ast.Call):
        if name_called(call) == "fromkeys" and len(call.args) == 2:
            keys, value = map(script.text, call.args)
            yield script.replace(call, f"{{key: {value} for key in {keys}}}")
    for assignment in script.every(ast.Assign):
        if len(assignment.targets) > 1:  # rows = cols = []
            names = ", ".join(map(script.text, assignment.targets))
            values = ", ".join(script.text(assignment.value) for _ in assignment.targets)
            yield script.replace(assignment, f"{names} = {values}")


def complete_reference(script: Script) -> Iterator[Edit]:
    """A lost `self.` or `()`, or round brackets for square ones."""
    for name in script.every(ast.Name):
        if name.id in own_attributes(script):
            yield script.replace(name, f"self.{name.id}")
        if name.id in ("true", "false", "none"):
            yield script.replace(name, name.id.capitalize())
    for attribute in script.every(ast.Attribute):
        if script.text(attribute.value) == "self":
            yield script.replace(attribute, attribute.attr)
    for node in values_of(script):
        word = name_of(node)
        if word in (*own_functions(script), "set", "list", "copy", "pop", "bit_length", "items"):
            yield script.replace(node, f"{script.text(node)}()")
    for call in script.every(ast.Call):
        if name_called(call) in containers(script) and len(call.args) == 1:
            yield script.replace(call, f"{script.text(call.func)}[{script.text(call.args[0])}]")
    for lookup in script.every(ast.Subscript):
        if isinstance(lookup.slice, ast.Tuple):  # board[r, c]
            indices = "".join(f"[{script.text(index)}]" for index in lookup.slice.elts)
            yield script.replace(lookup, script.text(lookup.value) + indices)


def use_look_alike(script: Script) -> Iterator[Edit]:
    for call in script.every(ast.Call):
        name, end = name_called(call), script.end(call.func)
        for other in (other for group in LOOK_ALIKES if name in group for other in group):
            yield Edit(end - len(name), end, other, call.func.lineno)
    for node in script.every(ast.expr):
        if script.text(node) in ("[]", "{}", "set()"):
            for empty in "set()", "[]", "{}":
                yield script.replace(node, empty)


def use_other_name(script: Script) -> Iterator[Edit]:
    """An index for another index, and a container for another container."""
    for name in script.every(ast.Name):
        variables = variables_at(script, name)
        if name.id in variables:
            is_container = name.id in containers(script)
            others = [other for other in variables if (other in containers(script)) == is_container]
        elif is_called(script, name):
            others = list(own_functions(script)) if name.id not in vars(builtins) else []
        else:
            others = variables if name.id != "self" else []
        for other in others:
            yield script.replace(name, other)
    for attribute in script.every(ast.Attribute):
        if script.text(attribute.value) == "self" or attribute.attr in own_attributes(script):
            for other in own_attributes(script):
                if (other in own_functions(script)) == is_called(script, attribute):
                    yield script.replace(attribute, f"{script.text(attribute.value)}.{other}")


def is_called(script: Script, node: ast.expr) -> bool:
    return getattr(script.parents[node], "func", None) is node


def swap_parts(script: Script) -> Iterator[Edit]:
    """Where names are given values in one order and used in another, the use is blamed."""
    for node in sorted(script.every(ast.expr), key=is_assigned_to):
        for first, second in combinations(swappable_parts(node), 2):
            yield script.swap(first, second)


def is_assigned_to(node: ast.expr) -> bool:
    return isinstance(node, (ast.Tuple, ast.List)) and isinstance(node.ctx, ast.Store)


def swappable_parts(node: ast.expr) -> list[ast.expr]:
    if isinstance(node, ast.Subscript) and isinstance(node.value, ast.Subscript):
        return [node.value.slice, node.slice]
    if isinstance(node, ast.BinOp) and not isinstance(node.op, (ast.Add, ast.Mult)):
        return [node.left, node.right]
    if isinstance(node, ast.IfExp):
        return [node.body, node.orelse]
    if isinstance(node, ast.BoolOp):
        return node.values
    if isinstance(node, ast.Call):
        return node.args
    return node.elts if isinstance(node, (ast.Tuple, ast.List)) and len(node.elts) <= 4 else []


def swap_within_line(script: Script) -> Iterator[Edit]:
    """Two names, or // and %, that have changed places: `r % 3 * 3 + c // 3`."""
    for first, second in combinations(script.every(ast.Name), 2):
        if first.lineno == second.lineno and not {first.id, second.id} & containers(script):
            yield script.swap(*sorted([first, second], key=script.start))
    for node in script.every(ast.expr):
        text = script.text(node)
        if "//" in text and "%" in text:
            parts = [part.replace("%", "//") for part in text.split("//")]
            yield script.replace(node, "%".join(parts))


def values_of(script: Script) -> list[ast.expr]:
    """The names, lookups, calls and sums whose value is read."""
    kinds = (ast.Name, ast.Attribute, ast.Subscript, ast.Call, ast.BinOp, ast.UnaryOp)
    return [
        node
        for node in script.every(ast.expr)
        if isinstance(node, kinds)
        and not isinstance(getattr(node, "ctx", None), (ast.Store, ast.Del))
        and not isinstance(script.parents[node], ast.Expr)
        and not is_called(script, node)
        and script.text(node) != "self"
    ]


def simple_values_of(script: Script) -> list[ast.expr]:
    """Those that may be an index or a digit."""
    return [
        node
        for node in values_of(script)
        if script.text(node) not in containers(script)
        and not is_tested(script, node)
        and not is_taken_apart(script, node)
    ]


def is_taken_apart(script: Script, node: ast.expr) -> bool:
    """As `rows` is in `rows[r]`, `rows.pop` and `for row in rows`."""
    parent = script.parents[node]
    is_looked_into = isinstance(parent, (ast.Subscript, ast.Attribute)) and parent.value is node
    return is_looked_into or getattr(parent, "iter", None) is node


def convert_digit(script: Script) -> Iterator[Edit]:
    for pattern in PATTERNS_OF_DIGITS:
        for node in simple_values_of(script):
            yield script.replace(node, pattern.format(script.text(node)))


def adjust_number(script: Script) -> Iterator[Edit]:
    for pattern in PATTERNS_OF_NUMBERS:
        for node in simple_values_of(script):
            adjusted = pattern.format(script.text(node))
            yield script.replace(node, adjusted)
            if isinstance(script.parents[node], ast.BinOp):
                yield script.replace(node, f"({adjusted})")


def take_copy(script: Script) -> Iterator[Edit]:
    for node in values_of(script):
        is_looped_over = getattr(script.parents[node], "iter", None) is node
        is_handed_on = isinstance(script.parents[node], (ast.Call, ast.Assign, *COMPREHENSIONS))
        if is_looped_over or is_handed_on:
            for pattern in PATTERNS_OF_COPIES:
                yield script.replace(node, pattern.format(script.text(node)))
            if name_called(node) in ("copy", "list") or script.text(node).endswith("[:]"):
                for original in script.every(ast.Name, node):
                    yield script.replace(node, f"copy.deepcopy({original.id})")


def leave_part_out(script: Script) -> Iterator[Edit]:
    """`pos + 1` becomes `pos`, `str(d)` becomes `d`, and so on."""
    for node in script.every(ast.expr):
        parts = [side for left, _, right in operations_of(node) for side in (left, right)]
        if isinstance(node, ast.Call) and len(node.args) == 1:
            parts = node.args
        if isinstance(node, ast.Subscript):
            parts = [node.value]
        for part in parts:
            yield script.replace(node, script.text(part))
        arguments = node.args if isinstance(node, ast.Call) else []
        for first, second in zip(arguments, arguments[1:]):
            for kept in first, second:
                yield Edit(script.start(first), script.end(second), script.text(kept), kept.lineno)


def regroup(script: Script) -> Iterator[Edit]:
    """Brackets round two neighbouring operands: `3 * r // 3` becomes `3 * (r // 3)`."""
    for node in script.every(ast.expr):
        for left, _, right in operations_of(node):
            firsts = [left, *(inner for _, _, inner in operations_of(left))]
            lasts = [right, *(inner for inner, _, _ in operations_of(right))]
            for first in firsts:
                for last in lasts:
                    start, end = script.start(first), script.end(last)
                    if (first, last) != (left, right):
                        yield Edit(start, end, f"({script.source[start:end]})", first.lineno)
            ungrouped = script.text(node).replace("(", "").replace(")", "")
            yield script.replace(node, ungrouped)


def bring_in_variable(script: Script) -> Iterator[Edit]:
    """A lost offset, index or argument: `top + i`, `rows[r]`, `solve(board, pos)`."""
    for call in script.every(ast.Call):
        if name_called(call) in (*own_functions(script), "pop"):
            arguments = list(map(script.text, call.args))
            for added in "0", *variables_at(script, call):
                for place in range(len(arguments) + 1):
                    more = ", ".join([*arguments[:place], added, *arguments[place:]])
                    yield script.replace(call, f"{script.text(call.func)}({more})")
    for node in [*simple_values_of(script), *script.every(ast.Constant)]:
        parent = script.parents[node]
        if isinstance(parent, (ast.Subscript, ast.Slice)) or name_called(parent) == "range":
            for name in simple_variables_at(script, node):
                yield script.replace(node, f"{name} + {script.text(node)}")
    for node in values_of(script):
        if is_searched(script, node):
            for name in simple_variables_at(script, node):
                yield script.replace(node, f"{script.text(node)}[{name}]")


def is_searched(script: Script, node: ast.expr) -> bool:
    """As `rows` is in `d in rows` and `rows.add(d)`."""
    parent = script.parents[node]
    return isinstance(parent, ast.Attribute) or node in getattr(parent, "comparators", [])


def exchange_variable_and_number(script: Script) -> Iterator[Edit]:
    for name in simple_values_of(script):
        if isinstance(name, ast.Name):
            for text in "0", "9", '"."':
                yield script.replace(name, text)
    for constant in script.every(ast.Constant):
        if not isinstance(constant.value, bool):
            for variable in simple_variables_at(script, constant):
                yield script.replace(constant, variable)
