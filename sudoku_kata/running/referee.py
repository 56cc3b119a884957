"""The truth about puzzles, from the bitboard. One search gives the verdict and an answer."""

from __future__ import annotations

from collections.abc import Iterator
from time import perf_counter

from sudoku_kata.boards import Board, to_board, to_cells
from sudoku_kata.checker import find_fault
from sudoku_kata.running.loading import Solver
from sudoku_kata.running.results import Ending, Run, Truth, Verdict
from sudoku_kata.running.worker import Halted, Worker

REFEREE = "bitboard"
CHUNK = 40  # puzzles a job: answers are checked here while the worker is on the next ones

Search = tuple[str, float, bool, str]  # the first solution, its time, if there are more, a clash


def truth_of(referee: Worker, puzzle: str) -> Truth:
    return next(examine(referee, [puzzle]))[0]


def examine(referee: Worker, puzzles: list[str]) -> Iterator[tuple[Truth, Run]]:
    """If a chunk fits in one time limit, so does each of its puzzles. If not, they go singly."""
    starts = range(0, len(puzzles), CHUNK)
    for start in starts:
        referee.submit(search_each, puzzles[start : start + CHUNK])
    for start in starts:
        try:
            searches = referee.receive(referee.time_limit)
        except Halted as halted:
            if len(puzzles) == 1:
                yield Truth(Verdict.UNKNOWN, message=halted.run.message), halted.run
                return
            for puzzle in puzzles[start:]:
                yield from examine(referee, [puzzle])
            return
        yield from map(checked, puzzles[start : start + CHUNK], searches)


def search_each(solver: Solver, puzzles: list[str]) -> list[Search]:
    return [search(solver, puzzle) for puzzle in puzzles]


def search(solver: Solver, puzzle: str) -> Search:
    start = perf_counter()
    try:
        found = solver.namespace["solutions"](to_board(puzzle))
    except ValueError as error:
        return "", 0, False, str(error)
    board: Board = next(found, [])
    return to_cells(board), perf_counter() - start, next(found, None) is not None, ""


def checked(puzzle: str, result: Search) -> tuple[Truth, Run]:
    cells, seconds, has_more, clash = result
    if not cells:
        verdict = Verdict.CONFLICT if clash else Verdict.NONE
        return Truth(verdict, message=clash or "no solution"), Run(Ending.UNSOLVED, seconds=seconds)
    fault = find_fault(puzzle, to_board(cells))
    truth = Truth(Verdict.SEVERAL) if has_more else Truth(Verdict.UNIQUE, cells)
    return truth, Run(Ending.UNSOLVED if fault else Ending.SOLVED, fault, seconds, cells)
