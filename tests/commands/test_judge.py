"""`sudoku-kata judge`. tests/learners holds solvers with the slips that learners make."""

import csv
import json
import re
import shlex
import sys
from pathlib import Path

import pytest

from sudoku_kata.boards import SMALL

LEARNERS = Path(__file__).parents[1] / "learners"
NEVER_WROTE = "It never wrote a digit to the board"
SOLVED_THEN = "The board was solved, and then"
WRONG = {
    "no_undo": "while r1c6 still held its trial 9, and then read that cell",
    "no_box_check": "already had it, in box",
    "compares_ints": "It kept 1 in r2c4",
    "column_skips_a_row": "already had it, in column",
    "wrong_box_corner": "did not go on to the 2 that r2c4 needs",
    "checks_after_writing": "it did not go on to",
    "never_erases_wrong_box": "before the board is full",
    "never_tries_nine": "that r8c7 needs. It never wrote any 9",
    "half_undo": "did not go on to the 1 that r3c1 needs",
    "no_base_case": f"{SOLVED_THEN} r9c9 was undone",
    "undone_then_returned": f"{SOLVED_THEN} r9c9 was undone",
    "drops_a_return": SOLVED_THEN,
    "skips_a_stuck_cell": "past r1c8, where no digit fits",
    "singles_only": "Every digit is right, but it stops before the board is full",
    "not_started": NEVER_WROTE,
    "one_set_nine_times": NEVER_WROTE,
    "only_nine": NEVER_WROTE,
    "solves_a_copy": "line 3 rebinds the board",
    "writes_ints": "r1c1 holds the int 1: cells are strings",
    "ints_wrapped": 'line 11 compares with 0, but a blank is "." here, never 0',
    "class_state": "A fresh load of the file solves this board",
    "endless_recursion": "RecursionError on line",
    "recursion_as_loop": "RecursionError on line",
    # It raises the recursion limit, and before Python 3.11 each call takes room on the C stack.
    "compares_for_assigns": NEVER_WROTE if sys.version_info >= (3, 11) else "process died",
    "copy_no_backup": NEVER_WROTE,
    "no_advance": "did not go on to the 2 that r2c4 needs",
    "cell_not_put_back": "it did not go on to",
    "two_slips": "r1c1 is still blank",
    "true_division": "TypeError on line 22, `if board[3*(r/3)",
    "python_two": "name 'xrange' is not defined. That is Python 2",
    "asks_to_press_enter": "EOFError on line 27, `input(",
}
LIKELY_SLIPS = {
    "no_undo": "is not erased",
    "class_state": "keeps the last case's state",
    **dict.fromkeys(["no_base_case", "undone_then_returned", "drops_a_return"], "is not returned"),
}
BROKEN = {
    "wrong_method_name.py": "solveSudoku, which Solution lacks; it has solve_sudoku, solve and ok",
    "plain_function.py": "it has fits and solve, but no Solution class",
    "stdin_driver.py": "line 28, `cells = [int(x) for x in input().split()]`, reads input",
    "slow_demo.py": "was still running after 0.5 s. A judge runs the file as a script",
    "notebook.ipynb": "this is a notebook",
}
SLOW_IN_READING_ORDER = [
    "right_but_slow",
    "right_sets",
    "right_between_markers",
    "right_but_prints",
]
SLOW = [*SLOW_IN_READING_ORDER, "writes_on_success", "already_fewest"]
FAST = ["right_never_erases", "uses_sortedcontainers"]


@pytest.fixture(autouse=True)
def no_mending(monkeypatch):
    """test_mending.py has the search. These are the facts that serve where it finds nothing."""
    monkeypatch.setattr("sudoku_kata.watching.judging.find_mend", lambda *_: None)


def judged(kata, path, *options):
    code, out, _ = kata("judge", path, "--json", *options)
    (result,) = json.loads(out)
    assert (result["line"], result["fix"]) == (None, None)
    return code, result["verdict"], result["message"]


def test_every_learner_is_tested():
    tested = {*WRONG, *SLOW, *FAST, *(Path(name).stem for name in BROKEN)}
    assert {path.stem for path in LEARNERS.glob("*.*py*")} == tested


