"""The facts on full-sized puzzles, and of other styles. test_judge.py has the usual slips."""

import re
from pathlib import Path

import pytest
from sudoku_kata.cases import CASES
from sudoku_kata.cases.harness.worker import Worker

from sudoku_kata.judge.facts import find_facts

LEARNERS = Path(__file__).parents[1] / "learners"

pytestmark = pytest.mark.thorough


def finding(solver, name):
    with Worker(str(solver), 10) as worker:
        return find_facts(worker, CASES[name].puzzle, CASES[name].answer)


@pytest.mark.parametrize(
    ("learner", "said", "not_said"),
    [
        ("wrong_box_corner", "the 8 that r1c6 needs, which nothing forbade", "erased"),
        ("never_tries_nine", "It never wrote any 9", "erased"),
        ("never_erases_wrong_box", "it passed over", "read that cell"),
    ],
)
def test_it_says_no_more_than_the_record_shows(learner, said, not_said):
    text = str(finding(LEARNERS / f"{learner}.py", "leetcode-example"))
    assert said in text and not_said not in text


def test_a_sound_search_that_is_slow_has_no_slip():
    assert finding(LEARNERS / "right_sets.py", "anti-backtracking") is None


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("while True: board[0][0] = '1'; board[0][0] = '.'", "again and again"),
        ("board[0][0] = '5'\n        while True: pass", "on and on in the loop of line 7"),
        ("own = answer", "It solved a copy, in `answer`"),
        ("board[0][1] = '.'", "It changed the clue in r1c2"),
        ("board[0][0] = '1'; board[:] = answer\n        raise ValueError", "was solved, but"),
    ],
)
def test_other_ways_to_fail(write_solver, line, said):
    assert said in str(finding(write_solver(line), "one-screen"))


@pytest.mark.parametrize(
    ("line", "false"),
    [
        ("board[0][0] = '1'; board[0][7] = '9'; board[0][0] = '5'", "Every digit is right"),
        (
            "board[0][0] = '1'; board[2][0] = '5'; board[0][0] = board[2][0] = '.'",
            "nothing forbade",
        ),
        ("board[2][0] = '5'", "went on past"),
        ("board = None", "copy"),
    ],
)
def test_what_the_run_did_not_show_is_not_said(write_solver, line, false):
    assert false not in str(finding(write_solver(f"answer = None; {line}"), "one-screen"))


@pytest.mark.parametrize("name", ["wrong_box_corner", "checks_after_writing", "half_undo"])
@pytest.mark.parametrize("case", ["needs-undo", "every-unit", "leetcode-example"])
def test_no_fact_is_a_guess(name, case):
    assert not re.search(r"\b(may|as if)\b", str(finding(LEARNERS / f"{name}.py", case)))
