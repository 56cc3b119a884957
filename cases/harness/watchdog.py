"""In a worker: a thread that keeps the limits on time and memory, which no solver can hinder."""

from __future__ import annotations

import os
import pickle
import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import cache
from threading import RLock, main_thread
from time import sleep
from types import FrameType
from typing import BinaryIO, NamedTuple, NoReturn

from .limits import (
    GRACE,
    LEAST_WORK,
    LONGEST_WAIT,
    is_memory_nearly_full,
    limit_cpu_time,
)
from .timing import cpu_time

OUT_OF_MEMORY = 77  # an exit code
TICK = 0.02  # seconds


class Stop(NamedTuple):
    """Where and why the watchdog stops a job."""

    frame: FrameType
    limit: float
    has_waited: bool


class LastWords(NamedTuple):
    """The result of a job that is still running. The parent kills a worker that sends it."""

    result: object


class Watch:
    """Over one job."""

    def __init__(self, limit: float) -> None:
        self.limit, self.deadline = limit, cpu_time() + limit
        # One for each tick. Ticks pause while a message is held up, or the process is suspended.
        self.readings = deque[float](maxlen=round(LONGEST_WAIT / TICK))

    def has_waited(self) -> bool:
        self.readings.append(cpu_time())
        is_idle = self.readings[-1] - self.readings[0] < LEAST_WORK * LONGEST_WAIT
        return is_idle and len(self.readings) == self.readings.maxlen


class Orders(NamedTuple):
    watch: Watch
    sum_up: Callable[[Stop], object]  # makes the last words
    alarm: Callable[[FrameType], bool] | None = None  # says at each tick if time is up already


lock = RLock()  # held while a message is sent
orders: list[Orders] = []  # the last are in force; between jobs there are none


@cache
def pipe_to_parent() -> BinaryIO:
    return open(os.dup(1), "wb")


def send(message: object) -> None:
    with lock:
        pipe_to_parent().write(pickle.dumps(message))
        pipe_to_parent().flush()


@contextmanager
def limited_to(limit: float, sum_up: Callable[[Stop], object]) -> Iterator[None]:
    """The worker runs each job within this."""
    limit_cpu_time(limit + GRACE)
    try:
        with in_force(Orders(Watch(limit), sum_up)):
            yield
    finally:
        limit_cpu_time(0)


@contextmanager
def with_last_words(
    sum_up: Callable[[Stop], object], alarm: Callable[[FrameType], bool] | None = None
) -> Iterator[None]:
    """For a job that has more to tell if it is stopped. Outside a worker, nothing stops it."""
    with in_force(Orders(orders[-1].watch, sum_up, alarm)) if orders else nullcontext():
        yield


@contextmanager
def in_force(new_orders: Orders) -> Iterator[None]:
    orders.append(new_orders)
    try:
        yield
    finally:
        with lock:
            orders.pop()


def keep_watch() -> None:
    while True:
        sleep(TICK)
        if is_memory_nearly_full():
            out_of_memory()
        with lock:
            if orders:
                check(*orders[-1])


def check(
    watch: Watch, sum_up: Callable[[Stop], object], alarm: Callable[[FrameType], bool] | None
) -> None:
    has_waited = watch.has_waited()
    if has_waited or cpu_time() > watch.deadline or (alarm and alarm(solvers_frame())):
        send(LastWords(sum_up(Stop(solvers_frame(), watch.limit, has_waited))))
        sleep(60)  # with the lock, so that nothing more is sent


def solvers_frame() -> FrameType:
    return sys._current_frames()[main_thread().ident or 0]


def out_of_memory() -> NoReturn:
    os._exit(OUT_OF_MEMORY)  # at once: anything gentler needs memory
