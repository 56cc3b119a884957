"""Watch the rule-first solver, through the `report` method of its search."""

from __future__ import annotations

from typing import Any, NamedTuple

from sudoku_kata.boards import Board, to_board, with_cell
from sudoku_kata.running.jobs import attempt
from sudoku_kata.running.loading import Solver
from sudoku_kata.watching.records import Record, Recorder

CELLS = [divmod(pos, 9) for pos in range(81)]


class Position(NamedTuple):
    cells: str  # the digits placed, "." elsewhere
    marks: list[str]  # the candidates of each open cell, "" for the others


class RuleStep(NamedTuple):
    kind: str  # a rule's name, or start, guess, last_try, dead_end or back_up
    depth: int  # the guesses in force before it, less the one that it takes back
    cell: int  # the cell that it fills or takes back, or -1
    digit: str
    evidence: list[int]
    before: Position
    after: Position

    @property
    def removed(self) -> dict[int, str]:
        """The digits that a rule takes from each cell. Placing a digit shows none."""
        pairs = enumerate(zip(self.before.marks, self.after.marks)) if self.cell < 0 else []
        lost = {
            pos: "".join(digit for digit in old if digit not in new) for pos, (old, new) in pairs
        }
        return {pos: digits for pos, digits in lost.items() if digits}


class SearchWatcher:
    def __init__(self, recorder: Recorder, puzzle: str, marks: Any) -> None:
        self.recorder = recorder
        self.position = Position(puzzle, pencilled(marks))
        self.last_marks = dict(marks)
        recorder.counts.update(guesses=0, calls=1)
        self.guessed_in: list[str] = []  # the cells before each guess in force
        if recorder.sends_steps:
            recorder.add(RuleStep("start", 0, -1, "", [], self.position, self.position))

    def report(self, kind: str, detail: Any, marks: Any) -> None:
        cell, digit = getattr(detail, "cell", None), getattr(detail, "digit", "")
        if kind == "guess" and digit == max(self.last_marks[cell]):
            kind = "last_try"  # no other choice is open
        self.last_marks = dict(marks)
        self.recorder.counts[kind] += 1
        self.recorder.counts["digits"] += bool(cell) and kind != "back_up"
        self.recorder.counts["guesses"] += kind == "guess"
        self.recorder.counts["calls"] += kind in ("guess", "last_try")
        if self.recorder.sends_steps:
            evidence = sorted(map(CELLS.index, getattr(detail, "evidence", detail)))
            self.add(kind, CELLS.index(cell) if cell else -1, digit, evidence, marks)

    def add(self, kind: str, pos: int, digit: str, evidence: list[int], marks: Any) -> None:
        before = self.position
        cells = with_cell(before.cells, pos, digit) if digit else before.cells
        if kind == "back_up":
            cells = self.guessed_in.pop()
        self.position = Position(cells, pencilled(marks))
        depth = len(self.guessed_in)
        self.recorder.add(RuleStep(kind, depth, pos, digit, evidence, before, self.position))
        if kind in ("guess", "last_try"):
            self.guessed_in.append(before.cells)


def pencilled(marks: Any) -> list[str]:
    return ["".join(sorted(marks.get(cell, ""))) for cell in CELLS]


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

    return recorder.record(lambda: attempt(solver, puzzle, to_board(puzzle), solve))
