"""An edit as a unified diff of the file on disk, with its own line endings."""

from __future__ import annotations

import difflib
import re
import tokenize

from sudoku_kata.running.loading import Solver
from sudoku_kata.running.mending.script import Edit

LINE_ENDING = re.compile(r"\r?\n")


def lines_on_disk(path: str) -> list[str]:
    with tokenize.open(path) as file:
        encoding = file.encoding.removesuffix("-sig")  # patch takes a byte order mark for text
    with open(path, encoding=encoding, newline="") as file:
        return file.readlines()


def patch_of(solver: Solver, edit: Edit) -> str:
    """The solver's source may be only part of the file, but its lines have the same numbers."""
    old = lines_on_disk(solver.path)
    ending = next(iter(LINE_ENDING.findall(old[0])), "\n")
    before, after = solver.source.split("\n"), edit.applied_to(solver.source).split("\n")
    new = [*old[:-1], old[-1].rstrip("\r\n") + ending]  # lines may be added after the last
    matcher = difflib.SequenceMatcher(None, before, after, autojunk=False)
    for kind, start, end, new_start, new_end in reversed(matcher.get_opcodes()):
        if kind != "equal":
            new[start:end] = [line + ending for line in after[new_start:new_end]]
    if not old[-1].endswith("\n"):
        new[-1] = new[-1].rstrip("\r\n")
    # A tab tells patch where a name with spaces ends.
    name = solver.path + "\t" if " " in solver.path else solver.path
    return "".join(
        line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n"
        for line in difflib.unified_diff(old, new, name, name)
    )
