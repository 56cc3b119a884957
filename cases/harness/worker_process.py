"""The inside of a worker: it loads one solver, then runs the jobs that it is sent."""

from __future__ import annotations

import io
import os
import pickle
import signal
import sys
import time
import warnings
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import Any, BinaryIO, NamedTuple, NoReturn

from ..catalog import HOME
from . import SolverError, watchdog
from .demo import Demo
from .limits import SHOWN_BYTES, limit_memory_and_files
from .loader import Solver, as_main, check_entry_point, read
from .runs import Halted, stopped
from .top_level import TopLevel
from .watchdog import send

FAMILY = "SUDOKU_KATA_WORKER"  # in the environment of a worker, and so of all that it starts
NO_DEBUGGER = "to stop there in a debugger, run `pytest -x -k mine --pdb`"


class Setup(NamedTuple):
    """The first message to a worker."""

    name: str
    adapt: Callable[[Solver], Solver] | None
    demo: Demo
    limit: float
    is_muted: bool


class Job(NamedTuple):
    """Each later message."""

    function: Callable[..., object]
    args: tuple[Any, ...]
    limit: float
    is_muted: bool


class Printout(io.FileIO):
    """Drops what the parent would not show: a flood would spend its time waiting for the pipe."""

    size = 0

    def write(self, data: Any) -> int:
        if self.size <= SHOWN_BYTES:
            self.size += super().write(data)
        return len(data)


def kill_family(worker: int, mark: str) -> None:
    """A worker leads a group. On Linux, a process that has left the group is known by its mark."""
    for environment in Path("/proc").glob("[0-9]*/environ"):
        pid = int(environment.parent.name)
        with suppress(OSError):
            if pid != worker and f"{FAMILY}={mark}".encode() in environment.read_bytes():
                os.kill(pid, signal.SIGKILL)
    with suppress(AttributeError, OSError):  # Windows has no such groups
        os.killpg(worker, signal.SIGKILL)


def receive(pipe: BinaryIO, messages: SimpleQueue[Any]) -> None:
    """In a thread of its own, so that the parent's death ends even a solver that loops."""
    try:
        while True:
            messages.put(pickle.load(pipe))
    finally:
        with suppress(OSError):
            kill_family(os.getpid(), os.environ[FAMILY])
        os._exit(1)


def refuse_debugger(*_: Any, **__: Any) -> NoReturn:
    raise RuntimeError(NO_DEBUGGER)


def limited(solver: Solver, limit: float) -> AbstractContextManager[None]:
    return watchdog.limited_to(limit, lambda stop: Halted(stopped(solver, stop)))


def load(setup: Setup) -> Solver:
    solver = as_main(read(setup.name))._replace(left_out=setup.demo.left_out)
    for category in SyntaxWarning, DeprecationWarning:  # reading has told of them once
        warnings.simplefilter("ignore", category)
    if setup.adapt:
        solver = setup.adapt(solver)
    sys.argv, sys.breakpointhook = [solver.path], refuse_debugger
    if "pdb" in solver.source:  # it is slow to import
        import pdb

        pdb.set_trace = refuse_debugger
    with limited(solver, setup.limit):
        TopLevel(solver, setup.demo).run()
    check_entry_point(solver, was_adapted=bool(setup.adapt))
    return solver


def result_of(job: Job, solver: Solver) -> object:
    try:
        with limited(solver, job.limit):
            return job.function(solver, *job.args)
    except MemoryError:
        raise
    except Exception as error:  # as when an edit took away a name that the job needs
        return SolverError(solver.path, f"a job of the tools {solver.describe(error)}")


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle
    messages: SimpleQueue[Any] = SimpleQueue()
    Thread(target=receive, args=(open(os.dup(0), "rb"), messages), daemon=True).start()  # noqa: SIM115
    Thread(target=watchdog.keep_watch, daemon=True).start()
    setup = messages.get()
    watchdog.pipe_to_parent()  # before standard output is put to another use
    # What a solver reads or prints must not mix with the jobs and their results.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    printout = io.BufferedWriter(Printout(2, "w", closefd=False))
    shown = io.TextIOWrapper(printout, "utf-8", "backslashreplace", line_buffering=True)
    outputs = {False: shown, True: open(os.devnull, "w", encoding="utf-8")}  # noqa: SIM115
    sys.stdout = sys.stderr = outputs[setup.is_muted]
    sys.path[:] = [folder for folder in sys.path if folder != str(HOME)]  # LeetCode has no clone
    time.sleep = lambda _: None  # a pause for an animation is no part of a search
    limit_memory_and_files()
    try:
        solver = load(setup)
        send(solver._replace(names={}))
        while True:
            job = messages.get()
            sys.stdout = sys.stderr = outputs[job.is_muted]
            result = result_of(job, solver)
            sys.stderr.flush()
            send(result)
    except SolverError as error:
        send(error)
    except MemoryError:
        watchdog.out_of_memory()
