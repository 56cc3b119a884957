"""The one object that holds a comparison. `--json` prints it, and all else is drawn from it.

A figure that is unknown is None. A run that ran out of time has no `seconds`, and its
`min_seconds` is the time limit.
"""

from math import inf
from statistics import median
from typing import Any

from sudoku_kata.cases.harness.timing import Ratio
from sudoku_kata.compare.timing import Entry, Timing

Data = dict[str, Any]

COUNTS = ("digits", "guesses", "calls")  # from watching/counts.py: each gets a column and a total
MOST_LISTED = 12  # puzzles; more are only summed up


def figures_of(timing: Timing) -> Data:
    """One solver on one puzzle. The keys are the columns of `--csv` too."""
    failure, times = timing.failure, timing.times
    is_wrong = failure is not None and failure.has_ended
    status = "wrong" if is_wrong else "timeout" if failure else "finished"
    return {
        "status": status,
        "seconds": None if failure else median(times),
        "min_seconds": None if is_wrong else failure.seconds if failure else min(times),
        "max_seconds": None if failure else max(times),
        "rounds": len(times),
        "ratio": None,
        "digits": timing.counts.get("digits"),
        "guesses": timing.counts.get("guesses"),
        "message": failure.message if failure and is_wrong else None,
        "calls": timing.counts.get("calls"),
    }


def add_ratios(solvers: dict[str, Data], entries: list[Entry], base: str) -> dict[str, Data]:
    """Of the time for all these puzzles. It is known only if both solvers finished each of them."""
    for name, figures in solvers.items():
        pairs = [(entry.timings[name], entry.timings[base]) for entry in entries if entry.timings]
        if not any(own.failure or other.failure for own, other in pairs):
            figures["ratio"] = Ratio([list(zip(own.times, other.times)) for own, other in pairs])
    return solvers


def at_least(figures: Data) -> float:
    return float(figures["seconds"] or figures["min_seconds"] or 0)


def totals_of(name: str, puzzles: list[Data]) -> Data:
    """One solver on all the puzzles that could be run."""
    runs = [puzzle["solvers"][name] for puzzle in puzzles]
    message = next((run["message"] for run in runs if run["message"]), None)
    middle = median(run["seconds"] or inf for run in runs)
    slowest_rounds = [run["max_seconds"] or run["min_seconds"] for run in runs]
    status = "wrong" if message else "timeout" if middle == inf else "finished"
    totals: Data = {
        "status": status,
        "seconds": middle if status == "finished" else None,
        "min_seconds": median(run["min_seconds"] or 0 for run in runs),
        "max_seconds": median(slowest_rounds) if status == "finished" else None,
        "ratio": None,
        "message": message,
        "timeouts": sum(run["status"] == "timeout" for run in runs),
        "total_seconds": sum(run["seconds"] or 0 for run in runs),
        "total_at_least": sum(map(at_least, runs)),
        "worst": max(puzzles, key=lambda puzzle: at_least(puzzle["solvers"][name]))["name"],
        "wins": 0,
    }
    for count in COUNTS:
        known = [run[count] for run in runs if run[count] is not None]
        totals[count] = sum(known) if known and not message else None
    guesses = [p["solvers"][name]["guesses"] for p in puzzles if p["verdict"] != "none"]
    totals["guess_free"] = None if totals["guesses"] is None else guesses.count(0)
    return totals


def count_wins(summary: dict[str, Data], puzzles: list[Data]) -> None:
    """The quickest wins a puzzle. A solver that is ever wrong wins none."""
    right = [name for name in summary if summary[name]["status"] != "wrong"]
    for puzzle in puzzles:
        times = [(puzzle["solvers"][name]["seconds"], name) for name in right]
        if finished := [(seconds, name) for seconds, name in times if seconds]:
            summary[min(finished)[1]]["wins"] += 1


def timed(puzzles: list[Data]) -> list[Data]:
    return [puzzle for puzzle in puzzles if puzzle["solvers"]]


def ratios_in_doubt(puzzles: list[Data], summary: dict[str, Data]) -> list[str]:
    """The names of those that the tables show."""
    listed = timed(puzzles) if len(timed(puzzles)) <= MOST_LISTED else []
    shown = [(puzzle["name"], puzzle["solvers"]) for puzzle in listed]
    if len(listed) != 1:
        shown.append(("the total", summary))
    return [
        name
        for name, solvers in shown
        if any(figures["ratio"] and figures["ratio"].is_in_doubt for figures in solvers.values())
    ]


def puzzle_figures(entry: Entry, base: str) -> Data:
    solvers = {name: figures_of(timing) for name, timing in entry.timings.items()}
    return {
        "name": entry.puzzle.name,
        "puzzle": entry.puzzle.cells,
        "verdict": entry.truth.solvability.value,
        "message": entry.truth.message or None,
        "solvers": add_ratios(solvers, [entry], base),
    }


def sum_up(entries: list[Entry], names: list[str], base: str, time_limit: float) -> Data:
    puzzles = [puzzle_figures(entry, base) for entry in entries]
    summary = {name: totals_of(name, timed(puzzles)) for name in names if timed(puzzles)}
    count_wins(summary, timed(puzzles))
    add_ratios(summary, entries, base)
    return {
        "time_limit": time_limit,
        "noisy": bool(ratios_in_doubt(puzzles, summary)),
        "puzzles": puzzles,
        "summary": summary,
    }
