"""A learner's file: loaded as on the judge, and told what it got wrong."""

import os
import subprocess
import sys

import pytest

from sudoku_kata import InputError
from sudoku_kata.catalog import CASES
from sudoku_kata.judge import Judge

CASE, OTHER = CASES["one-screen"], CASES["guess-4"]
TEMPLATE = """\
from solution_rules import solutions
class Solution:
    seen = defaultdict(list)
    def solveSudoku(self, board: List[List[str]]) -> None:
        answer = next(solutions(board))
        {}
"""


@pytest.fixture
def write(tmp_path):
    def write(body, template=TEMPLATE):
        (tmp_path / "mine.py").write_text(template.format(body))
        return str(tmp_path / "mine.py")

    return write


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        ("board[:] = answer", ""),
        ("return answer", "r1c1 is still blank: solveSudoku returned a board, but the judge"),
        ("board = answer", "r1c1 is still blank: line 6 rebinds the board"),
        ("pass", "r1c1 is still blank: the board is unchanged"),
        ("board[:] = answer; board[0][7] = 1", "r1c8 holds the int 1: cells are strings"),
        ("board[:] = answer; board[0][1] = '9'", "r1c2 held the clue 3 and now holds '9'"),
        ("board[:] = answer; board[2][1] = '1'", "r3c2 holds 1, but the answer has 9"),
        ("board[:] = answer; board[2][1] = '12'", "r3c2 holds '12', which is not a digit"),
        ("board[:] = map(''.join, answer)", "the board is no longer 9 lists of 9 cells"),
        ("board[9]", "raised IndexError on line 6: list index out of range"),
        ("sys.exit(3)", "raised SystemExit on line 6: 3"),
    ],
)
def test_a_slip_is_recognised(write, body, fault):
    attempt = Judge(write(body)).attempt(CASE.puzzle, CASE.answer)
    assert attempt.fault.startswith(fault)
    assert attempt.cells == ("" if fault else CASE.answer)


def test_state_left_from_the_previous_case(write):
    judge = Judge(write("board[:] = self.seen.setdefault(0, answer)"))
    assert judge.attempt(CASE.puzzle).cells == CASE.answer
    assert judge.attempt(OTHER.puzzle).fault.startswith("state is left from the previous case")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("def solveSudoku(board): pass", "no Solution class"),
        ("class Solution: pass", "the Solution class has no solveSudoku method"),
        ("\nclass Solution\n", "line 2: syntax error"),
        ("from __future__ import annotations", "line 1: .*the judge puts its own imports first"),
        ("\nif __name__ == '__main__': 1 / 0", "while loading, ZeroDivisionError on line 2"),
    ],
)
def test_a_file_that_does_not_load(write, text, message):
    with pytest.raises(InputError, match=message):
        Judge(write(text, "{}"))


def test_a_missing_file_is_bad_input(kata):
    code, out, err = kata("solve", "full", "--solver", "nave")
    assert (code, out) == (2, "")
    assert (
        err == "sudoku-kata: nave: No such file or directory; a solver is naive, rules or a file\n"
    )


@pytest.mark.parametrize(
    ("body", "line"),
    [
        ("print('debug'); board[:] = answer", CASE.answer),
        ("import os; os._exit(0)", "wrong answer: the solver's process died"),
        ("while True: sum(range(10**12))", "gave up after 0.3 s"),
    ],
)
def test_nothing_that_a_solver_does_breaks_the_run(kata, write, body, line):
    options = ["--solver", write(body), "--time-limit", "0.3", "--format", "line"]
    assert kata("solve", CASE.name, *options).out == line + "\n"


def test_compare_reports_a_wrong_answer_and_no_time(kata, write):
    code, out, _ = kata("compare", CASE.name, "--solver", write("return answer"))
    assert code == 1 and out.splitlines()[5].split() == ["mine.py", "wrong"]
    assert "returned a board" in " ".join(out.split())


def test_the_suite_shows_the_board_and_the_first_wrong_cell(root, write):
    environment = os.environ | {"KATA_SOLUTION": write("board[:] = answer; board[0][2] = '1'")}
    command = [sys.executable, "-m", "pytest", "-x", "test_solution.py::test_passes_the_judge"]
    result = subprocess.run(command, cwd=root, env=environment, capture_output=True, text=True)
    assert result.returncode == 1
    assert "r1c3 holds 1, but the answer has 4" in result.stdout
    assert "  5  3 [1]|  6  7  8 |" in result.stdout
