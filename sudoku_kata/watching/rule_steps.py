"""Watch the rule-first solver, through the calls of its search's `report` method."""

from __future__ import annotations

from enum import Enum
from types import FrameType
from typing import Any, NamedTuple

from sudoku_kata.cases.boards import with_cell
from sudoku_kata.cases.harness.causes import innermost
from sudoku_kata.cases.harness.loader import Solver
from sudoku_kata.watching.recorder import Recorder

CELLS = [divmod(pos, 9) for pos in range(81)]


class RuleKind(Enum):
    START = "start"
    DEDUCTION = "deduction"
    GUESS = "guess"
    LAST_TRY = "last_try"  # a guess with no other choice open
    DEAD_END = "dead_end"
    BACK_UP = "back_up"
    RAISE = "error"  # in a rule that was added or edited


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
    evidence: list[int] = []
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


class RulesRecorder(Recorder):
    def __init__(self, solver: Solver, puzzle: str, most_steps: float) -> None:
        super().__init__(solver, puzzle, most_steps)
        names = solver.names
        self.hook(names["Search"].helper, self.count_call)
        self.hook(names["Search"].report, self.on_report)
        self.hook(names["Place"].__new__, self.on_step_made)
        self.hook(names["Remove"].__new__, self.on_step_made)
        self.last_marks = names["opening_marks"](names["clues_of"](self.board))
        self.position = Position(puzzle, pencilled(self.last_marks))
        self.guessed_in: list[str] = []  # the cells before each guess in force
        self.made_on = 0  # the line of the latest Place or Remove
        self.counts.update(guesses=0)
        if most_steps:
            self.add(RuleStep(RuleKind.START, "start", self.position, self.position))

    def examine(self, frame: FrameType) -> None:
        """Only the calls of its search count, though can_be_filled recurses too."""

    def on_step_made(self, frame: FrameType) -> None:
        self.made_on = self.line_at(frame)

    def on_report(self, frame: FrameType) -> None:
        """The detail is a Place, a Remove, or the cells of a dead end."""
        event, detail, marks = (frame.f_locals[name] for name in frame.f_code.co_varnames[1:4])
        kind = SEARCH_EVENTS.get(event, RuleKind.DEDUCTION)
        if kind is RuleKind.GUESS and detail.digit == max(self.last_marks[detail.cell]):
            kind, event = RuleKind.LAST_TRY, RuleKind.LAST_TRY.value
        self.last_marks = dict(marks)
        self.counts[event] += 1
        self.counts["digits"] += hasattr(detail, "digit") and kind is not RuleKind.BACK_UP
        self.counts["guesses"] += kind is RuleKind.GUESS
        if self.most_steps:
            is_retreat = kind in (RuleKind.DEAD_END, RuleKind.BACK_UP)
            line = self.line_at(frame.f_back) if is_retreat else self.made_on
            self.add_step(kind, event, detail, line)

    def add_step(self, kind: RuleKind, name: str, detail: Any, line: int) -> None:
        before, digit = self.position, getattr(detail, "digit", "")
        pos = CELLS.index(detail.cell) if digit else None
        if kind is RuleKind.BACK_UP:
            cells = self.guessed_in.pop()
        else:
            cells = before.cells if pos is None else with_cell(before.cells, pos, digit)
        self.position = after = Position(cells, pencilled(self.last_marks))
        evidence = sorted(map(CELLS.index, getattr(detail, "evidence", detail)))
        depth = len(self.guessed_in)
        self.add(RuleStep(kind, name, before, after, evidence, pos, digit, depth, line))
        if kind in TRIES:
            self.guessed_in.append(before.cells)

    def finish(self, error: BaseException | None) -> None:
        """An error from solveSudoku itself only reports that there is no solution."""
        is_from_search = error and innermost(error).tb_frame.f_code.co_name != "solveSudoku"
        if error and is_from_search and self.most_steps:
            self.add_step(RuleKind.RAISE, "error", [], self.solver.lines_of(error)[-1])


def pencilled(marks: Any) -> list[str]:
    return ["".join(sorted(marks.get(cell, ""))) for cell in CELLS]
