"""How figures are rounded, and when they are doubted."""

import pytest

from sudoku_kata.display.comparison import Comparison, range_text, ratio_text
from sudoku_kata.running.results import Ending, Run, timeout
from sudoku_kata.running.timing import Entry, Span, Timing
from sudoku_kata.words import duration

STEADY = Span(0.99, 1, 1.05)


@pytest.mark.parametrize(
    ("span", "text"),
    [
        (Span(315, 319, 330), "~320x"),
        (Span(201, 319, 631), "~300x"),
        (Span(319, 319, 319), "~300x"),
        (Span(1, 1.44, 2), "~1.4x"),
        (Span(380, 380, 380, at_least=True), "> 300x"),
        (STEADY, "1x"),
    ],
)
def test_a_ratio_has_the_figures_that_were_measured(span, text):
    assert ratio_text(span, STEADY) == text


def test_times():
    assert [*map(duration, (7.148, 0.9999, 0.1, 0.0000912))] == [
        "7.1 s",
        "1 s",
        "100 ms",
        "0.091 ms",
    ]
    assert range_text(Span(0.8, 0.9, 1.2)) == "800-1,200"


def test_noise_and_wins():
    def comparison(*timings):
        labels = {"a": "a", "b": "b"}
        return Comparison([Entry(None, None, dict(zip(labels, timings)))], labels, "a", 10)

    assert comparison(Timing([1, 2]), Timing([3, 3.1])).is_noisy()
    assert not comparison(Timing([1, 1.1]), Timing([3, 3.1])).is_noisy()
    assert comparison(Timing(failure=timeout(10)), Timing([3])).wins() == {"b": 1}


def test_a_solver_that_is_ever_wrong_wins_nothing():
    runs = Timing([1]), Timing(failure=Run(Ending.UNSOLVED))
    entries = [Entry(None, None, {"a": run, "b": Timing([3])}) for run in runs]
    assert Comparison(entries, {"a": "a", "b": "b"}, "b", 10).wins() == {"b": 2}
