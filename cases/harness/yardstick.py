"""In a worker: tell if a solver is slower than any that LeetCode is known to accept.

The cut-off is a share of the textbook scan's time on one hard board. That would take long to
measure, so the scan solves an easy board now and then while the solver runs, under the same load.
"""

from collections import deque
from statistics import median
from types import FrameType
from typing import NamedTuple

from ..boards import to_board
from ..catalog import CASES
from .loader import Solver
from .runs import Run, attempt, solving, stopped
from .textbook_scan import Solution as TextbookScan
from .time_shares import Profile, Share
from .timing import cpu_time, seconds_of
from .watchdog import Stop, with_last_words

SLOW_SHARE = 0.45  # of the scan's time on leetcode-slow
EASY_PUZZLE = CASES["proof-7"].puzzle
TIMES_AS_HARD = 11_800  # is leetcode-slow, for the scan. `make staircase` measures it
PAUSE = 0.05  # seconds of the solver between samples
SCANS_A_SAMPLE = 2  # the first meets cold caches
COARSEST_TICK = 0.016  # seconds, of a CPU clock: that of Windows

samples = deque[float](maxlen=200)  # the scan's latest times, from earlier boards too


class TimedRun(NamedTuple):
    run: Run  # its seconds are CPU time
    cutoff: float = 0  # seconds
    shares: list[Share] = []  # if it was stopped


def timed_scan() -> float:
    board = to_board(EASY_PUZZLE)
    return seconds_of(lambda: TextbookScan().solveSudoku(board))


def cutoff() -> float:
    return SLOW_SHARE * TIMES_AS_HARD * median(samples)


class Stopwatch:
    """The solver's CPU time, without that of the scans beside it."""

    def __init__(self) -> None:
        self.start, self.next_sample_at = cpu_time(), 0.0
        self.take_sample()

    def seconds(self) -> float:
        return cpu_time() - self.start

    def take_sample(self) -> None:
        samples.append(min(timed_scan() for _ in range(SCANS_A_SAMPLE)))
        self.start += SCANS_A_SAMPLE * samples[-1]
        self.next_sample_at += PAUSE

    def is_over_cutoff(self) -> bool:
        if self.seconds() > self.next_sample_at:
            self.take_sample()
        return self.seconds() > cutoff()


def solve_up_to_cutoff(solver: Solver, puzzle: str) -> TimedRun:
    board, profile, stopwatch = to_board(puzzle), Profile(solver), Stopwatch()

    def is_time_up(frame: FrameType) -> bool:
        profile.note(frame)
        return stopwatch.is_over_cutoff()

    def sum_up(stop: Stop) -> TimedRun:
        limit = min(stop.limit, cutoff())
        return TimedRun(stopped(solver, stop._replace(limit=limit), board), limit, profile.shares())

    with with_last_words(sum_up, is_time_up):
        run = attempt(solver, puzzle, board, solving(solver))
    # Within one tick of the CPU clock, the wall clock knows better.
    seconds = min(run.seconds, max(stopwatch.seconds(), COARSEST_TICK))
    return TimedRun(run._replace(seconds=seconds), cutoff())
