"""`sudoku-kata trace`."""

import pytest


@pytest.mark.thorough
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
    lines = kata("trace", "empty", "--limit", "0", columns=80).out.splitlines()
    assert max(map(len, lines)) <= 80
    assert lines[-3] == " 81       +80 | past the last cell: solved"


@pytest.mark.thorough
def test_partial_totals_say_so(kata):
    code, out, _ = kata("trace", "anti-backtracking", "--time-limit", "0.1")
    assert code == 1 and "Gave up after 0.1 s, so these totals are partial" in out


@pytest.mark.parametrize("command", ["trace", "explain", "replay"])
@pytest.mark.thorough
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
    assert code == 1 and "Not solved" in out and "still held its trial" in out


@pytest.mark.thorough
def test_a_search_off_the_board_is_not_shown_as_trials(kata, root):
    out = kata("trace", "needs-undo", "--solver", root / "tests/learners/writes_on_success.py").out
    assert "The search does not show on the board" in out and ": 7 calls\n" in out
    assert "| write" not in out


@pytest.mark.thorough
def test_a_file_that_never_writes_is_not_said_to_work_on_a_copy(kata, root):
    out = kata("trace", "undo", "--solver", root / "tests/learners/endless_recursion.py").out
    assert "RecursionError" in out and "copy" not in out


def test_a_plain_function_works_on_the_board_that_is_watched(kata, root):
    out = kata("trace", "needs-undo", "--solver", root / "tests/learners/plain_function.py").out
    assert "    2   14 r1c8  | write 6\n" in out
    assert out.endswith("Solved: 7 calls, 6 digits written, 2 undos\n")


@pytest.mark.thorough
def test_a_demo_is_shown_once(kata, root):
    err = kata("trace", "undo", "--solver", root / "tests/slips/function_with_demo.py").err
    assert len(err.splitlines()) == 1 + 9
