"""One watched run of a solver that works on the board."""

from __future__ import annotations

import sys
from contextlib import nullcontext
from typing import Any

from sudoku_kata.boards import digits_that_fit, with_cell
from sudoku_kata.cases import Board
from sudoku_kata.running.jobs import attempt
from sudoku_kata.running.loading import Solver
from sudoku_kata.running.results import Ending, Run
from sudoku_kata.watching.calls import counting_calls
from sudoku_kata.watching.frames import CallStack
from sudoku_kata.watching.naive import counted_solution, follow_calls, is_naive
from sudoku_kata.watching.records import Record, Recorder
from sudoku_kata.watching.steps import Detail
from sudoku_kata.watching.writes import BoardWatcher

MOST_STEPS = 150_000  # that are kept, for a diagnosis or a replay


def watch_board(
    solver: Solver, sends_steps: bool, limit: float, puzzle: str, detail: Detail = Detail.NONE
) -> Record:
    recorder = Recorder(solver, sends_steps, limit)
    watcher = BoardWatcher(recorder, puzzle, notes_reads=Detail.READS in detail)
    naive = counted_solution(solver, recorder.counts) if is_naive(solver) else None
    if Detail.CALLS in detail and not naive:
        watcher.stack = CallStack(solver.path)

    def solve(board: Board) -> Any:
        if Detail.CALLS in detail and naive:
            follow_calls(solver, watcher)
        try:
            returned = (naive or solver.namespace["Solution"]()).solveSudoku(board)
        except BaseException as error:
            sys.settrace(None)
            watcher.finish(error)
            raise
        sys.settrace(None)
        watcher.finish()
        return returned

    def watched_run() -> Run:
        with nullcontext() if naive else counting_calls(solver, recorder.counts):
            run = attempt(solver, puzzle, watcher.board, solve)
        if run.is_over and solver.name in ("naive", "fewest"):
            lucky = lucky_guesses(puzzle, run.cells, watcher) if run.ending is Ending.SOLVED else 0
            recorder.counts["guesses"] = recorder.counts["retries"] + lucky
        return run

    return recorder.record(watched_run)


def lucky_guesses(cells: str, answer: str, watcher: BoardWatcher) -> int:
    """The digits that stayed although a later one fitted too, and so was never tried."""
    count = 0
    for pos in watcher.trail:
        count += digits_that_fit(cells, pos)[-1:] != [answer[pos]]
        cells = with_cell(cells, pos, answer[pos])
    return count
