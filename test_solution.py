"""The suite and the benchmarks that the solvers share.

pytest                     test the solvers, and time naive beside rules
pytest -x -k mine          test your own mine.py, from the easiest board on
pytest --benchmark-only    time all the solvers
"""

import sys
from pathlib import Path

import pytest

sys.path.insert(0, str(Path(__file__).parent))  # as pytest does, but for --import-mode=importlib

from cases import CASES, find_fault, to_board, to_cells
from cases.catalog import PRESENT_FILES, traits_of
from cases.harness.benchmarks import Contestant, run_benchmark, solving_all
from cases.harness.learner_boards import BOARDS

pytest_plugins = ["cases.harness.fixtures", "cases.harness.plugin"]

OURS = [solver for solver in PRESENT_FILES if solver != "mine"]
CHECKING = [solver for solver in OURS if traits_of(solver).checks_its_board]
EXAMPLE = CASES["leetcode-example"].puzzle

checking_solvers = pytest.mark.parametrize("solver", CHECKING)


def is_within_reach(solver, case):
    """Some boards would take a simple search seconds, or far longer."""
    if traits_of(solver).goes_in_reading_order:
        return case.naive == "quick"
    return traits_of(solver).escapes_traps or not case.name.startswith("trap-")


def each_case(solvers, *verdicts):
    """Run a test for each of these solvers on each case with one of these verdicts."""
    pairs = [
        pytest.param(solver, case, id=f"{solver}-{case.name}")
        for solver in solvers
        for case in CASES.values()
        if case.verdict in verdicts and is_within_reach(solver, case)
    ]
    return pytest.mark.parametrize(("solver", "case"), pairs)


def refusal(solve, board):
    """The message with which the board is refused. It must be left exactly as it was."""
    reply = solve(board)
    assert reply.board == board
    return reply.refusal


# ---- Your own solver. As on LeetCode, it gets only valid boards with one solution.

if "mine" in PRESENT_FILES:

    @pytest.mark.parametrize("case", BOARDS, ids=lambda case: case.name)
    def test_mine(check_mine, case):
        check_mine(case)  # mine.py is judged once, and each test reports its own board


# ---- What our solvers promise. `solve` hands a copy of the board to a process that can be stopped.


@each_case(OURS, "unique", "several")
def test_fills_the_callers_own_rows(solve, case):
    reply = solve(to_board(case.puzzle))
    assert reply.refusal == ""
    assert find_fault(case.puzzle, reply.board) == ""
    assert reply.kept_rows and reply.returned is None
    assert case.verdict == "several" or to_cells(reply.board) == case.answer


@each_case(CHECKING, "none")
def test_refuses_a_board_with_no_solution(solve, case):
    assert refusal(solve, to_board(case.puzzle)) == "the board has no solution"


@each_case(CHECKING, "conflict")
def test_refuses_clues_that_clash(solve, case):
    assert refusal(solve, to_board(case.puzzle)).startswith("clues clash: ")


@checking_solvers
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
def test_names_clues_that_clash(solve, puzzle, clash):
    assert refusal(solve, to_board(puzzle)) == f"clues clash: {clash}"


@checking_solvers
@pytest.mark.parametrize("cell", [0, 5, "0", "", "12", None, "５", " ", 5.0, True, b"5", ["5"]])
def test_names_a_wrong_cell(solve, cell):
    board = to_board(EXAMPLE)
    board[2][4] = cell
    assert refusal(solve, board) == f"r3c5 must be '.' or one of {list('123456789')}, not {cell!r}"


@checking_solvers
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
def test_names_a_wrong_shape(solve, reshape, message):
    assert refusal(solve, reshape(to_board(EXAMPLE))).startswith(message)


# ---- Benchmarks

ROUNDS = {"nearly-full": 25, "leetcode-example": 25, "inkala-2012": 7, "leetcode-slow": 7}


def pytest_generate_tests(metafunc):
    """Plain pytest times naive and rules. With --benchmark-only, the other solvers join them."""
    if metafunc.function is test_speed:
        wants_all = metafunc.config.getoption("benchmark_only", False)
        metafunc.parametrize("name", ROUNDS)
        metafunc.parametrize("solver", PRESENT_FILES if wants_all else ["naive", "rules"])


def test_speed(benchmark, request, classes_to_time, name, solver):
    """The solvers take turns. One that is wrong, or over the cut-off, is skipped."""
    case, contestants = CASES[name], {}
    for each, Solution in classes_to_time.items():
        rounds = ROUNDS[name] if is_within_reach(each, case) else 1
        contestants[each] = Contestant(solving_all(Solution, [case.puzzle]), rounds)
    benchmark.group = name
    (board,) = run_benchmark(request, solver, contestants)
    assert to_cells(board) == case.answer
