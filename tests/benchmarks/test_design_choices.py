"""Benchmarks of design choices, beside their alternatives: make bench-choices."""

import re

import pytest
from in_process import load
from sudoku_kata.cases import CASES, to_board

import solution

EXAMPLE = CASES["leetcode-example"]


def fresh_board(case):
    return lambda: ([to_board(case.puzzle)], {})


class Slices(solution.Solution):
    def isValid(self, board, pos, candidate):
        row, col = divmod(pos, 9)
        if candidate in board[row]:
            return False
        for line in board:
            if line[col] == candidate:
                return False
        top, left = row - row % 3, col - col % 3
        for line in board[top : top + 3]:
            if candidate in line[left : left + 3]:
                return False
        return True


class IndexLoops(solution.Solution):
    def isValid(self, board, pos, candidate):
        row, col = divmod(pos, 9)
        for i in range(9):
            if board[row][i] == candidate:
                return False
        for i in range(9):
            if board[i][col] == candidate:
                return False
        top, left = row - row % 3, col - col % 3
        for i in range(9):
            if board[top + i // 3][left + i % 3] == candidate:
                return False
        return True


@pytest.mark.benchmark(group="design choices, beside solution.py on leetcode-example")
@pytest.mark.parametrize(
    "solver", [solution.Solution, Slices, IndexLoops], ids=["table", "slices", "index-loops"]
)
def test_is_valid(benchmark, at_least, solver):
    def solve(board):
        solver().solveSudoku(board)
        return board

    solved = benchmark.pedantic(solve, setup=fresh_board(EXAMPLE), rounds=at_least(25))
    assert solved == to_board(EXAMPLE.answer)


@pytest.mark.benchmark(group="design choices, beside solution.py on leetcode-example")
@pytest.mark.parametrize("file", ["solution_rules.py", "variants/bitboard.py"])
def test_loading(benchmark, at_least, root, file):
    text, namespace = (root / file).read_text(), {}
    benchmark.pedantic(exec, (text, namespace), rounds=at_least(25))
    assert "Solution" in namespace


@pytest.mark.benchmark(group="the two ideas of fewest.py, on leetcode-slow")
@pytest.mark.parametrize("ideas", ["sets-alone", "sets-and-fewest-first"])
def test_fewest(benchmark, at_least, root, ideas):
    text, namespace, case = (root / "variants/fewest.py").read_text(), {}, CASES["leetcode-slow"]
    if ideas == "sets-alone":
        text, edits = re.subn(r"sorted\(blanks, .*", "blanks", text)
        assert edits == 1
    exec(text, namespace)

    def solve(board):
        namespace["Solution"]().solveSudoku(board)
        return board

    solved = benchmark.pedantic(solve, setup=fresh_board(case), rounds=at_least(1))
    assert solved == to_board(case.answer)


@pytest.mark.benchmark(group="beside the textbook scan, on leetcode-slow")
@pytest.mark.parametrize("file", ["solution.py", "tests/learners/right_but_slow.py"])
def test_scan(benchmark, at_least, root, file):
    solver, case = load(str(root / file)).names["Solution"], CASES["leetcode-slow"]

    def solve(board):
        solver().solveSudoku(board)
        return board

    solved = benchmark.pedantic(solve, setup=fresh_board(case), rounds=at_least(1))
    assert solved == to_board(case.answer)
