"""`sudoku-kata compare`."""

import csv
import json
import os
import shlex
import subprocess
import sys
from argparse import Namespace
from pathlib import Path

import pytest
from sudoku_kata.cases import CASES, to_board

from sudoku_kata.compare import command as compare


def titled(title, name="one-screen"):
    return "\n".join([title, *map("".join, to_board(CASES[name].puzzle)), ""])


def test_json_has_the_counts_the_range_and_the_ratio(kata, root):
    mine = str(root / "solution.py")
    code, out, _ = kata("compare", "one-screen", "--json", "--all", "--solver", mine)
    solvers = json.loads(out)["puzzles"][0]["solvers"]
    counts = [(figures["digits"], figures["guesses"]) for figures in solvers.values()]
    assert list(solvers) == ["naive", "rules", "sets", "fewest", "bitboard", mine]
    assert (code, counts) == (0, [(5, 1), (4, 0), (5, 1), (4, 0), (4, 0), (5, None)])
    naive = solvers["naive"]
    rules = solvers["rules"]
    assert naive["min_seconds"] / rules["max_seconds"] <= naive["ratio"] and rules["ratio"] == 1
    assert naive["ratio"] <= naive["max_seconds"] / rules["min_seconds"]
    assert naive["min_seconds"] <= naive["seconds"] <= naive["max_seconds"]


def test_naive_can_be_left_out(kata, write_solver):
    before = write_solver("board[:] = answer", "before.py")
    out = kata("compare", "one-screen", "--no-naive", "--solver", before, "--json").out
    assert list(json.loads(out)["summary"]) == ["rules", before]


def counts_of(kata, case, *solvers):
    options = [word for solver in solvers for word in ("--solver", solver)]
    figures = json.loads(kata("compare", case, "--json", *options).out)["puzzles"][0]["solvers"]
    return [(counts["digits"], counts["calls"]) for counts in figures.values()]


@pytest.mark.thorough
def test_calls_measure_a_search_on_the_board_or_off_it(kata, root):
    files = [root / "tests/learners/right_sets.py", root / "tests/learners/writes_on_success.py"]
    naive, rules, on_board, off_board = counts_of(kata, "leetcode-example", *files)
    assert (naive, rules) == ((4208, 6428), (51, 1))
    assert (on_board, off_board) == ((4208, 4209), (None, 4209))


@pytest.mark.thorough
def test_a_file_with_no_recursion_has_no_calls(kata, write_solver):
    assert counts_of(kata, "one-screen", write_solver("board[:] = answer"))[-1] == (None, None)


@pytest.mark.thorough
def test_the_built_in_set_shows_a_timeout_as_a_bound(kata, monkeypatch):
    assert {"leetcode-slow"} < set(compare.BUILT_IN) <= set(CASES)
    monkeypatch.setattr(compare, "BUILT_IN", ["nearly-full", "anti-backtracking"])
    code, out, _ = kata("compare", "built-in", "--time-limit", "0.4")
    naive, rules = out.split("anti-backtracking")[1].splitlines()[1:3]
    assert code == 0 and naive.split()[:5] == ["naive", ">", "400", "ms", ">"]
    assert rules.split()[-3:] == ["64", "0", "1"]
    assert "naive ran out of time on 1 puzzle, counted as at least 0.4 s" in out


@pytest.mark.thorough
def test_a_large_file_is_summed_up_and_unsolved_puzzles_are_named(kata):
    names = ["one-screen"] * 20 + ["twin-ones"]
    code, out, _ = kata("compare", "-", stdin="\n".join(CASES[name].puzzle for name in names))
    assert out.split()[:8] == ["all", "20", "total", "ratio", "halves", "median", "won", "worst"]
    assert code == 1 and "stdin:21: clues clash: r1c1 and r1c2 both hold 1" in out


@pytest.mark.thorough
def test_by_rule(kata):
    names = ["naked-single-1", "hidden-single-1", "locked-candidates-1", "guess-4"]
    rows = kata("compare", *names, "--by-rule").out.splitlines()[2:7]
    assert [row[20:].split()[0] for row in rows] == ["1", "2", "2", "3", "3"]


def test_csv_keeps_a_formula_as_text(kata):
    stdin = titled("=cmd|x") + titled("Monday") + CASES["twin-ones"].puzzle
    rows = list(csv.DictReader(kata("compare", "--csv", stdin=stdin).out.splitlines()))
    assert [(row["name"], row["solver"], row["digits"]) for row in rows[:3]] == [
        ("'=cmd|x", "naive", "5"),
        ("'=cmd|x", "rules", "4"),
        ("Monday", "naive", "5"),
    ]
    assert [row["status"] for row in rows] == ["finished"] * 4 + ["not run"] * 2


