"""pytest as a learner meets it, in a copy of the kata alone."""

import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import page_faults
import pytest

ROOT = Path(__file__).parents[2]
STARTER = re.search(r"(?s)```python\n(.*?)```", (ROOT / "README.md").read_text("utf-8"))[1]
LEARNERS, LOOP = ROOT / "tests/learners", ROOT / "tests/loop"
PYTEST = [sys.executable, "-m", "pytest"]
MINE = "-x", "-k", "mine"
VERDICTS = {
    "argv_demo": "pass",
    "fewest_rescan": "pass",
    "readline_alias": "pass",
    "table_after_helper": "pass",
    "raises_on_one_line": "pass",
    "two_candidates": "wrong",
    "sets_on_the_class": "wrong",
    "stub_with_check": "wrong",
    "crashes": "wrong",
    "bare_except": "wrong",
    "fills_memory": "wrong",
    "raised_recursion_limit": "wrong",
    "prints_for_ever": "wrong",
    "future_import": "broken",
}

thorough = pytest.mark.thorough


@pytest.fixture
def run_pytest(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTEST_XDIST_WORKER", raising=False)  # it switches benchmarks off
    monkeypatch.setenv("COLUMNS", "400")
    shutil.copytree(ROOT / "cases", tmp_path / "cases")
    for name in "solution.py", "solution_rules.py", "test_solution.py":
        shutil.copy(ROOT / name, tmp_path)

    def run(text, *args, file="mine.py", typed=""):
        (tmp_path / file).write_text(text)
        result = subprocess.run(
            [*PYTEST, *args], cwd=tmp_path, input=typed, capture_output=True, text=True, timeout=300
        )
        return result.returncode, result.stdout + result.stderr

    return run


def verdict_in(out):
    """The last lines, from the one that starts with the file's name."""
    return out[out.rindex("mine.py: ") :]


def test_a_failure_says_what_the_board_needs_and_shows_it(run_pytest):
    code, out = run_pytest((LEARNERS / "no_undo.py").read_text(), *MINE)
    assert code == 1 and "9 passed" in out and re.search(r"(?m)^r7 .*\[.\]", out)
    assert verdict_in(out).startswith('mine.py: wrong. It passed 9 of 32 boards.\nOn "undo"')
    assert "needs a solver to erase a digit that led nowhere" in verdict_in(out)
    assert out.count("wrong") == out.count("\nr7 ") == 1 and "\nr7 " in verdict_in(out)


@thorough
@pytest.mark.parametrize(("name", "verdict"), [("no_undo", "wrong"), ("right_sets", "pass")])
def test_the_verdict_is_not_lost_in_parallel(run_pytest, name, verdict):
    code, out = run_pytest((LEARNERS / f"{name}.py").read_text(), "-n", "2", "-k", "mine")
    assert code == (verdict == "wrong") and f"mine.py: {verdict}. It passed" in out


@thorough
def test_a_file_given_to_k_gets_a_hint(run_pytest):
    assert "write -k mine" in run_pytest(STARTER, "-k", "mine.py")[1]


@thorough
def test_the_starter_loads_and_fails_the_first_board(run_pytest):
    _, out = run_pytest(STARTER, *MINE)
    assert '"one-cell", r5c5 is still blank' in out and "sudoku-kata judge mine.py" in out


@thorough
@pytest.mark.parametrize("path", sorted(LOOP.glob("*.py")), ids=lambda path: path.stem)
def test_pytest_and_the_judge_agree(run_pytest, kata, path):
    code, out = run_pytest(path.read_text(), *MINE)
    judged, first_line = kata("judge", "mine.py"), verdict_in(out).splitlines()[0]
    assert first_line.startswith(f"mine.py: {VERDICTS[path.stem]}. ") and len(out) < 20_000
    assert judged.out.startswith(first_line)
    assert re.findall(r'On "[^"]*"', judged.out) == re.findall(r'On "[^"]*"', verdict_in(out))
    assert code == judged.code == (VERDICTS[path.stem] != "pass")


@thorough
def test_slow_is_no_failure_but_is_not_green(run_pytest):
    code, out = run_pytest((LEARNERS / "right_but_slow.py").read_text(), *MINE, "--color=yes")
    assert code == 0 and "\x1b[33mmine.py: slow. It passed 31 of 32" in out and "1 slow" in out


@thorough
@pytest.mark.parametrize(
    ("text", "words"),
    [
        ((LEARNERS / "function_right.py").read_text(), "`sudoku-kata judge` can wrap plain"),
        (f"import no_such_package\n{STARTER}", "The package no_such_package is not installed"),
        (STARTER.replace("pass", "import no_such_package"), "no_such_package is not installed"),
    ],
    ids=["functions", "package", "package-in-a-method"],
)
def test_what_only_pytest_lacks_is_named(run_pytest, text, words):
    code, out = run_pytest(text, *MINE)
    assert code == 1 and verdict_in(out).startswith("mine.py: broken") and words in out


@thorough
def test_a_missing_file_gets_a_hint(run_pytest):
    assert "There is no mine.py beside solution.py" in run_pytest("", *MINE, file="other.py")[1]


@thorough
@pytest.mark.parametrize("flag", ["--pdb", "--trace", "-ppydevd"])
def test_under_a_debugger_a_breakpoint_stops(run_pytest, tmp_path, flag):
    (tmp_path / "pydevd.py").touch()
    text, typed = STARTER.replace("pass", "breakpoint(); pass"), "c\n" * (flag == "--trace")
    _, out = run_pytest(text, *MINE, flag, typed=f"{typed}p len(board) * 111\nq\n")
    assert "(Pdb) 999" in out and "mine.py: wrong" not in out


@thorough
def test_without_one_a_breakpoint_names_the_flag(run_pytest):
    assert "--pdb" in verdict_in(run_pytest(STARTER.replace("pass", "breakpoint()"), *MINE)[1])


@thorough
def test_a_call_that_cannot_be_interrupted_is_stopped_too(run_pytest):
    _, out = run_pytest(STARTER.replace("pass", "sum(range(10**15))"), "-k", "mine")
    assert "it had not finished after 3 s" in verdict_in(out) and "1 failed, 31 skipped" in out


@thorough
@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_ctrl_c_leaves_no_process(run_pytest, tmp_path):
    os.mkfifo(fifo := tmp_path / "held")
    start = "import subprocess; subprocess.Popen(['sleep', '600'], stdout=open('held', 'w'))"
    (tmp_path / "mine.py").write_text(STARTER.replace("pass", f"{start}; sum(range(10**15))"))
    with (
        subprocess.Popen(
            [*PYTEST, *MINE],
            cwd=tmp_path,
            stdout=subprocess.DEVNULL,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        ) as process,
        fifo.open() as held,
    ):
        process.send_signal(signal.SIGINT)
        assert held.read() == ""  # it ends once no process has the pipe open


@thorough
def test_an_edit_that_makes_naive_loop_fails_one_test(run_pytest):
    text = (ROOT / "solution.py").read_text().replace("return True", "while True: pass", 1)
    _, out = run_pytest(text, "-k", "naive", file="solution.py")
    assert "solution.py: gave up after 3 s" in out and "= 1 failed" in out


@thorough
def test_a_file_is_timed_once_it_is_right(run_pytest):
    timing = "--benchmark-only", "-k", "example"
    assert "mine.py is not timed, since it is not right yet" in run_pytest(STARTER, *timing)[1]
    _, out = run_pytest((LEARNERS / "right_sets.py").read_text(), *timing)
    assert re.search(r"ratio +mine\nleetcode-example .*x .* ms\n", out)


@thorough
def test_a_time_over_the_cutoff_says_so_and_naive_has_its_own(run_pytest):
    text = (LEARNERS / "right_but_slow.py").read_text()
    _, out = run_pytest(text, "--benchmark-only", "-k", "leetcode-slow")
    assert re.search(r"(?m)^leetcode-slow +[\d.]+ s .* over [\d.]+ s$", out)


@thorough
@page_faults.on_linux
@pytest.mark.parametrize("file", ["solution.py", "solution_rules.py"])
def test_no_benchmark_depends_on_its_depth(run_pytest, tmp_path, file):
    text = (ROOT / file).read_text() + page_faults.NOTING
    assert run_pytest(text, "-k", "speed and nearly", file=file)[0] == 0
    assert page_faults.no_solve_met_an_edge(tmp_path)


@thorough
def test_the_solvers_of_the_table_take_turns(run_pytest, tmp_path):
    for file, letter in ("solution.py", "n"), ("solution_rules.py", "r"):
        noting = f"""
def solve_and_note(self, board, solve=Solution.solveSudoku):
    print(end="{letter}", file=open("turns", "a"))
    solve(self, board)
Solution.solveSudoku = solve_and_note
"""
        (tmp_path / file).write_text((ROOT / file).read_text() + noting)
    run_pytest("", "-k", "speed and nearly", file="other.py")
    assert (tmp_path / "turns").read_text().count("rn") >= 25


@thorough
def test_a_saved_benchmark_can_be_compared(run_pytest):
    timing = "--benchmark-only", "-k", "rules and nearly"
    run_pytest(STARTER, *timing, "--benchmark-save=before")
    _, table = run_pytest(STARTER, *timing, "--benchmark-compare")
    assert "(0001_before)" in table and "(NOW)" in table


@thorough
def test_without_pytest_benchmark_the_rest_runs_and_the_package_is_named(run_pytest):
    code, out = run_pytest(STARTER, "-p", "no:benchmark", "-k", "rules and example")
    assert code == 0 and "1 passed" in out and "pip install pytest-benchmark" in out


@thorough
@pytest.mark.parametrize("place", ["environment", "ini"])
def test_a_flag_of_pytest_benchmark_counts_wherever_it_is_given(
    run_pytest, monkeypatch, tmp_path, place
):
    flags = "--benchmark-columns=rounds --benchmark-min-rounds=207"
    if place == "ini":
        (tmp_path / "pytest.ini").write_text(f"[pytest]\naddopts = {flags}")
    else:
        monkeypatch.setenv("PYTEST_ADDOPTS", flags)
    assert re.search(r"test_speed.* 207\n", run_pytest(STARTER, "-k", "speed and nearly")[1])
