"""A comparison as tables for the terminal."""

from __future__ import annotations

from statistics import median

from sudoku_kata.display.comparison import Comparison, range_text, ratio_text, time_text
from sudoku_kata.display.tables import Column, show_table
from sudoku_kata.display.terminal import say, short, width
from sudoku_kata.running.timing import Span
from sudoku_kata.words import plural

MOST_LISTED = 12  # puzzles; more are only summed up
MOST_NOTES = 10
WHICH_RATIO = "The median's ratio is a typical puzzle's; the total's is set by the slowest few."
COUNTS = ("digits", "guesses", "calls")

NAME, RANGE, RATIO = Column("", is_text=True), Column("range"), Column("ratio")
DIGITS, GUESSES, CALLS = Column("digits"), Column("guesses"), Column("calls")
SPARE = [GUESSES, RANGE, CALLS, DIGITS]


def count_text(count: int | None, at_least: bool = False) -> str:
    if count is None:
        return "-"
    return f"> {count:,}" if at_least else f"{count:,}"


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
    show_table([NAME, Column("median"), RANGE, RATIO, DIGITS, GUESSES, CALLS], rows, SPARE)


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
    show_table([NAME, Column("time"), RANGE, RATIO, DIGITS, GUESSES, CALLS], rows, SPARE)


def show_wins(comparison: Comparison) -> None:
    wins = comparison.wins()
    rows = []
    for name, label in comparison.labels.items():
        if not comparison.is_wrong(name):
            worst_time = time_text(comparison.over_set(max, name))
            worst_puzzle = short(comparison.worst(name).puzzle.name, 30)
            rows.append([label, f"{wins[name]:,}", worst_time, worst_puzzle])
    show_table([NAME, Column("won"), Column("worst"), Column("worst puzzle", is_text=True)], rows)


def show_by_rule(comparison: Comparison) -> None:
    rows = []
    for name, label in comparison.labels.items():
        total = comparison.over_set(sum, name)
        guesses = count_text(comparison.total_count(name, "guesses"), total.at_least)
        figures = [f"{comparison.guess_free(name):,}", guesses, time_text(total), range_text(total)]
        rows.append([label, *(["wrong"] if comparison.is_wrong(name) else figures)])
    rules_on = Column("rules on", is_text=True)
    columns = [rules_on, Column("guess-free"), GUESSES, Column("total time"), RANGE]
    show_table(columns, rows, spare=[RANGE, GUESSES])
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
            show_wins(comparison)
            say(WHICH_RATIO, "dim")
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
