"""Rounds and turns, and how their figures are summed up, rounded and doubted."""

from sudoku_kata.cases.harness.runs import Ending, Run, timeout
from sudoku_kata.cases.words import duration

from sudoku_kata.compare.summary import figures_of, sum_up
from sudoku_kata.compare.tables import range_text, ratio_text
from sudoku_kata.compare.timing import ROUNDS, Entry, Timing, take_turns
from sudoku_kata.reader.cells import Puzzle
from sudoku_kata.solvers.truth import Solvability, Truth

LATE, WRONG = Timing(failure=timeout(10)), Timing(failure=Run(Ending.UNSOLVED, "is wrong"))


def test_contestants_take_turns_and_a_timeout_is_not_run_again():
    turns = []

    class FakeWorker(str):
        def solve(self, puzzle, job):
            turns.append(self + puzzle)
            return timeout(10) if self + puzzle == "a2" else Run(Ending.SOLVED, seconds=0.01)

    entries = [Entry(Puzzle(cells, cells), Truth(Solvability.UNIQUE), {}) for cells in "12"]
    take_turns(entries, {name: FakeWorker(name) for name in "ab"}, str)
    assert turns == ["a1", "b1", "a2", "b2"] + ["a1", "b1", "b2"] * (ROUNDS - 1)


def test_a_timeout_gives_a_bound_for_the_ratio():
    late, base = figures_of(Timing(failure=timeout(380))), figures_of(Timing([1]))
    assert (ratio_text(late, base), ratio_text(base, late)) == ("> 300x", "< 0.003x")


def test_times():
    times = [duration(seconds) for seconds in (7.148, 0.9999, 0.1, 0.0000912)]
    assert times == ["7.1 s", "1 s", "100 ms", "0.091 ms"]
    assert range_text(figures_of(Timing([0.8, 0.9, 1.2]))) == "800-1,200"


def beside_a_steady_solver(*timings):
    others = {"b": Timing([3] * 6)}
    entries = [
        Entry(Puzzle("p", ""), Truth(Solvability.UNIQUE), {"a": t} | others) for t in timings
    ]
    return sum_up(entries, ["a", "b"], "b", 10)


def test_only_halves_that_disagree_are_noisy():
    assert beside_a_steady_solver(Timing([1, 1, 1, 2, 2, 2]))["noisy"]
    assert not beside_a_steady_solver(Timing([1, 2, 1, 1, 1, 3]))["noisy"]


def test_a_timeout_counts_as_at_least_the_limit():
    totals = beside_a_steady_solver(Timing([1]), Timing([2]), LATE)["summary"]["a"]
    keys = "seconds", "total_seconds", "total_at_least", "timeouts", "wins"
    assert [totals[key] for key in keys] == [2, 3, 13, 1, 2]
    totals = beside_a_steady_solver(Timing([1]), LATE, LATE)["summary"]["a"]
    assert (totals["status"], totals["seconds"], totals["min_seconds"]) == ("timeout", None, 10)


def test_a_solver_that_is_ever_wrong_wins_nothing():
    summary = beside_a_steady_solver(Timing([1]), WRONG)["summary"]
    assert (summary["a"]["wins"], summary["b"]["wins"]) == (0, 2)
