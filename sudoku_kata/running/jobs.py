"""What a worker can be asked to do with its solver: one run, checked and timed."""

from __future__ import annotations

from collections.abc import Callable
from itertools import chain
from time import perf_counter
from typing import Any

from sudoku_kata.cases import DIGITS, Board, find_fault, is_board, to_board, to_cells
from sudoku_kata.running.causes import why_unchanged
from sudoku_kata.running.loading import Solver
from sudoku_kata.running.results import Ending, Run
from sudoku_kata.running.serving import out_of_memory

WARM_UP_BELOW = 0.002  # seconds: a run this short would mostly time cold caches
RETURNED_A_BOARD = "solveSudoku returned a board, but the judge reads the one that it passed in"


def attempt(
    solver: Solver, puzzle: str, board: Board, solve: Callable[[Board], Any] | None = None
) -> Run:
    """Solve the board as the judge does, unless told how, and check it off the clock."""
    start = perf_counter()
    try:
        returned = (solve or solver.namespace["Solution"]().solveSudoku)(board)
    except MemoryError:
        out_of_memory()
    except BaseException as error:
        seconds, lines = perf_counter() - start, solver.lines_of(error)
        is_meant = lines and solver.quote(lines[-1]).startswith(("raise ", "assert "))
        ending = Ending.UNSOLVED if is_meant else Ending.FAULT
        return Run(ending, f"raised {solver.describe(error)}", seconds, cells_left(board))
    seconds = perf_counter() - start
    if not (fault := find_fault(puzzle, board)):
        return Run(Ending.SOLVED, "", seconds, to_cells(board))
    if not is_board(board) or not all(isinstance(cell, str) for cell in chain(*board)):
        return Run(Ending.FAULT, fault, seconds, cells_left(board))
    if board == to_board(puzzle):
        cause = why_unchanged(solver.source) if find_fault(puzzle, returned) else RETURNED_A_BOARD
        if cause:
            return Run(Ending.FAULT, f"{fault}: {cause}", seconds, puzzle)
    return Run(Ending.UNSOLVED, fault, seconds, cells_left(board))


def cells_left(board: Board) -> str:
    known = [*DIGITS, "."]
    cells = map(str, chain(*board)) if is_board(board) else ()
    return "".join(cell if cell in known else "?" for cell in cells)


def solve(solver: Solver, puzzle: str, rule_count: int = 0) -> Run:
    """With a rule count, the rule-first solver uses only its first few rules."""

    def with_few_rules(board: Board) -> None:
        rules = solver.namespace["RULES"][:rule_count]
        board[:] = next(solver.namespace["solutions"](board, rules), board)

    return attempt(solver, puzzle, to_board(puzzle), with_few_rules if rule_count else None)


def solve_warm(solver: Solver, puzzle: str, rule_count: int) -> Run:
    run = solve(solver, puzzle, rule_count)
    is_cold = run.ending is Ending.SOLVED and run.seconds < WARM_UP_BELOW
    return solve(solver, puzzle, rule_count) if is_cold else run


def rule_names(solver: Solver) -> list[str]:
    return [rule.__name__ for rule in solver.namespace["RULES"]]
