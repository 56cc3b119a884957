"""A comparison for programs and spreadsheets."""

from __future__ import annotations

import csv
import json
import sys
from statistics import median
from typing import Any

from sudoku_kata.display.comparison import Comparison
from sudoku_kata.running.timing import Entry, Timing
from sudoku_kata.words import printable

COLUMNS = "status seconds min_seconds max_seconds rounds ratio digits guesses message calls"
FORMULA_STARTS = ("=", "+", "-", "@")

Data = dict[str, Any]


def status(is_wrong: bool, ran_out_of_time: bool) -> str:
    if is_wrong:
        return "wrong"
    return "timeout" if ran_out_of_time else "finished"


def figures(timing: Timing) -> Data:
    span, finished = timing.span, not timing.failure
    return {
        "status": status(timing.is_wrong, span.at_least),
        "seconds": span.middle if finished else None,
        "min_seconds": None if timing.is_wrong else span.low,
        "max_seconds": span.high if finished else None,
        "rounds": len(timing.times),
        "digits": timing.counts.get("digits"),
        "guesses": timing.counts.get("guesses"),
        "calls": timing.counts.get("calls"),
        "message": timing.failure.message if timing.failure and timing.is_wrong else None,
    }


def with_ratios(solvers: dict[str, Data], base: str) -> dict[str, Data]:
    for data in solvers.values():
        known = data["seconds"] and solvers[base]["seconds"]
        data["ratio"] = data["seconds"] / solvers[base]["seconds"] if known else None
    return solvers


def solvers_of(entry: Entry, base: str) -> dict[str, Data]:
    return with_ratios({name: figures(timing) for name, timing in entry.timings.items()}, base)


def summary(comparison: Comparison, name: str) -> Data:
    runs, middle = list(map(figures, comparison.timings(name))), comparison.over_set(median, name)
    message = next((run["message"] for run in runs if run["message"]), None)
    timeouts = sum(run["status"] == "timeout" for run in runs)
    total = sum(run["seconds"] or 0 for run in runs)
    guesses = comparison.total_count(name, "guesses")
    return {
        "status": status(bool(message), middle.at_least),
        "seconds": None if message or middle.at_least else middle.middle,
        "digits": None if message else comparison.total_count(name, "digits"),
        "guesses": None if message else guesses,
        "calls": None if message else comparison.total_count(name, "calls"),
        "message": message,
        "timeouts": timeouts,
        "total_seconds": total,
        "total_at_least": total + timeouts * comparison.time_limit,
        "guess_free": None if message or guesses is None else comparison.guess_free(name),
        "worst": comparison.worst(name).puzzle.name,
        "wins": comparison.wins()[name],
    }


def print_json(comparison: Comparison) -> None:
    puzzles = [
        {
            "name": entry.puzzle.name,
            "puzzle": entry.puzzle.cells,
            "verdict": entry.truth.verdict.value,
            "message": entry.truth.message or None,
            "solvers": solvers_of(entry, comparison.base),
        }
        for entry in comparison.entries
    ]
    totals = {name: summary(comparison, name) for name in comparison.labels if comparison.timed()}
    data = {
        "time_limit": comparison.time_limit,
        "noisy": comparison.is_noisy(),
        "puzzles": puzzles,
        "summary": with_ratios(totals, comparison.base),
    }
    print(json.dumps(data, indent=2))


def as_text(value: Any) -> Any:
    """A leading apostrophe keeps a spreadsheet from running a formula."""
    if not isinstance(value, str):
        return value
    is_like_formula = value.lstrip().startswith(FORMULA_STARTS)
    return f"'{printable(value)}" if is_like_formula else printable(value)


def print_rows(heads: list[str], rows: list[list[Any]]) -> None:
    # Every text is quoted, so that no other separator can cut a formula out of it.
    writer = csv.writer(sys.stdout, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(as_text, row) for row in [heads, *rows])


def print_csv(comparison: Comparison) -> None:
    rows = []
    for entry in comparison.entries:
        solvers = solvers_of(entry, comparison.base)
        for name in comparison.labels:
            data = solvers.get(name, {"status": "not run", "message": entry.truth.message})
            values = map(data.get, COLUMNS.split())
            rows.append([entry.puzzle.name, entry.truth.verdict.value, name, *values])
    print_rows(["name", "verdict", "solver", *COLUMNS.split()], rows)
