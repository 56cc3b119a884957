"""The counts of `compare`: digits written, guesses and calls, from a run that is not timed.

The recorder counts calls by tracing. For naive and the bitboard, their function is wrapped instead:
naive makes millions of calls, and only a wrapper can hand the bitboard a list that counts.
To show a new count, name it in compare/summary.py.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from sudoku_kata.cases.boards import digits_that_fit, with_cell
from sudoku_kata.cases.harness import InputError
from sudoku_kata.cases.harness.loader import Solver
from sudoku_kata.cases.harness.worker import Worker
from sudoku_kata.watching.board_steps import BoardRecorder, StepKind
from sudoku_kata.watching.recorder import Recorder, watch
from sudoku_kata.watching.rule_steps import RulesRecorder

ALLOWANCE = 4  # a watched run is slower, so it gets this many time limits


def count_work(worker: Worker, puzzle: str) -> Counter[str]:
    """A count that cannot be seen is missing. So are all, if a solver was edited out of shape."""
    recorders: dict[str, type[Recorder]] = {
        "naive": NaiveCounter,
        "sets": SetsCounter,
        "fewest": GuessCounter,
        "rules": RulesRecorder,
        "bitboard": BitboardCounter,
    }
    recorder = recorders.get(worker.name, BoardRecorder)
    with suppress(InputError), worker.muted():
        record = watch(worker, recorder, puzzle, limit=ALLOWANCE * worker.time_limit)
        if record.run.has_ended:
            return record.counts
    return Counter()


def counted(function: Callable[..., Any], counts: Counter[str]) -> Callable[..., Any]:
    def call(*args: Any) -> Any:
        counts["calls"] += 1
        return function(*args)

    return call


class GuessCounter(BoardRecorder):
    """For a solver that tries digits in order. A digit was a guess if a later one fitted too."""

    last_undone = -1

    def add_step(self, kind: StepKind, pos: int = -1, digit: str = "", line: int = 0) -> None:
        self.counts["guesses"] += kind is StepKind.WRITE and pos == self.last_undone
        self.last_undone = pos if kind is StepKind.UNDO else -1

    def finish(self, error: BaseException | None) -> None:
        """Those that stayed, so that the later one was never tried."""
        cells = self.puzzle
        self.counts["guesses"] += 0  # known, even if nothing was written
        for pos in self.trail:
            self.counts["guesses"] += digits_that_fit(cells, pos)[-1:] != [self.values[pos]]
            cells = with_cell(cells, pos, self.values[pos])


class NaiveCounter(GuessCounter):
    is_traced = False

    def __init__(self, solver: Solver, puzzle: str, most_steps: float) -> None:
        super().__init__(solver, puzzle, most_steps)
        solution = solver.names["Solution"]()
        solution.helper = counted(solution.helper, self.counts)
        self.solve_board = solution.solveSudoku


class SetsCounter(GuessCounter):
    """Its helper cannot be wrapped, and tracing is too slow. It is called after each write."""

    is_traced = False

    def finish(self, error: BaseException | None) -> None:
        super().finish(error)
        self.counts["calls"] = 1 + self.counts["digits"]


class CountingCells(list[str]):
    writes = 0

    def __setitem__(self, pos: Any, digit: Any) -> None:
        self.writes += 1
        super().__setitem__(pos, digit)


class BitboardCounter(Recorder):
    """It has no seam, which would cost speed. But each further call of `search` is a guess."""

    is_traced = False

    def __init__(self, solver: Solver, puzzle: str, most_steps: float) -> None:
        super().__init__(solver, puzzle, most_steps)
        self.search, self.cells = solver.names["search"], CountingCells(puzzle)
        solver.names["search"] = counted(
            lambda state, _, *more: self.search(state, self.cells, *more), self.counts
        )

    def finish(self, error: BaseException | None) -> None:
        self.solver.names["search"] = self.search
        self.counts.update(digits=self.cells.writes, guesses=self.counts["calls"] - 1)
