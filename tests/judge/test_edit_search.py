"""The search for the lines to mend."""

import csv
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from sudoku_kata.cases.harness.learner_boards import LADDER, SMALL
from sudoku_kata.cases.harness.worker import Worker

from sudoku_kata.judge.edit_search import find_edits
from sudoku_kata.judge.script import edited
from sudoku_kata.judge.trials import Outcome, Task, marshalled, try_code
from sudoku_kata.solvers.by_name import worker_for

TESTS = Path(__file__).parents[1]
QUICK = (TESTS / "slips/tables_a.py").read_text()  # line 4 shares one list; mended, it is fast
LINES = {
    "wrong_box_corner": 22,
    "half_undo": 17,
    "no_base_case": 15,
    "no_advance": 23,
    "compares_for_assigns": 19,
    "asks_to_press_enter": 27,
    "solves_a_copy": 3,
    "keeps_a_log": 20,
}
MISSED = {
    "candmap_a.py": "no edit is found",
    "candmap_b.py": "it is mended at another line",
    "fewest_b.py": "it is mended at another line",
}
LABELS = list(csv.DictReader((TESTS / "slips/LABELS.tsv").read_text().splitlines(), delimiter="\t"))


pytestmark = pytest.mark.usefixtures("kata")  # some files write a log to the working folder


def mending_of(path):
    with worker_for(str(path), 10) as worker:
        return find_edits(worker, LADDER[0].puzzle, LADDER[0].answer)


def as_case(label):
    reason = MISSED.get(label["file"])
    marks = [pytest.mark.xfail(reason=reason, strict=True)] if reason else []
    return pytest.param(label, id=label["file"], marks=marks)


@pytest.mark.thorough
@pytest.mark.parametrize("label", list(map(as_case, LABELS)))
def test_the_lines_of_labelled_slips(label):
    lines = mending_of(TESTS / "slips" / label["file"]).lines
    assert len(lines) >= len(label["slip"].split(";"))
    assert set(map(str, lines)) <= set(label["lines"].split(","))


@pytest.mark.thorough
@pytest.mark.parametrize("name", LINES)
def test_the_line_of_a_learners_slip(name):
    assert mending_of(TESTS / f"learners/{name}.py").lines == [LINES[name]]


def test_the_lines_are_the_hint_and_the_fix_is_asked_for(kata):
    Path("mine.py").write_text(QUICK)
    hint, fix = kata("judge", "mine.py").out, kata("judge", "mine.py", "--fix").out
    assert "A change at line 4 makes it right.\n     4  in_col = [[False] * 10] * 9\n" in hint
    added = "+        in_col = [[False] * 10 for _ in range(9)]"
    assert added in fix and added not in hint and Path("mine.py").read_text() == QUICK


@pytest.mark.thorough
def test_two_slips_give_two_lines_and_one_diff(kata):
    (result,) = json.loads(kata("judge", TESTS / "slips/name_error.py", "--json").out)
    assert (result["line"], result["lines"], result["fix"].count("+++")) == (14, [14, 17], 1)


@pytest.mark.thorough
def test_a_copy_that_shares_its_rows_gets_no_undo(kata):
    text = (TESTS / "learners/right_but_slow.py").read_text()
    text = text.replace("board[r][c] = d", "saved = board[:]; board[r][c] = d")
    Path("mine.py").write_text(text.replace('board[r][c] = "."', "board[:] = saved"))
    assert "saved = [row[:] for row in board]" in kata("judge", "mine.py", "--fix").out


@pytest.mark.thorough
@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("my file.py", QUICK.replace("\n", "\r\n").encode()),
        ("a/tabs.py", ("\ufeff" + QUICK.replace("    ", "\t").rstrip()).encode()),
        ("latin.py", ("# coding: latin-1\n" + QUICK.replace("in_col", "in_é")).encode("latin-1")),
        ("{}/marked.py", f"(\n# @lc code=start\n{QUICK}# @lc code=end\n".encode()),
        ("demo.py", (QUICK + "\nif __name__ == '__main__':\n    print(Solution)\n").encode()),
    ],
    ids=["crlf", "subfolder", "latin-1", "absolute", "demo"],
)
def test_the_manuals_command_applies_the_fix(kata, script, name, text):
    path = Path(name.format(os.getcwd()))
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(text)
    subprocess.run(["sh", "-c", '"$0" judge "$1" --fix | patch "$1"', script, path], check=True)
    before, after = text.split(b"\n"), path.read_bytes().split(b"\n")
    assert len(before) == len(after) and sum(old != new for old, new in zip(before, after)) == 1
    assert kata("solve", "leetcode-example", "--solver", path).code == 0


def test_a_search_that_finds_nothing_points_to_the_trace():
    said = str(mending_of(TESTS / "learners/not_started.py"))
    assert said.startswith("No edit was found") and "trace" in said and "limit" not in said


@pytest.mark.thorough
def test_a_search_whose_backstop_fires_says_that_it_was_incomplete(write_solver):
    assert "was incomplete" in str(mending_of(write_solver("sum(range(10**12))")))


