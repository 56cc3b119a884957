"""Rule on a learner's file. For a wrong one, find the facts and the line to mend."""

from __future__ import annotations

from enum import Enum
from typing import NamedTuple

from sudoku_kata import InputError
from sudoku_kata.boards import HARD, SMALL
from sudoku_kata.cases import ORDINARY, Case
from sudoku_kata.running import jobs
from sudoku_kata.running.mending.script import Edit
from sudoku_kata.running.mending.search import Tell, find_mend
from sudoku_kata.running.results import Ending, Run
from sudoku_kata.running.worker import Worker
from sudoku_kata.watching.diagnosis import Finding, diagnose_afresh
from sudoku_kata.watching.visibility import goes_in_reading_order

SLOW = 3.0  # seconds on a hard board
FULL_SIZED = 40  # blanks, above which a right solver may need seconds


class Ruling(Enum):
    PASS = "pass"
    SLOW = "slow"
    WRONG = "wrong"
    BROKEN = "broken"


class Failure(NamedTuple):
    case: Case
    run: Run
    finding: Finding | None


class Judgement(NamedTuple):
    ruling: Ruling
    hard_runs: dict[Case, Run] = {}  # if it is right
    in_reading_order: bool = False  # if it is slow: so it fills the blanks
    failure: Failure | None = None  # if it is wrong
    mend: Edit | None = None
    error: InputError | None = None  # if it is broken


def judge(file: str, time_limit: float, quiet: bool, tell: Tell) -> Judgement:
    try:
        with Worker(file, time_limit, quiet) as worker:
            judgement = try_boards(worker)
    except InputError as error:
        return Judgement(Ruling.BROKEN, error=error)
    if not judgement.failure:
        return judgement
    case, run, finding = judgement.failure
    mend = find_mend(file, case.puzzle, time_limit, tell)
    if mend and finding:
        finding = finding._replace(slip="")  # no guess is needed beside a fact
    return Judgement(Ruling.WRONG, failure=Failure(case, run, finding), mend=mend)


def try_boards(worker: Worker) -> Judgement:
    failure = first_failure(worker)
    if not failure or may_be_slowness(failure):
        timed = time_hard_boards(worker)
        if not failure or timed.ruling is not Ruling.PASS:
            return timed
    return Judgement(Ruling.WRONG, failure=failure)


def may_be_slowness(failure: Failure) -> bool:
    """Time ran out on a full-sized puzzle, while the search went on and showed no fault."""
    case, run, finding = failure
    return not run.is_over and not finding and case.puzzle.count(".") > FULL_SIZED


def failure_on(worker: Worker, case: Case, run: Run) -> Failure:
    is_later = case is not SMALL[0]
    finding = diagnose_afresh(worker.solver, case.puzzle, case.answer, worker.time_limit, is_later)
    return Failure(case, run, finding)


def first_failure(worker: Worker) -> Failure | None:
    """On the smallest board that fails, unless another small one shows a likely slip."""
    first = None
    for case in SMALL + ORDINARY:
        if first and (case not in SMALL or first.run.ending is not Ending.UNSOLVED):
            break
        if (run := worker.run(jobs.solve, case.puzzle)).ending is not Ending.SOLVED:
            failure = failure_on(worker, case, run)
            if failure.finding and failure.finding.slip:
                return failure
            first = first or failure
    return first


def is_slow(run: Run) -> bool:
    return run.seconds > SLOW or not run.is_over


def time_hard_boards(worker: Worker) -> Judgement:
    runs: dict[Case, Run] = {}
    limit = worker.time_limit
    for case in HARD:
        run = runs[case] = worker.run(jobs.solve, case.puzzle, limit=limit)
        if run.is_over and run.ending is not Ending.SOLVED:
            return Judgement(Ruling.WRONG, failure=failure_on(worker, case, run))
        if is_slow(run):
            limit = min(limit, SLOW)  # no need to wait twice
    if not any(map(is_slow, runs.values())):
        return Judgement(Ruling.PASS, runs)
    return Judgement(Ruling.SLOW, runs, goes_in_reading_order(worker))
