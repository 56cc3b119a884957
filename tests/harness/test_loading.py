"""A learner's file is loaded and run as on the judge."""

import sys
from pathlib import Path

import pytest
from in_process import load
from sudoku_kata.cases import CASES, to_board
from sudoku_kata.cases.harness import InputError, runs
from sudoku_kata.cases.harness.runs import Ending
from sudoku_kata.cases.harness.worker import Worker

CASE = CASES["one-screen"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("board[:] = answer", ""),
        ("board[:] = answer * (pow(2, 5, 7) == 4)", ""),
        ("return answer", "r1c1 is still blank: solveSudoku returned a board, but LeetCode"),
        ("board[:] = answer; board[0][7] = 1", "r1c8 holds the int 1: cells are strings"),
        ("board[:] = answer; board[0][1] = '9'", "r1c2 held the clue 3 and now holds '9'"),
        ("board[:] = answer; board[2][1] = '1'", "r3c1 and r3c2 both hold 1, in row 3 and box 1"),
        ("board[:] = answer; board[2][1] = '12'", "r3c2 holds '12', which is not a digit"),
        ("board[:] = map(''.join, answer)", "the board is no longer 9 lists of 9 cells"),
        ("board[9]", "it raised IndexError on line 6, `board[9]`: list index out of range"),
        ("sys.exit(3)", "it called exit() on line 6, `sys.exit(3)`"),
        ("sys.exit('stuck')", "it called exit() on line 6, `sys.exit('stuck')`: stuck"),
        ("raise SystemExit", "it raised SystemExit on line 6, `raise SystemExit`"),
    ],
)
def test_how_a_run_ends(write_solver, line, message):
    run = runs.solve(load(write_solver(line)), CASE.puzzle)
    assert run.message.startswith(message) and "None" not in run.message
    assert (run.ending is Ending.SOLVED) == (not message)


def test_returning_the_unsolved_board_is_not_the_slip(write_solver):
    assert (
        runs.solve(load(write_solver("return board")), CASE.puzzle).message == "r1c1 is still blank"
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("def solveSudoku(board): pass", "no Solution class.* `sudoku-kata judge` can wrap"),
        (
            "class Solution:\n def go(self): pass",
            "calls solveSudoku, which Solution lacks; it has go",
        ),
        ("\nclass Solution\n", "line 2, `class Solution`: syntax error"),
        ("from __future__ import annotations", "line 1: .*LeetCode puts its own imports first"),
        (
            "\nif __name__ == '__main__': 1 / 0",
            "while loading, it raised ZeroDivisionError on line 2",
        ),
        ("def solveSudoku(): 1 / 0\nsolveSudoku()", "in its demo, it raised Zero.* as a script"),
        (
            "if True:\n    print 'solved'",
            r"line 2, `print 'solved'`: syntax error for Python 3.* print\(.*\)\?$",
        ),
        ("cells = sys.stdin.read()\ncells[0]", "line 1, `cells = sys.stdin.read..`, reads input"),
        ("1 / 0\nif __name__ == '__main__': pass", "line 1, `1 / 0`: division by zero$"),
        (
            "not Python\n(\n# @lc code=start\n\n1 / 0\n# @lc code=end\n)",
            "ZeroDivisionError on line 5",
        ),
    ],
)
def test_a_file_that_does_not_load(tmp_path, text, message):
    (tmp_path / "mine.py").write_text(text)
    with pytest.raises(InputError, match=message), Worker(str(tmp_path / "mine.py"), 10):
        pass


def test_it_runs_as_a_true_main_script_with_what_the_judge_has(write_solver):
    facts = "sys.modules['__main__'].Solution is Solution, os.path.isfile(__file__)"
    solver = write_solver(f"import sortedcontainers; board[:] = answer * all([{facts}])")
    with Worker(solver, 10) as worker:
        assert worker.solve(CASE.puzzle).ending is Ending.SOLVED


@pytest.mark.thorough
@pytest.mark.parametrize("command", ["solve", "trace", "replay"])
def test_rows_that_became_numpy_arrays(kata, write_solver, command):
    pytest.importorskip("numpy")
    solver = write_solver("import numpy; board[:] = numpy.array(answer)")
    code, out, _ = kata(command, CASE.name, "--solver", solver)
    assert code == 1 and "row 1 has become a numpy.ndarray" in out


def test_a_missing_file_is_bad_input(kata):
    kinds = "a solver is naive, rules, sets, fewest, bitboard or a file"
    message = f"sudoku-kata: nave: No such file or directory; {kinds}\n"
    assert kata("solve", "full", "--solver", "nave") == (2, "", message)


