"""Run a learner's file on the boards, and rule on it. pytest and the tools both call `judge`."""

from contextlib import suppress
from enum import Enum
from typing import NamedTuple

from ..catalog import Case
from . import InputError, limits, runs
from .learner_boards import BOARDS, EASY
from .runs import Ending, Halted, Run
from .worker import Worker
from .yardstick import TimedRun, solve_up_to_cutoff

LONGEST_CUTOFF = 30.0  # seconds, on the slowest machine
SECOND_LOOK = 0.5  # seconds of CPU time, for a board on which a run never ended


class Verdict(Enum):
    PASS = "pass"
    SLOW = "slow"
    WRONG = "wrong"
    BROKEN = "broken"


class Judgement(NamedTuple):
    verdict: Verdict
    passed: int = 0  # boards, up to the one that decided
    timed: TimedRun = TimedRun(Run(Ending.FAULT))  # on that one
    load_error: str = ""  # a wrong file may have one too, from its demo
    has_leftover_state: bool = False

    @property
    def case(self) -> Case:
        """The board that decided."""
        return BOARDS[min(self.passed, len(BOARDS) - 1)]

    @property
    def run(self) -> Run:
        return self.timed.run

    @property
    def is_right(self) -> bool:
        return self.verdict in (Verdict.PASS, Verdict.SLOW)


def judge(worker: Worker) -> Judgement:
    """The worker must count CPU time, and not have started yet."""
    try:
        worker.start()
        return try_boards(worker)
    except InputError as error:
        load_error = str(error).removeprefix(worker.name).lstrip(":, ")
    if worker.demo_lines:  # a slip in the solver may be what the demo tripped over
        worker.stop()
        with suppress(InputError):
            if (judgement := try_boards(worker)).verdict is Verdict.WRONG:
                return judgement._replace(load_error=load_error)
    return Judgement(Verdict.BROKEN, load_error=load_error)


def try_boards(worker: Worker) -> Judgement:
    for passed, case in enumerate(BOARDS):
        timed = try_board(worker, case)
        if timed.run.ending is not Ending.SOLVED:
            return rule_on_failure(worker, passed, timed)
    return Judgement(Verdict.PASS, len(BOARDS), timed)


def try_board(worker: Worker, case: Case) -> TimedRun:
    if case in EASY:
        return TimedRun(worker.run(runs.solve, case.puzzle, limit=limits.EASY_LIMIT))
    try:
        return worker.call(solve_up_to_cutoff, case.puzzle, limit=LONGEST_CUTOFF)
    except Halted as halted:
        return TimedRun(halted.run, LONGEST_CUTOFF)


def rule_on_failure(worker: Worker, passed: int, timed: TimedRun) -> Judgement:
    case, run = BOARDS[passed], timed.run
    if run.is_unsupported:
        return Judgement(Verdict.BROKEN, passed, timed, load_error=run.message)
    if not run.is_over and case not in EASY:
        return Judgement(Verdict.SLOW, passed, timed)
    may_have_state = passed > 0 or bool(worker.demo_lines)
    has_leftover_state = may_have_state and solves_afresh(worker, case, run)
    return Judgement(Verdict.WRONG, passed, timed, has_leftover_state=has_leftover_state)


def solves_afresh(worker: Worker, case: Case, failed: Run) -> bool:
    """If so, what it kept from an earlier board is the cause. Only what it prints now is shown."""
    worker.reset()
    limit = limits.EASY_LIMIT if failed.is_over else SECOND_LOOK
    with suppress(InputError):  # it may not load without its demo
        return worker.run(runs.solve, case.puzzle, limit=limit).ending is Ending.SOLVED
    return False
