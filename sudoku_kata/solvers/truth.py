"""The truth about puzzles, from the bitboard. One search tells if it has an answer, and which."""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from sudoku_kata.cases import Board, find_fault, to_board, to_cells
from sudoku_kata.cases.harness.loader import Solver
from sudoku_kata.cases.harness.runs import Ending, Halted, Run
from sudoku_kata.cases.harness.timing import finest_clock
from sudoku_kata.cases.harness.worker import Worker

REFEREE = "bitboard"
CHUNK = 40  # puzzles a job: answers are checked here while the worker is on the next ones


class Solvability(Enum):
    UNIQUE = "unique"
    SEVERAL = "several"
    NONE = "none"
    CONFLICT = "conflict"
    UNKNOWN = "timeout"


class Truth(NamedTuple):
    solvability: Solvability
    answer: str = ""  # if unique
    message: str = ""  # if no solution is known: why

    @property
    def has_solution(self) -> bool:
        return self.solvability in (Solvability.UNIQUE, Solvability.SEVERAL)

    @property
    def is_runnable(self) -> bool:
        """Say if a run on it can be judged: its clues agree, and its solvability is known."""
        return self.solvability not in (Solvability.CONFLICT, Solvability.UNKNOWN)

    def shows_wrong(self, run: Run) -> bool:
        """A crash is wrong on any puzzle. To leave it unsolved is right if it has no solution."""
        return run.ending is Ending.FAULT or (run.ending is Ending.UNSOLVED and self.has_solution)


class Found(NamedTuple):
    solution: str = ""  # the first, if there is any
    seconds: float = 0  # to find it, or to find that there is none
    has_more: bool = False
    clash: str = ""  # among the clues


def truths_of(puzzles: list[str], time_limit: float) -> list[Truth]:
    with Worker(REFEREE, time_limit) as referee:
        return [truth for truth, _ in examine(referee, puzzles)]


def examine(referee: Worker, puzzles: list[str]) -> Iterator[tuple[Truth, Run]]:
    """If a chunk fits in one time limit, so does each of its puzzles. If not, they go singly."""
    starts = range(0, len(puzzles), CHUNK)
    for start in starts:
        referee.submit(search_each, puzzles[start : start + CHUNK])
    for start in starts:
        try:
            all_found = referee.receive()
        except Halted as halted:
            if len(puzzles) == 1:
                yield Truth(Solvability.UNKNOWN, message=halted.run.message), halted.run
                return
            for puzzle in puzzles[start:]:
                yield from examine(referee, [puzzle])
            return
        yield from map(checked, puzzles[start : start + CHUNK], all_found)


def search_each(solver: Solver, puzzles: list[str]) -> list[Found]:
    return [search(solver, puzzle) for puzzle in puzzles]


def search(solver: Solver, puzzle: str) -> Found:
    clock = finest_clock()
    start = clock()
    try:
        found = solver.names["solutions"](to_board(puzzle))
    except ValueError as error:
        return Found(clash=str(error))
    board: Board = next(found, [])
    seconds = clock() - start
    return Found(to_cells(board), seconds, has_more=next(found, None) is not None)


def checked(puzzle: str, found: Found) -> tuple[Truth, Run]:
    if found.clash:
        return Truth(Solvability.CONFLICT, message=found.clash), Run(Ending.UNSOLVED)
    if not found.solution:
        run = Run(Ending.UNSOLVED, seconds=found.seconds)
        return Truth(Solvability.NONE, message="no solution"), run
    fault = find_fault(puzzle, to_board(found.solution))
    truth = (
        Truth(Solvability.SEVERAL) if found.has_more else Truth(Solvability.UNIQUE, found.solution)
    )
    ending = Ending.UNSOLVED if fault else Ending.SOLVED
    return truth, Run(ending, fault, found.seconds, found.solution)
