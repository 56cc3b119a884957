"""Run a learner's file on the boards, and rule on it. pytest and the tools both call `judge`."""

from __future__ import annotations

from contextlib import suppress
from enum import Enum
from typing import NamedTuple

from ..catalog import Case
from . import SolverError, limits
from .learner_boards import BOARDS, HARD, LEETCODE
from .runs import Ending, Halted, Run
from .worker import Worker
from .yardstick import TimedRun, solve_up_to_cutoff


class Verdict(Enum):
    PASS = "pass"
    SLOW = "slow"
    WRONG = "wrong"
    BROKEN = "broken"


class Judgement(NamedTuple):
    verdict: Verdict
    case: Case = BOARDS[0]  # the board that decided
    timed: TimedRun = TimedRun(Run(Ending.FAULT))  # on that board
    passed_over: tuple[Case, ...] = ()  # hard boards that it did not finish
    obstacle: str = ""  # why it cannot be run as it is. A wrong file may have one too, in its demo
    has_leftover_state: bool = False

    @property
    def passed(self) -> int:
        """The number of boards that it solved."""
        return BOARDS.index(self.case) - len(self.passed_over) + (self.verdict is Verdict.PASS)

    @property
    def run(self) -> Run:
        return self.timed.run

    @property
    def is_right(self) -> bool:
        return self.verdict in (Verdict.PASS, Verdict.SLOW)


def judge(worker: Worker) -> Judgement:
    """The worker must not have started yet."""
    try:
        worker.start()
        judgement = try_boards(worker)
    except SolverError as error:
        return Judgement(Verdict.BROKEN, obstacle=error.cause)
    if not (failure := worker.demo.failure):
        return judgement
    if judgement.verdict is Verdict.WRONG:  # its slip may be what the demo tripped over
        return judgement._replace(obstacle=failure.cause)
    return Judgement(Verdict.BROKEN, obstacle=failure.cause)


def try_boards(worker: Worker) -> Judgement:
    passed_over: tuple[Case, ...] = ()
    for case in BOARDS:
        timed = try_board(worker, case)
        if case in HARD and not timed.run.has_ended:
            passed_over += (case,)
        elif timed.run.ending is not Ending.SOLVED:
            return rule_on_failure(worker, case, timed)._replace(passed_over=passed_over)
    return Judgement(Verdict.PASS, case, timed, passed_over)


def try_board(worker: Worker, case: Case) -> TimedRun:
    if case in LEETCODE:
        return try_up_to_cutoff(worker, case)
    return TimedRun(worker.solve(case.puzzle, limits.BOARD_LIMIT))


def try_up_to_cutoff(worker: Worker, case: Case) -> TimedRun:
    try:
        return worker.call(solve_up_to_cutoff, case.puzzle, limit=limits.LONGEST_CUTOFF)
    except Halted as halted:
        return TimedRun(halted.run, limits.LONGEST_CUTOFF)


def rule_on_failure(worker: Worker, case: Case, timed: TimedRun) -> Judgement:
    if timed.run.is_unsupported:
        return Judgement(Verdict.BROKEN, case, timed, obstacle=timed.run.message)
    if case in LEETCODE and not timed.run.has_ended:
        return Judgement(Verdict.SLOW, case, timed)
    may_have_state = case is not BOARDS[0] or bool(worker.demo.calling)
    has_leftover_state = may_have_state and solves_afresh(worker, case, timed.run)
    return Judgement(Verdict.WRONG, case, timed, has_leftover_state=has_leftover_state)


def solves_afresh(worker: Worker, case: Case, failed: Run) -> bool:
    """If so, what it kept from an earlier board is the cause."""
    limit = limits.BOARD_LIMIT if failed.has_ended else limits.SECOND_LOOK
    with suppress(SolverError):  # a file need not load alike twice
        worker.drop_demo()
        worker.reset()  # so only what it prints on this board is shown
        return worker.solve(case.puzzle, limit).ending is Ending.SOLVED
    return False
