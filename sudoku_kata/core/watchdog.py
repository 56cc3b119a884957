"""In a worker: limits on time and memory, kept by a thread, so that no solver can hinder them."""

from __future__ import annotations

import os
import pickle
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from threading import RLock, main_thread
from time import monotonic, sleep
from types import FrameType
from typing import BinaryIO, NamedTuple, NoReturn

MEMORY_LIMIT_GB = 1
OUT_OF_MEMORY = 77  # an exit code
TICK = 0.02  # seconds

Alarm = Callable[[], bool]  # says if time is up
Summing = Callable[[FrameType], object]  # makes a result, from where the solver stands

clock = monotonic  # for the judge, CPU time
lock = RLock()  # held while a message is sent
alarms: list[tuple[Alarm, Summing]] = []


class LastWords(NamedTuple):
    """The result of a job that is still running. The parent kills a worker that sends it."""

    result: object


@cache
def pipe_to_parent() -> BinaryIO:
    return open(os.dup(1), "wb")


def send(message: object) -> None:
    with lock:
        pipe_to_parent().write(pickle.dumps(message))
        pipe_to_parent().flush()


def after(seconds: float) -> Alarm:
    deadline = clock() + seconds
    return lambda: clock() > deadline


@contextmanager
def giving_up(alarm: Alarm, sum_up: Summing) -> Iterator[None]:
    alarms.append((alarm, sum_up))
    try:
        yield
    finally:
        with lock:
            alarms.pop()


def keep_watch() -> None:
    while True:
        sleep(TICK)
        # At the very limit, Python cannot even unwind a deep recursion.
        if peak_memory() > 0.9 * MEMORY_LIMIT_GB * 2**30:
            out_of_memory()
        with lock:
            for alarm, sum_up in alarms:
                if alarm():
                    send(LastWords(sum_up(sys._current_frames()[main_thread().ident or 0])))
                    sleep(60)  # with the lock, so that nothing more is sent


def out_of_memory() -> NoReturn:
    os._exit(OUT_OF_MEMORY)  # at once: anything gentler needs memory


def peak_memory() -> int:
    if sys.platform == "win32":
        return 0
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit


def limit_memory() -> None:
    """On Linux, one large request fails too."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        # This limit counts what is merely reserved, and a free-threaded Python starts with 1 GB.
        data_pages = int(Path("/proc/self/statm").read_text().split()[5])
        ceiling = data_pages * resource.getpagesize() + MEMORY_LIMIT_GB * 2**30
        resource.setrlimit(resource.RLIMIT_DATA, (ceiling, ceiling))
