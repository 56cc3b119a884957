"""Benchmarks of design choices, beside their alternatives: make bench-choices."""

import pytest
from sudoku_kata.cases import CASES, HOME, to_board

import solution
from cases.harness.benchmarks import Contestant, run_benchmark, solving_all

pytest_plugins = ["cases.harness.plugin"]

EXAMPLE = CASES["leetcode-example"]
ROUNDS = 25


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


def loading(file):
    text = (HOME / file).read_text()

    def load():
        exec(text, namespace := {})
        return namespace

    return lambda: load


CHECKS = {
    "table": Contestant(solving_all(solution.Solution, [EXAMPLE.puzzle]), ROUNDS),
    "slices": Contestant(solving_all(Slices, [EXAMPLE.puzzle]), ROUNDS),
}
LOADS = {
    "rules": Contestant(loading("solution_rules.py"), ROUNDS),
    "bitboard": Contestant(loading("variants/bitboard.py"), ROUNDS),
}


@pytest.mark.parametrize("solver", CHECKS)
def test_is_valid(benchmark, request, solver):
    benchmark.group = f"isValid on {EXAMPLE.name}"
    assert run_benchmark(request, solver, CHECKS) == [to_board(EXAMPLE.answer)]


@pytest.mark.parametrize("solver", LOADS)
def test_loading(benchmark, request, solver):
    benchmark.group = "loading the file"
    assert "Solution" in run_benchmark(request, solver, LOADS)
