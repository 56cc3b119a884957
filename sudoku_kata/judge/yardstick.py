"""In a worker: tell if a solver is slower than any that LeetCode is known to accept.

The cut-off is a share of the textbook scan's time on one hard board. That would take long to
measure, so the scan solves an easy board now and then while the solver runs, under the same load.
"""

from __future__ import annotations

from statistics import median
from time import process_time, thread_time
from typing import NamedTuple

from sudoku_kata.cases import CASES, Board, to_board
from sudoku_kata.core.loading import Solver
from sudoku_kata.core.runs import Run, attempt, interrupted, solving
from sudoku_kata.core.watchdog import giving_up

SLOW_SHARE = 0.45  # of the scan's time on leetcode-slow
EASY_PUZZLE = CASES["proof-7"].puzzle
TIMES_AS_HARD = 11_800  # is leetcode-slow, for the scan
PAUSE = 0.05  # seconds of the solver between scans


class TimedRun(NamedTuple):
    run: Run  # its seconds are CPU time
    cutoff: float = 0  # seconds; unknown if the run was too short to measure it


def scan(board: Board) -> bool:
    """Look for the next blank from the top, and walk 27 cells for each digit."""
    for row in range(9):
        for col in range(9):
            if board[row][col] == ".":
                for digit in "123456789":
                    if fits(board, row, col, digit):
                        board[row][col] = digit
                        if scan(board):
                            return True
                        board[row][col] = "."
                return False
    return True


def fits(board: Board, row: int, col: int, digit: str) -> bool:
    for i in range(9):
        if board[row][i] == digit or board[i][col] == digit:
            return False
        if board[3 * (row // 3) + i // 3][3 * (col // 3) + i % 3] == digit:
            return False
    return True


def timed_scan() -> float:
    board, start = to_board(EASY_PUZZLE), thread_time()
    scan(board)
    return thread_time() - start


def solve_up_to_cutoff(solver: Solver, puzzle: str) -> TimedRun:
    board, start, scans = to_board(puzzle), process_time(), list[tuple[float, float]]()

    def seconds() -> float:
        return process_time() - start - sum(map(sum, scans))

    def cutoff() -> float:
        return SLOW_SHARE * TIMES_AS_HARD * median(list(map(min, scans)) or [0])

    def is_over_cutoff() -> bool:
        if seconds() > PAUSE * len(scans):
            scans.append((timed_scan(), timed_scan()))  # the first meets cold caches
        return seconds() > cutoff()

    with giving_up(
        is_over_cutoff,
        lambda frame: TimedRun(interrupted(solver, cutoff(), board, frame), cutoff()),
    ):
        run = attempt(solver, puzzle, board, solving(solver))
    return TimedRun(run._replace(seconds=seconds()), cutoff())
