"""What counts as an answer to a puzzle that has no solution."""

import json

import pytest


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("line", "is_answer"),
    [
        ("return", True),
        ("raise ValueError('stuck')", True),
        ("if board: raise ValueError('stuck')", True),
        ("assert not board", True),
        ("self.helpr(board)", False),
        ("int('.')", False),
        ("raise NotImplementedError", False),
        ("os._exit(0)", False),
    ],
)
def test_a_crash_is_never_an_answer(kata, tmp_path, line, is_answer):
    (tmp_path / "mine.py").write_text(f"class Solution:\n def solveSudoku(self, board):\n  {line}")
    source = "dead-end", "--solver", "mine.py"
    solved = json.loads(kata("solve", *source, "--format", "json").out)
    compared = json.loads(kata("compare", *source, "--json").out)["summary"]["mine.py"]
    assert solved["verdict"] == ("none" if is_answer else "wrong")
    assert compared["status"] == ("finished" if is_answer else "wrong")
    assert ("No solution" in kata("trace", *source).out) == is_answer
