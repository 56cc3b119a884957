"""Carry the steps of a watched run out of its worker, and count the work."""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Callable
from threading import RLock, Timer, main_thread
from time import monotonic
from types import FrameType
from typing import Any, NamedTuple

from sudoku_kata.running.loading import Solver
from sudoku_kata.running.results import CUT_SHORT, Run, timeout
from sudoku_kata.running.serving import send
from sudoku_kata.running.worker import GRACE, Halted, Worker

LARGEST_CHUNK = 1000  # steps

Listener = Callable[[Any], bool]  # is given each step, and says if it wants more


class Record(NamedTuple):
    run: Run
    counts: Counter[str]  # digits and guesses, and what else its watcher can see
    steps: list[Any]
    stuck_on: int = 0  # the line that it was on, if it had long taken no step when time ran out


class Recorder:
    """In the worker. At the time limit it reports from a thread, so the solver cannot hinder it."""

    def __init__(self, solver: Solver, sends_steps: bool, limit: float) -> None:
        self.solver, self.sends_steps, self.limit = solver, sends_steps, limit
        self.counts = Counter(digits=0)
        self.unsent: list[Any] = []
        self.sent, self.last_step_at = 0, monotonic()
        self.lock = RLock()

    def record(self, watched_run: Callable[[], Run]) -> Record:
        timer = Timer(self.limit, self.give_up)
        timer.start()
        try:
            run = watched_run()
        finally:
            timer.cancel()
            timer.join()
        return Record(run, self.counts, self.unsent)

    def add(self, step: Any) -> None:
        with self.lock:
            self.unsent.append(step)
            self.last_step_at = monotonic()
            # Small chunks at first, so that a solver that dies early loses few of its steps.
            if len(self.unsent) > min(self.sent // 8, LARGEST_CHUNK):
                send(self.unsent)
                self.sent, self.unsent = self.sent + len(self.unsent), []

    def give_up(self) -> None:
        with self.lock:
            is_stuck = self.sends_steps and monotonic() - self.last_step_at > self.limit / 2
            line = self.line_at(sys._current_frames()[main_thread().ident or 0]) if is_stuck else 0
            send(Record(timeout(self.limit), self.counts.copy(), self.unsent, line))

    def line_at(self, frame: FrameType | None) -> int:
        """The innermost line of the solver's file."""
        while frame and frame.f_code.co_filename != self.solver.path:
            frame = frame.f_back
        return (frame and frame.f_lineno) or 0


def watch(
    worker: Worker,
    job: Callable[..., Record],
    *args: Any,
    listener: Listener | None = None,
    limit: float = 0,
) -> Record:
    """Run job(solver, sends_steps, limit, *args). With no listener, it only counts."""
    limit = limit or worker.time_limit
    worker.submit(job, listener is not None, limit, *args)
    try:
        message = worker.receive(limit + GRACE)
        while isinstance(message, list) and listener and all(map(listener, message)):
            message = worker.receive(limit + GRACE)
    except Halted as halted:
        return Record(halted.run if halted.run.is_over else timeout(limit), Counter(), [])
    if isinstance(message, list) or (listener and not all(map(listener, message.steps))):
        message = Record(CUT_SHORT, Counter(), [])
    if not message.run.is_over:
        worker.stop()
    record: Record = message
    return record


def keep_steps(
    worker: Worker, job: Callable[..., Record], *args: Any, most: int, limit: float = 0
) -> Record:
    """The record with its steps. A run that takes more than `most` is cut."""
    steps: list[Any] = []

    def keep(step: Any) -> bool:
        steps.append(step)
        return len(steps) <= most

    return watch(worker, job, *args, listener=keep, limit=limit)._replace(steps=steps[:most])
