"""`sudoku-kata replay`: the file that it writes. test_browser.py tests the page."""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest
from sudoku_kata.cases import CASES

from sudoku_kata.watching.board_steps import MOST_STEPS

thorough = pytest.mark.thorough


def test_the_page_holds_both_runs_and_all_that_it_needs(kata):
    assert kata("replay", "needs-undo") == (0, "Wrote replay.html\n", "")
    page = Path("replay.html").read_text("utf-8")
    recording = json.loads(re.search(r'id="recording">(.*?)</script>', page)[1])
    for side in recording["left"], recording["right"]:
        assert side["lastCells"] == CASES["needs-undo"].answer and side["steps"]["order"]
    assert "class Player" in page and "/* insert" not in page


@thorough
def test_a_long_run_stops_at_the_cap_and_stays_small(kata):
    code, out, _ = kata("replay", "leetcode-slow")
    assert code == 0 and f"stops at its cap, after {MOST_STEPS:,} steps" in out
    assert Path("replay.html").stat().st_size < 3_000_000


@thorough
def test_a_learners_wrong_run(kata, root):
    code, out, _ = kata("replay", "every-unit", "--solver", root / "tests/slips/sets_a.py")
    assert code == 1 and "A change at line 20 makes it right" in out
    assert "def walk(" in Path("replay.html").read_text("utf-8")


@thorough
@pytest.mark.skipif(os.name != "posix", reason="needs ulimit")
def test_a_failed_write_leaves_the_earlier_page(kata, script):
    kata("replay", "full")
    earlier = Path("replay.html").read_bytes()
    command = ["sh", "-c", 'ulimit -f 8; PYTHONDONTWRITEBYTECODE=1 "$0" replay one-screen', script]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (2, "sudoku-kata: replay.html: File too large\n")
    assert Path("replay.html").read_bytes() == earlier and os.listdir() == ["replay.html"]


@thorough
def test_only_an_earlier_replay_is_overwritten(kata):
    assert kata("replay", "full").code == kata("replay", "one-blank").code == 0
    Path("mine.txt").write_text(CASES["full"].puzzle)
    code, _, err = kata("replay", "mine.txt", "-o", "mine.txt")
    assert code == 2 and "mine.txt: this file is not a replay" in err
    assert Path("mine.txt").read_text() == CASES["full"].puzzle


@thorough
def test_a_place_that_cannot_be_written(kata):
    message = "sudoku-kata: gone/page.html: No such file or directory\n"
    assert kata("replay", "full", "-o", "gone/page.html") == (2, "", message)


@thorough
def test_the_page_is_opened_where_there_is_a_browser(kata, monkeypatch):
    opened = []
    monkeypatch.setattr("sudoku_kata.study.replay.has_browser", lambda: True)
    monkeypatch.setattr("webbrowser.open", opened.append)
    kata("replay", "full")
    assert opened == [Path("replay.html").resolve().as_uri()]


@thorough
def test_calls_that_all_differ_still_make_a_small_page(kata, write_solver, monkeypatch):
    monkeypatch.setattr("sudoku_kata.judge.diagnosis.find_edits", lambda *_: None)
    mark = "mark = lambda number, digit: board[0].__setitem__(1, digit)"
    solver = write_solver(f"{mark}; [mark(n, '12'[n % 2]) for n in range(10**6)]")
    out = kata("replay", "one-screen", "--solver", solver, "--time-limit", 60).out
    assert "stops at its cap" in out
    assert Path("replay.html").stat().st_size < 3_000_000
