"""Show the data of `sudoku-kata compare` as tables."""

from __future__ import annotations

import os
import sys
from math import log10
from typing import Any

from rich import box
from rich.table import Table
from rich.text import Text

from sudoku_kata.terminal import duration, plural, printable, say, short, show

MOST_LISTED = 12  # puzzles; more are summed up
MOST_NOTES = 10
BAR_START, BLOCKS_PER_DECADE, BAR_WIDTH = 1e-5, 3, 19  # 0.01 ms to 10 s, and an arrow
COLOURS = {"naive": "yellow", "rules": "cyan"}


def new_table(first: str, *numbers: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    table.add_column(first, overflow="fold")
    for heading in numbers:
        table.add_column(heading, justify="right", no_wrap=True)
    return table


def bar(seconds: float, unfinished: bool, colour: str) -> Text:
    blocks = round(BLOCKS_PER_DECADE * log10(max(seconds, BAR_START) / BAR_START))
    block = "█" if (sys.stdout.encoding or "").lower().startswith("utf") else "#"
    return Text(block * min(max(blocks, 1), BAR_WIDTH - 1) + ">" * unfinished, colour)


def count(value: int | None, partial: bool = False) -> str:
    return "-" if value is None else f"{'> ' * partial}{value:,}"


def times(ratio: float) -> str:
    return f"{ratio:,.0f}x" if ratio >= 10 else f"{ratio:.2g}x"


def add_solvers(table: Table, solvers: dict[str, Any], limit: float) -> None:
    for name, figures in solvers.items():
        label = "  " + short(os.path.basename(name), 17)
        if figures["status"] == "wrong":
            table.add_row(label, Text("wrong", "red"))
            continue
        unfinished = figures["status"] == "timeout"
        if unfinished:
            base = solvers["rules"]["seconds"]
            time, ratio = f"> {limit:g} s", f"> {times(limit / base)}" if base else "-"
        else:
            time = duration(figures["seconds"])
            ratio = times(figures["ratio"]) if figures["ratio"] else "-"
        partial = bool(figures.get("timeouts"))
        table.add_row(
            label,
            time,
            ratio,
            count(figures["digits"], partial),
            count(figures["guesses"], partial),
            bar(figures["seconds"] or limit, unfinished, COLOURS.get(name, "magenta")),
        )


def show_solvers(data: dict[str, Any]) -> None:
    entries, limit = data["puzzles"], data["time_limit"]
    table = new_table("", "median", "ratio", "digits", "guesses")
    table.add_column("time, log scale", no_wrap=True)
    listed = len(entries) <= MOST_LISTED
    if listed:
        for entry in entries:
            table.add_row(Text(short(entry["name"], 19), "bold"))
            add_solvers(table, entry["solvers"], limit)
    else:
        table.add_row(Text(plural(len(entries), "puzzle"), "bold"))
        add_solvers(table, data["summary"], limit)
    show(table)
    print()
    if not listed:
        say("The median is over the puzzles. Digits and guesses are totals.", "dim")
    scale = f"{BLOCKS_PER_DECADE} more blocks, 10 times the time"
    say(f"Ratio: to the time of rules. Bars: {scale}.", "dim")
    say("Digits: all that were written. Guesses: those written with another choice open.", "dim")
    show_notes(data, timeouts=not listed)


def show_rules(data: dict[str, Any]) -> None:
    table = new_table("rules on", "guess-free", "guesses", "total time")
    for index, (name, figures) in enumerate(data["summary"].items()):
        partial = bool(figures["timeouts"])
        seconds = figures["total_seconds"] + figures["timeouts"] * data["time_limit"]
        table.add_row(
            "+ " * bool(index) + name.replace("_", " "),
            count(figures["guess_free"]),
            count(figures["guesses"], partial),
            "> " * partial + duration(seconds),
        )
    show(table)
    print()
    say(f"{plural(len(data['puzzles']), 'puzzle')}. Each row adds a rule to those above it.", "dim")
    show_notes(data, timeouts=True)


def show_notes(data: dict[str, Any], timeouts: bool) -> None:
    notes = []
    for entry in data["puzzles"]:
        name = short(entry["name"])
        if entry["message"]:
            notes.append(f"{name}: {entry['message']}")
        for solver, figures in entry["solvers"].items():
            if figures["message"]:
                notes.append(f"{name}: {short(solver)} is wrong: {figures['message']}")
    if len(notes) > MOST_NOTES:
        notes[MOST_NOTES:] = [f"and {len(notes) - MOST_NOTES:,} more: --json lists them all"]
    for solver, figures in data["summary"].items():
        if timeouts and figures["timeouts"]:
            puzzles = plural(figures["timeouts"], "puzzle")
            notes.append(f"{short(solver)} ran out of time on {puzzles}")
    for note in notes:
        say(printable(note), "red")