@pytest.mark.parametrize("label", [row for row in LABELS if row["file"].startswith("on_the_way")])
@pytest.mark.thorough
def test_every_edit_that_is_offered_is_needed(tmp_path, label):
    path = TESTS / "slips" / label["file"]
    edits = mending_of(path).edits
    assert len(edits) > 1
    for left_out in edits:
        others = [edit for edit in edits if edit is not left_out]
        (tmp_path / "mine.py").write_text(edited(path.read_text(), others))
        with Worker(str(tmp_path / "mine.py"), 1) as worker:
            assert any(worker.solve(case.puzzle).message for case in SMALL)


def test_a_text_with_no_spaces_to_spare_is_still_counted(tmp_path):
    text = QUICK.replace("if ", "if(1)and ").replace("return True", "return(1,)")
    (tmp_path / "mine.py").write_text(text)
    assert mending_of(tmp_path / "mine.py").lines == [4]


@pytest.mark.thorough
def test_no_edit_switches_the_learners_idea_off():
    assert mending_of(TESTS / "edges/singles_not_undone.py").edits == []
    assert mending_of(TESTS / "edges/two_attempts.py").lines == [38]


@pytest.mark.thorough
def test_no_edit_keeps_a_rule_from_ever_firing(tmp_path):
    """With `== 0` for `== "."`, its loops would still run."""
    text = (TESTS / "edges/singles_not_undone.py").read_text().split("\n")
    del text[23:30]  # the hidden singles
    (tmp_path / "mine.py").write_text("\n".join(text))
    assert "where" not in "".join(text) and mending_of(tmp_path / "mine.py").edits == []


def test_a_report_of_failure_may_cease_to_run(tmp_path):
    report = "        if '.' in board[4]: self.sorry()\n    def sorry(self): print('sorry')\n"
    text = (TESTS / "learners/wrong_box_corner.py").read_text().split("\n")
    text[3:3] = report.splitlines()
    (tmp_path / "mine.py").write_text("\n".join(text))
    assert mending_of(tmp_path / "mine.py").lines == [24]


@pytest.mark.thorough
def test_helpers_that_are_never_called_cost_nothing(kata):
    helper = (
        "def helper_{}(board):\n    # unused\n    for row in board:\n        row[0] = 1 + 2\n\n"
    )
    helpers = "".join(map(helper.format, range(1000)))
    Path("mine.py").write_text(helpers + (TESTS / "learners/no_undo.py").read_text())
    (result,) = json.loads(kata("judge", "mine.py", "--json").out)
    assert result["lines"] == [5013] and "@@ -5011,6 +5011,7 @@" in result["fix"]


def test_a_right_file_has_no_line_to_mend():
    assert mending_of(TESTS.parent / "variants/fewest.py").edits == []


def solves_in_trial(worker, write_solver, line):
    source = Path(write_solver(f"{line}\n        board[:] = answer", "edited.py")).read_text()
    tasks = [Task(LADDER[0].puzzle, LADDER[0].answer)]
    return worker.call(try_code, marshalled(source), tasks, Outcome(0), True).progress.solved == 1


def refusing(line, error="PermissionError"):
    """The board gets solved only if the line raises that very error."""
    return f"try: {line}; return\n        except {error}: pass"


def test_a_trial_can_do_no_harm(kata, write_solver):
    refused = [
        "os.open('made', os.O_CREAT)",
        "os.remove('kept')",
        "os.mkdir('made')",
        "os.system('echo > made')",
        "import socket; socket.socket()",
    ]
    starting = "import subprocess; subprocess.run([sys.executable, '-c', 'open(\"made\", \"w\")'])"
    led_nowhere = [
        "open('made', 'w')",
        "open('kept', 'a').write('more')",
        "import pathlib; pathlib.Path('kept').write_text('more')" * (sys.version_info > (3, 10)),
        "import logging; logging.basicConfig(filename='made'); logging.error('more')",
    ]
    Path("kept").write_text("mine")
    with Worker(write_solver("pass"), 30) as worker:
        for line in *map(refusing, refused), refusing(starting, "(ImportError, PermissionError)"):
            assert solves_in_trial(worker, write_solver, line), line
        assert not solves_in_trial(worker, write_solver, refusing("os.getcwd()"))
        solves_in_trial(worker, write_solver, "sys.setrecursionlimit(40)")
        for line in *led_nowhere, "assert sys.getrecursionlimit() == 1000":
            assert solves_in_trial(worker, write_solver, line), line
    assert not os.path.exists("made") and Path("kept").read_text() == "mine"


@pytest.mark.thorough
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
@pytest.mark.parametrize("danger", ["sum(range(10**12))", "[bytearray(10**8) for _ in range(99)]"])
def test_an_edit_that_hangs_or_fills_memory_costs_only_itself(tmp_path, danger):
    dormant = f"        if len(board) < 9: {danger}\n"
    text = (TESTS / "slips/sets_a.py").read_text().replace("None:\n", f"None:\n{dormant}", 1)
    (tmp_path / "mine.py").write_text(text)
    assert dormant in text and mending_of(tmp_path / "mine.py").lines == [21]
