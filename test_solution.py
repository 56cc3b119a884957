"""The suite and the benchmarks that the four solvers share: make test, make bench."""

from copy import deepcopy

import pytest
from sudoku_kata.variants import bitboard, fewest

import solution
import solution_rules
from sudoku_kata.boards import to_board, to_cells
from sudoku_kata.catalog import CASES
from sudoku_kata.checker import find_fault

SOLVERS = {"naive": solution, "rules": solution_rules, "fewest": fewest, "bitboard": bitboard}
GUARDED = ["naive", "rules", "bitboard"]  # fewest.py trusts its board
EXAMPLE = CASES["leetcode-example"].puzzle

guarded_solvers = pytest.mark.parametrize("solver", GUARDED)


def solve(solver, board):
    return SOLVERS[solver].Solution().solveSudoku(board)


def is_within_reach(solver, case):
    if solver == "naive":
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


# ---- The contract


@each_case(SOLVERS, "unique", "several")
def test_fills_the_callers_own_rows(solver, case):
    board = to_board(case.puzzle)
    rows = list(board)
    assert solve(solver, board) is None
    assert find_fault(case.puzzle, board) == ""
    assert all(row is same for row, same in zip(board, rows))
    assert case.verdict == "several" or to_cells(board) == case.answer


@each_case(GUARDED, "none")
def test_refuses_a_board_with_no_solution(solver, case):
    assert refusal(solver, to_board(case.puzzle)) == "the board has no solution"


@each_case(GUARDED, "conflict")
def test_refuses_clues_that_clash(solver, case):
    assert refusal(solver, to_board(case.puzzle)).startswith("clues clash: ")


@guarded_solvers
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


@guarded_solvers
@pytest.mark.parametrize("cell", [0, 5, "0", "", "12", None, "５", " ", 5.0, True, b"5", ["5"]])
def test_names_a_wrong_cell(solver, cell):
    board = to_board(EXAMPLE)
    board[2][4] = cell
    assert refusal(solver, board) == f"r3c5 must be '.' or one of {list('123456789')}, not {cell!r}"


@guarded_solvers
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

ROUNDS = {"nearly-full": 200, "leetcode-example": 25, "inkala-2012": 10, "leetcode-slow": 25}


@pytest.mark.benchmark
@pytest.mark.parametrize("solver", SOLVERS)
@pytest.mark.parametrize("name", ROUNDS)
def test_speed(benchmark, pytestconfig, name, solver):
    case, board = CASES[name], []

    def fresh_board():  # for each round, or a solved board would be timed doing nothing
        board[:] = to_board(case.puzzle)

    benchmark.group = name
    rounds = ROUNDS[name] if is_within_reach(solver, case) else 1
    rounds = max(rounds, pytestconfig.option.benchmark_min_rounds)  # pedantic ignores that flag
    benchmark.pedantic(solve, (solver, board), setup=fresh_board, rounds=rounds)
    assert to_cells(board) == case.answer
