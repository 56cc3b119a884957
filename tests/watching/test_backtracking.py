"""The steps of the naive solver, and of solvers of other shapes."""

import pytest

from sudoku_kata.boards import PEERS
from sudoku_kata.catalog import CASES
from sudoku_kata.running.loading import read
from sudoku_kata.running.results import Ending
from sudoku_kata.running.worker import Worker
from sudoku_kata.watching.backtracking import MOST_STEPS, watch_board
from sudoku_kata.watching.records import keep_steps, watch

CASE = CASES["one-screen"]


@pytest.fixture(scope="module")
def naive():
    with Worker("naive", 30) as worker:
        yield worker


@pytest.mark.parametrize("name", ["one-screen", "naked-single-5", "empty"])
def test_the_steps_replay_to_the_answer_and_add_up_to_the_counts(naive, name):
    puzzle = CASES[name].puzzle
    run, counts, steps, _ = keep_steps(naive, watch_board, puzzle, MOST_STEPS)
    cells, guesses = list(puzzle), 0
    for kind, pos, digit, _, _, holder, _ in steps:
        if kind == "refuse":
            assert holder in PEERS[pos] and cells[holder] == digit
        elif kind == "write":
            valid = set("123456789") - {cells[peer] for peer in PEERS[pos]}
            assert cells[pos] == "." and digit in valid
            cells[pos] = digit
            guesses += digit != max(valid)
        elif kind == "undo":
            assert cells[pos] == digit
            cells[pos] = "."
    kinds = [step.kind for step in steps]
    assert run.ending is Ending.SOLVED and run.cells == "".join(cells)
    assert counts["calls"] == kinds.count("clue") + kinds.count("blank") + 1
    assert (counts["digits"], counts["undos"]) == (kinds.count("write"), kinds.count("undo"))
    assert counts["guesses"] == guesses
    assert watch(naive, watch_board, puzzle).counts == counts


def test_each_step_has_its_own_line_of_helper(naive):
    steps = keep_steps(naive, watch_board, CASE.puzzle, MOST_STEPS).steps[:-1]
    assert {step.kind: read("naive").quote(step.line).split("  #")[0] for step in steps} == {
        "clue": "return self.helper(board, pos + 1)",
        "blank": "for candidate in DIGITS:",
        "refuse": "if self.isValid(board, pos, candidate):",
        "write": "board[row][col] = candidate",
        "undo": "board[row][col] = BLANK",
        "dead_end": "return False",
        "solved": "return True",
    }


@pytest.mark.parametrize(
    "line",
    [
        "board[:] = answer",
        "for row, solved in zip(board, answer): row[:] = solved",
        "board[:] = own = deepcopy(board); [*map(setitem, own, repeat(slice(9)), answer)]",
        "copied = deepcopy(board); copied[0][0] = '9'; board[:] = answer",
    ],
)
def test_writes_are_seen_however_they_are_made(write_solver, line):
    with Worker(write_solver(line), 10) as worker:
        run, _, steps, _ = keep_steps(worker, watch_board, CASE.puzzle, MOST_STEPS)
    assert run.ending is Ending.SOLVED
    assert [step[1:4] for step in steps[:-1]] == [
        (0, "5", 6),
        (7, "1", 6),
        (18, "1", 6),
        (19, "9", 6),
    ]
