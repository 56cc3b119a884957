"""Tell a search on the board from one that only writes its answer out.

On an easy puzzle the two look alike: each writes every digit once. So a file is tried on a puzzle
that needs guesses, where a search on the board must soon take a digit back.
"""

from sudoku_kata.cases import CASES, SOLVER_FILES
from sudoku_kata.cases.harness.runs import Ending
from sudoku_kata.cases.harness.worker import Worker
from sudoku_kata.watching.board_steps import BoardRecorder
from sudoku_kata.watching.recorder import watch

NEEDS_GUESSES, NEEDS_AN_UNDO = CASES["inkala-2012"].puzzle, CASES["undo"].puzzle
LOOK = 0.5  # seconds
MANY = 200  # steps or calls: more than it takes to fill a board without going back
HIDDEN = (
    "The search does not show on the board: on a puzzle that needs guesses, this file took no"
    " digit back. That is so of a solver that works on a copy, or writes only on success."
)


def hides_search(worker: Worker) -> bool:
    if worker.name in SOLVER_FILES:
        return False
    with worker.muted():
        run, counts, steps, *_ = watch(worker, BoardRecorder, NEEDS_GUESSES, MANY, limit=LOOK)
        changed = [step.pos for step in steps if step.changes_board and step.digit != "?"]
        if not changed and run.ending is Ending.TIMEOUT:  # it is slow, or it never writes at all
            return worker.solve(NEEDS_AN_UNDO, LOOK).ending is Ending.SOLVED
    has_searched = run.ending is Ending.UNSOLVED and counts["calls"] > MANY and bool(changed)
    return len(set(changed)) == len(changed) and (run.ending is Ending.SOLVED or has_searched)
