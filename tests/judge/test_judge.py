"""`sudoku-kata judge`. tests/learners holds solvers with the slips that learners make."""

import csv
import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from sudoku_kata.cases.harness.learner_boards import BOARDS

from sudoku_kata.judge.edit_search import Mending

LEARNERS = Path(__file__).parents[1] / "learners"
NEVER_WROTE = "It never wrote a digit to the board"
SOLVED_THEN = "The board was solved, and then r5c5 was undone"
# For each wrong file: the boards that it passes, and what it is told.
WRONG = {
    "no_undo": (9, "while r7c5 still held its trial 8, and then read that cell"),
    "keeps_a_log": (9, "and then read that cell"),
    "no_box_check": (7, "already had it, in box"),
    "compares_ints": (0, "It kept 1 in r5c5"),
    "column_skips_a_row": (19, "already had it, in column"),
    "wrong_box_corner": (0, "the 5 that r5c5 needs, which nothing forbade"),
    "checks_after_writing": (0, "It also wrote digits that clash."),
    "never_erases_wrong_box": (0, "the 5 that r5c5 needs"),
    "never_tries_nine": (2, "not even the 9 that r9c9 needs"),
    "half_undo": (8, "it passed over the 5 that r9c3 needs, which nothing forbade."),
    "no_base_case": (0, SOLVED_THEN),
    "undone_then_returned": (0, SOLVED_THEN),
    "drops_a_return": (0, SOLVED_THEN),
    "no_advance": (0, SOLVED_THEN),
    "skips_a_stuck_cell": (8, "No digit fits in r8c9, yet it took no digit back"),
    "singles_only": (10, "guess when no rule helps"),
    "not_started": (0, NEVER_WROTE),
    "one_set_nine_times": (0, NEVER_WROTE),
    "only_nine": (0, NEVER_WROTE),
    "solves_a_copy": (0, "It solved a copy, in `board`"),
    "writes_ints": (0, "r5c5 holds the int 1: cells are strings"),
    "ints_wrapped": (0, 'a blank is "." here, never 0'),
    "class_state": (1, "Loaded afresh, it solves this board"),
    "endless_recursion": (0, "RecursionError on line"),
    "recursion_as_loop": (25, "RecursionError on line"),
    # It raises the recursion limit, and before Python 3.11 each call takes room on the C stack.
    "compares_for_assigns": (0, "over 1,000 deep" if sys.version_info >= (3, 11) else "It passed"),
    "cell_not_put_back": (10, "it passed over the 6 that r1c7 needs, which nothing forbade"),
    "../slips/tables_c": (0, "r5c5 holds '0', which is not a digit"),
    "true_division": (0, "TypeError on line 22, `if board[3*(r/3)"),
    "python_two": (0, "name 'xrange' is not defined. That is Python 2"),
    "asks_to_press_enter": (0, "EOFError on line 27, `input("),
}
BROKEN = {
    "wrong_method_name.py": "solveSudoku, which Solution lacks; it has solve_sudoku, solve and ok",
    "stdin_driver.py": "line 28, `cells = [int(x) for x in input().split()]`, reads input",
    "notebook.ipynb": "this is a notebook",
}
SLOW = [
    "right_but_slow",
    "right_but_prints",
    "plain_function",
    "writes_on_success",
    "already_fewest",
]
PASS = ["right_sets", "right_between_markers", "right_never_erases", "uses_sortedcontainers"]
PASS += ["function_right"]
OTHERS = {"copy_no_backup": "wrong", "slow_demo": "broken"}


@pytest.fixture
def no_search(monkeypatch):
    """test_edit_search.py has the search for edits."""
    monkeypatch.setattr("sudoku_kata.judge.command.find_edits", lambda *_: Mending([]))


def judged(kata, path, *options):
    code, out, _ = kata("judge", path, "--json", *options)
    (result,) = json.loads(out)
    assert code == (result["verdict"] in ("wrong", "broken"))
    return result


