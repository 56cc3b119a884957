"""Rounds, turns and time-outs."""

from statistics import median

from sudoku_kata.boards import Puzzle
from sudoku_kata.running.results import Ending, Run, Truth, Verdict, timeout
from sudoku_kata.running.timing import ROUNDS, Contestant, Entry, Span, combine, take_turns


def test_contestants_take_turns_and_a_timeout_is_not_run_again():
    turns = []

    class FakeWorker(str):
        def run(self, job, puzzle, rule_count):
            turns.append(self + puzzle)
            return timeout(10) if self + puzzle == "a2" else Run(Ending.SOLVED, seconds=0.01)

    entries = [Entry(Puzzle(cells, cells), Truth(Verdict.UNIQUE), {}) for cells in "12"]
    take_turns(entries, {name: Contestant(FakeWorker(name)) for name in "ab"}, str)
    assert turns == ["a1", "b1", "a2", "b2"] + ["a1", "b1", "b2"] * (ROUNDS - 1)


def test_a_timeout_counts_as_at_least_the_limit():
    quick, slow, late = Span(1, 1, 2), Span(2, 3, 4), Span(10, 10, 10, at_least=True)
    assert combine(sum, [quick, slow, late]) == Span(13, 14, 16, at_least=True)
    assert combine(median, [quick, slow, late]) == slow
    assert combine(median, [quick, late, late]) == late
