"""Pack two runs into one HTML file. page/recording.js unpacks them."""

from __future__ import annotations

import ast
import json
import os
import re
from pathlib import Path
from typing import Any, NamedTuple

from sudoku_kata.cases.harness.loader import Solver
from sudoku_kata.cases.harness.runs import Ending, Run
from sudoku_kata.cases.words import full_stop, plural
from sudoku_kata.judge.diagnosis import Diagnosis
from sudoku_kata.output.terminal import short
from sudoku_kata.reader.cells import Puzzle
from sudoku_kata.solvers.truth import Solvability, Truth
from sudoku_kata.study.rule_sentences import refuted, sentence
from sudoku_kata.watching.board_steps import Step
from sudoku_kata.watching.hidden_search import HIDDEN
from sudoku_kata.watching.rule_steps import RuleStep

FOLDER = Path(__file__).with_name("page")
SLOT = re.compile(r"/\* insert (\S+) \*/")  # /* insert board.js */
SEVERAL = "The puzzle has several solutions: a solver stops at the first that it finds."

Data = dict[str, Any]


class Side(NamedTuple):
    """One solver's half of the page."""

    solver: Solver
    run: Run
    steps: list[Any]
    has_failed: bool
    is_naive: bool = False
    is_hidden: bool = False  # its search does not show on the board
    diagnosis: Diagnosis = Diagnosis()
    end: Step | None = None  # after the last that is shown: it tells what the calls returned
    opening_marks: list[str] = []  # of the rules


def notes_on(side: Side) -> list[str]:
    """What the page and the terminal both say of a run."""
    notes = [HIDDEN] if side.is_hidden else []
    if side.has_failed and side.run.has_ended:
        notes.append(full_stop(f"Wrong: at the end, {side.run.message}"))
    notes += [str(part) for part in side.diagnosis if part]
    if not side.run.has_ended:
        limit = "its cap" if side.run.ending is Ending.CUT else "the time limit"
        notes.append(f"The recording stops at {limit}, after {plural(len(side.steps), 'step')}.")
    return notes


def fault_of(side: Side) -> Data | None:
    """Where the run went wrong: not a `raise` of its own, which only reports that."""
    finding, mending = side.diagnosis
    if not side.has_failed:
        return None
    position = min(finding.step, len(side.steps)) if finding else len(side.steps)
    edits = sorted(mending.edits) if mending else []
    gaps: dict[int, list[str]] = {}  # after a line, the indent of each that is missing
    for edit in edits:
        if edit.adds_lines:
            gaps.setdefault(edit.line, []).append(edit.indent)
    return {
        "position": position,
        "cells": finding.named if finding else side.run.named,
        "line": (position and side.steps[position - 1].line) or line_of_entry(side.solver),
        "linesToMend": [edit.line for edit in edits if not edit.adds_lines],
        "gaps": gaps,
    }


def line_of_entry(solver: Solver) -> int:
    nodes = ast.walk(ast.parse(solver.source))
    functions = {node.name: node.lineno for node in nodes if isinstance(node, ast.FunctionDef)}
    return functions.get(solver.entry, 1)


def board_step(step: Step) -> Data:
    fields = {"pos": step.pos, "digit": step.digit, "line": step.line, "depth": step.depth}
    return {"kind": step.kind.value, **fields, "detail": step.detail}


def rule_step(step: RuleStep) -> Data:
    what, why = sentence(step)
    before, after = step.before, step.after
    return {
        "kind": step.kind.value,
        "name": step.name,
        "pos": step.pos,
        "refuted": refuted(step),
        "writes": step.writes,
        "line": step.line,
        "depth": step.depth,
        "what": what,
        "why": why,
        "evidence": step.evidence,
        "removed": step.removed,
        "newCells": {pos: new for pos, new in enumerate(after.cells) if new != before.cells[pos]},
        "newMarks": {pos: new for pos, new in enumerate(after.marks) if new != before.marks[pos]},
    }


def packed(steps: list[Data]) -> Data:
    """The fields' names once, and each distinct step once: a long run repeats a few thousand."""
    numbers: dict[str, int] = {}
    order = [numbers.setdefault(json.dumps([*step.values()]), len(numbers)) for step in steps]
    fields = list(steps[0]) if steps else []
    return {"fields": fields, "distinct": list(map(json.loads, numbers)), "order": order}


def packed_side(side: Side) -> Data:
    solver = side.solver
    ending = side.run.ending.value
    if side.run.has_ended and side.run.ending is not Ending.SOLVED:
        ending = "wrong" if side.has_failed else "no solution"
    return {
        "file": short(os.path.basename(solver.path)),
        "isNaive": side.is_naive,
        "isHidden": side.is_hidden,
        "ending": ending,
        "hasEnded": side.run.has_ended,
        "lastCells": side.run.cells,
        "openingMarks": side.opening_marks,
        "notes": notes_on(side),
        "fault": fault_of(side),
        "end": side.end and board_step(side.end),
        "source": solver.source.rstrip().expandtabs(4).split("\n"),
        "steps": packed(list(map(rule_step if solver.name == "rules" else board_step, side.steps))),
    }


def build_page(puzzle: Puzzle, truth: Truth, left: Side, right: Side) -> bytes:
    recording = {
        "name": short(puzzle.name, 80),
        "puzzle": puzzle.cells,
        "notes": [SEVERAL] if truth.solvability is Solvability.SEVERAL else [],
        "left": packed_side(left),
        "right": packed_side(right),
    }
    # With no "<" left, nothing in the data can close its script element.
    data = json.dumps(recording, separators=(",", ":")).replace("<", "\\u003c")

    def insert(slot: re.Match[str]) -> str:
        return data if slot[1] == "recording" else (FOLDER / slot[1]).read_text("utf-8")

    return SLOT.sub(insert, (FOLDER / "replay.html").read_text("utf-8")).encode()
