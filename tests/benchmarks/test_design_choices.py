"""Benchmarks of design choices, which `make bench` runs after those of test_solution.py."""

import re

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
@pytest.mark.parametrize("file", ["solution_rules.py", "variants/bitboard.py"])
def test_loading(benchmark, root, file):
    benchmark.name = f"loading {file}"
    text, namespace = (root / file).read_text(), {}
    benchmark.pedantic(exec, (text, namespace), rounds=25)
    assert "Solution" in namespace


@pytest.mark.benchmark(group="the two ideas of fewest.py, on leetcode-slow")
@pytest.mark.parametrize("ideas", ["sets alone", "sets, and the fewest candidates first"])
def test_the_ideas_of_fewest(benchmark, root, ideas):
    benchmark.name = ideas
    text, namespace, case = (root / "variants/fewest.py").read_text(), {}, CASES["leetcode-slow"]
    if ideas == "sets alone":
        text, edits = re.subn(r"sorted\(blanks, .*", "blanks", text)
        assert edits == 1
    exec(text, namespace)
    board = to_board(case.puzzle)
    benchmark.pedantic(namespace["Solution"]().solveSudoku, (board,), rounds=1)
    assert board == to_board(case.answer)
