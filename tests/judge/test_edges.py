"""The files of tests/edges, with their model-labelled verdicts. Every command agrees about each."""

import json
import shlex
from pathlib import Path

import pytest

EDGES = Path(__file__).parents[1] / "edges"
MUST_GUESS = "guess when no rule helps, and take back all that followed from a wrong guess"
VERDICTS = {
    "singles_for_ever": ("wrong", MUST_GUESS),
    "one_saved_copy": ("wrong", MUST_GUESS),
    "singles_only": ("wrong", "`Search.helper` in solution_rules.py"),
    "singles_not_undone": ("wrong", MUST_GUESS),
    "two_attempts": ("wrong", "erase a digit that led nowhere"),
    "default_from_demo": ("wrong", "It never wrote a digit"),
    "demo_asserts": ("wrong", "An addition after line 16 makes it right"),
    "waits_on_a_queue": ("wrong", "it waited on line 12, `r, c = blanks.get()`"),
    "fewest_last_of_equals": ("pass", ""),
    "helper_tried_first": ("pass", ""),
    "import_in_main": ("pass", ""),
    "doctest_at_the_end": ("pass", ""),
    "leetgo_markers": ("pass", ""),
    "yields_each_step": ("pass", "for step in solve(board):"),
    "takes_a_flat_list": ("broken", "it has no Solution class, which LeetCode needs"),
}

pytestmark = pytest.mark.thorough


@pytest.mark.parametrize("name", VERDICTS)
def test_the_verdict(kata, name):
    (result,) = json.loads(kata("judge", EDGES / f"{name}.py", "--json").out)
    verdict, words = VERDICTS[name]
    assert result["verdict"] == verdict and words in result["message"]
    assert "waited" not in words or "edit" not in result["message"]


@pytest.mark.parametrize("command", ["trace", "replay", "compare"])
@pytest.mark.parametrize("name", ["helper_tried_first", "import_in_main", "doctest_at_the_end"])
def test_a_right_file_is_right_in_every_command(kata, name, command):
    code, out, _ = kata(command, "needs-undo", "--solver", EDGES / f"{name}.py")
    assert code == 0 and "wrong" not in out.lower()


def test_the_command_that_is_offered_goes_on_without_a_demo_that_fails(kata):
    offered = kata("judge", EDGES / "demo_asserts.py").out.split("To follow it:\n")[1]
    _, _, *args = shlex.split(offered.splitlines()[0])
    for command in "trace", "replay":
        code, out, err = kata(command, *args[:3])
        assert code == 1 and "then read that cell" in out and "goes on without the demo" in err