@pytest.mark.thorough
def test_files_of_one_name_in_a_narrow_terminal(kata, write_solver):
    write_solver("board[:] = answer", "ann/mine.py"), write_solver("return answer", "bob/mine.py")
    solvers = ["--solver", "ann/mine.py", "--solver", "bob/mine.py"]
    code, out, _ = kata("compare", "one-screen", "one-blank", *solvers, columns=40)
    assert code == 1 and out.splitlines()[6].split() == ["bob/mine.py", "wrong"]
    assert "ann/mine.py" in out and "returned a board" in " ".join(out.split())
    assert max(map(len, out.splitlines())) <= 40


def test_a_solver_given_as_a_source(kata, root):
    code, _, err = kata("compare", root / "solution.py")
    assert code == 2 and "goes after --solver" in err


def test_without_matplotlib_nothing_is_timed(kata, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    monkeypatch.setattr(compare, "measure", None)
    code, out, err = kata("compare", "--plot", "a.png", columns=30)
    assert (code, out) == (2, "") and "--plot needs matplotlib" in err
    assert shlex.split(err)[-5:] == [sys.executable, "-m", "pip", "install", "matplotlib"]
    assert ".png, .svg or .pdf" in kata("compare", "--plot", "a.txt").err
    assert "no folder gone" in kata("compare", "--plot", "gone/a.png").err


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("file", "option", "start"),
    [
        ("a.png", "--all", b"\x89PNG"),
        ("a.PDF", "--by-rule", b"%PDF"),
        ("a.svg", "--json", b"<?xml"),
    ],
)
def test_a_plot(kata, file, option, start):
    stdin = titled(r"$\oops$ <b>") + titled("Late", "anti-backtracking")
    assert kata("compare", option, "--plot", file, "--time-limit", "0.5", stdin=stdin).code == 0
    picture = Path(file).read_bytes()
    assert picture.startswith(start)
    assert file != "a.svg" or (rb"$\oops$ &lt;b&gt;" in picture and b"over 0.5 s" in picture)


@pytest.mark.thorough
def test_a_plot_under_a_notebooks_backend_and_a_users_style(script, tmp_path):
    (tmp_path / "matplotlibrc").write_text("text.usetex: True\ntext.color: ff00ff\n")
    notebook = os.environ | {"MPLBACKEND": "module://matplotlib_inline.backend_inline"}
    command = [script, "compare", "one-screen", "--plot", "a.svg"]
    subprocess.run(command, cwd=tmp_path, env=notebook, check=True)
    picture = (tmp_path / "a.svg").read_text()
    assert "one-screen" in picture and "#ff00ff" not in picture


def test_the_keys_that_the_manual_lists(kata):
    figures = "status seconds min_seconds max_seconds rounds ratio digits guesses message calls"
    totals = "status seconds ratio digits guesses calls message timeouts total_seconds"
    data = json.loads(kata("compare", "one-screen", "one-screen", "twin-ones", "--json").out)
    first, _, clash = data["puzzles"]
    assert list(data) == ["time_limit", "noisy", "puzzles", "summary"]
    assert list(first) == ["name", "puzzle", "verdict", "message", "solvers"]
    assert (clash["verdict"], clash["solvers"]) == ("conflict", {})
    assert list(first["solvers"]["naive"]) == figures.split()
    naive = data["summary"]["naive"]
    assert naive.keys() > {*totals.split(), "total_at_least", "guess_free", "worst", "wins"}
    assert [naive[key] for key in ("digits", "guesses", "calls", "guess_free")] == [10, 2, 178, 0]
    heads = next(csv.reader(kata("compare", "full", "--csv").out.splitlines()))
    assert heads == ["name", "verdict", "solver", *figures.split()]


@pytest.mark.thorough
def test_a_pipe_is_the_source_however_slow(script):
    command = f"(sleep 2; echo {CASES['full'].puzzle}) | {shlex.quote(script)} compare --json"
    data = json.loads(subprocess.check_output(command, shell=True))
    assert [puzzle["name"] for puzzle in data["puzzles"]] == ["stdin:1"]


def test_an_empty_pipe_is_an_error_and_the_null_device_is_no_source(kata, monkeypatch):
    code, _, err = kata("compare", stdin="")
    assert code == 2 and "no puzzle found" in err
    with open(os.devnull) as nothing:
        monkeypatch.setattr(sys, "stdin", nothing)
        assert compare.sources_of(Namespace(sources=[])) == compare.BUILT_IN


@pytest.mark.thorough
def test_a_plot_names_a_file_that_starts_with_an_underscore(kata, write_solver):
    kata("compare", "full", "--solver", write_solver("pass", "_mine.py"), "--plot", "a.svg")
    assert "_mine.py" in Path("a.svg").read_text("utf-8")
