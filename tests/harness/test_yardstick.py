"""The cut-off for `slow`, with the clocks of other systems."""

import subprocess
import sys
import time

from in_process import load
from sudoku_kata.cases import CASES
from sudoku_kata.cases.harness import yardstick
from sudoku_kata.cases.harness.runs import Ending
from sudoku_kata.cases.harness.time_shares import Profile

TICK = 0.0156  # seconds, as on Windows


def test_a_cpu_clock_that_ticks_seldom(monkeypatch):
    monkeypatch.setattr(yardstick, "process_time", lambda: time.process_time() // TICK * TICK)
    run, cutoff, *_ = yardstick.solve_up_to_cutoff(load("bitboard"), CASES["leetcode-slow"].puzzle)
    assert run.ending is Ending.SOLVED and run.seconds > 0
    assert min(yardstick.samples) > 0 and cutoff > 0
    assert not any(sample % TICK == 0 for sample in yardstick.samples)


def test_a_python_without_thread_time(tmp_path, monkeypatch, write_solver):
    """The stand-in reaches the worker too, since every Python of an environment runs this file."""
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "env"], check=True)
    (packages,) = (tmp_path / "env").glob("lib/*/site-packages")
    lines = [*filter(None, sys.path), "import time; vars(time).pop('thread_time', None)"]
    (packages / "stand_in.pth").write_text("\n".join(lines))
    solver = write_solver("import time; board[:] = answer * (not hasattr(time, 'thread_time'))")
    command = [tmp_path / "env/bin/python", "-m", "sudoku_kata", "judge", solver]
    assert "pass." in subprocess.check_output(command, text=True)


def test_time_in_a_comprehension_or_a_library_counts_for_the_function_that_holds_it(tmp_path):
    lines = [
        "@lru_cache",
        "def check(note):",
        "    return [copy.deepcopy(note) for _ in range(3)]",
        "def search(note):",
        "    (lambda: note.__deepcopy__())()",
        "    check(note)",
    ]
    (tmp_path / "mine.py").write_text("\n".join(lines))
    solver = load(str(tmp_path / "mine.py"))
    profile = Profile(solver)

    class Note:
        def __deepcopy__(self, *_):
            profile.note(sys._getframe())

    solver.names["search"](Note())
    assert profile.shares() == [("check", 2, 3, 0.75), ("search", 4, 6, 0.25)]
