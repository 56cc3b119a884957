"""What is printed and saved, on any system."""

import os
import shlex
import subprocess
from pathlib import Path

import pytest
from sudoku_kata.cases import CASES

from sudoku_kata.output import terminal


def test_an_offered_command_is_quoted_for_the_system(monkeypatch):
    words = "judge", r"C:\my files\a&b.py", "--fix"
    assert terminal.command_line(*words) == r"judge 'C:\my files\a&b.py' --fix"
    with monkeypatch.context() as patch:
        patch.setattr(os, "name", "nt")
        command = terminal.command_line(*words)
    assert command == r'judge "C:\my files\a&b.py" --fix'


def test_an_offered_command_is_never_broken(kata, write_solver):
    solver = write_solver("pass", "a folder with a long name/and a file with another.py")
    command = kata("solve", "one-screen", "--solver", solver, columns=30).out.splitlines()[-1]
    assert shlex.split(command) == ["sudoku-kata", "trace", "one-screen", "--solver", solver]


def test_a_long_name_in_a_table_keeps_its_indent(kata, write_solver):
    solver = write_solver("board[:] = answer", "w" * 90 + ".py")
    lines = kata("compare", "one-blank", "--solver", solver, columns=80).out.splitlines()
    folded = [line for line in lines if "www" in line and "search" not in line and len(line) <= 80]
    assert len(folded) > 1 and all(line.startswith("  w") for line in folded)


def test_csv_is_utf_8_under_any_locale(script, write_solver):
    command = [script, "judge", write_solver("(", "王明.py"), "--csv"]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    assert (
        "王明.py".encode() in subprocess.run(command, env=environment, capture_output=True).stdout
    )


@pytest.mark.parametrize(
    "command",
    [
        "compare in.svg --plot in.svg",
        "compare full --solver in.svg --plot link.svg",
        "trace ./in.svg --plot in.svg",
        "replay in.svg -o link.svg",
    ],
)
def test_no_command_writes_over_its_input(kata, command):
    text = f'<meta name="generator" content="sudoku-kata">\n{CASES["full"].puzzle}'
    Path("in.svg").write_text(text)
    Path("link.svg").symlink_to("in.svg")
    code, _, err = kata(*command.split())
    assert (code, Path("in.svg").read_text()) == (2, text) and "this file is an input" in err


def test_nor_over_the_file_on_stdin(script, tmp_path):
    (tmp_path / "in.svg").write_text(CASES["full"].puzzle)
    with (tmp_path / "in.svg").open() as file:
        result = subprocess.run([script, "compare", "--plot", file.name], stdin=file)
    assert (result.returncode, Path(file.name).read_text()) == (2, CASES["full"].puzzle)


def test_wide_characters_count_twice_in_a_wrapped_line(capsys, monkeypatch):
    monkeypatch.setattr("sudoku_kata.output.terminal.width", lambda: 30)
    terminal.say("数独 " * 9)
    assert (
        max(len(line) + 2 * line.count("数独") for line in capsys.readouterr().out.split("\n"))
        <= 30
    )
