"""Tell a search on the board from one that only writes its answer out.

On an easy puzzle the two look alike: each writes every digit once. So a file is tried on a puzzle
that needs guesses, where a search on the board must soon take a digit back.
"""

from __future__ import annotations

from sudoku_kata.cases import CASES
from sudoku_kata.running.loading import BUILT_IN
from sudoku_kata.running.results import Ending
from sudoku_kata.running.worker import Worker
from sudoku_kata.watching.backtracking import watch_board
from sudoku_kata.watching.records import keep_steps, watch
from sudoku_kata.watching.steps import Step

NEEDS_GUESSES = CASES["inkala-2012"].puzzle
LOOKING_LIMIT = 1.0  # seconds
MANY_CALLS = 200  # a search on the board that never backs up makes about one for each cell
MANY_STEPS = 200  # more than it takes to write an answer out
HIDDEN = (
    "The search does not show on the board: on a puzzle that needs guesses, this file took no"
    " digit back. That is so of a solver that works on a copy, or writes only on success."
)


def hides_search(solver: str, time_limit: float) -> bool:
    if solver in BUILT_IN:
        return False
    written: set[int] = set()

    def takes_nothing_back(step: Step) -> bool:
        if not step.changes_board or step.digit == "?" or NEEDS_GUESSES[step.pos] != ".":
            return True
        is_first = step.pos not in written
        written.add(step.pos)
        return is_first

    with Worker(solver, time_limit, quiet=True) as worker:
        record = watch(
            worker, watch_board, NEEDS_GUESSES, listener=takes_nothing_back, limit=LOOKING_LIMIT
        )
    ending, made_many_calls = record.run.ending, record.counts["calls"] > MANY_CALLS
    if not written:
        return ending is Ending.TIMEOUT or made_many_calls
    return ending is Ending.SOLVED or (ending is Ending.UNSOLVED and made_many_calls)


def goes_in_reading_order(worker: Worker) -> bool:
    """Say if it is seen to backtrack through the blanks from the first to the last."""
    blanks = [pos for pos in range(81) if NEEDS_GUESSES[pos] == "."]
    steps = keep_steps(
        worker, watch_board, NEEDS_GUESSES, most=MANY_STEPS, limit=LOOKING_LIMIT
    ).steps
    return len(steps) == MANY_STEPS and all(
        step.pos in blanks[step.depth : step.depth + 1] for step in steps
    )
