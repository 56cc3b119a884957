"""Time several solvers on several puzzles, in turns."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import inf
from statistics import median
from typing import NamedTuple

from sudoku_kata.boards import Puzzle
from sudoku_kata.running import jobs
from sudoku_kata.running.results import Ending, Run, Truth, Verdict
from sudoku_kata.running.worker import Worker

ROUNDS = 9  # at most; a solver sits out once it has used up its budget
PUZZLE_BUDGET, SET_BUDGET = 1.0, 12.0  # seconds


class Contestant(NamedTuple):
    worker: Worker
    rule_count: int = 0  # of the rule-first solver: how many of its rules are on, unless all


class Span(NamedTuple):
    """Seconds, over the rounds."""

    low: float
    middle: float
    high: float
    at_least: bool = False  # a time-out counts as the time limit


@dataclass
class Timing:
    """One contestant on one puzzle."""

    times: list[float] = field(default_factory=list)
    failure: Run | None = None
    counts: Counter[str] = field(default_factory=Counter)

    @property
    def is_wrong(self) -> bool:
        return self.failure is not None and self.failure.is_over

    @property
    def span(self) -> Span:
        times = [self.failure.seconds] if self.failure else self.times
        return Span(min(times), median(times), max(times), at_least=self.failure is not None)


class Entry(NamedTuple):
    puzzle: Puzzle
    truth: Truth
    timings: dict[str, Timing]  # by contestant; none if the puzzle cannot be run


def combine(how: Callable[[Sequence[float]], float], spans: Sequence[Span]) -> Span:
    """The sum, median or maximum. It is "at least" if a longer time-out could raise it."""
    lows, middles, highs, _ = zip(*spans)
    at_least = how([inf if span.at_least else span.middle for span in spans]) == inf
    return Span(how(lows), how(middles), how(highs), at_least)


def take_turns(
    entries: list[Entry], contestants: dict[str, Contestant], progress: Callable[[str], None]
) -> None:
    """Fill in the timings. Each round covers every puzzle, so a slow spell hits all alike."""
    runnable = [entry for entry in entries if entry.truth.is_runnable]
    budget = min(PUZZLE_BUDGET, SET_BUDGET / len(entries))
    for number in range(1, ROUNDS + 1):
        for puzzle, truth, timings in runnable:
            progress(f"round {number} of {ROUNDS}: {puzzle.name}")
            for name, (worker, rule_count) in contestants.items():
                timing = timings.setdefault(name, Timing())
                if timing.failure or sum(timing.times) >= budget:
                    continue
                run = worker.run(jobs.solve_warm, puzzle.cells, rule_count)
                # Where there is no solution, the time to find that out is measured.
                found_none = truth.verdict is Verdict.NONE and run.is_over and run.seconds
                if run.ending is Ending.SOLVED or found_none:
                    timing.times.append(run.seconds)
                else:
                    timing.failure = run
