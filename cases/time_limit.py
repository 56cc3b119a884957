"""Stop a solver that runs too long, on any system, and in the very process that tests it."""

import _thread
import faulthandler
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Event, Thread
from time import monotonic
from types import FrameType
from typing import Any, Optional

TICK = 0.05  # seconds between looks at the clock
LAST_RESORT = 6  # seconds more, for a solver that no interrupt reaches, as in one long call in C

terminal = 2  # the descriptor at which the last resort says where the solver was


class OutOfTime(BaseException):
    """No Exception, so that a solver's `except Exception` lets it pass."""


@contextmanager
def time_limit(seconds: float) -> Iterator[Callable[[], None]]:
    """Raise OutOfTime in the block, but not in a debugger. Yield a way to restart the clock."""
    deadline, done, tracer = monotonic() + seconds, Event(), sys.gettrace()

    def restart() -> None:
        nonlocal deadline
        deadline = monotonic() + seconds
        faulthandler.dump_traceback_later(seconds + LAST_RESORT, file=terminal, exit=True)

    def watch_the_clock() -> None:
        while not done.wait(TICK):
            if monotonic() > deadline:
                _thread.interrupt_main()  # as Ctrl-C does: Windows has no alarm signal

    def stop_solver(_: int, frame: Optional[FrameType]) -> None:
        __tracebackhide__ = True
        if monotonic() <= deadline:
            raise KeyboardInterrupt
        if frame and not done.is_set() and not is_in_debugger(frame):
            sys.settrace(stop_at_next_line)  # in case a bare `except` swallows the error
            frame.f_trace = stop_at_next_line
            raise OutOfTime(f"was still running after {seconds:g} s")

    def stop_at_next_line(frame: FrameType, event: str, _: Any) -> None:
        __tracebackhide__ = True
        if event == "line":
            raise OutOfTime(f"was still running after {seconds:g} s")

    watcher = Thread(target=watch_the_clock, daemon=True)
    on_ctrl_c = signal.signal(signal.SIGINT, stop_solver)
    restart()
    watcher.start()
    try:
        yield restart
    finally:
        done.set()
        faulthandler.cancel_dump_traceback_later()
        watcher.join()
        sys.settrace(tracer)
        signal.signal(signal.SIGINT, on_ctrl_c)


def is_in_debugger(frame: Optional[FrameType]) -> bool:
    while frame and frame.f_globals.get("__name__") not in ("bdb", "pdb"):
        frame = frame.f_back
    return frame is not None
