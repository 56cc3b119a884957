"""All the edits to try. Most will not mend, and many will not even run: a trial sorts them out."""

from itertools import islice

from sudoku_kata.judge import line_edits, statement_edits
from sudoku_kata.judge.copies import on_all_copies
from sudoku_kata.judge.script import Edit, Script, edited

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


def edits_of(script: Script, most: int) -> list[Edit]:
    """Each gives another text. A long text has more edits than could be tried, or even kept."""
    by_text = {hash(script.source): Edit(0, ())}
    for way in WAYS_TO_EDIT:
        edits = list(islice(way(script), most))
        for edit in [*edits, *on_all_copies(script, edits)]:
            by_text.setdefault(hash(edited(script.source, [edit])), edit)
        if len(by_text) > most:
            break
    return list(by_text.values())[1:]
