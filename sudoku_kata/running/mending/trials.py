"""In a worker: run edited text, so that it can harm nothing and cannot run for long."""

from __future__ import annotations

import _thread
import os
import signal
import sys
import warnings
from functools import cache
from math import inf
from threading import Thread
from time import perf_counter, process_time, sleep
from types import FrameType
from typing import Any, NamedTuple

from sudoku_kata.cases import PRELUDE, find_fault, to_board
from sudoku_kata.running.loading import Solver

# Python announces each reach outside the process as an event. These do not reach outside.
HARMLESS_EVENTS = ("compile", "exec", "import", "builtins.id", "os.listdir", "marshal.loads")
HARMLESS_MODULES = ("object", "sys", "code", "function", "array", "time", "cpython", "pickle")
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
TICK = 0.002  # seconds between looks at the clock


class Task(NamedTuple):
    puzzle: str
    patience: float  # seconds of processor time, which a busy machine does not use up


class Outcome(NamedTuple):
    solved: int  # how many of the tasks, from the first on
    ran_long: bool = False  # on the next one, rather than fail it
    seconds: float = 0  # spent on that one


class OutOfPatience(BaseException):
    pass


def refuse_harm(event: str, arguments: tuple[Any, ...]) -> None:
    if event in HARMLESS_EVENTS or event.partition(".")[0] in HARMLESS_MODULES:
        return
    if event != "open" or arguments[2] & WRITING:
        raise PermissionError(f"a trial edit may not use {event}")


class Guard:
    """Once made, it holds for as long as the process lives."""

    def __init__(self) -> None:
        self.processor_deadline = self.deadline = inf
        self.recursion_limit = sys.getrecursionlimit()
        self.nowhere = open(os.devnull, "w")  # noqa: SIM115
        warnings.simplefilter("ignore")
        sys.dont_write_bytecode = True
        sys.setswitchinterval(TICK)
        signal.signal(signal.SIGINT, self.look_at_clock)
        Thread(target=self.tick, daemon=True).start()
        sys.modules["_posixsubprocess"] = None  # type: ignore[assignment]  # it announces nothing
        sys.addaudithook(refuse_harm)

    def tick(self) -> None:
        """Windows has no alarm signal, but a thread can interrupt on any system."""
        while True:
            sleep(TICK)
            _thread.interrupt_main()

    def look_at_clock(self, _: int, frame: FrameType | None) -> None:
        is_late = process_time() > self.processor_deadline or perf_counter() > self.deadline
        if is_late and frame and frame.f_code.co_filename != __file__:
            raise OutOfPatience


guard_of_process = cache(Guard)


def try_text(solver: Solver, source: str, tasks: list[Task], limit: float = inf) -> Outcome:
    """Load the text and solve the tasks, as far as the first that it fails."""
    guard = guard_of_process()
    sys.setrecursionlimit(guard.recursion_limit)
    sys.stdout = sys.stderr = guard.nowhere
    namespace = {**prelude_names(), "__name__": "__main__", "__file__": solver.path}
    solved, ran_long, started = 0, False, perf_counter()
    guard.deadline = started + limit
    try:
        code = compile(source, solver.path, "exec", dont_inherit=True)
        for puzzle, patience in tasks:
            board, started = to_board(puzzle), perf_counter()
            guard.processor_deadline = process_time() + patience
            if solved == 0:
                exec(code, namespace)
            namespace["Solution"]().solveSudoku(board)
            if find_fault(puzzle, board):
                break
            solved += 1
    except BaseException as error:
        ran_long = isinstance(error, OutOfPatience)
    guard.processor_deadline = guard.deadline = inf
    return Outcome(solved, ran_long, perf_counter() - started)


@cache
def prelude_names() -> dict[str, Any]:
    names: dict[str, Any] = {}
    exec(PRELUDE, names)
    return names


def lines_run(solver: Solver, source: str, tasks: list[Task]) -> set[int]:
    lines = set()

    def note_line(frame: FrameType, *_: Any) -> Any:
        if frame.f_code.co_filename != solver.path:
            return None
        lines.add(frame.f_lineno or 0)
        return note_line

    for task in tasks:
        sys.settrace(note_line)
        try_text(solver, source, [task])
        sys.settrace(None)
    return lines
