"""Make a puzzle, in the bitboard's worker: fill a grid, then take clues out in a random order."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from operator import itemgetter
from random import Random
from typing import TypeVar

from sudoku_kata.cases import DIGITS, PEERS, UNITS, Board, to_board, to_cells
from sudoku_kata.cases.boards import with_cell
from sudoku_kata.cases.harness.loader import Solver

Item = TypeVar("Item")
Solutions = Callable[[Board], Iterator[Board]]

FEWEST_REACHED = 21  # about one grid in 400 gets down to this, and far fewer to 20
PEERS_OF = [itemgetter(*peers) for peers in PEERS]


def make_puzzle(solver: Solver, seed: str, clues: int | None) -> str:
    """With one solution and this many clues, or else with no clue to spare."""
    solutions, rng = solver.names["solutions"], Random(seed)
    while True:
        puzzle = thin_out(full_grid(solutions, rng), clues, solutions, rng)
        if clues in (None, count_clues(puzzle)):
            return puzzle


def grade_of(solver: Solver, puzzle: str) -> str:
    """In the rules' worker: the last of the fewest rules, from the simplest on, that finish it."""
    rules = solver.names["RULES"]
    for count, rule in enumerate(rules, 1):
        marks = solver.names["candidates"](to_board(puzzle), rules[:count])
        if all(isinstance(mark, str) for mark in marks.values()):
            return str(rule.__name__)
    return "guess"


def full_grid(solutions: Solutions, rng: Random) -> str:
    """The boxes on a diagonal share no row or column, so any digits will do in them."""
    cells = "." * 81
    for box in "box 1", "box 5", "box 9":
        for pos, digit in zip(UNITS[box], shuffled(DIGITS, rng)):
            cells = with_cell(cells, pos, digit)
    return to_cells(next(solutions(to_board(cells))))


def thin_out(puzzle: str, clues: int | None, solutions: Solutions, rng: Random) -> str:
    """One pass is enough: a clue that is needed now is still needed among fewer."""
    for pos in shuffled(range(81), rng):
        if count_clues(puzzle) == clues:
            break
        if not is_needed(puzzle, pos, solutions):
            puzzle = with_cell(puzzle, pos, ".")
    return puzzle


def is_needed(puzzle: str, pos: int, solutions: Solutions) -> bool:
    """A clue is needed if some other digit in its place leads to a solution too."""
    taken = {puzzle[pos], *PEERS_OF[pos](puzzle)}
    for digit in DIGITS:
        if digit not in taken and any(solutions(to_board(with_cell(puzzle, pos, digit)))):
            return True
    return False


def count_clues(puzzle: str) -> int:
    return 81 - puzzle.count(".")


def shuffled(items: Iterable[Item], rng: Random) -> list[Item]:
    """Not rng.shuffle: only random() is promised to give the same numbers on every Python."""
    return sorted(items, key=lambda _: rng.random())
