"""Watch the two real solvers: count their work, and hand each step to a listener as data."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from math import inf
from time import monotonic
from typing import NamedTuple

import solution
import solution_rules as rule_first
from sudoku_kata.boards import PEERS, UNITS, Board, to_board, to_cells


class Stop(Exception):
    """Ends a run early. A listener may raise it."""


@dataclass
class Totals:
    outcome: str = "stopped"  # or "solved", "no solution", "out of time"
    digits: int = 0  # digits written, undone or not
    guesses: int = 0  # digits written while another choice was still open
    calls: int = 0  # this and the next two: the naive solver only
    undos: int = 0
    depth: int = 0
    steps: Counter[str] = field(default_factory=Counter)  # the rule-first solver only, by kind


# ---- The naive solver


class NaiveStep(NamedTuple):
    kind: str  # clue, blank, refuse, write, dead_end, undo or solved
    pos: int
    digit: str = ""
    refused_by: int = 0


# A listener returns False once it has seen enough. The run goes on, faster, for the totals.
NaiveListener = Callable[[NaiveStep], bool]


class CountedNaive(solution.Solution):
    """Sees each write and undo from the call that lies between them."""

    def __init__(self, puzzle: str, listener: NaiveListener | None, time_limit: float) -> None:
        self.puzzle, self.listener = puzzle, listener
        self.deadline = monotonic() + time_limit
        self.totals = Totals()
        self.last_undo = -1
        if listener:
            self.__dict__["isValid"] = self.watched_is_valid

    def tell(self, step: NaiveStep) -> None:
        if self.listener and not self.listener(step):
            self.listener = None
            del self.__dict__["isValid"]

    def helper(self, board: Board, pos: int) -> bool:
        totals, before = self.totals, pos - 1
        totals.calls += 1
        if totals.calls % 256 == 0 and monotonic() > self.deadline:
            totals.outcome = "out of time"
            raise Stop
        if pos >= totals.depth:
            totals.depth = pos + 1
        written = board[before // 9][before % 9] if pos and self.puzzle[before] == "." else ""
        if written:
            totals.digits += 1
            totals.guesses += self.last_undo == before  # the undone digit was not the only choice
            self.last_undo = -1
        if self.listener:
            if written:
                self.tell(NaiveStep("write", before, written))
            kind = "solved" if pos == 81 else "blank" if self.puzzle[pos] == "." else "clue"
            self.tell(NaiveStep(kind, pos))
        if super().helper(board, pos):
            return True
        if self.listener and self.puzzle[pos] == ".":
            self.tell(NaiveStep("dead_end", pos))
        if written:
            totals.undos += 1
            self.last_undo = before
            if self.listener:
                self.tell(NaiveStep("undo", before, written))
        return False

    def watched_is_valid(self, board: Board, pos: int, candidate: str) -> bool:
        valid = super().isValid(board, pos, candidate)
        if not valid:
            holder = next(peer for peer in PEERS[pos] if board[peer // 9][peer % 9] == candidate)
            self.tell(NaiveStep("refuse", pos, candidate, holder))
        return valid


def lucky_guesses(puzzle: str, answer: str) -> int:
    """The digits that stayed although a later one was valid too, and so was never tried."""
    is_valid = solution.Solution().isValid
    count = 0
    for pos in range(81):
        if puzzle[pos] == ".":
            board = to_board(answer[:pos] + puzzle[pos:])
            count += any(is_valid(board, pos, d) for d in solution.DIGITS if d > answer[pos])
    return count


def record_naive(
    puzzle: str, listener: NaiveListener | None = None, time_limit: float = inf
) -> Totals:
    """Run solution.py on a puzzle whose clues do not clash."""
    solver, board = CountedNaive(puzzle, listener, time_limit), to_board(puzzle)
    with suppress(Stop):
        solver.totals.outcome = "solved" if solver.helper(board, 0) else "no solution"
    if solver.totals.outcome == "solved":
        solver.totals.guesses += lucky_guesses(puzzle, to_cells(board))
    return solver.totals


# ---- The rule-first solver


class Question(NamedTuple):
    """Which digit is in a cell (unit and digit are empty), or where in a unit a digit is."""

    cells: list[int]
    unit: str = ""
    digit: str = ""


class Position(NamedTuple):
    cells: str  # the digits placed, "." elsewhere
    marks: list[str]  # the candidates of each open cell, "" for the others


class RuleStep(NamedTuple):
    kind: str  # a rule's name, or guess, dead_end, back_up or start_over
    depth: int  # the guesses in force before it
    evidence: list[Question]
    before: Position  # for back_up: the position in which the guess was made
    after: Position

    def placed(self) -> tuple[int, str] | None:
        for pos, (old, new) in enumerate(zip(self.before.cells, self.after.cells)):
            if old != new:
                return pos, new
        return None

    def removed(self) -> dict[int, str]:
        """The digits lost by each cell that stays open."""
        return {
            pos: "".join(digit for digit in old if digit not in new)
            for pos, (old, new) in enumerate(zip(self.before.marks, self.after.marks))
            if old != new and self.after.cells[pos] == "."
        }


QUESTIONS = {rule_first.WHICH[divmod(pos, 9)]: Question([pos]) for pos in range(81)} | {
    rule_first.WHERE[unit, digit]: Question(cells, name, digit)
    for unit, (name, cells) in zip(rule_first.UNITS, UNITS.items())
    for digit in rule_first.DIGITS
}


def position(state: int) -> Position:
    marks = rule_first.pencil_marks(state).values()
    return Position(
        "".join(mark if isinstance(mark, str) else "." for mark in marks),
        ["" if isinstance(mark, str) else "".join(sorted(mark)) for mark in marks],
    )


def start_position(puzzle: str) -> Position:
    return position(rule_first.read(to_board(puzzle)))


class WatchedSearch(rule_first.Search):
    def __init__(
        self,
        rules: Iterable[rule_first.Rule],
        state: int,
        listener: Callable[[RuleStep], None] | None,
        time_limit: float,
    ) -> None:
        super().__init__(rules)
        self.state, self.listener = state, listener
        self.deadline = monotonic() + time_limit
        self.totals = Totals()
        self.guessed_in: list[int] = []

    def report(self, event: str, state: int, evidence: Sequence[int]) -> None:
        if monotonic() > self.deadline:
            self.totals.outcome = "out of time"
            raise Stop
        if event in ("singles", "naked_single", "hidden_single"):
            for question in evidence:  # the solver reports a whole run of singles at once
                (answer,) = rule_first.answers(self.state, question)
                kind = "hidden_single" if QUESTIONS[question].unit else "naked_single"
                self.totals.digits += 1
                self.tell(kind, self.state & rule_first.KEEP[question + answer], [question])
        elif event == "guess":
            self.totals.digits += 1
            self.totals.guesses += 1
            before = self.state
            self.tell(event, state, evidence)
            self.guessed_in.append(before)
        else:
            if event in ("back_up", "start_over"):
                self.state = self.guessed_in[len(self.guesses)]
                del self.guessed_in[len(self.guesses) :]
            self.tell(event, state, evidence)

    def tell(self, kind: str, state: int, evidence: Sequence[int]) -> None:
        self.totals.steps[kind] += 1
        if self.listener:
            questions = [QUESTIONS[question] for question in evidence]
            depth = len(self.guessed_in)
            self.listener(RuleStep(kind, depth, questions, position(self.state), position(state)))
        self.state = state


def record_rules(
    puzzle: str,
    listener: Callable[[RuleStep], None] | None = None,
    time_limit: float = inf,
    rules: Iterable[rule_first.Rule] = rule_first.RULES,
) -> Totals:
    """Run solution_rules.py, up to its first solution, on a puzzle whose clues do not clash."""
    state = rule_first.read(to_board(puzzle))
    search = WatchedSearch(rules, state, listener, time_limit)
    with suppress(Stop):
        solved = next(search.solutions(state), None)
        search.totals.outcome = "solved" if solved else "no solution"
    return search.totals
