"""The suite and the benchmarks that every solver shares. The Makefile sets two variables.

KATA_SOLUTION: a solver file of your own, to judge or to time.
KATA_PUZZLE: a source of puzzles, to time instead of the cases.
"""

import os
import shutil
import subprocess
from copy import deepcopy
from functools import cache

import pytest

from sudoku_kata import InputError, jobs
from sudoku_kata.boards import draw, to_board, to_cells
from sudoku_kata.catalog import CASES
from sudoku_kata.checker import find_fault
from sudoku_kata.compare import LADDER
from sudoku_kata.judge import BUILT_IN, Attempt, load
from sudoku_kata.measure import WATCHING_ALLOWANCE
from sudoku_kata.sources import puzzles_from
from sudoku_kata.terminal import printable
from sudoku_kata.worker import Crashed, OutOfTime, Worker

OWN_SOLVER = os.environ.get("KATA_SOLUTION")
OWN_PUZZLES = os.environ.get("KATA_PUZZLE")
TIME_LIMIT = 10
EXAMPLE = CASES["leetcode-example"].puzzle

both_solvers = pytest.mark.parametrize("solver", BUILT_IN)


def solve(solver, board):
    return BUILT_IN[solver]().solveSudoku(board)


def cases_with(*verdicts):
    return pytest.mark.parametrize(
        ("solver", "case"),
        [
            pytest.param(solver, case, id=f"{solver}-{case.name}")
            for solver in BUILT_IN
            for case in CASES.values()
            if case.verdict in verdicts and (solver == "rules" or case.naive == "quick")
        ],
    )


def refusal(solver, board):
    """The message with which the board is refused. It must be left exactly as it was."""
    before = deepcopy(board)
    with pytest.raises(ValueError) as error:
        solve(solver, board)
    assert board == before
    return str(error.value)


# ---- The contract


@cases_with("unique", "several")
def test_fills_the_callers_own_rows(solver, case):
    board = to_board(case.puzzle)
    rows = list(board)
    assert solve(solver, board) is None
    assert find_fault(case.puzzle, board) is None
    assert all(row is same for row, same in zip(board, rows))
    assert case.verdict == "several" or to_cells(board) == case.answer


@cases_with("none")
def test_refuses_a_board_with_no_solution(solver, case):
    assert refusal(solver, to_board(case.puzzle)) == "the board has no solution"


@cases_with("conflict")
def test_refuses_clues_that_clash(solver, case):
    assert refusal(solver, to_board(case.puzzle)).startswith("clues clash: ")


@both_solvers
@pytest.mark.parametrize(
    ("puzzle", "clash"),
    [
        (CASES["twin-ones"].puzzle, "r1c1 and r1c2 both hold 1"),
        (CASES["clash-in-row"].puzzle, "r1c2 and r1c3 both hold 9"),
        (CASES["full-with-clash"].puzzle, "r9c8 and r9c9 both hold 7"),
        ("4" + "." * 71 + "4" + "." * 8, "r1c1 and r9c1 both hold 4"),
        ("." * 60 + "2" + "." * 19 + "2", "r7c7 and r9c9 both hold 2"),
    ],
)
def test_names_clues_that_clash(solver, puzzle, clash):
    assert refusal(solver, to_board(puzzle)) == f"clues clash: {clash}"


@both_solvers
@pytest.mark.parametrize("cell", [0, 5, "0", "", "12", None, "５", " ", 5.0, True, b"5", ["5"]])
def test_names_a_wrong_cell(solver, cell):
    board = to_board(EXAMPLE)
    board[2][4] = cell
    assert refusal(solver, board) == f"r3c5 must be '.' or one of {list('123456789')}, not {cell!r}"


@both_solvers
@pytest.mark.parametrize(
    ("reshape", "message"),
    [
        (lambda rows: None, "the board must be a list of 9 rows"),
        (lambda rows: [], "the board must be a list of 9 rows"),
        (lambda rows: EXAMPLE, "the board must be a list of 9 rows"),
        (lambda rows: rows[:8], "the board must be a list of 9 rows"),
        (lambda rows: [*rows, ["."] * 9], "the board must be a list of 9 rows"),
        (lambda rows: [*rows[:8], rows[8][:8]], "row 9 must be a list of 9 cells"),
        (lambda rows: [rows[0] + ["."], rows[1][:8], *rows[2:]], "row 1 must be a list of 9 cells"),
        (lambda rows: [*rows[:8], None], "row 9 must be a list of 9 cells, not None"),
        (lambda rows: list(map("".join, rows)), "row 1 must be a list of 9 cells, not '53..7....'"),
        (lambda rows: list(map(tuple, rows)), "row 1 must be a list of 9 cells, not ('5', "),
        (lambda rows: [["."] * 9] * 9, "row 2 is the same list as an earlier row"),
    ],
)
def test_names_a_wrong_shape(solver, reshape, message):
    assert refusal(solver, reshape(to_board(EXAMPLE))).startswith(message)


# ---- The judge's contract alone: valid boards with one solution, one process, a time limit


@pytest.fixture(scope="module")
def worker():
    worker = Worker(OWN_SOLVER or "rules", TIME_LIMIT)
    yield worker
    worker.stop()


def lesson(attempt, puzzle):
    board = f"The board as it was left:\n\n{attempt.picture}\n\n" if attempt.picture else ""
    return f"{printable(attempt.fault)}\n\n{board}The puzzle:\n\n{draw([c + ' ' for c in puzzle])}"


