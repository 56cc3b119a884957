"""In a worker: a thread that keeps the limits on time and memory, which no solver can hinder."""

import os
import pickle
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from threading import RLock, main_thread
from time import monotonic, sleep
from types import FrameType
from typing import BinaryIO, NamedTuple, NoReturn

from .limits import is_memory_nearly_full

OUT_OF_MEMORY = 77  # an exit code
TICK = 0.02  # seconds

# Both are told where the solver stands.
Alarm = Callable[[FrameType], bool]  # says if time is up
Summing = Callable[[FrameType], object]  # makes a result

clock = monotonic  # for a verdict, CPU time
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
    return lambda _: clock() > deadline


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
        if is_memory_nearly_full():
            out_of_memory()
        with lock:
            for alarm, sum_up in alarms:
                if alarm(solvers_frame()):
                    send(LastWords(sum_up(solvers_frame())))
                    sleep(60)  # with the lock, so that nothing more is sent


def solvers_frame() -> FrameType:
    return sys._current_frames()[main_thread().ident or 0]


def out_of_memory() -> NoReturn:
    os._exit(OUT_OF_MEMORY)  # at once: anything gentler needs memory
