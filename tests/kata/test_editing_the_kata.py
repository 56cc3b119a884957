"""Learners edit the solvers. The tools go on working, or say in one line why they cannot."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.thorough


@pytest.fixture
def edited(tmp_path):
    """Edit a copy of the kata, and give a function that runs the tools of that copy."""
    for name in "sudoku_kata", "cases", "variants":
        shutil.copytree(ROOT / name, tmp_path / name)
    for name in "solution.py", "solution_rules.py":
        shutil.copy(ROOT / name, tmp_path)

    def run(*args):
        command = [sys.executable, "-m", "sudoku_kata", *args]
        result = subprocess.run(command, cwd=tmp_path, input="", capture_output=True, text=True)
        return result.returncode, result.stdout + result.stderr

    def edit(name, pattern, replacement):
        text, count = re.subn(pattern, replacement, (tmp_path / name).read_text())
        assert count
        (tmp_path / name).write_text(text)
        return run

    return edit


@pytest.fixture(autouse=True)
def no_browser(monkeypatch):
    monkeypatch.setenv("BROWSER", "true")


@pytest.mark.parametrize(("old", "new"), [("candidate", "num"), ("helper", "fill")])
def test_renaming(edited, old, new):
    run = edited("solution.py", old, new)
    assert run("replay", "one-screen") == (0, "Wrote replay.html\n")
    code, out = run("trace", "one-screen")
    assert code == 0 and "5 digits written, 1 undo" in out and ("refused" in out) == (new == "num")


def test_taking_out_the_undo(edited):
    code, out = edited("solution.py", r".*# undo.*\n", "")("trace", "needs-undo")
    assert code == 1 and "Not solved: 13 calls, 2 digits written, 0 undos" in out


def test_digits_tried_in_another_order_get_no_promise_of_the_next(edited):
    _, out = edited(
        "solution.py", "in DIGITS:\n +if self", "in DIGITS[::-1]:\n            if self"
    )("trace", "one-screen")
    assert "Solved" in out and "refused" not in out


def test_a_reformatted_bitboard_has_the_same_counts(edited):
    def counts(run):
        figures = json.loads(run("compare", "guess-4", "--all", "--json")[1])["summary"]["bitboard"]
        return figures["digits"], figures["guesses"], figures["calls"]

    before = counts(edited("variants/bitboard.py", "^", ""))
    after = counts(edited("variants/bitboard.py", r"cells\[pos\] = digit", "cells[\npos\n]=digit"))
    assert before == after and all(before)


def test_a_syntax_error_stops_only_what_needs_the_file(edited):
    run = edited("solution_rules.py", "def places", "def places places")
    code, out = run("explain", "full")
    assert code == 2 and re.fullmatch(
        r"sudoku-kata: .*rules.py: line \d+, `.*`: syntax error.*\n", out
    )
    assert run("solve", "full")[0] == 0
    assert run("generate", "--seed", "1")[1].startswith("......6..2.4...83")


def test_a_command_that_would_ignore_an_edit_says_so(edited, script, tmp_path):
    def warning():
        command = [script, "solve", "full"]
        return subprocess.run(command, cwd=tmp_path / "cases", capture_output=True).stderr.decode()

    assert warning() == ""
    edited("solution_rules.py", "Simplest first", "Easiest first")
    assert re.fullmatch(
        r".* ignores this clone's solution_rules.py: .*`pip install -e \.`\n", warning()
    )


def with_x_wing(edited):
    x_wing = re.search(r"(?s)def x_wing.*?(?=```)", (ROOT / "docs/rules.md").read_text("utf-8"))[0]
    return edited("solution_rules.py", r"(?m)^(RULES: .*hidden_pair)\)", rf"{x_wing}\1, x_wing)")


def test_adding_x_wing_as_the_manual_shows(edited):
    run = with_x_wing(edited)
    code, out = run("explain", "x-wing")
    assert code == 0 and "x wing: because of r" in out and re.search(r"guess +0", out)
    assert re.search(r"\+ x wing +1 +0", run("compare", "x-wing", "--by-rule")[1])
    code, puzzle = run("generate", "--needs", "x_wing", "--seed", "1", "--time-limit", "120")
    assert code == 0 and "x wing: because of" in run("explain", puzzle.strip())[1]


def test_the_suite_passes_with_x_wing(edited, tmp_path):
    with_x_wing(edited)
    for name in "tests", "docs":
        shutil.copytree(ROOT / name, tmp_path / name)
    for name in "test_solution.py", "pyproject.toml", "README.md":
        shutil.copy(ROOT / name, tmp_path)
    suite = [
        "tests/kata",
        "--ignore=tests/kata/test_editing_the_kata.py",
        "tests/study",
        "tests/compare",
        "tests/test_docs.py",
    ]
    command = [sys.executable, "-m", "pytest", "-q", "-k", "not naive", *suite]
    subprocess.run(command, cwd=tmp_path, check=True)
