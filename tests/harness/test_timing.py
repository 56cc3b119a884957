"""The method of timing, tested by what does not move with the machine's load."""

import sys
import time

import pytest
from in_process import load
from sudoku_kata.cases import CASES
from sudoku_kata.cases.harness import timing, yardstick
from sudoku_kata.cases.harness.benchmarks import solving_all
from sudoku_kata.cases.harness.runs import Ending
from sudoku_kata.cases.harness.timing import Ratio

TICK = 0.0156  # seconds, as on Windows


@pytest.fixture
def coarse_cpu_clock(monkeypatch):
    monkeypatch.setattr(timing, "process_time", lambda: time.process_time() // TICK * TICK)
    timing.finest_clock.cache_clear()
    yield
    timing.finest_clock.cache_clear()


def test_a_cpu_clock_that_ticks_seldom_still_gives_times(coarse_cpu_clock):
    bitboard, puzzle = load("bitboard"), CASES["one-screen"].puzzle
    prepare = solving_all(bitboard.names["Solution"], [puzzle])
    assert min(timing.take_turn(prepare) for _ in range(20)) > 0
    run, cutoff, *_ = yardstick.solve_up_to_cutoff(bitboard, puzzle)
    assert run.ending is Ending.SOLVED and run.seconds > 0
    assert min(yardstick.samples) > 0 and cutoff > 0


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the wall clock may stand in")
def test_a_wait_takes_no_time():
    assert timing.finest_clock() is timing.cpu_time


def ratio_of(*times):
    return Ratio([[(seconds, 1) for seconds in times]])


@pytest.mark.parametrize(
    ("times", "text", "is_in_doubt"),
    [
        ([315, 319, 330], "320x", False),
        ([26, 27, 90, 27, 26, 27], "27x", False),
        ([26, 27, 27, 36, 37, 36], "30x", True),
        ([2319], "2,000x", False),
        ([1.11, 1.12, 1.11, 1.11], "1.11x", False),
        ([1.05, 1.06, 1.14, 1.15], "1.1x", False),
        ([5, 5, 5], "5.0x", False),
    ],
)
def test_a_ratio_has_the_figures_that_repeat(times, text, is_in_doubt):
    assert (ratio_of(*times).text, ratio_of(*times).is_in_doubt) == (text, is_in_doubt)


def test_a_slow_spell_that_meets_both_solvers_cancels_out():
    ratio = Ratio([[(5 * load, load) for load in (1, 1, 1, 1.8, 1.8, 1.8, 1.8)]])
    assert (ratio.text, ratio.is_in_doubt) == ("5.0x", False)
    assert not Ratio([[(5, 1), (9, 1.8)], [(200, 0.1)]]).is_in_doubt


def test_the_ratio_of_a_set_is_that_of_its_totals():
    assert Ratio([[(1, 2)] * 3, [(99, 8)] * 3]) == pytest.approx(10)
