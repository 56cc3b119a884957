"""All the edits to try, in order."""

from __future__ import annotations

import ast
import builtins
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

from sudoku_kata.running.mending import additions, expressions, statements
from sudoku_kata.running.mending.additions import WORD, renamed
from sudoku_kata.running.mending.script import Edit, Script, last_line

# Several edits may mend a file, and some of them are absurd. So the slips that people make most
# come first, and the kinds that yield many edits come last.
KINDS = [
    statements.assign_as_meant,
    expressions.separate_shared_items,
    expressions.complete_reference,
    additions.add_declaration,
    statements.change_self,
    statements.drop_stray_call,
    expressions.change_constant,
    expressions.change_sign,
    statements.move_out,
    statements.move_in,
    statements.use_result,
    statements.change_exit,
    additions.add_undo,
    additions.add_exit,
    expressions.negate,
    expressions.use_look_alike,
    expressions.swap_parts,
    expressions.regroup,
    expressions.convert_digit,
    expressions.change_range,
    expressions.use_other_name,
    expressions.take_copy,
    statements.keep_result,
    expressions.leave_part_out,
    expressions.adjust_number,
    statements.change_keyword,
    statements.move_else,
    additions.add_first_call,
    additions.add_third_unit,
    statements.drop,
    additions.add_base_case,
    expressions.swap_within_line,
    expressions.use_sudoku_number,
    expressions.change_what_is_looped_over,
    additions.add_third_check,
    expressions.bring_in_variable,
    expressions.exchange_variable_and_number,
    statements.move_elsewhere,
    additions.add_statement_from_elsewhere,
]
FEW_ALIKE = 4  # places on a line that an edit fits: of so few, any two are tried together


def edits_of(source: str, lines: set[int]) -> Iterator[Edit]:
    """Those of the given lines. Each gives another text."""
    script, seen = Script(source), {source}
    for kind in KINDS:
        edits = [edit for edit in dict.fromkeys(kind(script)) if edit.line in lines]
        for edit in [*edits, *repeats_among(source, edits)]:
            if (edited := edit.applied_to(source)) not in seen:
                seen.add(edited)
                yield edit


def repeats_among(source: str, edits: list[Edit]) -> Iterator[Edit]:
    """A slip is often made for the row and again for the column, on one line or on the next."""
    alike = defaultdict(list)
    for edit in sorted(edits):
        if not edit.adds_lines:
            alike[pattern_of(source[edit.start : edit.end], edit.text)].append(edit)
    for group in alike.values():
        for lines_apart in 0, 1:
            for run in runs_in(group, lines_apart):
                yield joined(source, run)
                if len(run) <= FEW_ALIKE and lines_apart == 0:
                    yield from (joined(source, pair) for pair in combinations(run, 2))


def pattern_of(old: str, new: str) -> tuple[str, str]:
    """The same for `r // 3` to `r // 3 * 3` as for `c // 3` to `c // 3 * 3`."""
    if old.isidentifier():
        return old, new
    kept = dict.fromkeys(set(WORD.findall(old)) & set(WORD.findall(new)), "_")
    return renamed(old, kept), renamed(new, kept)


def runs_in(edits: list[Edit], lines_apart: int) -> list[list[Edit]]:
    runs = [[edits[0]]]
    for edit in edits[1:]:
        if edit.line - runs[-1][-1].line > lines_apart:
            runs.append([edit])
        elif edit.start >= runs[-1][-1].end:
            runs[-1].append(edit)
    return [run for run in runs if len(run) > 1]


def joined(source: str, edits: Sequence[Edit]) -> Edit:
    text = edits[0].text
    for earlier, edit in zip(edits, edits[1:]):
        text += source[earlier.end : edit.start] + edit.text
    return Edit(edits[0].start, edits[-1].end, text, edits[0].line)


def lines_bypassed(source: str, edit: Edit) -> set[int]:
    """Those round what the edit leaves unread. The slip may well lie there."""
    before = Script(source)
    unread = names_read(before) - names_read(Script(edit.applied_to(source)))
    unread -= set(dir(builtins))  # the file's own work is bypassed, never a stray input()
    lines = {name.lineno for name in before.every(ast.Name) if name.id in unread}
    for function in before.every(ast.FunctionDef):
        if function.name in unread:
            lines.update(range(function.lineno, last_line(function) + 1))
    return with_neighbours(lines) - {edit.line}


def with_neighbours(lines: set[int]) -> set[int]:
    return {line + step for line in lines for step in range(-2, 3)}


def names_read(script: Script) -> set[str]:
    names = {name.id for name in script.every(ast.Name) if isinstance(name.ctx, ast.Load)}
    return names | {attribute.attr for attribute in script.every(ast.Attribute)}
