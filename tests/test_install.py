"""The committed project, installed outside the checkout or set up by make: make test-install."""

import os
import re
import shutil
import subprocess
import sys
import tarfile

import pytest

pytestmark = pytest.mark.install


def run(*command, cwd):
    # No browser is to open, and under xdist's variable no benchmark would run.
    unwanted = ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER", "PYTEST_XDIST_WORKER")
    environment = {name: value for name, value in os.environ.items() if name not in unwanted}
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
    assert "4,208" in run(kata, "compare", "leetcode-example", cwd=home)
    run(kata, "replay", "leetcode-example", cwd=home)
    assert "class Player" in (home / "replay.html").read_text("utf-8")
    assert "needs matplotlib" in subprocess.getoutput(f"'{kata}' compare --plot a.png")
    solvers = "from sudoku_kata.variants.bitboard import *; import sudoku_kata.solution_rules"
    run(tmp_path / "env/bin/python", "-c", solvers, cwd=tmp_path)
    installed = run(pip, "show", "--files", "sudoku-kata", cwd=tmp_path).split("Files:")[1].split()
    assert {re.split("[/-]", file)[0] for file in installed} == {"..", "sudoku_kata"}


def test_the_kata_stands_alone(clone, tmp_path):
    alone = tmp_path / "alone"
    shutil.copytree(clone / "cases", alone / "cases")
    for name in "solution.py", "solution_rules.py", "test_solution.py", "README.md", "Makefile":
        shutil.copy(clone / name, alone)
    run("make", "-s", "run", f"PYTHON={sys.executable}", cwd=alone)  # installs the two packages
    assert " passed" in run(".venv/bin/pytest", "--import-mode=importlib", "-k", "full", cwd=alone)
    assert "rich" not in run(".venv/bin/pip", "list", cwd=alone)
    lines = run(".venv/bin/pytest", cwd=alone).splitlines()
    *_, heads, _, _, _, hardest, result = (line for line in lines if "in doubt" not in line)
    assert heads.split() == ["puzzle", "naive", "rules", "ratio"]
    assert hardest.startswith("leetcode-slow") and re.fullmatch(r"=+ \d+ passed in .*", result)


def test_the_readmes_commands_work_in_their_order(clone):
    readme = (clone / "README.md").read_text("utf-8")
    shutil.copy(clone / "variants/fewest.py", clone / "mine.py")
    compare = clone / "sudoku_kata/compare/command.py"  # its hardest puzzles take a minute
    compare.write_text(
        re.sub(r'    "(leetcode-slow|anti-backtracking)",\n', "", compare.read_text())
    )
    commands = re.findall(r"(?ms)^```sh\n(.*?)^```", readme)
    later_setup = next(block for block in commands if "pip install" in block)  # it must not help
    script = "".join(block for block in commands if block != later_setup) + later_setup
    assert "mine.py: pass" in run("bash", "-ec", script, cwd=clone)
    assert "mine.py: pass" in run(".venv/bin/pytest", ".", "-x", "-k", "mine", cwd=clone)
    assert (clone / "tree.png").exists() and (clone / "plot.png").exists()


@pytest.mark.parametrize("installer", ["uv tool", "pipx"])
def test_the_hint_for_matplotlib_works(clone, tmp_path, monkeypatch, installer):
    run(sys.executable, "-m", "venv", "env", cwd=tmp_path)
    run(tmp_path / "env/bin/pip", "install", installer.split()[0], cwd=tmp_path)
    for name in "UV_TOOL_DIR", "PIPX_HOME", "UV_TOOL_BIN_DIR", "PIPX_BIN_DIR":
        monkeypatch.setenv(name, str(tmp_path / ("bin" if "BIN" in name else "tools")))
    monkeypatch.setenv("PATH", f"{tmp_path}/bin:{tmp_path}/env/bin:{os.environ['PATH']}")
    run(*installer.split(), "install", "--python", sys.executable, clone, cwd=tmp_path)
    plot = ["sudoku-kata", "trace", "one-screen", "--plot", "tree.png"]
    refusal = subprocess.run(plot, cwd=tmp_path, capture_output=True, text=True).stderr
    run("sh", "-c", refusal.split("needs matplotlib: ")[1], cwd=tmp_path)
    assert "Wrote tree.png" in run(*plot, cwd=tmp_path)


def test_the_source_distribution_holds_the_project_alone(clone, tmp_path):
    for name in "my_solver.py", "variants/own.py", "class/ann.py", "cases/notes.txt":
        (clone / name).parent.mkdir(exist_ok=True)
        (clone / name).touch()
    run(sys.executable, "-m", "venv", "env", cwd=tmp_path)
    run(tmp_path / "env/bin/pip", "install", "build", cwd=tmp_path)
    run(tmp_path / "env/bin/python", "-m", "build", cwd=clone)  # and a wheel from that
    with tarfile.open(next(clone.glob("dist/*.tar.gz"))) as archive:
        held = {name.partition("/")[2] for name in archive.getnames()}
    tracked = run("git", "ls-files", cwd=clone).splitlines()
    assert held - {"PKG-INFO", ".gitignore"} == {name for name in tracked if name[0] != "."}


def make_run(clone, python=sys.executable):
    command = ["make", "-s", "run", "PUZZLE=one-screen", f"PYTHON={python}"]
    return subprocess.run(command, cwd=clone, capture_output=True, text=True)


def runs_its_own_code(clone):
    with (clone / "cases/cases.tsv").open("a") as cases:
        print(clone.name, "several", "-", "quick", "." * 81, "-", "a test", sep="\t", file=cases)
    return make_run(clone).returncode == 0 and run(
        ".venv/bin/sudoku-kata", "solve", clone.name, cwd=clone
    )


@pytest.fixture
def clone(root, tmp_path):
    run("git", "clone", "--quiet", root, "clone", cwd=tmp_path)
    return tmp_path / "clone"


def test_make_mends_a_clone_that_was_moved_or_plainly_installed(clone):
    assert make_run(clone).returncode == 0
    run(".venv/bin/pip", "install", ".", cwd=clone)
    assert runs_its_own_code(clone)
    assert runs_its_own_code(clone.rename(clone.with_name("moved here")))


def test_a_first_try_with_python_3_8(clone, tmp_path):
    old = tmp_path / "python3.8"
    old.write_text(f"#!{sys.executable}\nimport sys\nsys.version_info = (3, 8)\nexec(sys.argv[2])")
    old.chmod(0o755)
    refusal = make_run(clone, old).stderr.splitlines()[0]
    assert refusal == "Python 3.9 or later is needed, not 3.8: try make PYTHON=python3.12"
