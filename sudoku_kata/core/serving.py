"""The inside of a worker process: it loads one solver, then runs the jobs that it is sent."""

from __future__ import annotations

import os
import pickle
import signal
import sys
import time
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import Any, BinaryIO

from sudoku_kata import InputError
from sudoku_kata.cases import HOME
from sudoku_kata.core import watchdog
from sudoku_kata.core.main_script import run_as_main
from sudoku_kata.core.watchdog import send


def kill_group(worker: int) -> None:
    """A worker leads a group, to which every process that its solver starts belongs."""
    with suppress(AttributeError, OSError):  # Windows has no such groups
        os.killpg(worker, signal.SIGKILL)


def receive(pipe: BinaryIO, messages: SimpleQueue[Any]) -> None:
    """In a thread of its own, so that the parent's death ends even a solver that loops."""
    try:
        while True:
            messages.put(pickle.load(pipe))
    finally:
        kill_group(os.getpid())
        os._exit(1)


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle
    messages: SimpleQueue[Any] = SimpleQueue()
    Thread(target=receive, args=(open(os.dup(0), "rb"), messages), daemon=True).start()  # noqa: SIM115
    Thread(target=watchdog.keep_watch, daemon=True).start()
    send("started")
    # What a solver reads or prints must not mix with the jobs and their results.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    outputs = {False: sys.stderr, True: open(os.devnull, "w", encoding="utf-8")}  # noqa: SIM115
    sys.path[:] = [folder for folder in sys.path if folder != str(HOME)]  # LeetCode has no clone
    name, loading_limit, runs_demo, counts_cpu = messages.get()
    sys.stdout = sys.stderr = outputs[not runs_demo]
    if counts_cpu:
        watchdog.clock, time.sleep = time.process_time, lambda _: None
    watchdog.limit_memory()
    try:
        solver = run_as_main(name, loading_limit, runs_demo)
        send(solver._replace(names={}))
        while True:
            job, args, is_muted = messages.get()
            sys.stdout = sys.stderr = outputs[is_muted]
            try:
                result = job(solver, *args)
            except MemoryError:
                raise
            except Exception as error:  # as when an edit took away a name that the job needs
                result = InputError(f"{solver.path}: the tools met {solver.describe(error)}")
            sys.stderr.flush()
            send(result)
    except InputError as error:
        send(error)
    except MemoryError:
        watchdog.out_of_memory()
