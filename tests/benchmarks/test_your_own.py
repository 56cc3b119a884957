"""Benchmarks for `make bench PUZZLE=source` and `make bench SOLUTION=mine.py`."""

import os
import shutil
import subprocess
from functools import cache
from time import perf_counter

import pytest
from in_process import load
from sudoku_kata.cases import SOLVER_FILES, find_fault, to_board, to_cells
from sudoku_kata.cases.harness import InputError, runs
from sudoku_kata.cases.harness.runs import Ending
from sudoku_kata.cases.words import printable

from sudoku_kata.reader.sources import puzzles_from
from sudoku_kata.solvers.by_name import worker_for
from sudoku_kata.solvers.truth import truths_of

OWN_SOLVER, OWN_PUZZLES = os.environ.get("KATA_SOLUTION"), os.environ.get("KATA_PUZZLE")
SOURCES = [OWN_PUZZLES] if OWN_PUZZLES else ["leetcode-example", "inkala-2012", "leetcode-slow"]
TIME_LIMIT = 10
SECONDS_OF_ROUNDS, MOST_ROUNDS = 2, 200

pytest_plugins = ["cases.harness.plugin"]
pytestmark = [
    pytest.mark.benchmark,
    pytest.mark.skipif(not (OWN_SOLVER or OWN_PUZZLES), reason="needs PUZZLE or SOLUTION"),
]


@cache
def solvable_puzzles(source):
    try:
        puzzles = list(puzzles_from([source]))
    except InputError as error:
        pytest.exit(printable(str(error)), returncode=2)
    for puzzle, truth in zip(puzzles, truths_of([p.cells for p in puzzles], TIME_LIMIT)):
        if truth.message:
            pytest.exit(printable(f"{puzzle.name}: {truth.message}"), returncode=1)
    return [puzzle.cells for puzzle in puzzles]


def rehearse(solver, puzzles, source):
    """The time that they take, in a process that can be stopped, as a benchmark cannot."""
    seconds = 0
    try:
        with worker_for(solver, TIME_LIMIT) as worker:
            for puzzle in puzzles:
                run = worker.run(runs.solve, puzzle)
                seconds += run.seconds
                if seconds >= TIME_LIMIT and solver not in ("rules", "bitboard"):
                    pytest.skip(f"{solver} takes over {TIME_LIMIT} s on {source}")
                if run.ending is not Ending.SOLVED:
                    pytest.fail(printable(f"{solver}: {run.message}"), pytrace=False)
    except InputError as error:
        pytest.exit(printable(str(error)), returncode=2)
    return seconds, worker.demo_lines


@pytest.mark.parametrize("solver", [*SOLVER_FILES, OWN_SOLVER] if OWN_SOLVER else SOLVER_FILES)
@pytest.mark.parametrize("source", SOURCES)
def test_speed(benchmark, at_least, source, solver):
    puzzles, boards = solvable_puzzles(source), []
    seconds, demo_lines = rehearse(solver, puzzles, source)
    solution = load(solver, demo_lines).names["Solution"]

    def fresh_boards():
        boards[:] = map(to_board, puzzles)

    def solve_all():
        for board in boards:
            solution().solveSudoku(board)

    benchmark.group = f"{source}, {len(puzzles)} puzzles a round" if puzzles[1:] else source
    rounds = min(MOST_ROUNDS, int(SECONDS_OF_ROUNDS / seconds))
    benchmark.pedantic(solve_all, setup=fresh_boards, rounds=at_least(rounds))
    assert not any(map(find_fault, puzzles, boards))


def qqwing_build():
    """A build with other flags can differ by half, so a figure must name its own."""
    path, version = shutil.which("qqwing"), subprocess.getoutput("qqwing --version")
    package = subprocess.getoutput("dpkg-query -W -f '${Version}' qqwing 2>/dev/null")
    return f"{version}, " + (
        f"Debian's {package}" if package and path == "/usr/bin/qqwing" else path
    )


@pytest.mark.skipif(not OWN_PUZZLES or not shutil.which("qqwing"), reason="needs PUZZLE and qqwing")
def test_the_bitboard_against_qqwing(benchmark, capsys):
    """Both turn lines into lines. They take turns, and neither pays for its start-up."""
    puzzles, solution = solvable_puzzles(OWN_PUZZLES), load("bitboard").names["Solution"]
    puzzles = puzzles * (1 + 299 // len(puzzles))

    def bitboard(lines):
        for board in map(to_board, lines):
            solution().solveSudoku(board)
            yield to_cells(board)

    def qqwing(lines):
        command, limit = ["qqwing", "--solve", "--one-line"], 60 + len(lines) / 10
        return subprocess.check_output(
            command, input="\n".join(lines), text=True, timeout=limit
        ).split()

    def timed(solve, lines):
        start = perf_counter()
        answers = list(solve(lines))
        seconds = perf_counter() - start
        assert len(answers) == len(lines)
        assert not any(map(find_fault, lines, map(to_board, answers)))
        return seconds

    def take_turn():
        turns.append((timed(bitboard, puzzles), timed(qqwing, puzzles), timed(qqwing, [])))

    turns, benchmark.group = [], "a turn of the bitboard and qqwing together"
    try:
        benchmark.pedantic(take_turn, rounds=9)
    except subprocess.TimeoutExpired:
        pytest.skip("qqwing stalls on these puzzles")
    ours, theirs, start_up = (min(times) / len(puzzles) * 1e3 for times in zip(*turns))
    with capsys.disabled():
        print(f"\nbitboard {ours:.3f} ms a puzzle; {qqwing_build()} {theirs - start_up:.3f} ms")
        print(f"The bitboard is {(theirs - start_up) / ours:.1f} times as fast, in best turns.")