@pytest.mark.parametrize("name", WRONG)
def test_the_facts_of_a_wrong_file(kata, name):
    code, verdict, message = judged(kata, LEARNERS / f"{name}.py", "--time-limit", 2)
    facts, _, slip = message.partition("Likely slip")
    assert (code, verdict) == (1, "wrong") and WRONG[name] in facts
    assert LIKELY_SLIPS[name] in slip if name in LIKELY_SLIPS else not slip


@pytest.mark.parametrize("name", ["no_box_check", "column_skips_a_row", "no_undo", "half_undo"])
def test_the_words_and_the_board_speak_of_the_same_cells(kata, name):
    out = kata("judge", LEARNERS / f"{name}.py").out
    rows = re.findall(r"(?m)^r\d .*", out)
    cells = [cell for row in rows for cell in row.replace("|", "").split()[1:]]
    marked = {f"r{pos // 9 + 1}c{pos % 9 + 1}" for pos, cell in enumerate(cells) if "[" in cell}
    assert marked and set(re.findall(r"r\dc\d", out)) == marked


@pytest.mark.thorough
@pytest.mark.parametrize("name", SLOW)
def test_a_right_file_that_is_slow(kata, name):
    code, out, err = kata("judge", LEARNERS / f"{name}.py", "--time-limit", "3")
    assert code == 0 and ": slow. Right" in " ".join(out.split())
    assert ("variants/fewest.py" in out) == (name in SLOW_IN_READING_ORDER)
    assert "over 3 s" in " ".join(out.split()) and len(err.splitlines()) <= 22


@pytest.mark.thorough
@pytest.mark.parametrize("name", FAST)
def test_a_fast_file_has_its_times_beside_ours(kata, monkeypatch, name):
    monkeypatch.setattr("sudoku_kata.watching.judging.SLOW", 10)  # the machine may be busy
    code, out, _ = kata("judge", LEARNERS / f"{name}.py")
    assert code == 0 and ": pass. Right on every board" in " ".join(out.split())
    assert "yours rules fewest bitboard" in " ".join(out.split())


@pytest.mark.parametrize("name", BROKEN)
def test_a_broken_file(kata, monkeypatch, name):
    monkeypatch.setattr("sudoku_kata.running.worker.LOADING_LIMIT", 0.5)
    code, verdict, message = judged(kata, LEARNERS / name, "--time-limit", 0.5)
    assert (code, verdict) == (1, "broken") and BROKEN[name] in message


def test_the_lines_offered_for_a_plain_function_work(kata):
    lines = judged(kata, LEARNERS / "plain_function.py")[2].partition("\n")[2]
    Path("mine.py").write_text((LEARNERS / "plain_function.py").read_text() + lines)
    assert lines in kata("judge", LEARNERS / "plain_function.py").out
    assert kata("solve", "leetcode-example", "--solver", "mine.py").code == 0


def test_a_class_as_csv(kata, write_solver):
    write_solver("board[:] = answer", "=ann.py")
    write_solver("pass", "bob.py")
    Path("cy.ipynb").write_text("{}")
    code, out, err = kata("judge", ".", "--csv")
    heads, right, wrong = csv.reader(out.splitlines(), quoting=csv.QUOTE_NONNUMERIC)
    assert heads[:5] == ["file", "verdict", "message", "line", "seconds_leetcode_slow"]
    assert right[:2] == ["'=ann.py", "pass"] and [type(time) for time in right[4:]] == [float] * 3
    assert wrong[:2] == ["bob.py", "wrong"] and wrong[3:] == [""] * 4
    assert (code, err) == (1, "cy.ipynb: not judged, since it is a notebook\n")


def test_the_first_board_has_blank_corners():
    assert SMALL[0].puzzle[0] == SMALL[0].puzzle[-1] == "."


def test_the_suggested_trace_and_solve_give_the_same_cause(kata):
    out = kata("judge", LEARNERS / "no_undo.py").out
    _, _, finding, step, board, command = out.split("\n\n")
    assert step.endswith("in which line 11 wrote 6 in r1c1:") and board.count("[") == 2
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
    assert result["verdict"] == "wrong" and "never wrote a digit" in result["message"]


def test_nothing_to_judge(kata):
    assert kata("judge", "gone.py") == (2, "", "sudoku-kata: gone.py: no such file or folder\n")
    assert kata("judge", ".") == (2, "", "sudoku-kata: .: this folder holds no .py file\n")
