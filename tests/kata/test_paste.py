"""Each solver file as pasted text. KATA_PYTHONS names more interpreters to try it on."""

import json
import os
import subprocess
import sys
import tracemalloc

import pytest

from cases import CASES, to_board
from cases.harness.loader import PRELUDE

TRUSTING = ["variants/sets.py", "variants/fewest.py"]
FILES = ["solution.py", "solution_rules.py", *TRUSTING, "variants/bitboard.py"]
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


def check_submission(python, text, convert, tmp_path, names, method="solveSudoku"):
    """Run the text and the driver as one __main__, with only the standard library in reach."""
    (tmp_path / "main.py").write_text(text + DRIVER.replace("solveSudoku", method))
    boards = "".join(json.dumps(convert(CASES[name].puzzle)) + "\n" for name in names)
    output = subprocess.check_output([python, "-IS", tmp_path / "main.py"], input=boards, text=True)
    answers = ["refused" if CASES[n].answer == "-" else convert(CASES[n].answer) for n in names]
    assert [json.loads(line) for line in output.splitlines()] == answers


def names_for(file):
    """A file that trusts its board gets only sound ones."""
    return [name for name in NAMES if file not in TRUSTING or CASES[name].verdict == "unique"]


def to_ints(cells):
    return [list(map(int, row)) for row in to_board(cells.replace(".", "0"))]


@pytest.mark.parametrize("python", PYTHONS)
@pytest.mark.parametrize("prelude", ["", PRELUDE], ids=["bare", "prelude"])
@pytest.mark.parametrize("file", FILES)
def test_in_a_mock_of_the_judge(root, tmp_path, file, prelude, python):
    text = prelude + (root / file).read_text()
    check_submission(python, text, to_board, tmp_path, names_for(file))


@pytest.mark.parametrize("python", PYTHONS)
@pytest.mark.parametrize("file", FILES)
@pytest.mark.parametrize("method", ["solveSudoku", "solve_sudoku"], ids=["geeks", "lintcode"])
def test_the_edits_for_a_judge_of_ints(root, tmp_path, file, python, method):
    text = (root / file).read_text()
    (line,) = [line for line in text.splitlines() if "# EDIT" in line]
    text = text.replace(line, "BLANK, DIGITS = " + line.split(": ")[1])
    text = PRELUDE + text.replace("def solveSudoku", f"def {method}")
    check_submission(python, text, to_ints, tmp_path, names_for(file), method)


@pytest.mark.parametrize("file", FILES)
def test_in_an_empty_namespace(root, file):
    namespace, board = {}, to_board(CASES["one-screen"].puzzle)
    exec((root / file).read_text(), namespace)
    namespace["Solution"]().solveSudoku(board)
    assert board == to_board(CASES["one-screen"].answer)


@pytest.mark.parametrize("file", FILES)
def test_loading_takes_little_memory(root, file):
    tracemalloc.start()
    exec((root / file).read_text(), {})
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 5_000_000
