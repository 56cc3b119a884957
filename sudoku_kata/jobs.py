"""What a worker process can be asked to do."""

from __future__ import annotations

from functools import cache
from itertools import islice
from time import perf_counter
from typing import Any, NamedTuple

from solution_rules import RULES, solutions
from sudoku_kata.boards import to_board, to_cells
from sudoku_kata.judge import Attempt, Judge
from sudoku_kata.recorder import record_naive, record_rules

judge_for = cache(Judge)  # a file loads once in a process, as on the judge


class Truth(NamedTuple):
    verdict: str  # unique, several, none or conflict
    answer: str | None = None  # if unique
    message: str = ""  # if there is no solution: why


class Counts(NamedTuple):
    digits: int | None = None
    guesses: int | None = None


def prepare(solver: str) -> None:
    judge_for(solver)


def classify(puzzle: str) -> Truth:
    """The verdict, which the rule-first solver decides."""
    try:
        found = list(islice(solutions(to_board(puzzle)), 2))
    except ValueError as error:
        return Truth("conflict", message=str(error))
    if not found:
        return Truth("none", message="no solution")
    return Truth("several") if len(found) > 1 else Truth("unique", to_cells(found[0]))


def attempt(solver: str, puzzle: str, answer: str | None) -> Attempt:
    return judge_for(solver).attempt(puzzle, answer)


def attempt_with_rules(rule_count: int, puzzle: str) -> Attempt:
    """Time the rule-first solver with only its first few rules."""
    board = to_board(puzzle)
    start = perf_counter()
    solved = next(solutions(board, RULES[:rule_count]), None)
    seconds = perf_counter() - start
    return Attempt(seconds, to_cells(solved)) if solved else Attempt(seconds, fault="no solution")


def count_with_rules(rule_count: int, puzzle: str) -> Counts:
    totals = record_rules(puzzle, rules=RULES[:rule_count])
    return Counts(totals.digits, totals.guesses)


def count(solver: str, puzzle: str) -> Counts:
    """Digits written and guesses, from a watched run. Of a file, only its writes can be seen."""
    if solver == "rules":
        return count_with_rules(len(RULES), puzzle)
    if solver == "naive":
        totals = record_naive(puzzle)
        return Counts(totals.digits, totals.guesses)
    written = 0

    class CountingRow(list[str]):
        def __setitem__(self, index: Any, value: Any) -> None:
            nonlocal written
            value = list(value) if isinstance(index, slice) else value
            cells = value if isinstance(index, slice) else [value]
            written += sum(cell != "." for cell in cells)
            super().__setitem__(index, value)

    try:
        judge_for(solver).solution().solveSudoku([CountingRow(row) for row in to_board(puzzle)])
    except BaseException:
        return Counts()
    return Counts(written or None)