@pytest.mark.parametrize(
    "name", [c.name for c in CASES.values() if c.verdict == "unique" and c.naive == "quick"]
)
def test_passes_the_judge(worker, name):
    case = CASES[name]
    try:
        attempt = worker.call(jobs.attempt, worker.solver, case.puzzle, case.answer)
    except InputError as error:
        raise pytest.fail.Exception(printable(str(error)), pytrace=False) from None
    except (OutOfTime, Crashed) as error:
        attempt = Attempt(0, fault=str(error))
    if attempt.fault:
        pytest.fail(lesson(attempt, case.puzzle), pytrace=False)
    assert attempt.cells == case.answer


# ---- Benchmarks

BENCHMARK_CASES = ["one-blank", *LADDER, "leetcode-slow"]


@cache
def solvable_puzzles(source):
    try:
        puzzles = list(puzzles_from([source]))
    except InputError as error:
        pytest.exit(printable(str(error)), returncode=2)
    for puzzle in puzzles:
        if message := jobs.classify(puzzle.cells).message:
            pytest.exit(printable(f"{puzzle.name}: {message}"), returncode=1)
    return [puzzle.cells for puzzle in puzzles]


def time_solver(benchmark, solver, puzzles, rounds):
    """Each round gets fresh boards: a solved one would be timed doing nothing."""
    solution, boards = load(solver), []

    def fresh_boards():
        boards[:] = map(to_board, puzzles)

    def solve_all():
        for board in boards:
            solution().solveSudoku(board)

    benchmark.pedantic(solve_all, setup=fresh_boards, rounds=rounds)
    assert not any(map(find_fault, puzzles, boards))


@pytest.mark.benchmark
@pytest.mark.parametrize("solver", [*BUILT_IN, OWN_SOLVER] if OWN_SOLVER else BUILT_IN)
@pytest.mark.parametrize("source", [OWN_PUZZLES] if OWN_PUZZLES else BENCHMARK_CASES)
def test_speed(benchmark, source, solver):
    puzzles, reach = solvable_puzzles(source), CASES[source].naive if source in CASES else ""
    if solver == "naive" and reach == "no":
        pytest.skip(f"{source} is out of the naive solver's reach")
    if solver == "naive" and reach == "slow":
        rounds, counts = 1, [jobs.count(solver, puzzles[0])]
    else:
        seconds, counts = rehearse(solver, puzzles, source)
        rounds = max(3, min(200, int(0.5 / seconds)))
    benchmark.group = f"{source}, {len(puzzles)} puzzles a round" if puzzles[1:] else source
    benchmark.name = os.path.basename(solver)
    for figure, values in zip(jobs.Counts._fields, zip(*counts)):
        if None not in values:
            benchmark.extra_info[figure] = sum(values)
            benchmark.name += f"  {figure} {sum(values):,}"
    time_solver(benchmark, solver, puzzles, rounds)


def rehearse(solver, puzzles, source):
    """The time and the counts, from a process that can be stopped, as a benchmark cannot."""
    worker, seconds = Worker(solver, TIME_LIMIT), 0
    try:
        for puzzle in puzzles:
            attempt = worker.call(jobs.attempt, solver, puzzle, None)
            seconds += attempt.seconds
            if attempt.fault:
                pytest.fail(lesson(attempt, puzzle), pytrace=False)
            if seconds > TIME_LIMIT and solver != "rules":
                raise OutOfTime
        allowance = WATCHING_ALLOWANCE * TIME_LIMIT
        return seconds, [worker.call(jobs.count, solver, p, limit=allowance) for p in puzzles]
    except OutOfTime:
        pytest.skip(f"{solver} takes over {TIME_LIMIT} s on {source}")
    except (InputError, Crashed) as error:
        pytest.exit(printable(str(error)), returncode=2)
    finally:
        worker.stop()


@pytest.mark.benchmark
@pytest.mark.skipif(not shutil.which("qqwing"), reason="qqwing is not installed")
@pytest.mark.parametrize("solver", ["rules", "qqwing"])
@pytest.mark.parametrize("turn", [1, 2, 3, 4])  # in turns, so that a slow spell hits both
def test_speed_against_qqwing(benchmark, solver, turn):
    graded = [case.puzzle for case in CASES.values() if case.verdict == "unique"]
    puzzles = solvable_puzzles(OWN_PUZZLES) if OWN_PUZZLES else graded
    puzzles = puzzles * (1 + 299 // len(puzzles))  # so that starting qqwing hardly counts
    benchmark.group = f"{OWN_PUZZLES or 'the cases'} against qqwing, {len(puzzles)} puzzles a round"
    benchmark.name = f"{solver}, turn {turn}"
    if solver == "rules":
        time_solver(benchmark, solver, puzzles, rounds=3)
        return
    command = ["qqwing", "--solve", "--one-line"]
    options = {"input": "\n".join(puzzles), "text": True, "timeout": 60 + len(puzzles) / 10}
    try:
        output = benchmark.pedantic(subprocess.check_output, (command,), options, rounds=3)
    except subprocess.TimeoutExpired:
        pytest.skip("qqwing stalls on these puzzles")
    answers = output.split()
    assert len(answers) == len(puzzles)
    assert not any(map(find_fault, puzzles, map(to_board, answers)))
