"""`sudoku-kata solve`, and what all commands share."""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest
from sudoku_kata.cases import CASES, to_board

EXAMPLE = CASES["leetcode-example"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals or a pseudo-terminal")


def test_every_kind_of_source(kata):
    Path("mine.txt").write_text(EXAMPLE.puzzle)
    typed_json = json.dumps(to_board(EXAMPLE.puzzle))
    sources = ["mine.txt", "-", EXAMPLE.puzzle, "--format", "line", typed_json, EXAMPLE.name]
    assert kata("solve", *sources, stdin=EXAMPLE.puzzle) == (0, f"{EXAMPLE.answer}\n" * 5, "")


def test_a_typed_puzzle_may_start_with_a_dash(kata):
    case = CASES["one-screen"]
    assert (
        kata("solve", case.puzzle.replace(".", "-"), "--format", "line").out == case.answer + "\n"
    )


def test_one_note_counts_the_stored_answers(kata):
    code, out, err = kata("solve", "--euler", stdin=f"{EXAMPLE.puzzle}\n{EXAMPLE.answer}\n" * 2)
    assert (code, out.split()[-1]) == (0, "1068")
    assert re.fullmatch(r"Skipped 2 stored answers.\nbitboard took .*s in all for 2 puzzles\n", err)


def test_the_grid_reads_back_from_a_pipe(kata):
    grid = kata("solve", EXAMPLE.name, "--solver", "naive").out
    assert re.match(r"leetcode-example: solved by naive in .*s\n 5 3 4 \| 6 7 8 \| 9 1 2\n", grid)
    assert json.loads(kata("solve", "--format", "json", stdin=grid).out) == to_board(EXAMPLE.answer)


@pytest.mark.thorough
def test_each_verdict_takes_one_line_and_the_batch_goes_on(kata):
    names = ["twin-ones", "dead-end", "norvig-impossible", "two-solutions", "one-blank"]
    options = ["--solver", "naive", "--format", "line", "--time-limit", "0.5", "--euler"]
    code, out, err = kata("solve", *names, *options)
    assert out.splitlines() == [
        "clues clash: r1c1 and r1c2 both hold 1",
        "no solution",
        "gave up after 0.5 s",
        CASES["two-solutions"].puzzle.replace("...", "416", 1).replace("...", "641", 1),
        EXAMPLE.answer,
        "Top-left numbers of 2 solutions (3 unsolved) add up to 883",
    ]
    assert code == 1 and err.startswith("two-solutions: this is one of several solutions\n")


def test_json_for_a_puzzle_that_is_not_solved(kata):
    out = kata("solve", "norvig-impossible", "--format", "json").out
    assert json.loads(out) == {"verdict": "none", "message": "no solution"}


def test_damage_stops_the_run_and_earlier_answers_stand(kata):
    lines = f"{EXAMPLE.puzzle}\n{EXAMPLE.puzzle[1:]}\n{EXAMPLE.puzzle}\n"
    message = "sudoku-kata: standard input, line 2: 80 cells, but a puzzle has 81\n"
    assert kata("solve", "--format", "line", stdin=lines) == (2, EXAMPLE.answer + "\n", message)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("gone.txt", "gone.txt: no such file or case"),
        ("leetcod-exmple", "leetcod-exmple: no such file or case; did you mean leetcode-example?"),
        (".", ".: this is a folder; name the files in it"),
        (EXAMPLE.puzzle[1:], "the typed puzzle, line 1: 80 cells, but a puzzle has 81"),
        ("\x1b[31m", r"\x1b[31m: no such file or case"),
    ],
)
def test_a_source_that_cannot_be_read(kata, source, message):
    assert kata("explain", source) == (2, "", f"sudoku-kata: {message}\n")


@pytest.mark.parametrize(
    "usage",
    [
        "",
        "solve --time-limit 0",
        "solve --time-limit nan",
        "solve --format xml",
        "solve empty --fast",
        "trace empty --limit -1",
        "trace empty full",
        "compare --by-rule --solver mine.py",
        "compare --json --csv",
        "trace empty --solver bitboard",
        "judge",
    ],
)
def test_bad_usage(kata, usage):
    code, out, err = kata(*usage.split())
    assert (code, out) == (2, "") and "usage: sudoku-kata" in err


