"""Watch any solver, whatever its names and shape, through a board that notes each write."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from enum import Enum
from itertools import chain
from types import FrameType
from typing import Any, NamedTuple

from sudoku_kata.cases import is_board
from sudoku_kata.cases.boards import shown
from sudoku_kata.cases.harness.loader import Solver
from sudoku_kata.watching.recorder import Recorder

NO_CELL = 81  # the pos past the last cell
MOST_STEPS = 150_000  # that are kept, for the facts, a tree or a replay


class StepKind(Enum):
    WRITE = "write"
    UNDO = "undo"
    RAISE = "raise"  # an error leaves solveSudoku
    END = "end"
    # Of the naive solver alone, since only its functions are known:
    CALL = "call"
    REFUSE = "refuse"
    RETURN_TRUE = "return true"
    RETURN_FALSE = "return false"


class Step(NamedTuple):
    kind: StepKind
    pos: int = NO_CELL
    digit: str = ""
    line: int = 0  # of the solver's file, if known
    depth: int = 0  # the digits on trial before it, less those that it goes back past
    read: frozenset[int] = frozenset()  # since the last step, of the rows with a digit left behind
    detail: Any = None  # what a subclass of the recorder adds

    @property
    def changes_board(self) -> bool:
        return self.kind in (StepKind.WRITE, StepKind.UNDO)


class Row(list[Any]):
    recorder: BoardRecorder
    start: int  # the pos of its first cell

    def __setitem__(self, col: Any, value: Any) -> None:
        list.__setitem__(self, col, value)
        if type(col) is int and not self.recorder.on_line:
            self.recorder.note(self.start + col % 9, value)
        else:
            self.recorder.note_changes()

    def __reduce_ex__(self, _: Any) -> Any:
        return list, (self[:],)  # a copy is not watched


class ReadRow(Row):
    """Also notes reads, which is slow. A row becomes this once a digit is left behind in it."""

    def __getitem__(self, col: Any) -> Any:
        value, cells = list.__getitem__(self, col), range(self.start, self.start + len(self))[col]
        self.recorder.read.update(cells if isinstance(col, slice) else [cells])
        return value

    def __iter__(self) -> Iterator[Any]:
        self.recorder.read.update(range(self.start, self.start + 9))
        return list.__iter__(self)

    def __contains__(self, value: Any) -> bool:
        if found := list.__contains__(self, value):
            self.recorder.read.add(self.start + self.index(value))
        return found


class Rows(list[Any]):
    recorder: BoardRecorder

    def __setitem__(self, row: Any, value: Any) -> None:
        list.__setitem__(self, row, value)
        self.recorder.note_changes()
        self.recorder.start_polling(sys._getframe(1))

    def __reduce_ex__(self, _: Any) -> Any:
        return list, (self[:],)


class BoardRecorder(Recorder):
    def __init__(self, solver: Solver, puzzle: str, most_steps: float) -> None:
        super().__init__(solver, puzzle, most_steps)
        self.values: list[Any] = list(puzzle)  # as last seen
        self.trail: dict[int, None] = {}  # the cells on trial, oldest first
        self.read: set[int] = set()
        self.polled_line = 0
        self.rows = [Row(row) for row in self.board]
        self.board = board = Rows(self.rows)
        board.recorder = self
        for number, row in enumerate(self.rows):
            row.recorder, row.start = self, 9 * number

    def note(self, pos: int, value: Any, line: int = 0) -> None:
        before, self.values[pos] = self.values[pos], value
        digit, was = shown(value), shown(before)
        is_trial = digit != "." and self.puzzle[pos] == "." and type(value) is type(before)
        if digit == was and not is_trial:
            return  # a blank erased again, a clue copied back, or a digit converted
        while pos in self.trail:
            last, _ = self.trail.popitem()
            if last != pos and self.most_steps:  # it has gone back past that digit, and left it
                self.rows[last // 9].__class__ = ReadRow
        if digit == ".":
            self.counts["undos"] += 1
            self.add_step(StepKind.UNDO, pos, was, line)
        else:
            self.counts["digits"] += 1
            self.add_step(StepKind.WRITE, pos, digit, line)
            self.trail[pos] = None

    def add_step(self, kind: StepKind, pos: int = NO_CELL, digit: str = "", line: int = 0) -> None:
        if self.most_steps:
            line = line or self.line_at(sys._getframe())
            self.add(Step(kind, pos, digit, line, len(self.trail), frozenset(self.read)))
            self.read.clear()

    def finish(self, error: BaseException | None) -> None:
        self.note_changes()
        lines = self.solver.lines_of(error) if error else []
        self.add_step(StepKind.RAISE if error else StepKind.END, line=lines[-1] if lines else 0)

    def note_changes(self, line: int = 0) -> None:
        values = list(chain(*map(list.copy, self.board))) if is_board(self.board) else self.values
        if values != self.values:
            changed = [pos for pos in range(81) if values[pos] != self.values[pos]]
            for pos in sorted(changed, key=lambda pos: shown(values[pos]) != "."):  # undos first
                self.note(pos, values[pos], line)

    def start_polling(self, frame: FrameType | None) -> None:
        """The solver has put in rows of its own, so look at the board after each of its lines."""
        self.on_line = self.poll
        while frame and frame.f_code.co_filename == self.solver.path:
            frame.f_trace, frame.f_trace_lines = self.poll, True
            frame = frame.f_back

    def poll(self, frame: FrameType, *_: Any) -> Any:
        if frame.f_code.co_filename != self.solver.path:
            return None
        self.note_changes(self.polled_line)
        self.polled_line = frame.f_lineno
        return self.poll
