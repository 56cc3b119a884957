"""Count the work of any solver, in a run that is not timed."""

from __future__ import annotations

from collections import Counter
from contextlib import suppress
from types import FrameType
from typing import Any

from sudoku_kata.cases.boards import digits_that_fit, with_cell
from sudoku_kata.cases.harness import InputError
from sudoku_kata.cases.harness.loader import Solver
from sudoku_kata.cases.harness.worker import Worker
from sudoku_kata.core.board_steps import BoardRecorder, Kind
from sudoku_kata.core.recorder import Recorder, is_start, watch
from sudoku_kata.core.rule_steps import RulesRecorder

ALLOWANCE = 4  # a watched run is slower, so it gets this many time limits


def count_work(worker: Worker, puzzle: str) -> Counter[str]:
    """Digits written, guesses and calls. One that cannot be seen is missing."""
    recorders: dict[str, Any] = {
        "naive": NaiveCounter,
        "fewest": GuessCounter,
        "rules": RulesRecorder,
        "bitboard": BitboardRecorder,
    }
    recorder = recorders.get(worker.name, BoardRecorder)
    with (
        suppress(InputError),
        worker.muted(),
    ):  # a solver that was edited out of shape is still timed
        record = watch(worker, recorder, puzzle, limit=ALLOWANCE * worker.time_limit)
        if record.run.is_over:
            return record.counts
    return Counter()


class GuessCounter(BoardRecorder):
    """For a solver that tries digits in order. A digit was a guess if a later one fitted too."""

    last_undone = -1

    def add_step(self, kind: Kind, pos: int = -1, digit: str = "", line: int = 0) -> None:
        self.counts["guesses"] += kind is Kind.WRITE and pos == self.last_undone
        self.last_undone = pos if kind is Kind.UNDO else -1

    def finish(self, error: BaseException | None) -> None:
        """Those that stayed, so that the later one was never tried."""
        cells = self.puzzle
        self.counts["guesses"] += 0  # known, even if nothing was written
        for pos in self.trail:
            self.counts["guesses"] += digits_that_fit(cells, pos)[-1:] != [self.values[pos]]
            cells = with_cell(cells, pos, self.values[pos])


class NaiveCounter(GuessCounter):
    """On a hard board it makes millions of calls: tracing them takes four times as long."""

    def __init__(self, solver: Solver, puzzle: str, most_steps: float) -> None:
        super().__init__(solver, puzzle, most_steps)
        solution = solver.names["Solution"]()
        helper = solution.helper

        def counted_helper(*args: Any) -> Any:
            self.counts["calls"] += 1
            return helper(*args)

        solution.helper, self.solve_board = counted_helper, solution.solveSudoku
        self.is_traced = False


class BitboardRecorder(Recorder):
    """It has no seam, which would cost speed. But each further call of `search` is a guess."""

    def __init__(self, solver: Solver, puzzle: str, most_steps: float) -> None:
        super().__init__(solver, puzzle, most_steps)
        self.hook(solver.names["search"], self.on_search)
        lines = enumerate(solver.source.split("\n"), 1)
        self.writing_lines = {number for number, text in lines if "cells[pos] = digit" in text}

    def on_search(self, frame: FrameType) -> Any:
        if is_start(frame):
            self.counts["guesses"] = self.counts["calls"]
            self.counts["calls"] += 1
        return self.in_search

    def in_search(self, frame: FrameType, event: str, _: Any) -> None:
        self.counts["digits"] += event == "line" and frame.f_lineno in self.writing_lines
