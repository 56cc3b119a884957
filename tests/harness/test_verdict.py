"""The rule by which a file is judged. tests/loop holds files on which that is easy to get wrong."""

import json
from pathlib import Path

import pytest
from sudoku_kata.cases import CASES, to_board
from sudoku_kata.cases.harness import limits
from sudoku_kata.cases.harness.verdict import Verdict, judge
from sudoku_kata.cases.harness.verdict_words import grounds
from sudoku_kata.cases.harness.worker import Worker

LOOP = Path(__file__).parents[1] / "loop"
SEARCH = """\
from sudoku_kata.solution_rules import RULES, candidates
class Solution:
    guesses = 0
    def solveSudoku(self, board):
        board[:] = self.search(board, 0) or board
    def search(self, board, depth):
        try:
            marks = candidates(board, RULES[:2])
        except ValueError:
            return None
        cells = [mark if type(mark) is str else "." for mark in marks.values()]
        board = [cells[start : start + 9] for start in range(0, 81, 9)]
        blanks = [cell for cell in marks if type(marks[cell]) is not str]
        if not blanks:
            return board
        r, c = min(blanks, key=lambda cell: len(marks[cell]))
        digits = sorted(marks[r, c])
        for board[r][c] in {}:
            self.guesses += 1
            if solved := self.search(board, depth + 1):
                return solved
"""


def judgement_of(path):
    worker = Worker(str(path))
    try:
        return judge(worker)
    finally:
        worker.stop()


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("digits", "verdict"),
    [
        ("digits", Verdict.PASS),
        ("digits[:1]", Verdict.WRONG),
        ("digits[0], digits[-1]", Verdict.WRONG),
        ("digits if len(digits) == 2 else []", Verdict.WRONG),
        ("digits if depth < 8 else []", Verdict.WRONG),
        ("digits if self.guesses < 100 else []", Verdict.WRONG),
    ],
)
def test_a_search_that_lacks_one_idea_does_not_pass(tmp_path, digits, verdict):
    (tmp_path / "mine.py").write_text(SEARCH.format(digits))
    judgement = judgement_of(tmp_path / "mine.py")
    assert judgement.verdict is verdict and judgement.passed >= 10


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("name", "verdict", "passed"),
    [
        ("by-box", Verdict.WRONG, 7),
        ("guess-low", Verdict.WRONG, 11),
        ("leetcode-example", Verdict.SLOW, 25),
        ("guess-4", Verdict.PASS, 31),
    ],
)
def test_the_board_says_what_an_unfinished_run_is(write_solver, monkeypatch, name, verdict, passed):
    monkeypatch.setattr(limits, "BOARD_LIMIT", 1)
    judgement = judgement_of(write_solver(f"{looping_on(name)}board[:] = answer"))
    assert (judgement.verdict, judgement.passed) == (verdict, passed)
    assert (f'not finished "{name}"' in " ".join(grounds(judgement))) == (verdict is Verdict.PASS)


def looping_on(name):
    return f"while board == {to_board(CASES[name].puzzle)}: pass\n        "


@pytest.mark.thorough
def test_a_wrong_answer_on_a_hard_board_counts_after_one_is_passed_over(write_solver, monkeypatch):
    monkeypatch.setattr(limits, "BOARD_LIMIT", 1)
    giving_up = f"if board != {to_board(CASES['deep-guesses'].puzzle)}: board[:] = answer"
    judgement = judgement_of(write_solver(looping_on("guess-4") + giving_up))
    assert (judgement.verdict, judgement.case.name) == (Verdict.WRONG, "deep-guesses")
    assert "passed over" in grounds(judgement)[-1]


def test_leftover_state_is_proved_and_is_all_that_is_said(kata):
    (result,) = json.loads(kata("judge", LOOP / "sets_on_the_class.py", "--json").out)
    assert result["message"].endswith("it solves this board: state is left from an earlier board.")
    assert "needs a solver" not in result["message"] and result["lines"] == []


def test_a_fault_that_a_fresh_load_repeats_is_no_leftover_state():
    assert not judgement_of(LOOP / "two_candidates.py").has_leftover_state
