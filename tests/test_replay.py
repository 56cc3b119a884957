"""`sudoku-kata replay`: the file that it writes. test_browser.py tests the page."""

from pathlib import Path

from sudoku_kata.catalog import CASES
from sudoku_kata.recording import NAIVE_CAP, naive_side


def test_a_long_run_stops_at_the_cap_and_stays_small(kata):
    code, out, _ = kata("replay", "leetcode-slow")
    assert code == 0 and f"stops at its cap, after {NAIVE_CAP:,} steps" in out
    assert Path("replay.html").stat().st_size < 3_000_000


def test_each_step_marks_its_own_line_of_helper():
    side = naive_side(CASES["full"].puzzle, 10)
    marked = {kind: side["source"][line].strip() for kind, line in side["lines"].items()}
    assert marked == {
        "clue": "return self.helper(board, pos + 1)",
        "blank": "for candidate in DIGITS:",
        "refuse": "if self.isValid(board, pos, candidate):",
        "write": "board[row][col] = candidate",
        "undo": "board[row][col] = BLANK",
        "dead_end": "return False",
        "solved": "return True",
    }


def test_only_an_earlier_replay_is_overwritten(kata):
    assert kata("replay", "full").code == kata("replay", "one-blank").code == 0
    Path("mine.txt").write_text(CASES["full"].puzzle)
    code, _, err = kata("replay", "mine.txt", "-o", "mine.txt")
    assert code == 2 and "mine.txt: this file is not a replay" in err
    assert Path("mine.txt").read_text() == CASES["full"].puzzle


def test_a_place_that_cannot_be_written(kata):
    message = "sudoku-kata: gone/page.html: No such file or directory\n"
    assert kata("replay", "full", "-o", "gone/page.html") == (2, "", message)


def test_the_page_is_opened_where_there_is_a_browser(kata, monkeypatch):
    opened = []
    monkeypatch.setattr("sudoku_kata.replay.has_browser", lambda: True)
    monkeypatch.setattr("webbrowser.open", opened.append)
    kata("replay", "full")
    assert opened == [Path("replay.html").resolve().as_uri()]
