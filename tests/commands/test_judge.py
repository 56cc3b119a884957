"""`sudoku-kata judge`. tests/learners holds solvers with the slips that learners make."""

import json
import shlex
from pathlib import Path

import pytest

from sudoku_kata.commands import judge

LEARNERS = Path(__file__).parents[1] / "learners"
PASSED_OVER = "and nothing forbade it"
NEVER_WROTE = "It never wrote a digit to the board"
WRONG = {
    "no_undo": ["It went back to", "still held its trial", "a missing undo"],
    "no_box_check": ["It kept", "its check of the box is missing"],
    "compares_ints": ["It kept 1 in r2c4", "its check of the row, column and box"],
    "column_skips_a_row": ["It kept", "its check of the column is missing or wrong"],
    "wrong_box_corner": ["r2c4 needed 2", PASSED_OVER, "refuses a digit that fits"],
    "checks_after_writing": ["r1c1 needed 1", PASSED_OVER, "made after the write"],
    "never_erases_wrong_box": [PASSED_OVER, "refuses a digit that fits"],
    "never_tries_nine": ["r8c7 needed 9", "It never wrote the digit 9 anywhere"],
    "half_undo": ["r3c1 needed 1", "written and erased 1 in r1c1", "may still remember"],
    "no_base_case": ["The board was solved, and then r9c9 was undone"],
    "undone_then_returned": ["The board was solved, and then r9c9 was undone"],
    "drops_a_return": ["The board was solved, and then", "after a recursive call"],
    "skips_a_stuck_cell": ["past r1c8, which it could not fill"],
    "singles_only": ["Every digit is right, but it stops before the board is full"],
    "not_started": [NEVER_WROTE],
    "one_set_nine_times": [NEVER_WROTE],
    "solves_a_copy": ["line 3 rebinds the board"],
    "writes_ints": ["r1c1 holds the int 1: cells are strings"],
    "class_state": ["state is left from the previous case"],
    "endless_recursion": ["RecursionError on line", NEVER_WROTE],
    "true_division": ["TypeError on line 22, `if board[3*(r/3)"],
    "python_two": ["NameError on line 3, `rows = [set() for _ in xrange(9)]"],
}
SLOW = [
    "right_but_slow",
    "right_sets",
    "right_between_markers",
    "right_but_prints",
    "writes_on_success",
]


def judged(kata, name, *options):
    code, out, _ = kata("judge", LEARNERS / f"{name}.py", "--json", *options)
    (result,) = json.loads(out)
    return code, result["verdict"], result["message"]


def test_every_learner_is_tested():
    tested = {*WRONG, *SLOW, "right_never_erases", "wrong_method_name"}
    assert {path.stem for path in LEARNERS.glob("*.py")} == tested


@pytest.mark.parametrize("name", WRONG)
def test_a_slip_is_told(kata, name):
    code, verdict, message = judged(kata, name)
    assert (code, verdict) == (1, "wrong")
    assert [part for part in WRONG[name] if part not in message] == []
    assert ("missing undo" in message) == (name == "no_undo") and "returned a board" not in message


@pytest.mark.thorough
@pytest.mark.parametrize("name", SLOW)
def test_a_right_file_that_is_slow(kata, name):
    code, out, err = kata("judge", LEARNERS / f"{name}.py", "--time-limit", "3")
    assert code == 0 and ": slow. Right" in " ".join(out.split()) and "variants/fewest.py" in out
    assert "anti-backtracking over 3 s" in " ".join(out.split())
    assert len(err.splitlines()) <= 22


@pytest.mark.thorough
def test_a_pass_shows_its_times_beside_ours(kata):
    code, out, _ = kata("judge", LEARNERS / "right_never_erases.py")
    assert code == 0 and ": pass. Right on every board" in " ".join(out.split())
    assert "yours rules fewest bitboard" in " ".join(out.split())


def test_a_wrong_name_is_broken(kata):
    message = "the judge calls solveSudoku, which Solution lacks; it has solve_sudoku, solve and ok"
    assert judged(kata, "wrong_method_name") == (1, "broken", message)


def test_the_first_board_has_blank_corners():
    assert judge.SMALL[0].puzzle[0] == judge.SMALL[0].puzzle[-1] == "."


def test_the_suggested_trace_and_solve_give_the_same_cause(kata):
    out = kata("judge", LEARNERS / "no_undo.py").out
    _, finding, step, board, command = out.split("\n\n")
    assert step.endswith("on line 11: board[r][c] = d") and board.count("[") == 2
    _, _, *args = shlex.split(command.splitlines()[1])
    assert finding in kata("trace", *args).out and finding in kata("solve", *args).out


def test_a_class_goes_on_past_a_crash_and_an_endless_loop(kata, write_solver):
    write_solver("while True: pass", "ann/solution.py")
    write_solver("import os; os._exit(1)", "bob/solution.py")
    write_solver("board[:] = answer", "cy/solution.py")
    write_solver("(", "di/solution.py")
    write_solver("pass", ".venv/solution.py")
    code, out, _ = kata("judge", ".", "--time-limit", "0.5")
    assert [line.split()[:2] for line in out.splitlines() if "solution.py " in line] == [
        ["ann/solution.py", "wrong"],
        ["bob/solution.py", "wrong"],
        ["cy/solution.py", "pass"],
        ["di/solution.py", "broken"],
    ]
    assert code == 1 and max(map(len, out.splitlines())) <= 80


def test_an_endless_loop_on_a_big_board_is_not_slowness(kata, write_solver):
    line = "board[:] = answer if str(board).count('.') < 40 else deque(iter(lambda: 0, 1), 0)"
    (result,) = json.loads(kata("judge", write_solver(line), "--json", "--time-limit", "0.3").out)
    assert result["verdict"] == "wrong" and "wrote no digit" in result["message"]


def test_nothing_to_judge(kata):
    assert kata("judge", "gone.py") == (2, "", "sudoku-kata: gone.py: no such file or folder\n")
    assert kata("judge", ".") == (2, "", "sudoku-kata: .: this folder holds no .py file\n")