def test_every_learner_is_tested():
    tested = {*WRONG, *SLOW, *PASS, *OTHERS, *(Path(name).stem for name in BROKEN)}
    assert {path.stem for path in LEARNERS.glob("*.*py*")} == tested - {"../slips/tables_c"}


@pytest.mark.thorough
@pytest.mark.parametrize("name", WRONG)
def test_the_credit_and_the_facts_of_a_wrong_file(kata, no_search, name):
    result, (passed, words) = judged(kata, LEARNERS / f"{name}.py"), WRONG[name]
    assert (result["verdict"], result["passed"], result["boards"]) == ("wrong", passed, len(BOARDS))
    assert words in result["message"]


@pytest.mark.parametrize("name", BROKEN)
def test_a_broken_file(kata, name):
    result = judged(kata, LEARNERS / name)
    assert result["verdict"] == "broken" and BROKEN[name] in result["message"]


@pytest.mark.thorough
def test_the_files_that_take_long(kata):
    verdicts = dict.fromkeys(SLOW, "slow") | dict.fromkeys(PASS, "pass") | OTHERS
    files = [LEARNERS / f"{name}.py" for name in verdicts] + [LEARNERS.parents[1] / "solution.py"]
    results = json.loads(kata("judge", *files, "--json", "--time-limit", 5).out)
    found = {Path(result["file"]).stem: result["verdict"] for result in results}
    assert found == verdicts | {"solution": "pass"}
    scan, passing = results[0], results[len(SLOW)]
    assert '"Time Limit Exceeded". That is an estimate' in scan["message"]
    assert re.search(r"spent \d+% in \w+ \(lines \d+-\d+\).*staircase", scan["message"])
    assert sum(share["share"] for share in scan["shares"]) == pytest.approx(1)
    assert re.search(r"room to take [\d.]+ times as long", passing["message"])


def test_the_facts_come_before_the_search_starts(kata, monkeypatch, capsys):
    screens = []
    search = lambda *_: screens.append(capsys.readouterr().out) or Mending([])  # noqa: E731
    monkeypatch.setattr("sudoku_kata.judge.command.find_edits", search)
    kata("judge", LEARNERS / "no_undo.py")
    assert "It passed 9 of 32 boards" in screens[0] and "erase a digit that led" in screens[0]
    assert "The board as it was left" in screens[0]


@pytest.mark.parametrize("name", ["no_undo", "half_undo"])
def test_a_fact_and_its_board_speak_of_the_same_cells(kata, no_search, name):
    _, _, fact, board, *_ = kata("judge", LEARNERS / f"{name}.py").out.split("\n\n")
    rows = re.findall(r"(?m)^r\d .*", board)
    cells = [cell for row in rows for cell in row.replace("|", "").split()[1:]]
    marked = {f"r{pos // 9 + 1}c{pos % 9 + 1}" for pos, cell in enumerate(cells) if "[" in cell}
    assert marked and set(re.findall(r"r\dc\d", fact)) == marked


@pytest.mark.thorough
def test_a_plain_function_is_judged_as_with_the_lines_offered(kata):
    draft = LEARNERS.with_name("slips") / "function_with_demo.py"
    plain = judged(kata, draft)
    message, _, wrapper = plain["message"].split("\n", 2)
    Path("mine.py").write_text(draft.read_text() + wrapper)
    wrapped = judged(kata, "mine.py")
    assert (wrapped["message"], wrapped["lines"]) == (message, plain["lines"]) and plain["lines"]


@pytest.mark.thorough
def test_a_demo_that_trips_over_the_slip_does_not_hide_it(kata):
    demo = "Solution().solveSudoku([['.'] * 9 for _ in range(9)])\n"
    Path("mine.py").write_text((LEARNERS / "true_division.py").read_text() + demo)
    result = judged(kata, "mine.py")
    assert result["line"] == 22 and "Its demo failed too" in result["message"]


