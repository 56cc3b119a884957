"""Run a learner's file on the boards, and rule on it."""

from __future__ import annotations

from enum import Enum
from typing import NamedTuple

from sudoku_kata import InputError
from sudoku_kata.cases import CASES, LADDER, PROOF, Case
from sudoku_kata.core import runs
from sudoku_kata.core.causes import NEEDS_NEWER
from sudoku_kata.core.main_script import DemoError
from sudoku_kata.core.runs import Ending, Halted, Run
from sudoku_kata.core.worker import Worker
from sudoku_kata.judge.facts import Finding, find_facts
from sudoku_kata.judge.search import HARDER, Mending, find_edits
from sudoku_kata.judge.yardstick import TimedRun, solve_up_to_cutoff

HARD = CASES["leetcode-slow"]
BOARDS = [*LADDER, *PROOF, *HARDER, CASES["leetcode-example"], HARD]
FIRST_LOOK = 0.3  # seconds of CPU time, after which a run is looked at for an endless loop
LONGEST_CUTOFF = 30.0  # seconds, on the slowest machine


class Verdict(Enum):
    PASS = "pass"
    SLOW = "slow"
    WRONG = "wrong"
    BROKEN = "broken"


class Judgement(NamedTuple):
    verdict: Verdict
    passed: int = 0  # boards, up to the one that decided
    run: Run = Run(Ending.FAULT)  # on that one
    cutoff: float = 0  # seconds, beyond which it is slow
    finding: Finding | None = None
    mending: Mending | None = None
    load_error: str = ""  # a wrong file may have one too, from its demo

    @property
    def case(self) -> Case:
        return BOARDS[min(self.passed, len(BOARDS) - 1)]


def judge(worker: Worker) -> Judgement:
    """The search for edits takes longer, and is left to the caller unless the verdict needs it."""
    try:
        worker.start()
        return try_boards(worker)
    except DemoError as error:
        worker.stop()  # the next start leaves the demo out
        judgement = judge(worker)
        if judgement.verdict is Verdict.WRONG:
            return judgement._replace(load_error=str(error))
        return Judgement(Verdict.BROKEN, load_error=str(error))
    except InputError as error:
        return Judgement(Verdict.BROKEN, load_error=str(error))


def try_boards(worker: Worker) -> Judgement:
    for passed, case in enumerate(BOARDS):
        if case is not HARD:
            run = worker.run(runs.solve, case.puzzle, limit=FIRST_LOOK)
            if run.ending is Ending.SOLVED:
                continue
            if NEEDS_NEWER in run.message:
                return Judgement(Verdict.BROKEN, passed, load_error=run.message)
            finding = find_facts(worker, case.puzzle, case.answer, was_wrong=run.is_over)
            if finding or run.is_over or not run.lines:
                return Judgement(Verdict.WRONG, passed, run, finding=finding)
            worker.stop()  # looking at it has left the guard on
        run, cutoff = run_up_to_cutoff(worker, case)
        if not run.is_over:
            # Any sound search is quick on a board of the proof. So there, a slip may be the cause.
            mending = find_edits(worker, case.puzzle, case.answer) if case in PROOF else None
            if mending and mending.edits:
                return Judgement(Verdict.WRONG, passed, run, mending=mending)
            return Judgement(Verdict.SLOW, passed, run, cutoff)
        if run.ending is not Ending.SOLVED:
            finding = find_facts(worker, case.puzzle, case.answer, was_wrong=True)
            return Judgement(Verdict.WRONG, passed, run, finding=finding)
    return Judgement(Verdict.PASS, len(BOARDS), run, cutoff)


def run_up_to_cutoff(worker: Worker, case: Case) -> TimedRun:
    try:
        return worker.call(solve_up_to_cutoff, case.puzzle, limit=LONGEST_CUTOFF)
    except Halted as halted:
        return TimedRun(halted.run, LONGEST_CUTOFF)
