"""`sudoku-kata trace`."""

import pytest


def test_a_screenful_then_the_totals_of_the_whole_run(kata):
    code, out, _ = kata("trace", "leetcode-example")
    assert code == 0 and len(out.split("pos cell\n")[1].splitlines()) == 23
    assert out.endswith(
        "Solved: 6,428 calls, 4,208 digits written, 4,157 undos, greatest depth 82\n"
    )


def test_one_screen_is_whole_and_backtracks(kata):
    out = kata("trace", "one-screen").out
    assert out == kata("trace", "one-screen", "--limit", "0").out
    assert "undo 1" in out and len(out.split("pos cell")[1].splitlines()) < 24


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


def test_it_starts_with_the_numbered_board(kata):
    assert kata("trace", "needs-undo").out.splitlines()[:3] == [
        "needs-undo",
        "    c1 c2 c3   c4 c5 c6   c7 c8 c9",
        "r1   5  3  4 |  .  7  8 |  9  .  2",
    ]


def test_a_learners_own_writes(kata, root):
    code, out, _ = kata(
        "trace", "leetcode-example", "--solver", root / "tests/learners/right_sets.py"
    )
    assert code == 0 and "    2   15 r1c4  | write 2\n" in out
    assert out.endswith("Solved: 4,209 calls, 4,208 digits written, 4,157 undos\n")


def test_a_wrong_run_ends_with_its_diagnosis(kata, root):
    code, out, _ = kata("trace", "every-unit", "--solver", root / "tests/learners/no_undo.py")
    assert code == 1 and "Not solved" in out and "Likely slip: a digit that led nowhere" in out


@pytest.mark.parametrize("name", ["writes_on_success", "solves_a_copy"])
def test_a_search_off_the_board_is_not_shown_as_trials(kata, root, name):
    out = kata("trace", "needs-undo", "--solver", root / f"tests/learners/{name}.py").out
    assert "The search does not show on the board" in out and ": 7 calls\n" in out
    assert "| write" not in out
