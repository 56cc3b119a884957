"""Tell when the command would ignore the edits in the clone that it is run in."""

from contextlib import suppress
from pathlib import Path

from sudoku_kata.cases import HOME, SOLVER_FILES
from sudoku_kata.output.terminal import warn


def warn_of_ignored_edits() -> None:
    with suppress(OSError, StopIteration):  # no clone lies round the working folder
        folders = Path.cwd(), *Path.cwd().parents
        clone = next(folder for folder in folders if (folder / "sudoku_kata/cli.py").is_file())
        for file in SOLVER_FILES.values():
            name = file.relative_to(HOME)
            if (clone / name).read_bytes() != file.read_bytes():
                warn(
                    f"sudoku-kata: the command runs another copy, and ignores this clone's {name}:"
                    " in the clone, run `pip install -e .`"
                )
