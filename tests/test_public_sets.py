"""Known results on public puzzle sets, which the project does not hold: make test SETS=folder."""

import pytest

from solution_rules import RULES, Solution, candidates, solutions
from sudoku_kata.boards import to_board, to_cells
from sudoku_kata.checker import find_fault
from sudoku_kata.sources import puzzles_from


def puzzles(path):
    return [puzzle.cells for puzzle in puzzles_from([str(path)])]


@pytest.mark.parametrize(
    ("name", "size"), [("euler96", 50), ("top95", 95), ("clue17", 1000), ("forum375", 375)]
)
def test_every_puzzle_is_solved(sets, name, size):
    found = puzzles(sets / f"{name}.txt")
    assert len(found) == size
    for puzzle in found:
        board = to_board(puzzle)
        Solution().solveSudoku(board)
        assert find_fault(puzzle, board) is None


def test_every_count_of_solutions(sets):
    lines = (sets / "counted.txt").read_text().split()
    assert len(lines) == 43
    for line in lines:
        puzzle, count, *answer = line.split(":")
        found = list(map(to_cells, solutions(to_board(puzzle))))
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


def test_project_euler_96(sets, kata):
    code, out, _ = kata("solve", sets / "euler96.txt", "--euler")
    assert (code, out.split()[-1]) == (0, "24702")


def test_compare_by_rule(sets, kata):
    rows = kata("compare", sets / "euler96.txt", "--by-rule").out.splitlines()[2:7]
    assert [row.split()[-4] for row in rows] == ["12", "40", "44", "48", "49"]
