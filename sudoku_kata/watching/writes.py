"""Watch any solver, whatever its names and shape, through a board that notes each write."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from itertools import chain
from types import FrameType
from typing import Any, NamedTuple

from sudoku_kata.boards import DIGITS
from sudoku_kata.checker import is_board
from sudoku_kata.watching.records import Recorder

# Some solvers work in ints, and convert back at the end. Anything else is "?".
SHOWN_AS = {**{value: digit for digit in DIGITS for value in (digit, int(digit))}, ".": ".", 0: "."}


class Step(NamedTuple):
    kind: str  # write, undo or end; of the naive solver also clue, blank, refuse, dead_end, solved
    pos: int
    digit: str
    line: int  # of the solver's file, or 0
    depth: int  # the digits on trial before it, less those that it goes back past
    holder: int = 0  # of a refusal: the peer that holds the digit
    read: frozenset[int] = frozenset()  # the cells on trial that were read since the last write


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
    def __init__(self, recorder: Recorder, puzzle: str) -> None:
        self.recorder, self.puzzle, self.counts = recorder, puzzle, recorder.counts
        self.values: list[Any] = list(puzzle)  # as last seen
        self.trail: dict[int, None] = {}  # the cells on trial, oldest first
        self.read: set[int] = set()
        self.last_undo, self.is_polling, self.polled_line = -1, False, 0
        self.board = Rows()
        self.board.watcher = self
        for start in range(0, 81, 9):
            row = (ReadRow if recorder.sends_steps else Row)(puzzle[start : start + 9])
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
            self.add("undo", pos, was, line)
            self.last_undo = pos
        else:
            self.counts["digits"] += 1
            self.counts["retries"] += self.last_undo == pos
            self.add("write", pos, digit, line)
            self.trail[pos], self.last_undo = None, -1

    def add(self, kind: str, pos: int, digit: str, line: int = 0) -> None:
        if self.recorder.sends_steps:
            line = line or self.recorder.line_at(sys._getframe())
            read = frozenset(at for at in self.read if self.puzzle[at] == ".")
            self.recorder.add(Step(kind, pos, digit, line, len(self.trail), read=read))
            self.read.clear()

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