@pytest.mark.parametrize("sibling", ["helpers", "solution"])
def test_a_sibling_cannot_be_imported(kata, monkeypatch, sibling):
    monkeypatch.setenv("PYTHONPATH", ".")
    Path(f"{sibling}.py").write_text("class Solution: pass")
    Path("mine.py").write_text(f"from {sibling} import Solution")
    code, _, err = kata("solve", "full", "--solver", "mine.py")
    assert code == 2 and f"LeetCode gets this one file alone: paste the code of {sibling} in" in err


@pytest.mark.parametrize("wait", ["input()", "while True: pass"])
@pytest.mark.thorough
def test_a_wait_in_a_main_block(kata, monkeypatch, wait):
    monkeypatch.setattr("sudoku_kata.cases.harness.limits.LEAST_LOADING_LIMIT", 0.5)
    Path("mine.py").write_text(f"if __name__ == '__main__':\n    {wait}")
    code, _, err = kata("solve", "full", "--solver", "mine.py", "--time-limit", "0.5")
    assert code == 2 and f"line 2, `{wait}`" in err and "runs the file as a script" in err


@pytest.mark.parametrize("call", ["breakpoint()", "import pdb; pdb.set_trace()"])
@pytest.mark.thorough
def test_a_call_of_the_debugger_is_blamed_itself(kata, write_solver, call):
    out = kata("solve", "full", "--solver", write_solver(f"{call}\n        pass")).out
    assert f"on line 6, `{call}`: " in out and "--pdb" in out


@pytest.mark.skipif(sys.version_info >= (3, 10), reason="needs an old Python")
def test_a_file_that_needs_a_newer_python(kata, write_solver):
    code, out, _ = kata("judge", write_solver("(5).bit_count()"))
    assert code == 1 and "broken" in out and "needs Python 3.10 or later" in out


@pytest.mark.parametrize("name", ["readline_alias", "table_after_helper"])
@pytest.mark.thorough
def test_a_table_at_the_top_level_is_no_demo(kata, root, name):
    code, out, _ = kata("trace", "needs-undo", "--solver", root / f"tests/loop/{name}.py")
    assert code == 0 and "Solved" in out


@pytest.mark.parametrize(
    ("begin", "end"),
    [
        ("@lc code=start", "@lc code=end"),
        ("@lc code=begin", "@lc code=end"),
        ("@leet imports start\n)\n# @leet imports end\n# @leet start", "@leet end"),
        ("leetcode submit region begin(Prohibit modification)", "leetcode submit region end(Pro"),
    ],
)
def test_only_what_an_editor_would_submit_is_loaded(write_solver, begin, end):
    path = Path(write_solver("board[:] = answer"))
    path.write_text(f"(\n# {begin}\n{path.read_text()}# {end}\n)")
    assert runs.solve(load(str(path)), CASE.puzzle).ending is Ending.SOLVED


def test_annotations_are_not_evaluated(write_solver):
    path = Path(write_solver("board[:] = answer * (Node(1).size == 9)"))
    node = """
from dataclasses import dataclass
@dataclass
class Node:
    size: ClassVar[int] = 9
    digit: int | None
    def link(self, other: Node) -> Unknown: pass
"""
    path.write_text(path.read_text() + node)
    assert runs.solve(load(str(path)), CASE.puzzle).ending is Ending.SOLVED
    with Worker(str(path)) as worker:
        assert worker.solve(CASE.puzzle).ending is Ending.SOLVED


def test_doctest_may_use_the_debuggers_class(write_solver):
    with Worker(write_solver("import pdb; pdb.Pdb(); board[:] = answer")) as worker:
        assert worker.solve(CASE.puzzle).ending is Ending.SOLVED


@pytest.mark.thorough
@pytest.mark.skipif(sys.version_info < (3, 11), reason="older Pythons hash otherwise")
def test_the_order_of_a_set_is_a_typical_one(kata, root):
    """The median over 200 seeds is 1,100,000 digits."""
    text = (root / "variants/sets.py").read_text().replace("in DIGITS:", "in set(DIGITS):")
    text = text.replace("in_row.add(digit)", "in_row.add(digit); WRITES[0] += 1")
    demo = f"WRITES = [0]\nSolution().solveSudoku({to_board(CASES['leetcode-slow'].puzzle)})\n"
    Path("mine.py").write_text(f"{text}{demo}print(*WRITES)")
    err = kata("solve", "full", "--solver", "mine.py", "--time-limit", 60).err
    assert 1_000_000 < int(err.split()[-1]) < 1_200_000
