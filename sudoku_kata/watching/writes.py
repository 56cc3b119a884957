"""Watch any solver, whatever its names and shape, through a board that notes each write."""

from __future__ import annotations

import sys
import traceback
from collections.abc import Iterator
from itertools import chain
from types import FrameType
from typing import Any

from sudoku_kata.cases import DIGITS, is_board
from sudoku_kata.watching.frames import CallStack
from sudoku_kata.watching.records import Recorder
from sudoku_kata.watching.steps import Kind, Step

# Some solvers work in ints, and convert back at the end. Anything else is "?".
SHOWN_AS = {**{value: digit for digit in DIGITS for value in (digit, int(digit))}, ".": ".", 0: "."}


def shown(value: Any) -> str:
    return SHOWN_AS.get(value, "?") if isinstance(value, (str, int)) else "?"


class Row(list[Any]):
    watcher: BoardWatcher
    start: int  # the pos of its first cell

    def __setitem__(self, col: Any, value: Any) -> None:
        list.__setitem__(self, col, value)
        if type(col) is int and not self.watcher.is_polling:
            self.watcher.note(self.start + col % 9, value)
        else:
            self.watcher.note_changes()

    def __reduce_ex__(self, _: Any) -> Any:
        return list, (self[:],)  # a copy is not watched


class ReadRow(Row):
    """Also notes reads, at several times the cost."""

    def __getitem__(self, col: Any) -> Any:
        value, cells = list.__getitem__(self, col), range(self.start, self.start + len(self))[col]
        self.watcher.read.update(cells if isinstance(col, slice) else [cells])
        return value

    def __iter__(self) -> Iterator[Any]:
        self.watcher.read.update(range(self.start, self.start + 9))
        return list.__iter__(self)

    def __contains__(self, value: Any) -> bool:
        if found := list.__contains__(self, value):
            self.watcher.read.add(self.start + self.index(value))
        return found


class Rows(list[Any]):
    watcher: BoardWatcher

    def __setitem__(self, row: Any, value: Any) -> None:
        list.__setitem__(self, row, value)
        self.watcher.note_changes()
        self.watcher.start_polling(sys._getframe(1))

    def __reduce_ex__(self, _: Any) -> Any:
        return list, (self[:],)


class BoardWatcher:
    def __init__(self, recorder: Recorder, puzzle: str, notes_reads: bool) -> None:
        self.recorder, self.puzzle, self.counts = recorder, puzzle, recorder.counts
        self.values: list[Any] = list(puzzle)  # as last seen
        self.trail: dict[int, None] = {}  # the cells on trial, oldest first
        self.read: set[int] = set()
        self.stack: CallStack | None = None  # if each step is to tell the calls that wait
        self.last_undo: int | None = None
        self.is_polling = False
        self.polled_line = 0
        self.board = Rows()
        self.board.watcher = self
        for start in range(0, 81, 9):
            row = (ReadRow if notes_reads else Row)(puzzle[start : start + 9])
            row.watcher, row.start = self, start
            self.board.append(row)

    def note(self, pos: int, value: Any, line: int = 0) -> None:
        before, self.values[pos] = self.values[pos], value
        digit, was = shown(value), shown(before)
        is_trial = digit != "." and self.puzzle[pos] == "." and type(value) is type(before)
        if digit == was and not is_trial:
            return  # a blank erased again, a clue copied back, or a digit converted
        if pos in self.trail:
            while self.trail.popitem()[0] != pos:
                pass
        if digit == ".":
            self.counts["undos"] += 1
            self.add(Kind.UNDO, pos, was, line)
            self.last_undo = pos
        else:
            self.counts["digits"] += 1
            self.counts["retries"] += self.last_undo == pos
            self.add(Kind.WRITE, pos, digit, line)
            self.trail[pos] = None
            self.last_undo = None

    def add(self, kind: Kind, pos: int, digit: str, line: int) -> None:
        if not self.recorder.sends_steps:
            return
        line = line or self.recorder.line_at(sys._getframe())
        step = Step(kind, pos, digit, line, len(self.trail), read=self.take_reads())
        if self.stack:
            step = self.stack.with_calls(step, traceback.walk_stack(sys._getframe()))
        self.recorder.add(step)

    def take_reads(self) -> frozenset[int]:
        blanks = frozenset(pos for pos in self.read if self.puzzle[pos] == ".")
        self.read.clear()
        return blanks

    def finish(self, error: BaseException | None = None) -> None:
        """The last step: the end of the run, or the error that ended it."""
        self.note_changes()
        if not self.recorder.sends_steps or isinstance(error, MemoryError):
            return
        step = Step(Kind.END, depth=len(self.trail), read=self.take_reads())
        if error:
            lines = self.recorder.solver.lines_of(error)
            step = step._replace(kind=Kind.RAISE, line=lines[-1] if lines else 0)
        if error and self.stack:
            step = self.stack.with_calls(step, reversed([*traceback.walk_tb(error.__traceback__)]))
        self.recorder.add(step)

    def note_changes(self, line: int = 0) -> None:
        values = list(chain(*map(list.copy, self.board))) if is_board(self.board) else self.values
        if values != self.values:
            changed = [pos for pos in range(81) if values[pos] != self.values[pos]]
            for pos in sorted(changed, key=lambda pos: shown(values[pos]) != "."):  # undos first
                self.note(pos, values[pos], line)

    def start_polling(self, frame: FrameType | None) -> None:
        """The solver has put in rows of its own, so look at the board after each of its lines."""
        self.is_polling = True
        sys.settrace(self.poll)
        while frame and frame.f_code.co_filename == self.recorder.solver.path:
            frame.f_trace, frame = self.poll, frame.f_back

    def poll(self, frame: FrameType, *_: Any) -> Any:
        if frame.f_code.co_filename != self.recorder.solver.path:
            return None
        self.note_changes(self.polled_line)
        self.polled_line = frame.f_lineno
        return self.poll
