"""Time several solvers on several puzzles, in turns. cases/harness/timing.py has the method."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from time import monotonic
from typing import TYPE_CHECKING, NamedTuple

from sudoku_kata.cases.harness.loader import Solver
from sudoku_kata.cases.harness.runs import Ending, Run, solve
from sudoku_kata.cases.harness.timing import rehearsals
from sudoku_kata.cases.harness.worker import Worker
from sudoku_kata.solvers.truth import Truth

if TYPE_CHECKING:  # a worker imports this module, and the reader is slow to load
    from sudoku_kata.reader.cells import Puzzle

ROUNDS = 15  # at most: a puzzle gets no further round once its allowance is spent
PUZZLE_ALLOWANCE, SET_ALLOWANCE = 3.0, 15.0  # seconds of the user's wait


@dataclass
class Timing:
    """One contestant on one puzzle."""

    times: list[float] = field(default_factory=list)
    failure: Run | None = None
    counts: Counter[str] = field(default_factory=Counter)


class Entry(NamedTuple):
    puzzle: Puzzle
    truth: Truth
    timings: dict[str, Timing]  # by contestant; none if the puzzle cannot be run


def solve_warm(solver: Solver, puzzle: str) -> Run:
    run = solve(solver, puzzle)
    for _ in rehearsals(run.seconds):
        if run.ending is Ending.SOLVED:
            run = solve(solver, puzzle)
    return run


def take_turns(
    entries: list[Entry], contestants: dict[str, Worker], tell: Callable[[str], None]
) -> None:
    """Fill in the timings. Each round covers every puzzle, so a slow spell hits all alike."""
    runnable = [entry for entry in entries if entry.truth.is_runnable]
    seconds_left = [min(PUZZLE_ALLOWANCE, SET_ALLOWANCE / len(entries))] * len(runnable)
    for number in range(1, ROUNDS + 1):
        for index, entry in enumerate(runnable):
            if seconds_left[index] > 0:
                tell(f"round {number} of {ROUNDS}: {entry.puzzle.name}")
                start = monotonic()
                play_round(entry, contestants)
                seconds_left[index] -= monotonic() - start


def play_round(entry: Entry, contestants: dict[str, Worker]) -> None:
    for name, worker in contestants.items():
        timing = entry.timings.setdefault(name, Timing())
        if timing.failure:
            continue
        run = worker.solve(entry.puzzle.cells, job=solve_warm)
        # Where there is no solution, the time to find that out is measured.
        if run.has_ended and not entry.truth.shows_wrong(run):
            timing.times.append(run.seconds)
        else:
            timing.failure = run
