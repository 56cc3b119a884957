"""Make one edit on all the copies of an expression at once.

A slip is often repeated: in the set-up and in the search, or for rows, columns and boxes. To mend
one copy alone gets no further, so the climb would never find them one by one.
"""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator

from sudoku_kata.cases.harness.loader import lines_spanned
from sudoku_kata.judge.script import Edit, Script, as_one, edited, fit_together

VARIABLE = re.compile(r"\b(?!(?:and|or|not|in|True|False)\b)[a-zA-Z_]\w*\b(?!\()")
LAYOUT = re.compile(r"[\s()]")


def on_all_copies(script: Script, edits: list[Edit]) -> Iterator[Edit]:
    """On all in the file, and on those that stand together, since the rest may be right."""
    expressions = defaultdict(list)  # by each line that they touch
    for node in script.nodes:
        if isinstance(node, (ast.expr, ast.AugAssign)) and not isinstance(node, ast.Name):
            for line in lines_spanned(node):
                expressions[line].append(node)
    alike = defaultdict(set)
    for edit in edits:
        for node in [] if edit.adds_lines else expressions[edit.line]:
            for likeness in likenesses(script, node, edit):
                alike[likeness].add(edit)
    for copies in map(sorted, alike.values()):
        for group in copies, *neighbours_among(copies):
            if len(group) > 1 and fit_together(group):
                yield as_one(group)


def likenesses(script: Script, node: ast.AST, edit: Edit) -> list[str]:
    """A copy has the same text, or the same shape: `r // 3` and `c // 3`."""
    start, end = script.span(node)
    if not all(start <= change.start and change.end <= end for change in edit.changes):
        return []
    shape = text = f"{script.text(node)} -> {edited(script.source[:end], [edit])[start:]}"
    for number, name in enumerate(dict.fromkeys(VARIABLE.findall(script.text(node)))):
        shape = re.sub(rf"\b{name}\b", f"${number}", shape)
    # In `r // 3 + i // 3`, the two play different parts.
    is_left = getattr(script.parents[node], "left", None) is node
    return [LAYOUT.sub("", key) for key in (text, shape, f"{shape} {is_left}")]


def neighbours_among(edits: list[Edit]) -> list[list[Edit]]:
    groups: list[list[Edit]] = []
    for edit in edits:
        if not groups or edit.line > groups[-1][-1].line + 1:
            groups.append([])
        groups[-1].append(edit)
    return groups
