"""Each solver file as pasted text. KATA_PYTHONS names more interpreters to try it on."""

import json
import os
import subprocess
import sys
import tracemalloc

import pytest

from sudoku_kata.boards import to_board
from sudoku_kata.catalog import CASES
from sudoku_kata.judge import PRELUDE

FILES = ["solution.py", "solution_rules.py"]
PYTHONS = [sys.executable, *os.environ.get("KATA_PYTHONS", "").split()]
NAMES = ["leetcode-example", "twin-ones", "guess-4", "dead-end", "full", "leetcode-example"]
DRIVER = """
import json, sys
for _line in sys.stdin:
    _board = json.loads(_line)
    try:
        assert Solution().solveSudoku(_board) is None
        print(json.dumps(_board))
    except ValueError:
        print(json.dumps("refused"))
"""


def submit(python, text, convert, tmp_path):
    """Run the text and the driver as one __main__, with only the standard library in reach."""
    (tmp_path / "main.py").write_text(text + DRIVER)
    boards = "".join(json.dumps(convert(CASES[name].puzzle)) + "\n" for name in NAMES)
    output = subprocess.check_output([python, "-IS", tmp_path / "main.py"], input=boards, text=True)
    return [json.loads(line) for line in output.splitlines()]


def expected(convert):
    return ["refused" if CASES[n].answer == "-" else convert(CASES[n].answer) for n in NAMES]


def to_ints(cells):
    return [list(map(int, row)) for row in to_board(cells.replace(".", "0"))]


@pytest.mark.parametrize("python", PYTHONS)
@pytest.mark.parametrize("prelude", ["", PRELUDE], ids=["bare", "prelude"])
@pytest.mark.parametrize("file", FILES)
def test_in_a_mock_of_the_judge(root, tmp_path, file, prelude, python):
    text = prelude + (root / file).read_text()
    assert submit(python, text, to_board, tmp_path) == expected(to_board)


@pytest.mark.parametrize("python", PYTHONS)
@pytest.mark.parametrize("file", FILES)
def test_the_marked_edit_for_a_judge_of_ints(root, tmp_path, file, python):
    text = (root / file).read_text()
    (line,) = [line for line in text.splitlines() if "# EDIT" in line]
    text = text.replace(line, "BLANK, DIGITS = " + line.split(": ")[1])
    assert submit(python, PRELUDE + text, to_ints, tmp_path) == expected(to_ints)


@pytest.mark.parametrize("file", FILES)
def test_in_an_empty_namespace(root, file):
    namespace, board = {}, to_board(CASES["one-screen"].puzzle)
    exec((root / file).read_text(), namespace)
    namespace["Solution"]().solveSudoku(board)
    assert board == to_board(CASES["one-screen"].answer)


def test_loading_the_rules_takes_little_memory(root):
    tracemalloc.start()
    exec((root / "solution_rules.py").read_text(), {})
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 5_000_000


def test_the_naive_solver_stays_short(root):
    assert len((root / "solution.py").read_text().splitlines()) <= 70
