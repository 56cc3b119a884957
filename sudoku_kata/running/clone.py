"""Tell when the command would ignore the edits in the clone that it is run in."""

import filecmp
from contextlib import suppress
from pathlib import Path

from sudoku_kata.running.loading import BUILT_IN

IN_A_CLONE = {
    "naive": "solution.py",
    "rules": "solution_rules.py",
    "fewest": "variants/fewest.py",
    "bitboard": "variants/bitboard.py",
}


def ignored_files() -> list[str]:
    """The solver files of the clone round the working folder that differ from those in use."""
    with suppress(OSError):  # a folder that cannot be read holds no edits to warn of
        for folder in Path.cwd(), *Path.cwd().parents:
            if (folder / "sudoku_kata/cli.py").is_file():
                return [
                    file
                    for solver, file in IN_A_CLONE.items()
                    if (folder / file).is_file()
                    and not filecmp.cmp(folder / file, BUILT_IN[solver], shallow=False)
                ]
    return []
