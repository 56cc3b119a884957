"""All the edits to try. Most will not mend, and many will not even run: a trial sorts them out."""

import re
from collections.abc import Iterator
from itertools import combinations

from sudoku_kata.judge import line_edits, statement_edits
from sudoku_kata.judge.script import Edit, Script, edited, fit_together

# Several edits may mend a file, and some of them are absurd. So the slips that people make most
# come first, and the ways that yield many edits come last.
WAYS_TO_EDIT = [
    line_edits.assign_as_meant,
    statement_edits.drop_wait,
    line_edits.stop_sharing,
    line_edits.complete_name,
    statement_edits.add_declaration,
    line_edits.use_like_token,
    statement_edits.move_in_or_out,
    statement_edits.use_result,
    statement_edits.add_undo,
    statement_edits.add_exit,
    line_edits.swap,
    line_edits.use_other_name,
    line_edits.wrap_value,
    line_edits.unwrap,
    statement_edits.add_third_unit,
    statement_edits.drop,
]


def edits_of(script: Script) -> list[Edit]:
    """Each gives another text."""
    by_text = {script.source: Edit(0, ())}
    for way in WAYS_TO_EDIT:
        edits = list(way(script))
        for edit in [*edits, *twins_among(script, edits)]:
            by_text.setdefault(edited(script.source, [edit]), edit)
    return list(by_text.values())[1:]


def twins_among(script: Script, edits: list[Edit]) -> Iterator[Edit]:
    """A slip is often made for the row and again for the column, on one line or on the next."""
    alike: dict[object, list[Edit]] = {}
    for edit in edits:
        start, end = edit.changes[0].start, edit.changes[-1].end
        # The same for `r // 3` as for `c // 3`.
        shape = re.sub(r"\b(?!or|and)[a-zA-Z_]\w*", "_", script.source[start:end])
        if shape != "_" and not edit.adds_lines:
            alike.setdefault((shape, *(change.text for change in edit.changes)), []).append(edit)
    for group in alike.values():
        for first, second in combinations(sorted(group), 2):
            if second.line - first.line <= 1 and fit_together([first, second]):
                yield Edit(first.line, first.changes + second.changes)
