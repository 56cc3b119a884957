"""The suite and the benchmarks that the solvers share.

pytest                     test the solvers, and time naive beside rules
pytest -x -k mine          test your own mine.py, from the easiest board on
pytest --benchmark-only    time all the solvers
"""

from copy import deepcopy

import pytest

from cases import CASES, LADDER, ORDINARY, PROOF, find_fault, to_board, to_cells
from cases.guard import failure_report, guarded, guarded_rounds
from cases.leetcode import MINE, SOLVER_FILES, solution_class

pytest_plugins = ["cases.plugin"]  # it prints the table of times

FILES = {solver: file for solver, file in (SOLVER_FILES | {"mine": MINE}).items() if file.exists()}
OURS = [solver for solver in FILES if solver != "mine"]
CHECKING = [solver for solver in OURS if solver != "fewest"]  # variants/fewest.py checks nothing
EXAMPLE = CASES["leetcode-example"].puzzle

checking_solvers = pytest.mark.parametrize("solver", CHECKING)


def solve(solver, board):
    with guarded(FILES[solver]):  # a solver that loops is stopped
        Solution = solution_class(FILES[solver])
        return Solution().solveSudoku(board)


def is_within_reach(solver, case):
    """Some boards would take a simple search seconds, or far longer."""
    if solver in ("naive", "mine"):
        return case.naive == "quick"
    return solver != "fewest" or not case.name.startswith("trap-")


def each_case(solvers, *verdicts):
    """Run a test for each of these solvers on each case with one of these verdicts."""
    pairs = [
        pytest.param(solver, case, id=f"{solver}-{case.name}")
        for solver in solvers
        for case in CASES.values()
        if case.verdict in verdicts and is_within_reach(solver, case)
    ]
    return pytest.mark.parametrize(("solver", "case"), pairs)


def refusal(solver, board):
    """The message with which the board is refused. It must be left exactly as it was."""
    before = deepcopy(board)
    with pytest.raises(ValueError) as error:
        solve(solver, board)
    assert board == before
    return str(error.value)


# ---- Your own solver. As on LeetCode, it gets only valid boards with one solution.

if "mine" in FILES:

    @pytest.mark.parametrize("case", LADDER + PROOF + ORDINARY, ids=lambda case: case.name)
    def test_mine(case):
        if report := failure_report(MINE, case):  # it solves the board, and checks the answer
            pytest.fail(report, pytrace=False)


# ---- What our solvers promise


@each_case(OURS, "unique", "several")
def test_fills_the_callers_own_rows(solver, case):
    board = to_board(case.puzzle)
    rows = list(board)
    assert solve(solver, board) is None
    assert find_fault(case.puzzle, board) == ""
    assert all(row is same for row, same in zip(board, rows))
    assert case.verdict == "several" or to_cells(board) == case.answer


@each_case(CHECKING, "none")
def test_refuses_a_board_with_no_solution(solver, case):
    assert refusal(solver, to_board(case.puzzle)) == "the board has no solution"


@each_case(CHECKING, "conflict")
def test_refuses_clues_that_clash(solver, case):
    assert refusal(solver, to_board(case.puzzle)).startswith("clues clash: ")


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
def test_names_clues_that_clash(solver, puzzle, clash):
    assert refusal(solver, to_board(puzzle)) == f"clues clash: {clash}"


@checking_solvers
@pytest.mark.parametrize("cell", [0, 5, "0", "", "12", None, "５", " ", 5.0, True, b"5", ["5"]])
def test_names_a_wrong_cell(solver, cell):
    board = to_board(EXAMPLE)
    board[2][4] = cell
    assert refusal(solver, board) == f"r3c5 must be '.' or one of {list('123456789')}, not {cell!r}"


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
def test_names_a_wrong_shape(solver, reshape, message):
    assert refusal(solver, reshape(to_board(EXAMPLE))).startswith(message)


# ---- Benchmarks

ROUNDS = {"nearly-full": 200, "leetcode-example": 25, "inkala-2012": 5, "leetcode-slow": 25}


def pytest_generate_tests(metafunc):
    """Plain pytest times naive and rules. With --benchmark-only, the other solvers join them."""
    if metafunc.function is test_speed:
        wants_all = metafunc.config.option.benchmark_only
        metafunc.parametrize("name", ROUNDS)
        metafunc.parametrize("solver", FILES if wants_all else ["naive", "rules"])


def test_speed(benchmark, pytestconfig, name, solver):
    case, board = CASES[name], []
    rounds = ROUNDS[name] if is_within_reach(solver, case) else 1
    rounds = max(rounds, pytestconfig.option.benchmark_min_rounds)  # pedantic ignores that flag
    benchmark.group = name

    with guarded_rounds(FILES[solver]) as restart_clock:
        Solution = solution_class(FILES[solver])

        def fresh_board():  # for each round, or a solved board would be timed doing nothing
            board[:] = to_board(case.puzzle)
            restart_clock()  # the time limit is for each round

        benchmark.pedantic(lambda: Solution().solveSudoku(board), setup=fresh_board, rounds=rounds)
    assert to_cells(board) == case.answer
