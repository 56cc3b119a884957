"""In a test: run a solver under a time limit, and tell of a failure in a learner's terms."""

import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path

import pytest

from .boards import Board, to_board
from .catalog import LADDER, PROOF, Case
from .checker import find_fault, is_board
from .grids import marked_grid
from .leetcode import solution_class
from .time_limit import OutOfTime, time_limit

LIMIT = 4  # seconds for a board
TIMING_LIMIT = 15  # seconds for a round of a benchmark, whose boards may be far harder

ran_out_of_time: set[Path] = set()


@contextmanager
def guarded(file: Path) -> Iterator[None]:
    """A file that loops fails one test. Its others are skipped, or each would wait as long."""
    if file in ran_out_of_time:
        pytest.skip(f"{file.name} ran out of time in an earlier test")
    try:
        with time_limit(LIMIT):
            yield
    except OutOfTime as error:
        ran_out_of_time.add(file)
        raise pytest.fail.Exception(describe(error, file), pytrace=False) from None


@contextmanager
def guarded_rounds(file: Path) -> Iterator[Callable[[], None]]:
    """For a benchmark, which times only a right solver. Yield what to call before each round."""
    if any(failure_report(file, case) for case in LADDER + PROOF):
        pytest.skip(f"{file.name} is not timed, since it is not right yet")
    try:
        with time_limit(TIMING_LIMIT) as restart_clock:
            yield restart_clock
    except OutOfTime:
        pytest.skip(f"{file.name} takes over {TIMING_LIMIT} s where its time is missing")


def describe(error: BaseException, file: Path) -> str:
    """The error, and the last line of the file that it went through."""
    frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename == str(file)]
    words = "".join(traceback.format_exception_only(type(error), error)).strip()
    if isinstance(error, OutOfTime):
        words = f"{file.name} {error}"
    return f"{words}\n  {file.name}:{frames[-1].lineno}: {frames[-1].line}" if frames else words


def failure_report(file: Path, case: Case) -> str:
    """What went wrong on this board, or "" if nothing did."""
    try:
        with guarded(file):
            solution = solution_class(file)
    except (Exception, SystemExit) as error:
        return f"{file.name} does not load:\n{describe(error, file)}"
    board = to_board(case.puzzle)
    try:
        with guarded(file):
            solution().solveSudoku(board)
        fault = find_fault(case.puzzle, board)
    except pytest.fail.Exception as out_of_time:
        fault = str(out_of_time)
    except (Exception, SystemExit) as error:
        fault = describe(error, file)
    return fault and report(file, case, board, fault)


def what_it_needs(case: Case) -> str:
    if case in LADDER:
        return case.needs
    if case.grade != "naked_single":
        return "go on, as by a guess, when every blank has several digits that fit"
    return ""


def report(file: Path, case: Case, board: Board, fault: str) -> str:
    parts = [f'On the board "{case.name}": {fault}']
    if needs := what_it_needs(case):
        parts.append(
            f"This board needs a solver to {needs}.\n"
            "That is a fact about the board: the cause may be something else."
        )
    if is_board(board):
        cells = [repr(cell).strip("'")[:8] for cell in chain(*board)]
        blanks = [pos for pos in range(81) if case.puzzle[pos] == "."]
        parts.append("The board as it was left, with the puzzle's blanks in brackets:")
        parts.append(marked_grid(cells, blanks))
    parts.append(f"To find the line, in a full clone:\n  sudoku-kata judge {file.name}")
    return "\n\n".join(parts)
