"""Put two records into one HTML file, in the compact form that page/replay.js reads."""

from __future__ import annotations

import ast
import json
import os
import re
from importlib.resources import files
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

SEARCH_SOURCES = {"guess": "helper", "last_try": "helper", "back_up": "helper"}

Data = dict[str, Any]


def source_lines(solver: Solver, function: str = "") -> list[tuple[int, str]]:
    """The numbered lines of one function, or of the whole file, without their common indent."""
    lines = list(enumerate(solver.source.rstrip().split("\n"), 1))
    if node := function_named(function, solver.source):
        lines = [
            (n, text[node.col_offset :]) for n, text in lines[node.lineno - 1 : node.end_lineno]
        ]
        if function == "helper" and ast.get_docstring(node):  # the sentence says it better
            lines = [(n, text) for n, text in lines if '"""' not in text]
    return [(number, text) for number, text in lines if text.strip()]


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
        "source": source_lines(solver, "helper" if is_naive(solver) else ""),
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
    functions = {kind: SEARCH_SOURCES.get(kind, kind) for kind in kinds}
    sources = {kind: source_lines(solver, function) for kind, function in functions.items()}
    return {"start": encode(start), "steps": steps, "sources": sources}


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
