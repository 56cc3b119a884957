"""Run jobs in a second process under a time limit.

A process can be killed whatever the solver does, and needs no SIGALRM. It is spawned, not forked,
so that every system runs what Windows runs.
"""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar, cast

from sudoku_kata import InputError, jobs

Result = TypeVar("Result")

LOADING_LIMIT = 5.0  # seconds to load a solver's file, however short the limit for a puzzle


class OutOfTime(Exception):
    pass


class Crashed(Exception):
    pass


class Worker:
    """One solver in its process. After a kill, the next job starts a new one."""

    def __init__(self, solver: str, time_limit: float) -> None:
        self.solver, self.time_limit = solver, time_limit
        self.process: BaseProcess | None = None

    def __enter__(self) -> Worker:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, far_end = context.Pipe()
        self.process = context.Process(target=serve, args=(far_end,), daemon=True)
        # Ctrl-C is for this process to handle. The child inherits that from its first moment.
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            self.process.start()
        finally:
            signal.signal(signal.SIGINT, handler)
        far_end.close()
        try:
            self.pipe.recv()  # Python's own start-up is not on the clock
            self.call(jobs.prepare, self.solver, limit=max(self.time_limit, LOADING_LIMIT))
        except OutOfTime:
            raise InputError(f"{self.solver}: the file never finished loading") from None
        except Crashed as error:
            raise InputError(f"{self.solver}: while loading, {error}") from None
        except BaseException:
            self.stop()
            raise

    def stop(self) -> None:
        if self.process:
            self.process.kill()
            self.process.join()
            self.pipe.close()
            self.process = None

    def call(self, job: Callable[..., Result], *args: Any, limit: float | None = None) -> Result:
        """The result of job(*args) in the other process."""
        if not self.process:
            self.start()
        try:
            self.pipe.send((job, args))
            if not self.pipe.poll(limit or self.time_limit):
                self.stop()
                raise OutOfTime(f"gave up after {self.time_limit:g} s")
            result = self.pipe.recv()
        except (EOFError, OSError):
            self.stop()
            raise Crashed("the solver's process died") from None
        if isinstance(result, InputError):
            raise result
        return cast(Result, result)


def serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.dup2(2, 1)  # what a solver prints must not mix with the answers
    threading.Thread(target=die_with_parent, daemon=True).start()
    try:
        pipe.send("ready")
        while True:
            job, args = pipe.recv()
            try:
                result = job(*args)
            except InputError as error:
                result = error
            print(end="", flush=True)  # a kill would lose what the solver printed
            pipe.send(result)
    except (EOFError, OSError):
        return


def die_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
