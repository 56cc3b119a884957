"""Benchmarks of design choices, beside their alternatives: make bench-choices."""

import pytest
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


@pytest.mark.benchmark(group="design choices, beside solution.py on leetcode-example")
@pytest.mark.parametrize("solver", [solution.Solution, Slices], ids=["table", "slices"])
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
