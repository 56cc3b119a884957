"""Time several solvers on several puzzles, in turns."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from sudoku_kata.cases.harness.loader import Solver
from sudoku_kata.cases.harness.runs import Ending, Run, solve
from sudoku_kata.cases.harness.worker import Worker
from sudoku_kata.solvers.truth import Truth

if TYPE_CHECKING:  # a worker imports this module, and the reader is slow to load
    from sudoku_kata.reader.cells import Puzzle

ROUNDS = 9  # at most; a solver sits out once it has used up its budget
PUZZLE_BUDGET, SET_BUDGET = 1.0, 12.0  # seconds
WARM_UP_BELOW = 0.002  # seconds: a run this short would mostly time cold caches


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


def solve_warm(solver: Solver, limit: float, puzzle: str) -> Run:
    run = solve(solver, limit, puzzle)
    is_cold = run.ending is Ending.SOLVED and run.seconds < WARM_UP_BELOW
    return solve(solver, limit, puzzle) if is_cold else run


def take_turns(
    entries: list[Entry], contestants: dict[str, Worker], tell: Callable[[str], None]
) -> None:
    """Fill in the timings. Each round covers every puzzle, so a slow spell hits all alike."""
    runnable = [entry for entry in entries if entry.truth.is_runnable]
    budget = min(PUZZLE_BUDGET, SET_BUDGET / len(entries))
    for number in range(1, ROUNDS + 1):
        for puzzle, truth, timings in runnable:
            tell(f"round {number} of {ROUNDS}: {puzzle.name}")
            for name, worker in contestants.items():
                timing = timings.setdefault(name, Timing())
                if timing.failure or sum(timing.times) >= budget:
                    continue
                run = worker.run(solve_warm, puzzle.cells)
                # Where there is no solution, the time to find that out is measured.
                if run.is_over and not truth.shows_wrong(run):
                    timing.times.append(run.seconds)
                else:
                    timing.failure = run
