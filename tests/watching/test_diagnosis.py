"""The diagnosis on full-sized puzzles, and of other styles. test_judge.py has the usual slips."""

from pathlib import Path

import pytest

from sudoku_kata.cases import CASES
from sudoku_kata.watching.diagnosis import diagnose_afresh

LEARNERS = Path(__file__).parents[1] / "learners"


def finding(solver, name, limit=2):
    return diagnose_afresh(str(solver), CASES[name].puzzle, CASES[name].answer, limit)


@pytest.mark.parametrize(
    ("learner", "name", "said", "not_said"),
    [
        ("wrong_box_corner", "leetcode-example", "the 8 that r1c6 needs", "Likely"),
        ("never_tries_nine", "leetcode-example", "It never wrote any 9", "Likely"),
        ("never_erases_wrong_box", "leetcode-example", "did not go on to", "erased"),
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
        ("board[:] = answer\n        raise ValueError", "The board was solved, but"),
    ],
)
def test_other_ways_to_fail(write_solver, line, said):
    assert said in str(finding(write_solver(line), "one-screen", limit=0.5))