def test_a_class_as_csv(kata, write_solver):
    write_solver("board[:] = answer", "=ann.py")
    Path("bob.py").write_text((LEARNERS / "no_undo.py").read_text())
    Path("cy.ipynb").write_text("{}")
    Path("lee.py.txt").touch()
    code, out, err = kata("judge", ".", "--csv")
    heads, right, wrong = csv.reader(out.splitlines(), quoting=csv.QUOTE_NONNUMERIC)
    assert heads == [
        "file",
        "verdict",
        "message",
        "line",
        "seconds_leetcode_slow",
        "passed",
        "boards",
    ]
    assert right[:2] + right[5:] == ["'=ann.py", "pass", 32, 32] and type(right[4]) is float
    assert wrong[:2] + wrong[3:] == ["bob.py", "wrong", 13, "", 9, 32]
    assert wrong[2].endswith("An addition after line 13 makes it right.")
    assert (code, err) == (1, "Only .py files are judged. Left out: 2 files, such as cy.ipynb\n")


def test_the_offered_trace_gives_the_same_facts(kata, no_search):
    _, _, finding, board, command, _ = kata("judge", LEARNERS / "no_undo.py").out.split("\n\n")
    _, *args = shlex.split(command.splitlines()[1])
    assert f"{finding}\n\n{board}" in kata(*args).out


@pytest.mark.thorough
def test_a_class_goes_on_past_a_crash_and_an_endless_loop(kata, no_search, write_solver):
    write_solver("while True: pass", "ann/solution.py")
    write_solver("import os; os._exit(1)", "bob/solution.py")
    write_solver("board[:] = answer", "cy/solution.py")
    write_solver("(", "di/solution.py")
    write_solver("pass", ".venv/solution.py")
    code, out, _ = kata("judge", ".", columns=80)
    assert [line.split()[:3] for line in out.splitlines() if "solution.py " in line] == [
        ["ann/solution.py", "wrong", "0/32"],
        ["bob/solution.py", "wrong", "0/32"],
        ["cy/solution.py", "pass", "32/32"],
        ["di/solution.py", "broken", "0/32"],
    ]
    assert "\n4 files: 1 pass, 0 slow, 2 wrong, 1 broken.\n" in out
    assert code == 1 and max(map(len, out.splitlines())) <= 80


@pytest.mark.thorough
def test_a_warning_is_told_once(script, tmp_path):
    (tmp_path / "mine.py").write_text((LEARNERS / "no_undo.py").read_text() + "'\\d' is 1\n")
    result = subprocess.run([script, "judge", tmp_path / "mine.py"], capture_output=True, text=True)
    warnings = re.findall(r"SyntaxWarning: .*", result.stderr)
    assert warnings and len(warnings) == len(set(warnings))


@pytest.mark.parametrize(
    "text",
    ["print 'solved'", "def solveSudoku(): assert 0, ' '\nsolveSudoku()", "raise OSError('Why?')"],
)
def test_a_sentence_has_one_end(kata, text):
    Path("mine.py").write_text(text)
    assert not re.search(r"[?:] ?\.|\w\.\.(?!\.)", judged(kata, "mine.py")["message"])


def test_a_fault_of_the_judge_costs_only_one_files_result(kata, write_solver, monkeypatch):
    write_solver("pass", "ann.py"), write_solver("board[:] = answer", "bob.py")
    monkeypatch.setattr("sudoku_kata.judge.command.find_edits", lambda *_: 1 / 0)
    ann, bob = json.loads(kata("judge", ".", "--json").out)
    assert ann["message"].startswith("The judge itself failed") and bob["verdict"] == "pass"


def test_nothing_to_judge(kata):
    assert kata("judge", "gone.py") == (2, "", "sudoku-kata: gone.py: no such file or folder\n")
    assert kata("judge", ".") == (2, "", "sudoku-kata: .: this folder holds no .py file\n")
