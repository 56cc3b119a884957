"""The committed project, installed outside the checkout: make test-install."""

import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.install


def run(*command, cwd):
    environment = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and k != "BROWSER"}
    return subprocess.check_output(
        command, cwd=cwd, env=environment, stdin=subprocess.DEVNULL, text=True
    )


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_it_works_beside_a_learners_own_files(root, tmp_path, route):
    run(sys.executable, "-m", "venv", "env", cwd=tmp_path)
    pip, kata = tmp_path / "env/bin/pip", tmp_path / "env/bin/sudoku-kata"
    package = f"git+{root.as_uri()}"
    if route == "wheel":
        run("git", "clone", "--quiet", root, "clone", cwd=tmp_path)
        run(pip, "wheel", "--no-deps", "./clone", cwd=tmp_path)
        (package,) = tmp_path.glob("*.whl")
    run(pip, "install", package, cwd=tmp_path)

    home = tmp_path / "home"
    home.mkdir()
    for name in "solution.py", "solution_rules.py", "cases.py":
        (home / name).write_text("raise SystemExit('this file is not part of the kata')")
    assert " 5 3 4 | 6 7 8 | 9 1 2" in run(kata, "solve", "leetcode-example", cwd=home)
    assert "4,208" in run(kata, "compare", "--time-limit", "1", cwd=home)
    run(kata, "replay", "leetcode-example", cwd=home)
    assert "class Player" in (home / "replay.html").read_text("utf-8")
