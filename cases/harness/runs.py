"""In a worker: one run of the solver, timed and checked, and how it ended."""

import random
from collections.abc import Callable
from enum import Enum
from itertools import chain
from typing import Any, NamedTuple

from ..boards import Board, shown, to_board
from ..checker import find_fault, is_board, locate_fault
from .causes import is_raised_on_purpose
from .limits import LONGEST_WAIT
from .loader import Solver
from .timing import finest_clock
from .watchdog import Stop, out_of_memory, with_last_words

HAS_RUN = "__has_run__"  # set among the names of a solver
RETURNED_A_BOARD = "solveSudoku returned a board, but LeetCode reads the one that it passed in"

Solving = Callable[[Board], Any]


class Ending(Enum):
    SOLVED = "solved"
    UNSOLVED = "unsolved"  # it returned, or raised an error of its own: right if none exists
    FAULT = "fault"  # the cause is known: it crashed, waited, or handed no board of strings back
    TIMEOUT = "out of time"
    CUT = "cut short"  # its recorder had seen enough


class Run(NamedTuple):
    ending: Ending
    message: str = ""  # unless solved: one line on why not
    seconds: float = 0
    cells: str = ""  # the board as it was left, if that is known
    lines: list[int] = []  # where its calls stood when time ran out, the outermost first
    named: tuple[int, ...] = ()  # the cells that the message is about
    is_unsupported: bool = False  # it crashed for want of a package, or of a newer Python
    has_raised: bool = False
    has_waited: bool = False  # it was stopped, since it used next to no CPU time

    @property
    def has_ended(self) -> bool:
        """If not, it was still at work when it was stopped, and might have gone on to be right."""
        return self.ending not in (Ending.TIMEOUT, Ending.CUT)


class Halted(Exception):
    """A job was stopped, or its process died, with no result."""

    def __init__(self, run: Run) -> None:
        self.run = run


def timeout(limit: float) -> Run:
    return Run(Ending.TIMEOUT, f"gave up after {limit:g} s", limit)


def stopped(solver: Solver, stop: Stop, board: Any = None) -> Run:
    run, lines = timeout(stop.limit), solver.lines_at(stop.frame)
    if stop.has_waited:
        place = f" on {solver.place(lines[-1])}," if lines else ""
        message = f"it waited{place} and used next to no CPU time for {LONGEST_WAIT:g} s"
        run = Run(Ending.FAULT, message, LONGEST_WAIT, has_waited=True)
    return run._replace(cells=cells_of(board), lines=lines)


def solving(solver: Solver) -> Solving:
    """As LeetCode does."""
    return lambda board: solver.names["Solution"]().solveSudoku(board)


def solve(solver: Solver, puzzle: str) -> Run:
    board = to_board(puzzle)
    with with_last_words(lambda stop: stopped(solver, stop, board)):
        return attempt(solver, puzzle, board, solving(solver))


def attempt(solver: Solver, puzzle: str, board: Board, solve_board: Solving) -> Run:
    """Solve the board, and check it off the clock."""
    solver.names[HAS_RUN] = True
    random.seed(0)  # a solver that shuffles must run alike on a fresh load, or the proof is none
    clock = finest_clock()
    start = clock()
    try:
        returned = solve_board(board)
    except MemoryError:
        out_of_memory()
    except BaseException as error:
        seconds = clock() - start
        ending = Ending.UNSOLVED if is_raised_on_purpose(error, solver.path) else Ending.FAULT
        run = Run(ending, f"it {solver.describe(error)}", seconds, cells_of(board))
        return run._replace(has_raised=True, is_unsupported=solver.cause_of(error).is_local)
    seconds = clock() - start
    fault, named = locate_fault(puzzle, board)
    ending = Ending.UNSOLVED
    if not fault:
        ending = Ending.SOLVED
    elif not is_board(board) or not all(isinstance(cell, str) for cell in chain(*board)):
        ending = Ending.FAULT
    elif not find_fault(puzzle, returned):
        ending, fault = Ending.FAULT, f"{fault}: {RETURNED_A_BOARD}"
    return Run(ending, fault, seconds, cells_of(board), named=named)


def cells_of(board: Any) -> str:
    return "".join(map(shown, chain(*board))) if is_board(board) else ""
