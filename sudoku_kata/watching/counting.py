"""Count the work of any solver, in a run that is not timed."""

from __future__ import annotations

from collections import Counter
from contextlib import suppress
from typing import Any

from sudoku_kata import InputError
from sudoku_kata.running import jobs
from sudoku_kata.running.loading import BUILT_IN, Solver
from sudoku_kata.running.timing import Contestant
from sudoku_kata.watching.backtracking import watch_board
from sudoku_kata.watching.deducing import watch_rules
from sudoku_kata.watching.records import Record, Recorder, watch

ALLOWANCE = 4  # a watched run is slower, so it gets this many time limits


def count_work(contestant: Contestant, puzzle: str) -> Counter[str]:
    """Digits written, guesses and calls. One that cannot be seen is missing."""
    worker, rule_count = contestant
    job: Any = {"rules": watch_rules, "bitboard": watch_bitboard}.get(worker.solver, watch_board)
    args = (puzzle, rule_count) if rule_count else (puzzle,)
    with suppress(InputError):  # a solver that was edited out of shape can still be timed
        record = watch(worker, job, *args, limit=ALLOWANCE * worker.time_limit)
        if worker.solver not in BUILT_IN and not record.counts["digits"]:
            del record.counts["digits"]  # it has worked on a copy, or on a full board
        if record.run.is_over:
            return record.counts
    return Counter()


def watch_bitboard(solver: Solver, sends_steps: bool, limit: float, puzzle: str) -> Record:
    """It has no seam, which would cost speed. But each recursive call of `search` is a guess."""
    recorder, search = Recorder(solver, sends_steps, limit), solver.namespace["search"]
    recorder.counts["guesses"] = 0

    class CountedCells(list[str]):
        def __setitem__(self, pos: Any, digit: Any) -> None:
            recorder.counts["digits"] += 1
            super().__setitem__(pos, digit)

    def counted_search(state: int, cells: list[str], dead_ends: Any) -> Any:
        is_guess = isinstance(cells, CountedCells)
        recorder.counts["guesses"] += is_guess
        recorder.counts["calls"] += 1
        return search(state, cells if is_guess else CountedCells(cells), dead_ends)

    solver.namespace["search"] = counted_search
    try:
        return recorder.record(lambda: jobs.solve(solver, puzzle))
    finally:
        solver.namespace["search"] = search
