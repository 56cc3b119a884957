"""Known results on public puzzle sets, which the project does not hold: make test SETS=folder."""

import json

import pytest
from sudoku_kata.cases import find_fault, to_board, to_cells
from sudoku_kata.variants import bitboard

import solution_rules
from solution_rules import RULES, candidates
from sudoku_kata.reader.sources import puzzles_from

both_solvers = pytest.mark.parametrize(
    "solver", [solution_rules, bitboard], ids=["rules", "bitboard"]
)


def puzzles(path):
    return [puzzle.cells for puzzle in puzzles_from([str(path)])]


@pytest.mark.parametrize(
    ("name", "size"), [("euler96", 50), ("top95", 95), ("clue17", 1000), ("forum375", 375)]
)
@both_solvers
def test_every_puzzle_is_solved(solver, sets, name, size):
    found = puzzles(sets / f"{name}.txt")
    assert len(found) == size
    for puzzle in found:
        board = to_board(puzzle)
        solver.Solution().solveSudoku(board)
        assert find_fault(puzzle, board) == ""


@both_solvers
def test_every_count_of_solutions(solver, sets):
    lines = (sets / "counted.txt").read_text().split()
    assert len(lines) == 43
    for line in lines:
        puzzle, count, *answer = line.split(":")
        found = list(map(to_cells, solver.solutions(to_board(puzzle))))
        assert len(found) == len(set(found)) == int(count)
        assert not any(find_fault(puzzle, to_board(cells)) for cells in found)
        assert not answer or answer == found


@pytest.mark.parametrize(
    ("name", "counts"),
    [
        ("euler96", [12, 40, 44, 48, 49]),
        ("top95", [0, 0, 0, 14, 24]),
        ("clue17", [0, 451, 550, 797, 841]),
    ],
)
def test_puzzles_finished_with_no_guess(sets, name, counts):
    boards = list(map(to_board, puzzles(sets / f"{name}.txt")))
    for rule_count, expected in enumerate(counts, 1):
        results = (candidates(board, RULES[:rule_count]).values() for board in boards)
        assert sum(all(isinstance(mark, str) for mark in marks) for marks in results) == expected


@pytest.mark.parametrize("options", [[], ["--solver", "rules"], ["--solver", "fewest"]])
def test_project_euler_96(sets, kata, options):
    code, out, _ = kata("solve", sets / "euler96.txt", "--euler", *options)
    assert (code, out.split()[-1]) == (0, "24702")


def test_compare_by_rule(sets, kata):
    summary = json.loads(kata("compare", sets / "euler96.txt", "--by-rule", "--json").out)[
        "summary"
    ]
    assert [figures["guess_free"] for figures in summary.values()][:5] == [12, 40, 44, 48, 49]
