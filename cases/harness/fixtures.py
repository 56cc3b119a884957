"""How the tests of test_solution.py reach a solver. Only benchmarks and a debugger run one here."""

from __future__ import annotations

import os
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import redirect_stderr, redirect_stdout
from copy import deepcopy
from functools import cache
from pathlib import Path
from typing import Any, NoReturn
from unittest.mock import patch

import pytest

from ..boards import to_board
from ..catalog import CASES, MINE, PRESENT_FILES, Case
from ..checker import find_fault
from ..words import printable
from . import SolverError, limits
from .benchmark_table import cutoffs
from .benchmarks import selected_solvers
from .contract import Reply, reply_to
from .learner_boards import BOARDS, SMALL
from .loader import Solver, read, run_here
from .runs import Ending, Halted, solving
from .verdict import Judgement, Verdict, judge, try_board, try_up_to_cutoff
from .verdict_words import board_as_left, verdict_lines
from .worker import Worker
from .yardstick import TimedRun

FIND_THE_LINE = "To find the line, in a full clone:\n  sudoku-kata judge mine.py"
NOT_RIGHT = "it is not right yet"

notes: list[str] = []  # for the end of the run
judgements: list[Judgement] = []  # of mine.py, once a test has reported it
out_of_order: set[str] = set()  # solvers that hang, or do not load


def skip_with_note(note: str) -> NoReturn:
    notes.append(note)
    pytest.skip(note)


def is_debugging(config: pytest.Config) -> bool:
    """sys.gettrace() is no sign of that, since coverage sets it too."""
    return (
        any(config.getoption(flag, False) for flag in ("usepdb", "trace"))
        or "pydevd" in sys.modules
    )


@cache
def loaded_here(file: Path) -> Solver:
    return run_here(read(str(file)))


@pytest.fixture(scope="session")
def workers() -> Iterator[dict[str, Worker]]:
    """One for each solver. It starts with its first job."""
    workers = {solver: Worker(str(file)) for solver, file in PRESENT_FILES.items()}
    yield workers
    for worker in workers.values():
        worker.stop()


@pytest.fixture(scope="session")
def judgement_of_mine(workers: dict[str, Worker]) -> Judgement:
    """By the very function that `sudoku-kata judge` calls."""
    try:
        return judge(workers["mine"])
    finally:
        workers["mine"].stop()


@pytest.fixture
def check_mine(
    request: pytest.FixtureRequest, workers: dict[str, Worker]
) -> Callable[[Case], None]:
    def debug(case: Case) -> None:
        board = to_board(case.puzzle)
        solving(loaded_here(MINE))(board)
        assert find_fault(case.puzzle, board) == ""

    def report(case: Case) -> None:
        judgement: Judgement = request.getfixturevalue("judgement_of_mine")
        judgements[:] = [judgement]
        if BOARDS.index(case) > BOARDS.index(judgement.case):
            pytest.skip(f"{judgement.case.name} has decided")
        if case in judgement.passed_over:
            pytest.skip("not finished, and passed over")
        if case is judgement.case and workers["mine"].printed:
            print(workers["mine"].printout())
        if case is judgement.case:
            end_test_by(judgement, is_under_xdist=hasattr(request.config, "workerinput"))

    return debug if is_debugging(request.config) else report


def end_test_by(judgement: Judgement, is_under_xdist: bool) -> None:
    """plugin.py prints the verdict. But under pytest-xdist only a test's own report is shown."""
    words = "\n".join(verdict_lines(MINE.name, judgement) + aftermath(judgement))
    if not judgement.is_right:
        pytest.fail(words if is_under_xdist else "see the verdict below", pytrace=False)
    if is_under_xdist:
        warnings.warn_explicit(f"\n{words}", UserWarning, MINE.name, 0)
    if judgement.verdict is Verdict.SLOW:
        pytest.xfail("slow")


def aftermath(judgement: Judgement) -> list[str]:
    """The lines that follow the verdict."""
    if judgement.verdict is not Verdict.WRONG or judgement.has_leftover_state:
        return []
    board = board_as_left(judgement.run, judgement.case.answer)
    parts = [board] if judgement.run.has_waited else [board, FIND_THE_LINE]
    return [f"\n{part}" for part in parts if part]


@pytest.fixture
def solve(
    solver: str, workers: dict[str, Worker], pytestconfig: pytest.Config
) -> Callable[[Any], Reply]:
    """Hand the test's solver a board. One that hangs fails one test, or each would wait as long."""
    worker, file = workers[solver], PRESENT_FILES[solver]

    def in_worker(board: Any) -> Reply:
        try:
            reply = worker.call(reply_to, board, limit=limits.BOARD_LIMIT)
            if worker.demo.failure:
                raise worker.demo.failure
        except (Halted, SolverError) as error:
            out_of_order.add(solver)
            cause = f"{file.name}: {error.run.message}" if isinstance(error, Halted) else str(error)
            raise pytest.fail.Exception(printable(cause), pytrace=False) from None
        if reply.crash:
            pytest.fail(printable(f"{file.name} {reply.crash}"), pytrace=False)
        return reply

    if solver in out_of_order:
        skip_with_note(f"{file.name} hung or did not load, so its other tests are skipped")
    if is_debugging(pytestconfig):
        return lambda board: reply_to(loaded_here(file), deepcopy(board))
    return in_worker


@pytest.fixture
def classes_to_time(
    request: pytest.FixtureRequest, workers: dict[str, Worker], name: str, solver: str
) -> Iterator[dict[str, Any]]:
    """The Solution of each selected solver that can be timed on the test's case."""
    solvers = selected_solvers(request)
    judged = request.getfixturevalue("judgement_of_mine") if "mine" in solvers else None
    obstacles = {
        each: obstacle_to_timing(each, workers[each], name, judged if each == "mine" else None)
        for each in solvers
    }
    if obstacles[solver] == NOT_RIGHT:
        skip_with_note(f"{PRESENT_FILES[solver].name} is not timed, since {NOT_RIGHT}")
    if obstacles[solver]:
        pytest.skip(obstacles[solver])
    with (
        open(os.devnull, "w", encoding="utf-8") as nowhere,
        redirect_stdout(nowhere),
        redirect_stderr(nowhere),
        patch("time.sleep", lambda _: None),  # as in the worker
    ):
        yield {
            each: loaded_here(PRESENT_FILES[each]).names["Solution"]
            for each in solvers
            if not obstacles[each]
        }


def obstacle_to_timing(solver: str, worker: Worker, name: str, judged: Judgement | None) -> str:
    """Nothing could stop a solver in this process, so a worker tries it on the case first."""
    if solver in out_of_order or not (judged.is_right if judged else solves_small_boards(worker)):
        return NOT_RIGHT
    if solver == "naive":  # the others are measured against it, so it may take its time
        return ""
    timed = judged.timed if judged and judged.case.name == name else tried_on(worker, name)
    if not timed.run.has_ended:
        cutoffs.setdefault(name, {})[solver] = timed.cutoff
        return "over the cut-off"
    return "" if timed.run.ending is Ending.SOLVED else NOT_RIGHT


@cache
def tried_on(worker: Worker, name: str) -> TimedRun:
    return try_up_to_cutoff(worker, CASES[name])


@cache
def solves_small_boards(worker: Worker) -> bool:
    try:
        is_right = all(try_board(worker, case).run.ending is Ending.SOLVED for case in SMALL)
        return is_right and not worker.demo.failure
    except SolverError:
        return False
