"""The truth about puzzles, from the bitboard. One search gives the verdict and an answer."""

from __future__ import annotations

from time import perf_counter

from sudoku_kata.boards import to_board, to_cells
from sudoku_kata.checker import find_fault
from sudoku_kata.running.loading import Solver
from sudoku_kata.running.results import Ending, Run, Truth, Verdict
from sudoku_kata.running.worker import Halted, Worker

REFEREE = "bitboard"


def examine(referee: Worker, puzzles: list[str]) -> list[tuple[Truth, Run]]:
    """If all of them fit in one time limit, so does each. If not, they go one by one."""
    try:
        return referee.call(examine_each, puzzles)
    except Halted as halted:
        if len(puzzles) == 1:
            return [(Truth(Verdict.UNKNOWN, message=halted.run.message), halted.run)]
    return [examine(referee, [puzzle])[0] for puzzle in puzzles]


def examine_each(solver: Solver, puzzles: list[str]) -> list[tuple[Truth, Run]]:
    return [examine_one(solver, puzzle) for puzzle in puzzles]


def examine_one(solver: Solver, puzzle: str) -> tuple[Truth, Run]:
    start = perf_counter()
    try:
        found = solver.namespace["solutions"](to_board(puzzle))
    except ValueError as error:
        return Truth(Verdict.CONFLICT, message=str(error)), Run(Ending.UNSOLVED)
    if not (board := next(found, None)):
        return Truth(Verdict.NONE, message="no solution"), Run(Ending.UNSOLVED)
    seconds, cells, fault = perf_counter() - start, to_cells(board), find_fault(puzzle, board)
    truth = Truth(Verdict.SEVERAL) if next(found, None) else Truth(Verdict.UNIQUE, cells)
    return truth, Run(Ending.UNSOLVED if fault else Ending.SOLVED, fault, seconds, cells)
