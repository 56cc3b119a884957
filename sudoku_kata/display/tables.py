"""Tables for the terminal, and those of a comparison."""

from __future__ import annotations

from collections.abc import Sequence
from statistics import median

from rich import box
from rich.cells import cell_len
from rich.table import Table

from sudoku_kata.display.comparison import Comparison, range_text, ratio_text, time_text
from sudoku_kata.display.terminal import say, short, show, width
from sudoku_kata.running.timing import Span
from sudoku_kata.words import plural

MOST_LISTED = 12  # puzzles; more are only summed up
MOST_NOTES = 10
COUNTS = ("digits", "guesses", "calls")
SPARE = ("guesses", "range", "calls", "digits")
TEXT_COLUMNS = ("file", "verdict", "message", "worst puzzle")


def show_table(heads: list[str], rows: list[list[str]], spare: Sequence[str] = ()) -> None:
    """Spare columns are left out, from the first named, until the table fits the terminal."""
    columns = {head: [(row + [""] * len(heads))[n] for row in rows] for n, head in enumerate(heads)}
    for head in spare:
        if sum(max(map(cell_len, [h, *cells])) + 2 for h, cells in columns.items()) - 2 > width():
            del columns[head]
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    for head in columns:
        is_text = head == heads[0] or head in TEXT_COLUMNS
        table.add_column(head, justify="left" if is_text else "right", overflow="fold")
    if heads[0] == "file":  # a message may wrap, but a path should stay whole
        table.columns[0].width = min(
            max(map(cell_len, ["file", *columns["file"]])), width() * 3 // 5
        )
    for row in zip(*columns.values()):
        table.add_row(*row)
    show(table)
    print()


def count_text(count: int | None, at_least: bool = False) -> str:
    return "-" if count is None else f"{'> ' * at_least}{count:,}"


def time_cells(span: Span, base: Span) -> list[str]:
    return [time_text(span), range_text(span), ratio_text(span, base)]


def show_each_puzzle(comparison: Comparison) -> None:
    rows = []
    for puzzle, _, timings in comparison.timed():
        rows.append([short(puzzle.name, min(30, max(12, width() - 24)))])
        for name, timing in timings.items():
            cells = time_cells(timing.span, timings[comparison.base].span)
            cells += [count_text(timing.counts.get(count)) for count in COUNTS]
            rows.append(
                [f"  {comparison.labels[name]}", *(["wrong"] if timing.is_wrong else cells)]
            )
    show_table(["", "median", "range", "ratio", *COUNTS], rows, SPARE)


def show_set(comparison: Comparison) -> None:
    rows = []
    for figure, how in ("median", median), ("total", sum):
        rows.append([f"{figure} of {len(comparison.timed()):,}"])
        base = comparison.over_set(how, comparison.base)
        for name, label in comparison.labels.items():
            span = comparison.over_set(how, name)
            counts = [comparison.total_count(name, count) for count in COUNTS if how is sum]
            cells = time_cells(span, base) + [count_text(n, span.at_least) for n in counts]
            rows.append([f"  {label}", *(["wrong"] if comparison.is_wrong(name) else cells)])
    show_table(["", "time", "range", "ratio", *COUNTS], rows, SPARE)
    wins = comparison.wins()
    rows = [
        [label, f"{wins[name]:,}", time_text(comparison.over_set(max, name))]
        + [short(comparison.worst(name).puzzle.name, 30)]
        for name, label in comparison.labels.items()
        if not comparison.is_wrong(name)
    ]
    show_table(["", "won", "worst", "worst puzzle"], rows)
    say("The median's ratio is a typical puzzle's; the total's is set by the slowest few.", "dim")


def show_by_rule(comparison: Comparison) -> None:
    rows = []
    for name, label in comparison.labels.items():
        total = comparison.over_set(sum, name)
        guesses = count_text(comparison.total_count(name, "guesses"), total.at_least)
        figures = [f"{comparison.guess_free(name):,}", guesses, time_text(total), range_text(total)]
        rows.append([label, *(["wrong"] if comparison.is_wrong(name) else figures)])
    show_table(
        ["rules on", "guess-free", "guesses", "total time", "range"], rows, ["range", "guesses"]
    )
    say(f"{plural(len(comparison.timed()), 'puzzle')}. Each row adds a rule to those above.", "dim")


def show_comparison(comparison: Comparison, by_rule: bool) -> None:
    count = len(comparison.timed())
    if count and by_rule:
        show_by_rule(comparison)
    elif count:
        if count <= MOST_LISTED:
            show_each_puzzle(comparison)
        if count > 1:
            show_set(comparison)
        say("Range: the quickest and the slowest round. Ratio: to the time of rules.", "dim")
        say("Digits: all that were written. Guesses: those with another choice open.", "dim")
        say("Calls: of the recursive function. A dash is a count that is unknown.", "dim")
        for name, label in comparison.labels.items():
            if name in comparison.off_board:
                say(f"The search of {label} does not show on the board: its digits are unknown.")
    notes = troubles(comparison)
    if len(notes) > MOST_NOTES:
        notes[MOST_NOTES:] = [f"and {len(notes) - MOST_NOTES:,} more: --json lists them all"]
    for note in notes:
        say(note, "red")
    for name, label in comparison.labels.items():
        if late := sum(not t.is_wrong and t.span.at_least for t in comparison.timings(name)):
            limit = f"counted as at least {comparison.time_limit:g} s"
            say(f"{label} ran out of time on {plural(late, 'puzzle')}, {limit}.", "yellow")


def troubles(comparison: Comparison) -> list[str]:
    notes = []
    for puzzle, truth, timings in comparison.entries:
        if truth.message:
            notes.append(f"{short(puzzle.name)}: {truth.message}")
        for name, timing in timings.items():
            if timing.failure and timing.is_wrong:
                wrong = f"{comparison.labels[name]} is wrong: {timing.failure.message}"
                notes.append(f"{short(puzzle.name)}: {wrong}")
    return notes
