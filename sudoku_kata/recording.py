"""Record both solvers in the compact form that the replay page reads."""

from __future__ import annotations

import inspect
import textwrap
from typing import Any

from solution import Solution
from sudoku_kata.boards import Puzzle
from sudoku_kata.recorder import (
    NaiveStep,
    Position,
    RuleStep,
    Stop,
    record_naive,
    record_rules,
    start_position,
)
from sudoku_kata.sentences import evidence_cells, sentence
from sudoku_kata.terminal import short

# Steps. Together they keep the page under 3 MB.
NAIVE_CAP = 150_000
RULES_CAP = 6_000

# Each kind of naive step, and the text of the line of `helper` that it stands for.
NAIVE_LINES = {
    "clue": "return self.helper(",
    "blank": "for candidate in",
    "refuse": "self.isValid(",
    "write": "= candidate",
    "dead_end": "return False",
    "undo": "] = BLANK",
    "solved": "return True",
}


def naive_side(puzzle: str, time_limit: float) -> dict[str, Any]:
    kinds, steps = list(NAIVE_LINES), list[int]()

    def listener(step: NaiveStep) -> bool:
        if len(steps) == NAIVE_CAP:
            raise Stop
        # One number a step, which replay.js takes apart again.
        place = step.refused_by * 82 + step.pos
        steps.append((place * 10 + int(step.digit or 0)) * len(kinds) + kinds.index(step.kind))
        return True

    outcome = record_naive(puzzle, listener, time_limit).outcome
    source = textwrap.dedent(inspect.getsource(Solution.helper)).splitlines()
    source = [line.split("  #")[0] for line in source if '"""' not in line]
    lines = {
        kind: next(number for number, line in enumerate(source) if text in line)
        for kind, text in NAIVE_LINES.items()
    }
    return {"outcome": outcome, "kinds": kinds, "steps": steps, "source": source, "lines": lines}


def encode(position: Position) -> list[int]:
    """A number a cell: minus its digit, or else a bit for each candidate."""
    return [
        sum(1 << int(mark) for mark in marks) if digit == "." else -int(digit)
        for digit, marks in zip(position.cells, position.marks)
    ]


def rules_side(puzzle: str, time_limit: float) -> dict[str, Any]:
    start = shown = encode(start_position(puzzle))
    steps: list[list[Any]] = []

    def listener(step: RuleStep) -> None:
        nonlocal shown
        if len(steps) == RULES_CAP:
            raise Stop
        after, placed = encode(step.after), step.placed()
        changes = [n for pos in range(81) if after[pos] != shown[pos] for n in (pos, after[pos])]
        removed = [pos * 10 + int(d) for pos, digits in step.removed().items() for d in digits]
        cell = placed[0] if placed else -1
        steps.append(
            [step.kind, step.depth, *sentence(step), cell, evidence_cells(step), removed, changes]
        )
        shown = after

    outcome = record_rules(puzzle, listener, time_limit).outcome
    return {"outcome": outcome, "start": start, "steps": steps}


def record(puzzle: Puzzle, time_limit: float) -> dict[str, Any]:
    return {
        "name": short(puzzle.name, 80),
        "puzzle": puzzle.cells,
        "naive": naive_side(puzzle.cells, time_limit),
        "rules": rules_side(puzzle.cells, time_limit),
    }
