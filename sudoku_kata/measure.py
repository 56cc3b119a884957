"""Time a solver on a puzzle, and count its work in a separate run."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from math import inf
from statistics import median
from typing import NamedTuple

from sudoku_kata import jobs
from sudoku_kata.boards import to_board
from sudoku_kata.checker import find_fault
from sudoku_kata.judge import Attempt
from sudoku_kata.worker import Crashed, OutOfTime, Worker

ROUNDS = 9  # at most; fewer once they have taken the time below
ROUNDS_BUDGET = 1.0  # seconds
WATCHING_ALLOWANCE = 4  # a counting run is slower, so it gets this many time limits


class Measurement(NamedTuple):
    status: str  # finished, timeout or wrong
    seconds: float | None = None  # the median
    digits: int | None = None
    guesses: int | None = None
    message: str | None = None  # what was wrong


def measure(
    attempt: Callable[[], Attempt], count: Callable[[], jobs.Counts], solvable: bool
) -> Measurement:
    """Where there is no solution, the time to find that out is measured."""
    times: list[float] = []
    while len(times) < ROUNDS and sum(times) < ROUNDS_BUDGET:
        try:
            result = attempt()
        except OutOfTime:
            return Measurement("timeout")
        except Crashed as error:
            return Measurement("wrong", message=str(error))
        if result.fault and solvable:
            return Measurement("wrong", message=result.fault)
        times.append(result.seconds)
    counts = jobs.Counts()
    with suppress(OutOfTime, Crashed):
        counts = count()
    return Measurement("finished", median(times), *counts)


def measure_solver(worker: Worker, puzzle: str, truth: jobs.Truth) -> Measurement:
    allowance = WATCHING_ALLOWANCE * worker.time_limit
    return measure(
        lambda: worker.call(jobs.attempt, worker.solver, puzzle, truth.answer),
        lambda: worker.call(jobs.count, worker.solver, puzzle, limit=allowance),
        solvable=truth.verdict != "none",
    )


def measure_rules(worker: Worker, rule_count: int, puzzle: str, truth: jobs.Truth) -> Measurement:
    def attempt() -> Attempt:
        result = worker.call(jobs.attempt_with_rules, rule_count, puzzle)
        fault = result.cells and find_fault(puzzle, to_board(result.cells))
        return result._replace(fault=fault.reason) if fault else result

    allowance = WATCHING_ALLOWANCE * worker.time_limit
    return measure(
        attempt,
        lambda: worker.call(jobs.count_with_rules, rule_count, puzzle, limit=allowance),
        solvable=truth.verdict != "none",
    )


def sum_up(measurements: Sequence[Measurement]) -> Measurement:
    """The median time, with timeouts as the slowest, and the totals of the runs that finished."""
    if wrong := [m for m in measurements if m.status == "wrong"]:
        return wrong[0]
    seconds = median([inf if m.seconds is None else m.seconds for m in measurements])
    digits = [m.digits for m in measurements if m.digits is not None]
    guesses = [m.guesses for m in measurements if m.guesses is not None]
    return Measurement(
        "timeout" if seconds == inf else "finished",
        None if seconds == inf else seconds,
        sum(digits) if digits else None,
        sum(guesses) if guesses else None,
    )
