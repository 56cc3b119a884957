"""The lines of a file that can run."""

import pytest
from sudoku_kata.cases.harness.loader import Solver

from sudoku_kata.judge.excerpt import Excerpt

ENTRY = "class Solution:\n def solveSudoku(self): return go\n"


def excerpt_of(text):
    return Excerpt(Solver("", "", text + ENTRY, {})).text.removesuffix(ENTRY)


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("def a(): b()\ndef b(): a()\n# note\n\n", ""),
        ("def go(): 1 + 1\ndef go(): 2 + 2\n", "def go(): 2 + 2\n"),
        ("def go():\n 'Words.'\n def idle(): pass\n", "def go():\n pass\n"),
        ("class go:\n @staticmethod\n def idle(): pass\n", "class go:\n pass\n"),
    ],
)
def test_what_cannot_run_is_left_out(text, kept):
    assert excerpt_of(text) == kept


@pytest.mark.parametrize(
    "text",
    [
        "def a(): pass\ndef go(): a()\n",
        "def go(): pass\nold = go\ndef go(): old()\n",
        "@register\ndef rule(): pass\n",
        "class go(Thread):\n def run(self): pass\n",
        "class go:\n def __init__(self): pass\n",
        "def rule_1(): pass\ndef go(): globals()['rule_' + '1']()\n",
        "TEXT = '''\n\n# part of it\n'''\n",
    ],
)
def test_what_may_run_is_kept(text):
    assert excerpt_of(text) == text
