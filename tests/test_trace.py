"""The recording of the naive solver, and `sudoku-kata trace`."""

import pytest

from sudoku_kata.boards import PEERS
from sudoku_kata.catalog import CASES
from sudoku_kata.recorder import record_naive


@pytest.mark.parametrize("name", ["one-screen", "naked-single-5", "empty"])
def test_the_steps_replay_to_the_answer_and_add_up_to_the_totals(name):
    puzzle, steps = CASES[name].puzzle, []
    totals = record_naive(puzzle, lambda step: steps.append(step) or True)
    cells, guesses = list(puzzle), 0
    for kind, pos, digit, refused_by in steps:
        if kind == "refuse":
            assert refused_by in PEERS[pos] and cells[refused_by] == digit
        elif kind == "write":
            valid = set("123456789") - {cells[peer] for peer in PEERS[pos]}
            assert cells[pos] == "." and digit in valid
            cells[pos] = digit
            guesses += digit != max(valid)
        elif kind == "undo":
            assert cells[pos] == digit
            cells[pos] = "."
    kinds = [step.kind for step in steps]
    assert "." not in cells and kinds[-1] == totals.outcome == "solved"
    assert totals.calls == kinds.count("clue") + kinds.count("blank") + 1
    assert (totals.digits, totals.undos) == (kinds.count("write"), kinds.count("undo"))
    assert totals.guesses == guesses
    assert record_naive(puzzle) == totals


def test_a_screenful_then_the_totals_of_the_whole_run(kata):
    code, out, _ = kata("trace", "leetcode-example")
    assert code == 0 and len(out.splitlines()) == 24
    assert out.endswith(
        "Solved: 6,428 calls, 4,208 digits written, 4,157 undos, greatest depth 82\n"
    )


def test_one_screen_is_whole_and_backtracks(kata):
    out = kata("trace", "one-screen").out
    assert out == kata("trace", "one-screen", "--limit", "0").out
    assert "undo 1" in out and len(out.splitlines()) < 24


def test_any_depth_fits_80_columns(kata):
    lines = kata("trace", "empty", "--limit", "0").out.splitlines()
    assert max(map(len, lines)) <= 80
    assert lines[-3] == " 81       +80 | past the last cell: solved"


def test_partial_totals_say_so(kata):
    code, out, _ = kata("trace", "anti-backtracking", "--time-limit", "0.1")
    assert code == 1 and "Gave up after 0.1 s, so these totals are partial" in out


@pytest.mark.parametrize("command", ["trace", "explain", "replay"])
def test_boards_that_cannot_be_solved(kata, command):
    clash = "twin-ones: clues clash: r1c1 and r1c2 both hold 1\n"
    assert kata(command, "twin-ones") == (1, clash, "")
    code, out, _ = kata(command, "dead-end")
    assert code == 1 and "no solution" in out.lower()
