"""Put two records into one HTML file, in the compact form that the scripts in page/ read."""

from __future__ import annotations

import ast
import json
import os
import re
from importlib.resources import files
from itertools import dropwhile
from typing import Any

from sudoku_kata.boards import Puzzle
from sudoku_kata.display.sentences import sentence
from sudoku_kata.display.terminal import short
from sudoku_kata.running.loading import Solver, read
from sudoku_kata.running.results import Ending
from sudoku_kata.watching.backtracking import function_named, is_naive
from sudoku_kata.watching.deducing import Position
from sudoku_kata.watching.diagnosis import Finding
from sudoku_kata.watching.records import Record

# The steps that the rule-first `helper` takes itself, and how the line of each begins.
SEARCH_SIGNS = {
    "guess": "apply(guess",
    "last_try": "apply(guess",
    "back_up": 'self.report("back_up"',
}

Data = dict[str, Any]
Lines = list[tuple[int, str]]  # each with its number in the file


def file_lines(solver: Solver) -> Lines:
    """Blank lines at the top stand for what lies before an `@lc code` marker, and are left out."""
    lines = enumerate(solver.source.rstrip().expandtabs(4).split("\n"), 1)
    return list(dropwhile(lambda line: not line[1].strip(), lines))


def source_lines(solver: Solver, function: str) -> Lines:
    """One function, without its indent. Nothing, if the file does not define it."""
    if not (node := function_named(function, solver.source)):
        return []
    numbers = set(line_numbers(node))
    if function == "helper" and ast.get_docstring(node):  # the sentence says it better
        numbers -= set(line_numbers(node.body[0]))
    lines = [(number, text) for number, text in file_lines(solver) if number in numbers]
    return [(number, text.removeprefix(" " * node.col_offset)) for number, text in lines]


def line_numbers(node: ast.stmt) -> range:
    return range(node.lineno, (node.end_lineno or node.lineno) + 1)


def line_to_mark(kind: str, source: Lines) -> int:
    """The one line that makes this kind of step. Where several might, the function's first."""
    sign = SEARCH_SIGNS.get(kind, "yield ")
    found = [number for number, text in source if text.lstrip().startswith(sign)]
    return found[0] if len(found) == 1 else source[0][0] if source else 0


def side(record: Record, solvable: bool) -> Data:
    has_none = record.run.ending is Ending.UNSOLVED and not solvable
    endings = {Ending.UNSOLVED: "wrong", Ending.FAULT: "wrong"}
    ending = "no solution" if has_none else endings.get(record.run.ending, record.run.ending.value)
    return {"ending": ending, "message": record.run.message}


def backtracking_side(solver: Solver, record: Record, finding: Finding | None) -> Data:
    table: dict[Any, int] = {}  # a long run takes the same few thousand steps again and again
    steps = [step[:6] for step in record.steps if step.kind != "end"]
    return {
        "file": short(os.path.basename(solver.path)),
        "isNaive": is_naive(solver),
        "source": source_lines(solver, "helper") if is_naive(solver) else file_lines(solver),
        "steps": [table.setdefault(step, len(table)) for step in steps],
        "table": list(table),  # [kind, pos, digit, line, depth, holder]
        "finding": finding and [finding.moment and finding.moment.number, str(finding)],
    }


def encode(position: Position) -> list[int]:
    """A number a cell: minus its digit, or else a bit for each candidate."""
    return [
        sum(1 << int(mark) for mark in marks) if digit == "." else -int(digit)
        for digit, marks in zip(*position)
    ]


def rules_side(puzzle: str, record: Record) -> Data:
    start = record.steps[0].after if record.steps else Position(puzzle, [""] * 81)
    steps, solver = [], read("rules")
    for step in record.steps[1:]:
        before, after = encode(step.before), encode(step.after)
        changes = [n for pos in range(81) if after[pos] != before[pos] for n in (pos, after[pos])]
        removed = [pos * 10 + int(d) for pos, digits in step.removed.items() for d in digits]
        steps.append(
            [step.kind, step.depth, *sentence(step), step.cell, step.evidence, removed, changes]
        )
    kinds = dict.fromkeys(step.kind for step in record.steps[1:])
    functions = {kind: "helper" if kind in SEARCH_SIGNS else kind for kind in kinds}
    functions["dead_end"] = "meets_dead_end"
    sources = {kind: source_lines(solver, function) for kind, function in functions.items()}
    lines = {kind: line_to_mark(kind, source) for kind, source in sources.items()}
    return {"start": encode(start), "steps": steps, "sources": sources, "lines": lines}


def build_page(
    puzzle: Puzzle,
    solvable: bool,
    solver: str,
    left: Record,
    finding: Finding | None,
    right: Record,
) -> str:
    recording = {
        "name": short(puzzle.name, 80),
        "puzzle": puzzle.cells,
        "naive": side(left, solvable) | backtracking_side(read(solver), left, finding),
        "rules": side(right, solvable) | rules_side(puzzle.cells, right),
    }
    folder = files("sudoku_kata.display") / "page"
    # With no "<" left, nothing in the data can close its script element.
    data = json.dumps(recording, separators=(",", ":")).replace("<", "\\u003c")

    def insert(slot: re.Match[str]) -> str:
        return data if slot[1] == "recording" else (folder / slot[1]).read_text("utf-8")

    return re.sub(r"/\* insert (\S+) \*/", insert, (folder / "replay.html").read_text("utf-8"))
