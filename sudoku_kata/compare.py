"""`sudoku-kata compare`: how much faster, and why. Gathers the data; tables.py shows it."""

from __future__ import annotations

import json
from argparse import Namespace
from collections.abc import Callable, Iterable
from contextlib import ExitStack
from functools import partial
from typing import Any

from solution_rules import RULES
from sudoku_kata import jobs, tables
from sudoku_kata.boards import Puzzle
from sudoku_kata.catalog import CASES
from sudoku_kata.judge import BUILT_IN
from sudoku_kata.measure import Measurement, measure_rules, measure_solver, sum_up
from sudoku_kata.sources import input_is_piped, puzzles_from
from sudoku_kata.terminal import progress
from sudoku_kata.worker import OutOfTime, Worker

LADDER = [
    "nearly-full",
    "leetcode-example",
    "hidden-single-2",
    "locked-candidates-3",
    "guess-1",
    "inkala-2012",
    "anti-backtracking",
]

Contestant = Callable[[str, jobs.Truth], Measurement]
Data = dict[str, Any]  # what --json prints


def contest(
    puzzles: Iterable[Puzzle], referee: Worker, contestants: dict[str, Contestant]
) -> tuple[list[Data], dict[str, list[Measurement]]]:
    """Each puzzle's verdict and figures, and each contestant's measurements."""
    entries = []
    measured: dict[str, list[Measurement]] = {name: [] for name in contestants}
    for puzzle in puzzles:
        try:
            truth = referee.call(jobs.classify, puzzle.cells)
        except OutOfTime as error:
            truth = jobs.Truth("timeout", message=str(error))
        results = {}
        if truth.verdict not in ("conflict", "timeout"):
            for name, contestant in contestants.items():
                results[name] = contestant(puzzle.cells, truth)
                measured[name].append(results[name])
        entries.append(
            {
                "name": puzzle.name,
                "puzzle": puzzle.cells,
                "verdict": truth.verdict,
                "message": truth.message or None,
                "solvers": with_ratios(results),
            }
        )
    return entries, measured


def with_ratios(results: dict[str, Measurement]) -> Data:
    """The ratio is a solver's time over that of the rule-first solver with all its rules."""
    base = results.get("rules") or results.get(RULES[-1].__name__)
    base_seconds = base.seconds if base else None

    def ratio(seconds: float | None) -> float | None:
        return seconds / base_seconds if seconds and base_seconds else None

    return {name: m._asdict() | {"ratio": ratio(m.seconds)} for name, m in results.items()}


def summarise(entries: list[Data], measured: dict[str, list[Measurement]]) -> Data:
    summary = with_ratios({name: sum_up(runs) for name, runs in measured.items() if runs})
    for name, figures in summary.items():
        runs = [(e["verdict"], e["solvers"][name]) for e in entries if e["solvers"]]
        figures["timeouts"] = sum(run["status"] == "timeout" for _, run in runs)
        figures["total_seconds"] = sum(run["seconds"] or 0 for _, run in runs)
        figures["guess_free"] = (
            None
            if figures["guesses"] is None
            else sum(verdict != "none" and run["guesses"] == 0 for verdict, run in runs)
        )
    return summary


def is_solved(entry: Data) -> bool:
    """One solver that runs out of time is a result of the comparison, not a failure."""
    statuses = {figures["status"] for figures in entry["solvers"].values()}
    return not entry["message"] and "finished" in statuses and "wrong" not in statuses


def run(args: Namespace) -> int:
    puzzles: Iterable[Puzzle] = [Puzzle(name, CASES[name].puzzle) for name in LADDER]
    if args.sources or input_is_piped():
        # Read first: a table is shown only at the end, and a damaged file should not cost the wait.
        puzzles = list(puzzles_from(args.sources))
    with ExitStack() as stack:
        referee = stack.enter_context(Worker("rules", args.time_limit))
        contestants: dict[str, Contestant] = {}
        if args.by_rule:
            for count, rule in enumerate(RULES, 1):
                contestants[rule.__name__] = partial(measure_rules, referee, count)
        else:
            for solver in dict.fromkeys([*BUILT_IN, *args.solver]):
                worker = referee
                if solver != "rules":
                    worker = stack.enter_context(Worker(solver, args.time_limit))
                contestants[solver] = partial(measure_solver, worker)
        entries, measured = contest(stack.enter_context(progress(puzzles)), referee, contestants)
    data = {
        "time_limit": args.time_limit,
        "puzzles": entries,
        "summary": summarise(entries, measured),
    }
    if args.json:
        print(json.dumps(data, indent=2))
    elif args.by_rule:
        tables.show_rules(data)
    else:
        tables.show_solvers(data)
    return 0 if all(map(is_solved, entries)) else 1
