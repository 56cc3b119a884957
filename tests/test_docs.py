"""The commands and examples that the README and docs/ show."""

import doctest
import re
import shlex
import shutil
import subprocess
import textwrap
from importlib import import_module
from pathlib import Path

import model
import pytest
from sudoku_kata.cases import CASES, SOLVER_FILES

from sudoku_kata.compare import command as compare

ROOT = Path(__file__).parent.parent
PAGES = {path.name: path for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]}


def blocks(language, *pages):
    text = "".join(PAGES[page].read_text("utf-8") for page in pages or PAGES)
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", text)


COMMANDS = sorted({line.split("  #")[0].strip() for b in blocks("sh") for line in b.splitlines()})


def squashed(text):
    return " ".join(text.split())


@pytest.fixture(autouse=True)
def clone(kata):
    """A working folder that holds what the pages name."""
    for name in "tests", "solution.py":
        Path(name).symlink_to(ROOT / name)
    shutil.copy(ROOT / "tests/learners/no_undo.py", "mine.py")
    shutil.copy(ROOT / "solution_rules.py", "before.py")
    (remove_the_undo,) = (command for command in COMMANDS if command.endswith("> no_undo.py"))
    subprocess.run(remove_the_undo, shell=True, check=True)


@pytest.mark.parametrize(
    ("command", "shown"),
    [run.split("\n", 1) for block in blocks("console") for run in re.split(r"(?m)^\$ ", block)[1:]],
    ids=lambda text: text[:40],
)
def test_a_command_prints_what_is_shown(kata, command, shown):
    _, out, err = kata(*shlex.split(command)[1:], columns=80)
    pattern = ".*".join(re.escape(squashed(p)) for p in re.split(r"(?m)^\.\.\.$", shown))
    assert re.fullmatch(pattern, squashed(out + err))


@pytest.mark.thorough
@pytest.mark.parametrize("command", [c for c in COMMANDS if re.search("^make|sudoku-kata", c)])
def test_a_listed_command_works(kata, monkeypatch, command):
    """A pipe is run a part at a time. A download stands for a file of puzzles."""
    monkeypatch.setattr(compare, "BUILT_IN", ["one-screen"])
    piped = CASES["one-screen"].puzzle
    Path("puzzles.txt").write_text(piped)
    for part in command.removesuffix(" > puzzles.txt").split(" | "):
        program, *args = shlex.split(part)
        if program == "make":  # CI runs the targets themselves
            subprocess.run(["make", "--dry-run", *args], cwd=ROOT, check=True, capture_output=True)
        elif program == "patch":
            subprocess.run([program, *args], input=piped, text=True, check=True)
            assert kata("solve", "undo", "--solver", *args).code == 0
        elif program == "sudoku-kata":
            code, piped, _ = kata(*args, stdin=piped)
            assert code == ("mine.py" in args)  # which lacks its undo


@pytest.mark.parametrize("page", ["recursion.md", "rules.md", "bitboard.md"])
def test_the_python_sessions(page):
    session = doctest.DocTestParser().get_doctest("\n".join(blocks("pycon", page)), {}, page, "", 0)
    failed, attempted = doctest.DocTestRunner().run(session)
    assert attempted and not failed


def test_quoted_code_is_the_real_code():
    (helper,) = blocks("python", "recursion.md")
    assert textwrap.indent(helper, "    ") in (ROOT / "solution.py").read_text()
    *quoted, _singles, _copy, _list, _x_wing = blocks("python", "rules.md")
    for block in quoted:
        assert squashed(block) in squashed((ROOT / "solution_rules.py").read_text())


@pytest.mark.thorough
@pytest.mark.parametrize("way", [0, 1], ids=["copy", "list"])
def test_each_way_to_take_back_makes_a_right_solver(kata, way):
    singles, *searches, _ = blocks("python", "rules.md")[-4:]
    entry = "class Solution:\n    def solveSudoku(self, board):\n        search(board)\n"
    Path("mine.py").write_text(singles + searches[way] + entry)
    assert kata("judge", "mine.py").out.startswith("mine.py: pass.")


@pytest.mark.parametrize(
    ("page", "solvers"),
    [
        ("staircase.md", ["scan", "naive", "sets", "sets", "fewest", "rules"]),
        ("README.md", [None, "sets", "fewest"]),  # the first is the empty mine.py
    ],
)
def test_each_stair_quotes_its_own_file_in_order(page, solvers):
    """Only `...` stands for lines that are left out."""
    files = SOLVER_FILES | {"scan": ROOT / "cases/harness/textbook_scan.py"}
    assert len(blocks("python", page)) == len(solvers)
    for block, solver in zip(blocks("python", page), solvers):
        pattern = ".*".join(map(re.escape, bare_code(block).split("...")))
        assert not solver or re.search(pattern, bare_code(files[solver].read_text())), block


def bare_code(text):
    return squashed(re.sub(r'(?s)""".*?"""|#[^\n]*', "", text))


@pytest.mark.thorough
def test_the_command_that_repeats_the_staircase(monkeypatch, capsys):
    monkeypatch.syspath_prepend(ROOT / "tests/benchmarks")
    staircase = pytest.importorskip("matplotlib") and import_module("staircase")
    monkeypatch.setattr(staircase, "TIMED", CASES["leetcode-example"])
    monkeypatch.setattr(staircase, "ROUNDS", 1)
    staircase.main("stairs.png")
    rows = [line.split(" | ") for line in capsys.readouterr().out.splitlines()[2:8]]
    assert [row[1] for row in rows] == ["4,208"] * 4 + ["51"] * 2 and Path("stairs.png").exists()
    assert all(f"{row[0]} |" in PAGES["staircase.md"].read_text("utf-8") for row in rows)


@pytest.mark.thorough
def test_the_command_that_repeats_the_table_of_clues(monkeypatch, capsys):
    monkeypatch.syspath_prepend(ROOT / "tests/benchmarks")
    clues = pytest.importorskip("matplotlib") and import_module("clues")
    monkeypatch.setattr(clues, "CLUES", [70, 60])
    monkeypatch.setattr(clues, "PUZZLES", 3)
    clues.main("clues.png")
    heads, _, *rows, _ = capsys.readouterr().out.splitlines()
    assert heads in PAGES["performance.md"].read_text("utf-8") and Path("clues.png").exists()
    assert [row.split(" | ")[0] for row in rows] == ["| 70", "| 60"]


def test_the_headline_is_the_table_of_the_performance_page():
    assert blocks("text", "README.md")[0] in blocks("text", "performance.md")


@pytest.mark.parametrize("index", range(5))
def test_each_pencil_mark_example(index):
    before, after = (
        [mark[1] if mark[0] == "[" else set(mark) for mark in re.findall(r"\[?\d+", half)]
        for half in blocks("text", "rules.md")[index].split("after")
    )
    placed = "".join(mark if isinstance(mark, str) else "." for mark in before)
    marks = model.deduce(model.start(placed) | dict(zip(model.CELLS, before)), [model.RULES[index]])
    assert list(marks.values())[: len(after)] == after != before


@pytest.mark.parametrize("page", PAGES.values(), ids=lambda page: page.name)
def test_links(page):
    for file, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists() and (not anchor or anchor in anchors_of(target)), (file, anchor)


def anchors_of(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
