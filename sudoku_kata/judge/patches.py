"""Edits as one unified diff of the file on disk, in its own encoding and line endings."""

import difflib
import tokenize

from sudoku_kata.cases.harness.loader import Solver
from sudoku_kata.judge.script import Edit, edited


def encoding_of(path: str) -> str:
    with tokenize.open(path) as file:
        return file.encoding.removesuffix("-sig")  # patch takes a byte order mark for text


def patch_of(solver: Solver, edits: list[Edit]) -> str:
    """The solver's source may be only part of the file, but its lines have the same numbers."""
    with open(solver.path, encoding=encoding_of(solver.path), newline="") as file:
        old = file.readlines()
    ending = "\r\n" if old[0].endswith("\r\n") else "\n"
    source = solver.source
    before, after = source.split("\n"), edited(source, edits).split("\n")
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
