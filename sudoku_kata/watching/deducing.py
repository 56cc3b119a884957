"""Watch the rule-first solver, through the `report` method of its search."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from enum import Enum
from typing import Any, NamedTuple

from sudoku_kata.boards import with_cell
from sudoku_kata.cases import Board, to_board
from sudoku_kata.running.jobs import attempt
from sudoku_kata.running.loading import Solver
from sudoku_kata.watching.records import Record, Recorder

CELLS = [divmod(pos, 9) for pos in range(81)]


class RuleKind(Enum):
    START = "start"
    DEDUCTION = "deduction"
    GUESS = "guess"
    LAST_TRY = "last_try"  # a guess with no other choice open
    DEAD_END = "dead_end"
    BACK_UP = "back_up"


SEARCH_EVENTS = {kind.value: kind for kind in (RuleKind.GUESS, RuleKind.DEAD_END, RuleKind.BACK_UP)}
TRIES = (RuleKind.GUESS, RuleKind.LAST_TRY)


class Position(NamedTuple):
    cells: str  # the digits placed, "." elsewhere
    marks: list[str]  # the candidates of each open cell, "" for the others


class RuleStep(NamedTuple):
    kind: RuleKind
    name: str  # of the rule, or else of the kind
    before: Position
    after: Position
    evidence: list[int]
    pos: int | None = None  # the cell that it fills or takes back
    digit: str = ""
    depth: int = 0  # the guesses in force before it, less the one that it takes back
    line: int = 0

    @property
    def writes(self) -> bool:
        return self.pos is not None and self.kind is not RuleKind.BACK_UP

    @property
    def removed(self) -> dict[int, str]:
        """The digits that a rule takes from each cell. Placing a digit shows none."""
        if self.pos is not None:
            return {}
        return {
            pos: "".join(digit for digit in old if digit not in new)
            for pos, (old, new) in enumerate(zip(self.before.marks, self.after.marks))
            if old != new
        }


class SearchWatcher:
    def __init__(self, recorder: Recorder, puzzle: str, marks: Any) -> None:
        self.recorder = recorder
        self.position = Position(puzzle, pencilled(marks))
        self.last_marks = dict(marks)
        self.guessed_in: list[str] = []  # the cells before each guess in force
        recorder.counts.update(guesses=0, calls=1)
        if recorder.sends_steps:
            recorder.add(RuleStep(RuleKind.START, "start", self.position, self.position, []))

    def report(self, event: str, detail: Any, marks: Any) -> None:
        """The detail is a Place, a Remove, or the cells of a dead end."""
        kind = SEARCH_EVENTS.get(event, RuleKind.DEDUCTION)
        if kind is RuleKind.GUESS and detail.digit == max(self.last_marks[detail.cell]):
            kind, event = RuleKind.LAST_TRY, RuleKind.LAST_TRY.value
        self.last_marks = dict(marks)
        counts = self.recorder.counts
        counts[event] += 1
        counts["digits"] += hasattr(detail, "digit") and kind is not RuleKind.BACK_UP
        counts["guesses"] += kind is RuleKind.GUESS
        counts["calls"] += kind in TRIES
        if self.recorder.sends_steps:
            self.add(kind, event, detail, marks)

    def add(self, kind: RuleKind, name: str, detail: Any, marks: Any) -> None:
        before, digit = self.position, getattr(detail, "digit", "")
        pos = CELLS.index(detail.cell) if digit else None
        reporting_line = self.recorder.line_at(sys._getframe())
        if kind is RuleKind.BACK_UP:
            cells, line = self.guessed_in.pop(), reporting_line
        else:
            cells = before.cells if pos is None else with_cell(before.cells, pos, digit)
            line = getattr(detail, "line", reporting_line)
        self.position = after = Position(cells, pencilled(marks))
        evidence = sorted(map(CELLS.index, getattr(detail, "evidence", detail)))
        depth = len(self.guessed_in)
        self.recorder.add(RuleStep(kind, name, before, after, evidence, pos, digit, depth, line))
        if kind in TRIES:
            self.guessed_in.append(before.cells)


def pencilled(marks: Any) -> list[str]:
    return ["".join(sorted(marks.get(cell, ""))) for cell in CELLS]


@contextmanager
def noting_lines(namespace: dict[str, Any]) -> Iterator[None]:
    """Have each Place and Remove keep the line of the frame that made it."""

    def note_line(step: Any, *_: Any, **__: Any) -> None:
        step.line = sys._getframe(1).f_lineno

    originals = {name: namespace[name] for name in ("Place", "Remove")}
    for name, original in originals.items():
        namespace[name] = type(name, (original,), {"__init__": note_line})
    try:
        yield
    finally:
        namespace.update(originals)


def watch_rules(
    solver: Solver, sends_steps: bool, limit: float, puzzle: str, rule_count: int = 0
) -> Record:
    recorder, search = Recorder(solver, sends_steps, limit), solver.namespace["Search"]()
    placed = solver.namespace["clues_of"](to_board(puzzle))
    marks = solver.namespace["opening_marks"](placed)
    search.report = SearchWatcher(recorder, puzzle, marks).report
    found = search.helper(marks, placed, list(solver.namespace["RULES"][: rule_count or None]))

    def solve(board: Board) -> None:
        for (row, col), digit in next(found, {}).items():
            board[row][col] = digit

    with noting_lines(solver.namespace) if sends_steps else nullcontext():
        return recorder.record(lambda: attempt(solver, puzzle, to_board(puzzle), solve))
