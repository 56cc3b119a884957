"""Benchmarks for `make bench PUZZLE=source` and `make bench SOLUTION=mine.py`."""

import os
import resource
import shutil
import subprocess
from functools import cache
from statistics import median

import pytest
from in_process import load
from sudoku_kata.cases import SOLVER_FILES, find_fault, to_board, to_cells
from sudoku_kata.cases.catalog import traits_of
from sudoku_kata.cases.harness import InputError
from sudoku_kata.cases.harness.runs import Ending
from sudoku_kata.cases.words import printable

from cases.harness.benchmarks import Contestant, run_benchmark, selected_solvers, solving_all
from cases.harness.timing import Ratio, seconds_of, with_room_to_recurse
from sudoku_kata.reader.sources import puzzles_from
from sudoku_kata.solvers.by_name import worker_for
from sudoku_kata.solvers.truth import truths_of

OWN_SOLVER, OWN_PUZZLES = os.environ.get("KATA_SOLUTION"), os.environ.get("KATA_PUZZLE")
SOURCES = [OWN_PUZZLES] if OWN_PUZZLES else ["leetcode-example", "inkala-2012", "leetcode-slow"]
TIME_LIMIT = 10
SECONDS_OF_ROUNDS, MOST_ROUNDS = 2, 25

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


@cache
def rehearse(solver, source):
    """In a process that can be stopped, as a benchmark cannot. Give a Contestant, or else the skip
    or the failure that its test is to end with."""
    puzzles, seconds = solvable_puzzles(source), 0
    try:
        with worker_for(solver, TIME_LIMIT) as worker:
            for puzzle in puzzles:
                run = worker.solve(puzzle)
                seconds += run.seconds
                if seconds >= TIME_LIMIT and not traits_of(solver).escapes_traps:
                    return pytest.skip.Exception(f"{solver} takes over {TIME_LIMIT} s on {source}")
                if run.ending is not Ending.SOLVED:
                    return pytest.fail.Exception(printable(f"{solver}: {run.message}"), False)
    except InputError as error:
        pytest.exit(printable(str(error)), returncode=2)
    solution = load(solver).names["Solution"]
    rounds = min(MOST_ROUNDS, int(SECONDS_OF_ROUNDS / seconds))
    return Contestant(solving_all(solution, puzzles), rounds)


@pytest.mark.parametrize("solver", [*SOLVER_FILES, OWN_SOLVER] if OWN_SOLVER else SOLVER_FILES)
@pytest.mark.parametrize("source", SOURCES)
def test_speed(benchmark, request, source, solver):
    puzzles = solvable_puzzles(source)
    if not isinstance(own := rehearse(solver, source), Contestant):
        raise own
    tried = {each: rehearse(each, source) for each in selected_solvers(request)}
    contestants = {each: tried[each] for each in tried if isinstance(tried[each], Contestant)}
    benchmark.group = f"{source}, {len(puzzles)} puzzles a round" if puzzles[1:] else source
    assert not any(map(find_fault, puzzles, run_benchmark(request, solver, contestants)))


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
        answers, before = [], seconds_of_children()
        seconds = seconds_of(lambda: answers.extend(solve(lines)))
        assert len(answers) == len(lines)
        assert not any(map(find_fault, lines, map(to_board, answers)))
        return seconds_of_children() - before if solve is qqwing else seconds

    def play_round():
        rounds.append((timed(qqwing, puzzles) - timed(qqwing, []), timed(bitboard, puzzles)))

    rounds, benchmark.group = [], "a round of the race with qqwing"
    try:
        with_room_to_recurse(lambda: benchmark.pedantic(play_round, rounds=9))
    except subprocess.TimeoutExpired:
        pytest.skip("qqwing stalls on these puzzles")
    theirs, ours = (median(times) / len(puzzles) * 1e3 for times in zip(*rounds))
    with capsys.disabled():
        print(f"\nbitboard {ours:.3f} ms a puzzle; {qqwing_build()} {theirs:.3f} ms")
        print(f"The ratio, qqwing / bitboard, is {Ratio([rounds]).text}.")


def seconds_of_children():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
