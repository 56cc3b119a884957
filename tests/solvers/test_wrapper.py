"""The class Solution that a file of plain functions gets."""

import pytest
from in_process import load
from sudoku_kata.cases import CASES
from sudoku_kata.cases.harness import runs

SEARCH = """
def fits(g, r, c, d):
    box = [g[r // 3 * 3 + k // 3][c // 3 * 3 + k % 3] for k in range(9)]
    return d not in g[r] + [row[c] for row in g] + box
def fill({parameters}):
    if pos == 81:
        {end}
    r, c = divmod(pos, 9)
    for d in {digits} if g[r][c] == {blank} else [g[r][c]]:
        old, g[r][c] = g[r][c], {blank}
        if fits(g, r, c, d):
            g[r][c] = d
            {call}
        g[r][c] = old
"""
USUAL = {"parameters": "g, pos=0", "end": "return True", "digits": "range(1, 10)", "blank": "0"}
USUAL["call"] = "if fill(g, pos + 1): return True"
ON_A_COPY = "def solve(grid):\n    own = deepcopy(grid)\n    fill(own)\n    return own\n"


@pytest.mark.parametrize(
    ("changes", "more"),
    [
        ({}, ""),
        ({"digits": '"123456789"', "blank": '"."'}, ""),
        ({"parameters": "pos, g", "call": "if fill(pos + 1, g): return True"}, ""),
        ({"parameters": "pos", "call": "if fill(pos + 1): return True"}, "g = [[0] * 9]\n"),
        ({"end": "yield g; return", "call": "yield from fill(g, pos + 1)"}, ""),
        ({"call": "yield\n            if (yield from fill(g, pos + 1)): return True"}, ""),
        ({"call": "yield r, c\n            yield from fill(g, pos + 1)"}, ""),
        ({}, ON_A_COPY),
        ({}, "def show(g):\n    print('.' if g[0][0] == 0 else g)\ndef main():\n    input()\n"),
    ],
    ids=[
        "ints",
        "strings",
        "board-last",
        "global",
        "generator",
        "steps",
        "endless",
        "returned",
        "others",
    ],
)
def test_a_plain_function_is_called_rightly(tmp_path, changes, more):
    (tmp_path / "mine.py").write_text(SEARCH.format(**USUAL | changes) + more)
    assert runs.solve(load(str(tmp_path / "mine.py")), CASES["undo"].puzzle).message == ""


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("text", "verdict", "words"),
    [
        ("def solve(g):\n    g[0, 0] = 1", "broken", "it raised TypeError on line 2"),
        ("def solve(g):\n    if g.__class__ is dict: g[0][0] = 1", "broken", "it wrote no digit"),
        (SEARCH.format(**USUAL | {"digits": "xrange(1, 10)"}), "wrong", "line 9 makes it right"),
        ("def solve(g):\n    g[4][4] = 77 // 11", "wrong", 'On "one-cell"'),
    ],
    ids=["raises", "writes-nothing", "mended", "writes"],
)
def test_the_wrapper_alone_does_not_make_a_file_wrong(kata, tmp_path, text, verdict, words):
    (tmp_path / "mine.py").write_text(text)
    out = kata("judge", "mine.py").out
    assert out.startswith(f"mine.py: {verdict}.") and words in out and "def solveSudoku" in out
