"""Pack two records into one HTML file. page/recording.js unpacks them."""

from __future__ import annotations

import json
import os
import re
from importlib.resources import files
from typing import Any, NamedTuple

from sudoku_kata.boards import Puzzle
from sudoku_kata.display.findings import mend_sentence
from sudoku_kata.display.listings import functions_with, whole_file
from sudoku_kata.display.sentences import sentence
from sudoku_kata.display.terminal import short
from sudoku_kata.running.loading import read
from sudoku_kata.running.mending.script import Edit
from sudoku_kata.running.results import Ending, Run
from sudoku_kata.watching.deducing import RuleStep
from sudoku_kata.watching.diagnosis import Finding
from sudoku_kata.watching.naive import is_naive
from sudoku_kata.watching.records import Record
from sudoku_kata.watching.steps import Kind, Step
from sudoku_kata.watching.visibility import HIDDEN

SLOT = re.compile(r"/\* insert (\S+) \*/")  # /* insert board.js */

Data = dict[str, Any]


class Replay(NamedTuple):
    puzzle: Puzzle
    solvable: bool
    solver: str  # the one on the left, beside the rules
    left: Record
    is_hidden: bool  # its search does not show on the board
    finding: Finding | None
    mend: Edit | None
    right: Record


def packed(steps: list[Data]) -> Data:
    """The fields' names once, and each distinct step once: a long run repeats a few thousand."""
    numbers: dict[str, int] = {}
    order = [numbers.setdefault(json.dumps([*step.values()]), len(numbers)) for step in steps]
    fields = list(steps[0]) if steps else []
    return {"fields": fields, "distinct": list(map(json.loads, numbers)), "order": order}


def board_step(step: Step) -> Data:
    return {
        "kind": step.kind.value,
        "pos": step.pos,
        "digit": step.digit,
        "line": step.line,
        "depth": step.depth,
        "holder": step.holder,
        "keptCalls": step.kept_calls,
        "newCalls": step.new_calls,
    }


def rule_step(step: RuleStep) -> Data:
    what, why = sentence(step)
    before, after = step.before, step.after
    return {
        "kind": step.kind.value,
        "name": step.name,
        "pos": step.pos,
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


def ending_of(run: Run, solvable: bool) -> Data:
    if run.ending is Ending.UNSOLVED and not solvable:
        return {"ending": "no solution", "message": run.message}
    is_wrong = run.ending in (Ending.UNSOLVED, Ending.FAULT)
    return {"ending": "wrong" if is_wrong else run.ending.value, "message": run.message}


def left_side(replay: Replay) -> Data:
    solver, run, finding = read(replay.solver), replay.left.run, replay.finding
    if replay.is_hidden:  # only how it ended is shown: its writes are no search
        steps = [step for step in replay.left.steps if not step.changes_board]
    else:
        steps = [step for step in replay.left.steps if step.kind is not Kind.END]
    naive = is_naive(solver)
    marked = [step.line for step in steps]
    return ending_of(run, replay.solvable) | {
        "file": short(os.path.basename(solver.path)),
        "isNaive": naive,
        "hidden": HIDDEN if replay.is_hidden else None,
        "lastCells": run.cells,
        # Backwards, so that helper comes before solveSudoku and is shown at the start.
        "listings": functions_with(solver, marked)[::-1] if naive else [whole_file(solver)],
        "steps": packed(list(map(board_step, steps))),
        "finding": finding and str(finding),
        "findingStep": finding and finding.moment and finding.moment.number,
        "mend": replay.mend and {"line": replay.mend.line, "words": mend_sentence(replay.mend)},
    }


def right_side(replay: Replay) -> Data:
    start, steps = replay.right.steps[:1], replay.right.steps[1:]
    return ending_of(replay.right.run, replay.solvable) | {
        "openingMarks": start[0].after.marks if start else [""] * 81,
        "listings": functions_with(read("rules"), [step.line for step in steps]),
        "steps": packed(list(map(rule_step, steps))),
    }


def build_page(replay: Replay) -> bytes:
    recording = {
        "name": short(replay.puzzle.name, 80),
        "puzzle": replay.puzzle.cells,
        "left": left_side(replay),
        "right": right_side(replay),
    }
    # With no "<" left, nothing in the data can close its script element.
    data = json.dumps(recording, separators=(",", ":")).replace("<", "\\u003c")
    folder = files("sudoku_kata.display") / "page"

    def insert(slot: re.Match[str]) -> str:
        return data if slot[1] == "recording" else (folder / slot[1]).read_text("utf-8")

    return SLOT.sub(insert, (folder / "replay.html").read_text("utf-8")).encode()