def test_help_and_version(kata):
    for command in [], ["solve"], ["judge"], ["compare"], ["trace"], ["explain"], ["replay"]:
        out = kata(*command, "--help").out
        assert "examples:" in out and max(map(len, out.splitlines())) <= 80
    assert re.fullmatch(r"sudoku-kata \d+\.\d+\.\d+\n", kata("--version").out)


@pytest.mark.parametrize("command", ["solve", "compare"])
def test_a_title_is_printed_as_text(kata, command):
    grid = "\n".join(map("".join, to_board(CASES["one-blank"].puzzle)))
    stdin = f"[red]a\x1b[0m:dog:\n{grid}\n{'数独' * 50}\n{grid}"
    out = kata(command, "-", stdin=stdin, columns=80).out
    assert r"[red]a\x1b[0m:dog:" in out and "\x1b" not in out
    assert max(len(line) + line.count("数") + line.count("独") for line in out.splitlines()) <= 80


def test_a_title_is_shown_as_typed(kata):
    title, grid = "Class 5: \N{WOMAN}\N{ZERO WIDTH JOINER}\N{SCHOOL} a", to_board(EXAMPLE.puzzle)
    out = kata("solve", stdin="\n".join([title, *map("".join, grid)])).out
    assert out.startswith(f"{title}: solved by bitboard")


def test_a_lone_puzzle_is_answered_while_the_pipe_is_open(script):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([script, "solve", "--format", "line"], text=True, **pipes) as process:
        for _ in range(2):
            print(EXAMPLE.puzzle, file=process.stdin, flush=True)
            assert process.stdout.readline() == EXAMPLE.answer + "\n"
        assert process.communicate() == ("", "")


def test_batches_keep_their_order_and_their_verdicts(kata):
    cases = [
        CASES[name] for name in ("guess-1", "twin-ones", "dead-end", "guess-2", "guess-3")
    ] * 90
    out = kata("solve", "--format", "json", stdin="\n".join(case.puzzle for case in cases)).out
    for case, result in zip(
        cases,
        map(json.loads, out.splitlines()),
    ):
        assert (
            result == to_board(case.answer)
            if case.answer != "-"
            else result["verdict"] == case.verdict
        )
    assert len(out.splitlines()) == len(cases)


@pytest.mark.thorough
def test_the_time_limit_holds_for_each_puzzle_of_a_batch(kata, monkeypatch, root):
    stall = (
        "def solutions(board):\n    while board[0][0] == '8': pass\n    return unstalled(board)\n"
    )
    text = (root / "variants/bitboard.py").read_text() + "unstalled = solutions\n" + stall
    Path("stalling.py").write_text(text)
    monkeypatch.setattr("sudoku_kata.solve.solve.REFEREE", "stalling.py")
    options = ["--solver", "stalling.py", "--time-limit", "0.3", "--format", "line"]
    out = kata("solve", "full", "inkala-2012", "full", *options).out
    assert out.splitlines()[::2] == [EXAMPLE.answer] * 2 and "gave up after 0.3 s" in out


@posix_only
@pytest.mark.parametrize("no_color", ["", "1"])
@pytest.mark.thorough
def test_progress_on_a_terminal_and_colour_unless_no_color(script, no_color):
    ours, theirs = os.openpty()
    environment = os.environ | {"TERM": "xterm", "NO_COLOR": no_color}
    if not no_color:
        del environment["NO_COLOR"]
    subprocess.run(
        [script, "compare", "full", "twin-ones"], stdout=theirs, stderr=theirs, env=environment
    )
    screen = os.read(ours, 65536)
    os.close(ours), os.close(theirs)
    assert b"naive" in screen
    assert b"counting: " in screen and bool(re.search(rb"\x1b\[3\dm", screen)) == (not no_color)


def test_notes_are_few_and_change_nothing_else(kata):
    lines = f"# {EXAMPLE.puzzle}\n{EXAMPLE.puzzle}\n" * 50
    code, out, err = kata("solve", "--format", "line", stdin=lines)
    assert (code, out) == (0, f"{EXAMPLE.answer}\n" * 50)
    places = re.findall(r"standard input, line (\d+): skipped", err)
    assert places == ["1", "3", "5"] and err.endswith("Skipped such text in 47 more places.\n")


def test_a_note_is_not_lost_to_a_later_refusal(kata):
    code, _, err = kata("solve", stdin=f"# {EXAMPLE.puzzle}\n{EXAMPLE.puzzle}\n{EXAMPLE.puzzle}1")
    assert code == 2 and "line 1: skipped" in err and "line 3: 82 cells" in err
