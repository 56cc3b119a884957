"""The search tree, and `sudoku-kata trace --plot`."""

from pathlib import Path

import pytest
from sudoku_kata.cases import CASES
from sudoku_kata.cases.boards import with_cell
from sudoku_kata.cases.harness.worker import Worker

from sudoku_kata.watching.search_tree import grow_tree

LEARNERS = Path(__file__).parents[1] / "learners"


@pytest.mark.parametrize(
    ("solver", "name", "digits"),
    [
        ("naive", "every-unit", 22),
        ("rules", "inkala-2012", 1130),
        ("fewest", "guess-1", 528),
        (str(LEARNERS / "right_sets.py"), "leetcode-example", 4208),
    ],
)
@pytest.mark.thorough
def test_a_node_for_each_digit_and_a_path_that_is_the_answer(solver, name, digits):
    with Worker(solver, 30) as worker:
        nodes, path, _ = grow_tree(worker, CASES[name].puzzle)
    cells = CASES[name].puzzle
    for parent, index in zip(path, path[1:]):
        assert nodes[index].parent == parent and cells[nodes[index].pos] == "."
        cells = with_cell(cells, nodes[index].pos, nodes[index].digit)
    assert (len(nodes) - 1, cells) == (digits, CASES[name].answer)


def picture(kata, *args):
    kata("trace", *args, "--plot", "tree.svg")
    return Path("tree.svg").read_text("utf-8")


@pytest.mark.thorough
def test_a_small_tree_has_its_size_and_its_labels(kata):
    svg = picture(kata, "every-unit")
    assert "naive: 22 digits" in svg and "rules: 12 digits" in svg and "r1c1=4" in svg


@pytest.mark.thorough
@pytest.mark.parametrize("file", ["a.svg", "a.pdf"])
def test_a_large_tree_makes_a_small_file(kata, file):
    assert kata("trace", "inkala-2012", "--plot", file, "--time-limit", 60).code == 0
    assert 10_000 < Path(file).stat().st_size < 3_000_000


@pytest.mark.thorough
def test_a_run_that_was_cut_short_says_so(kata, monkeypatch):
    assert "cut short: gave up after 0.3 s" in picture(kata, "leetcode-slow", "--time-limit", 0.3)
    monkeypatch.setattr("sudoku_kata.watching.search_tree.MOST_TREE_STEPS", 100)
    assert "cut short: the search goes on" in picture(kata, "leetcode-example")


@pytest.mark.thorough
def test_a_search_off_the_board_is_not_drawn(kata):
    svg = picture(kata, "every-unit", "--solver", LEARNERS / "writes_on_success.py")
    assert "The search does not show on the board" in svg and svg.count("r1c1=9") == 1
