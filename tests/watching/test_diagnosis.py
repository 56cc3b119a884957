"""The diagnosis on full-sized puzzles, and of other styles. test_judge.py has the usual slips."""

from pathlib import Path

import pytest

from sudoku_kata.catalog import CASES
from sudoku_kata.watching.diagnosis import diagnose_afresh

LEARNERS = Path(__file__).parents[1] / "learners"


def finding(solver, name, limit=2):
    return diagnose_afresh(str(solver), CASES[name].puzzle, CASES[name].answer, limit)


@pytest.mark.parametrize(
    ("learner", "name", "said", "not_said"),
    [
        ("wrong_box_corner", "leetcode-example", "r1c6 needed 8 and nothing forbade it", "erased"),
        ("wrong_box_corner", "guess-1", "refuses a digit that fits", "after the write"),
        ("never_tries_nine", "leetcode-example", "It never wrote the digit 9 anywhere", "erased"),
        ("never_erases_wrong_box", "leetcode-example", "never took back the 2 in r1c6", "erased"),
        ("no_undo", "needs-undo", "and it erased no digit", "Likely"),
    ],
)
def test_it_says_no_more_than_the_record_shows(learner, name, said, not_said):
    text = str(finding(LEARNERS / f"{learner}.py", name))
    assert said in text and not_said not in text


def test_a_sound_search_that_is_slow_has_no_slip():
    assert finding(LEARNERS / "right_sets.py", "anti-backtracking", limit=0.5) is None


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("while True: board[0][0] = '1'; board[0][0] = '.'", "again and again"),
        (
            "board[0][0] = '5'; __import__('time').sleep(60)",
            "wrote nothing more, and was on line 6",
        ),
        ("board[0][1] = '.'", "It changed the clue in r1c2"),
        ("board[:] = answer; board[9]", "The board was solved by then"),
    ],
)
def test_other_ways_to_fail(write_solver, line, said):
    assert said in str(finding(write_solver(line), "one-screen", limit=0.5))
