"""`pytest .` loads this too, where the tools and their packages may be lacking."""

import os
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

ENDLESS = 10_000  # columns
SOLVER = """\
from sudoku_kata.variants.bitboard import solutions
class Solution:
    seen = defaultdict(list)
    def solveSudoku(self, board: List[List[str]]) -> None:
        answer = next(solutions(board))
        {}
"""


class Result(NamedTuple):
    code: int
    out: str
    err: str


@pytest.fixture
def kata(capsys, monkeypatch, tmp_path_factory, tmp_path):
    """Run the command line in this process, in an empty folder, with no browser to open.

    Nothing is wrapped unless a test gives `columns`, since a path moves the breaks that follow it.
    """
    from sudoku_kata.cli import main
    from sudoku_kata.output import terminal

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(terminal, "WIDEST", ENDLESS)
    monkeypatch.setattr("sudoku_kata.study.replay.has_browser", lambda: False)

    def run(*args, stdin="", columns=ENDLESS):
        monkeypatch.setenv("COLUMNS", str(columns))
        terminal.console.cache_clear(), terminal.width.cache_clear()
        piped = tmp_path_factory.mktemp("stdin") / "piped"
        piped.write_bytes(stdin.encode())
        with piped.open() as stream:
            monkeypatch.setattr(sys, "stdin", stream)
            try:
                code = main([str(arg) for arg in args])
            except SystemExit as exit:
                code = exit.code
        return Result(code, *capsys.readouterr())

    return run


@pytest.fixture
def write_solver(tmp_path):
    """A learner's file, in which line 6 is the given one, and `answer` the solved board."""

    def write(line, name="mine.py"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(SOLVER.format(line))
        return str(tmp_path / name)

    return write


@pytest.fixture(scope="session")
def root():
    return Path(__file__).parent.parent


@pytest.fixture(scope="session")
def script():
    return str(Path(sys.executable).with_name("sudoku-kata"))


@pytest.fixture(scope="session")
def sets(root):
    if not os.environ.get("KATA_SETS"):
        pytest.skip("no folder of public sets: make test SETS=folder")
    return root / os.environ["KATA_SETS"]
