"""The inside of a worker process: it loads one solver, then runs the jobs that it is sent."""

from __future__ import annotations

import os
import pickle
import signal
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from time import sleep
from typing import Any, BinaryIO, NoReturn

from sudoku_kata import InputError
from sudoku_kata.running.loading import BUILT_IN, hide_our_modules, load
from sudoku_kata.running.main_script import run_as_main

MEMORY_LIMIT_GB = 1
OUT_OF_MEMORY = 77  # an exit code


@cache
def pipe_to_parent() -> BinaryIO:
    return open(os.dup(1), "wb")


def send(message: object) -> None:
    pipe_to_parent().write(pickle.dumps(message))
    pipe_to_parent().flush()


def out_of_memory() -> NoReturn:
    os._exit(OUT_OF_MEMORY)  # at once: anything gentler needs memory


def limit_memory() -> None:
    with suppress(ImportError, ValueError, OSError):  # Windows has no limit, macOS only the thread
        import resource

        limit, unit = MEMORY_LIMIT_GB * 2**30, 1 if sys.platform == "darwin" else 1024

        def stop_short() -> None:  # at the very limit, Python cannot even unwind a deep recursion
            while resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit < 0.9 * limit:
                sleep(0.02)
            out_of_memory()

        Thread(target=stop_short, daemon=True).start()
        # This limit counts what is merely reserved, and a free-threaded Python starts with 1 GB.
        data_pages = int(Path("/proc/self/statm").read_text().split()[5])
        ceiling = data_pages * resource.getpagesize() + limit
        resource.setrlimit(resource.RLIMIT_DATA, (ceiling, ceiling))


def kill_group(worker: int) -> None:
    """A worker leads a group, to which every process that its solver starts belongs."""
    with suppress(AttributeError, OSError):  # Windows has no such groups
        os.killpg(worker, signal.SIGKILL)


def receive(pipe: BinaryIO, jobs: SimpleQueue[Any]) -> None:
    """In a thread of its own, so that the parent's death ends even a solver that loops."""
    try:
        while True:
            jobs.put(pickle.load(pipe))
    finally:
        kill_group(os.getpid())
        os._exit(1)


def serve(name: str, loading_limit: float) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle
    jobs: SimpleQueue[Any] = SimpleQueue()
    Thread(target=receive, args=(open(os.dup(0), "rb"), jobs), daemon=True).start()  # noqa: SIM115
    send("started")
    # What a solver reads or prints must not mix with the jobs and their results.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    limit_memory()
    hide_our_modules(name)
    try:
        solver = load(name) if name in BUILT_IN else run_as_main(name, loading_limit, send)
        send("loaded")
        while True:
            job, args = jobs.get()
            try:
                result = job(solver, *args)
            except Exception as error:  # as when an edit took away a name that the job needs
                result = InputError(f"{solver.path}: the tools met {solver.describe(error)}")
            sys.stderr.flush()
            send(result)
    except InputError as error:
        send(error)
    except MemoryError:
        out_of_memory()
