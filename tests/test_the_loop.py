"""pytest as a learner meets it, in a copy of the kata alone."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
STARTER = re.search(r"(?s)```python\n(.*?)```", (ROOT / "README.md").read_text("utf-8"))[1]
LEARNERS = ROOT / "tests/learners"

pytestmark = pytest.mark.thorough


@pytest.fixture
def run_pytest(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTEST_XDIST_WORKER", raising=False)  # it switches benchmarks off
    shutil.copytree(ROOT / "cases", tmp_path / "cases")
    for name in "solution.py", "solution_rules.py", "test_solution.py":
        shutil.copy(ROOT / name, tmp_path)

    def run(text, *args, file="mine.py"):
        (tmp_path / file).write_text(text)
        command = [sys.executable, "-m", "pytest", *args]
        result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120)
        return result.stdout + result.stderr

    return run


def test_the_starter_loads_and_fails_the_first_board(run_pytest):
    out = run_pytest(STARTER, "-x", "-k", "mine")
    assert '"one-cell": r5c5 is still blank' in out and "sudoku-kata judge mine.py" in out


def test_a_failure_says_what_the_board_needs_and_shows_it(run_pytest):
    out = run_pytest((LEARNERS / "no_undo.py").read_text(), "-x", "-k", "mine")
    assert "needs a solver to erase a digit that led nowhere" in out and "9 passed" in out
    assert re.search(r"(?m)^r7 +\[.\]", out)


def test_a_file_is_timed_once_it_is_right(run_pytest):
    timing = "--benchmark-only", "-k", "example"
    assert "mine.py is not timed, since it is not right yet" in run_pytest(STARTER, *timing)
    right = (LEARNERS / "right_sets.py").read_text()
    assert re.search(r"= \d+ passed, \d+ deselected in", run_pytest(right, "-x", "-k", "mine"))
    assert re.search(r"ratio +mine\nleetcode-example .*x .* ms\n", run_pytest(right, *timing))


@pytest.mark.parametrize(
    "text",
    [
        STARTER.replace("pass", "while True: print(board)"),
        "while True:\n    try:\n        while True: pass\n    except: pass",
    ],
    ids=["printing", "swallowing-at-the-top"],
)
def test_a_loop_fails_one_test(run_pytest, text):
    out = run_pytest(text, "-k", "mine")
    assert "mine.py was still running after 4 s" in out and "= 1 failed" in out and len(out) < 9000


def test_a_solver_that_trusts_its_board_in_place_of_ours(run_pytest):
    text = (LEARNERS / "right_but_slow.py").read_text()
    out = run_pytest(text, "-k", "twin-ones", file="solution.py")
    assert "solution.py was still running after 4 s" in out and "1 failed, 1 passed" in out


def test_a_call_that_cannot_be_interrupted_ends_the_run(run_pytest):
    out = run_pytest(STARTER.replace("pass", "sum(range(10**15))"), "-k", "mine")
    assert 'mine.py", line 3 in solveSudoku' in out


def test_a_saved_benchmark_can_be_compared(run_pytest):
    timing = "--benchmark-only", "-k", "rules and nearly"
    run_pytest(STARTER, *timing, "--benchmark-save=before")
    table = run_pytest(STARTER, *timing, "--benchmark-compare")
    assert "(0001_before)" in table and "(NOW)" in table
