"""Benchmarks of two design choices, which `make bench` runs after those of test_solution.py."""

import pytest

import solution
from sudoku_kata.boards import to_board
from sudoku_kata.catalog import CASES

EXAMPLE = CASES["leetcode-example"]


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
@pytest.mark.parametrize("solver", [solution.Solution, IndexLoops])
def test_is_valid(benchmark, solver):
    benchmark.name = "with index loops in isValid" if solver is IndexLoops else "solution.py"

    def solve(board):
        solver().solveSudoku(board)
        return board

    solved = benchmark.pedantic(solve, setup=lambda: ([to_board(EXAMPLE.puzzle)], {}), rounds=25)
    assert solved == to_board(EXAMPLE.answer)


@pytest.mark.benchmark(group="design choices, beside solution.py on leetcode-example")
def test_loading(benchmark, root):
    benchmark.name = "loading solution_rules.py"
    text, namespace = (root / "solution_rules.py").read_text(), {}
    benchmark.pedantic(exec, (text, namespace), rounds=25)
    assert "Solution" in namespace
