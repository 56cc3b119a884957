"""The search for the line to mend. The time limit is wide, since the machine may be busy."""

import csv
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from sudoku_kata.cases import CASES, ORDINARY
from sudoku_kata.running.mending.edits import edits_of
from sudoku_kata.running.mending.search import find_mend
from sudoku_kata.running.mending.trials import Task, try_text
from sudoku_kata.running.worker import Worker

TESTS = Path(__file__).parents[1]
FEWEST = (TESTS.parent / "variants/fewest.py").read_text()
QUICK = (TESTS / "slips/tables_a.py").read_text()  # line 4 shares one list; mended, it is fast
PUZZLE = CASES["every-unit"].puzzle
LINES = {
    "no_undo": 13,
    "wrong_box_corner": 22,
    "half_undo": 17,
    "no_base_case": 15,
    "no_advance": 23,
    "compares_for_assigns": 19,
    "copy_no_backup": 18,
    "asks_to_press_enter": 27,
    "solves_a_copy": 3,
    "true_division": 22,
}
# Another line mends the first as well as its own. No edit that is tried mends the second.
MISSED = {"candmap_a.py", "candmap_b.py"}
LABELS = csv.DictReader((TESTS / "slips/LABELS.tsv").read_text().splitlines(), delimiter="\t")


def judged(kata, path):
    (result,) = json.loads(kata("judge", path, "--json", "--time-limit", 60).out)
    return result


@pytest.mark.thorough
@pytest.mark.parametrize(
    "label", [row for row in LABELS if row["file"] not in MISSED], ids=lambda row: row["file"]
)
def test_the_line_of_a_labelled_slip(label):
    mend = find_mend(str(TESTS / "slips" / label["file"]), PUZZLE, 60, lambda _: None)
    assert str(mend.line) in label["lines"].split(",")


@pytest.mark.thorough
@pytest.mark.parametrize("name", LINES)
def test_the_line_of_a_learners_slip(name):
    mend = find_mend(str(TESTS / f"learners/{name}.py"), PUZZLE, 60, lambda _: None)
    assert mend.line == LINES[name]


def test_the_line_is_the_hint_and_the_fix_is_asked_for(kata):
    Path("mine.py").write_text(QUICK)
    hint, fix = kata("judge", "mine.py").out, kata("judge", "mine.py", "--fix").out
    assert "One change at line 4 makes it right:\n     4  in_col = [[False] * 10] * 9\n" in hint
    added = "+        in_col = [[False] * 10 for _ in range(9)]"
    assert added in fix and added not in hint and Path("mine.py").read_text() == QUICK


@pytest.mark.thorough
@pytest.mark.parametrize(
    "text",
    [
        QUICK.replace("\n", "\r\n"),
        "\ufeff" + QUICK.replace("    ", "\t").rstrip(),
        QUICK.replace("in_col = [", "é = 0; in_col = ["),
        f"# @lc code=start\n{QUICK}# @lc code=end\n",
        QUICK + "\nif __name__ == '__main__':\n    print(Solution)\n",
    ],
    ids=["crlf", "tabs", "accent", "markers", "demo"],
)
def test_patch_applies_the_fix_and_one_line_changes(kata, text):
    Path("my file.py").write_bytes(text.encode())
    result = judged(kata, "my file.py")
    subprocess.run(["patch", "-p0"], input=result["fix"].encode(), check=True)
    before, after = text.encode().split(b"\n"), Path("my file.py").read_bytes().split(b"\n")
    changed = [number for number, (old, new) in enumerate(zip(before, after), 1) if old != new]
    assert changed == [result["line"]] and len(before) == len(after)
    assert kata("solve", "leetcode-example", "inkala-2012", "--solver", "my file.py").code == 0


def test_an_edit_is_not_offered_while_a_board_is_left_unsolved(tmp_path):
    last = ORDINARY[-1].puzzle
    endless = f"        while ''.join(map(''.join, board)) == {last!r}: pass\n"
    text = QUICK.replace("None:\n", f"None:\n{endless}", 1)
    (tmp_path / "mine.py").write_text(text)
    assert endless in text
    assert find_mend(str(tmp_path / "mine.py"), PUZZLE, 2.5, lambda _: None) is None


def test_a_right_file_has_no_line_to_mend(tmp_path):
    (tmp_path / "right.py").write_text(FEWEST)
    assert find_mend(str(tmp_path / "right.py"), PUZZLE, 60, lambda _: None) is None


@pytest.mark.parametrize(
    "path", sorted(TESTS.glob("learners/*.py"))[::4], ids=lambda path: path.stem
)
def test_each_edit_gives_another_text(path):
    source = path.read_text()
    texts = [edit.applied_to(source) for edit in edits_of(source, set(range(100)))]
    assert source not in texts and len(set(texts)) == len(texts) > 0


def solves_in_trial(worker, write_solver, line):
    source = Path(write_solver(f"{line}\n        board[:] = answer", "edited.py")).read_text()
    return worker.call(try_text, source, [Task(PUZZLE, 1.0)]).solved == 1


@pytest.mark.parametrize(
    "line",
    [
        "open('made', 'w')",
        "open('kept', 'a').write('more')",
        "os.remove('kept')",
        "os.mkdir('made')",
        "os.system('echo > made')",
        "import subprocess; subprocess.run([sys.executable, '-c', 'open(\"made\", \"w\")'])",
        "import socket; socket.socket()",
        "while True: pass",
        "sys.setrecursionlimit(5)",
    ],
)
def test_a_trial_can_do_no_harm(kata, write_solver, line):
    Path("kept").write_text("mine")
    with Worker(write_solver("pass"), 30) as worker:
        assert not solves_in_trial(worker, write_solver, line)
        assert solves_in_trial(
            worker, write_solver, "print('noise'); print('more', file=sys.stderr)"
        )
    assert not os.path.exists("made") and Path("kept").read_text() == "mine"
    assert not worker.printed


@pytest.mark.thorough
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
@pytest.mark.parametrize("danger", ["sum(range(10**12))", "[bytearray(10**8) for _ in range(99)]"])
def test_an_edit_that_hangs_or_fills_memory_costs_only_itself(kata, danger):
    dormant = f"        if 1 == 0: {danger}\n"
    text = (TESTS / "slips/sets_a.py").read_text().replace("None:\n", f"None:\n{dormant}", 1)
    Path("mine.py").write_text(text)
    assert dormant in text and judged(kata, "mine.py")["line"] == 21
