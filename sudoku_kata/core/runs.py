"""In a worker: one run of the solver, timed and checked, and how it ended."""

from __future__ import annotations

from collections.abc import Callable
from enum import Enum
from itertools import chain
from time import perf_counter
from types import FrameType
from typing import Any, NamedTuple

from sudoku_kata.cases import Board, find_fault, is_board, to_board
from sudoku_kata.core.loading import Solver
from sudoku_kata.core.puzzles import shown
from sudoku_kata.core.watchdog import after, giving_up, out_of_memory

HAS_RUN = "__has_run__"  # set among the names of a solver
RETURNED_A_BOARD = "solveSudoku returned a board, but LeetCode reads the one that it passed in"

Solving = Callable[[Board], Any]


class Ending(Enum):
    SOLVED = "solved"
    UNSOLVED = "unsolved"  # it returned, or raised an error of its own: right if none exists
    FAULT = "fault"  # the cause is known: it crashed, or never handed a board of strings back
    TIMEOUT = "out of time"
    CUT = "cut short"  # its recorder had seen enough


class Run(NamedTuple):
    ending: Ending
    message: str = ""  # unless solved: one line on why not
    seconds: float = 0
    cells: str = ""  # the board as it was left, if that is known
    lines: list[int] = []  # where its calls stood when time ran out, the outermost first

    @property
    def is_over(self) -> bool:
        """Say if the solver came to an end by itself."""
        return self.ending not in (Ending.TIMEOUT, Ending.CUT)


class Halted(Exception):
    """A worker ran out of time or died, with no result."""

    def __init__(self, run: Run) -> None:
        self.run = run


def timeout(limit: float) -> Run:
    return Run(Ending.TIMEOUT, f"gave up after {limit:g} s", limit)


def interrupted(solver: Solver, limit: float, board: Board, frame: FrameType) -> Run:
    return timeout(limit)._replace(cells=cells_of(board), lines=solver.lines_at(frame))


def solving(solver: Solver, rule_count: int = 0) -> Solving:
    """As LeetCode does. With a count, the rule-first solver uses only its first few rules."""

    def with_few_rules(board: Board) -> None:
        rules = solver.names["RULES"][:rule_count]
        board[:] = next(solver.names["solutions"](board, rules), board)

    if rule_count:
        return with_few_rules
    return lambda board: solver.names["Solution"]().solveSudoku(board)


def solve(solver: Solver, limit: float, puzzle: str, rule_count: int = 0) -> Run:
    board = to_board(puzzle)
    with giving_up(after(limit), lambda frame: interrupted(solver, limit, board, frame)):
        return attempt(solver, puzzle, board, solving(solver, rule_count))


def attempt(solver: Solver, puzzle: str, board: Board, solve_board: Solving) -> Run:
    """Solve the board, and check it off the clock."""
    solver.names[HAS_RUN] = True
    start = perf_counter()
    try:
        returned = solve_board(board)
    except MemoryError:
        out_of_memory()
    except BaseException as error:
        seconds, lines = perf_counter() - start, solver.lines_of(error)
        is_meant = lines and solver.quote(lines[-1]).startswith(("raise ", "assert "))
        ending = Ending.UNSOLVED if is_meant else Ending.FAULT
        return Run(ending, f"raised {solver.describe(error)}", seconds, cells_of(board))
    seconds = perf_counter() - start
    ending, fault = Ending.UNSOLVED, find_fault(puzzle, board)
    if not fault:
        ending = Ending.SOLVED
    elif not is_board(board) or not all(isinstance(cell, str) for cell in chain(*board)):
        ending = Ending.FAULT
    elif not find_fault(puzzle, returned):
        ending, fault = Ending.FAULT, f"{fault}: {RETURNED_A_BOARD}"
    return Run(ending, fault, seconds, cells_of(board))


def cells_of(board: Board) -> str:
    return "".join(map(shown, chain(*board))) if is_board(board) else ""


def rule_names(solver: Solver) -> list[str]:
    return [rule.__name__ for rule in solver.names["RULES"]]
