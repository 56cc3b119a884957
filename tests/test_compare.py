"""`sudoku-kata compare`, and how it measures."""

import json
import subprocess

from sudoku_kata import compare, jobs
from sudoku_kata.catalog import CASES
from sudoku_kata.measure import Measurement, measure, sum_up
from sudoku_kata.worker import OutOfTime


def test_json_has_the_counts_and_the_ratio(kata, root):
    mine = str(root / "solution.py")
    code, out, _ = kata("compare", "one-screen", "--json", "--solver", mine)
    solvers = json.loads(out)["puzzles"][0]["solvers"]
    counts = {name: (figures["digits"], figures["guesses"]) for name, figures in solvers.items()}
    assert (code, counts) == (0, {"naive": (5, 1), "rules": (4, 0), mine: (5, None)})
    assert solvers["naive"]["ratio"] == solvers["naive"]["seconds"] / solvers["rules"]["seconds"]


def test_the_ladder_shows_a_timeout_as_a_bound(kata, monkeypatch):
    assert set(compare.LADDER) <= set(CASES)
    monkeypatch.setattr(compare, "LADDER", ["nearly-full", "anti-backtracking"])
    code, out, _ = kata("compare", "--time-limit", "0.4")
    naive, rules = out.split("anti-backtracking\n")[1].splitlines()[:2]
    assert code == 0 and naive.split()[:4] == ["naive", ">", "0.4", "s"]
    assert naive.endswith("█" * 14 + ">") and rules.split()[4:6] == ["64", "0"]
    assert max(map(len, out.splitlines())) <= 80


def test_a_large_file_is_summed_up_and_unsolved_puzzles_are_named(kata):
    names = ["one-screen"] * 20 + ["twin-ones"]
    code, out, _ = kata("compare", "-", stdin="\n".join(CASES[name].puzzle for name in names))
    assert out.splitlines()[2] == "21 puzzles"
    assert out.splitlines()[3].split()[4:6] == ["100", "20"]
    assert code == 1 and "stdin:21: clues clash: r1c1 and r1c2 both hold 1" in out


def test_piped_input_needs_no_dash(script):
    out = subprocess.check_output(
        [script, "compare", "--json"], input=CASES["full"].puzzle.encode()
    )
    assert [entry["name"] for entry in json.loads(out)["puzzles"]] == ["stdin:1"]


def test_by_rule(kata):
    names = ["naked-single-1", "hidden-single-1", "locked-candidates-1", "guess-4"]
    summary = json.loads(kata("compare", *names, "--by-rule", "--json").out)["summary"]
    assert [figures["guess_free"] for figures in summary.values()] == [1, 2, 2, 3, 3]


def test_no_repeat_and_no_counting_run_after_a_timeout():
    calls = []

    def attempt():
        calls.append("attempt")
        raise OutOfTime

    assert measure(attempt, lambda: calls.append("count"), True) == Measurement("timeout")
    assert calls == ["attempt"]


def test_timeouts_count_as_the_slowest_in_a_median():
    fast, slow, timeout = (
        *(Measurement("finished", s, 5, 1) for s in (1, 2)),
        Measurement("timeout"),
    )
    assert sum_up([fast, slow, timeout]) == Measurement("finished", 2, 10, 2)
    assert sum_up([fast, timeout, timeout]) == Measurement("timeout", None, 5, 1)


def test_the_counts_on_the_example():
    puzzle = CASES["leetcode-example"].puzzle
    assert jobs.count("naive", puzzle).digits == 4208
    assert jobs.count("rules", puzzle) == (51, 0)
