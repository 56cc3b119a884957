"""Run a solver in a process of its own, which can be killed whatever the solver does."""

from __future__ import annotations

import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import Empty, Queue
from threading import Thread
from typing import IO, Any, TypeVar, cast

from ..words import printable
from . import InputError, limits
from .demo import Demo
from .loader import Solver
from .runs import Ending, Halted, Run, timeout
from .watchdog import OUT_OF_MEMORY, LastWords
from .worker_process import FAMILY, GRACE, Setup, kill_family

Result = TypeVar("Result")

STARTING_LIMIT = 60.0  # seconds for Python's own start-up
BUSIEST = 10  # seconds that a busy machine may need, to give a worker one second of CPU time

PACKAGE = str(__package__).partition(".")[0]  # cases, or under the tools sudoku_kata
PACKAGES_FOLDER = Path(sys.modules[PACKAGE].__path__[0]).parent
# This very package is found, but no folder of the user's is on the path: a learner's math.py must
# not stand in for Python's.
START = f"""
import sys
del sys.path[0]
from importlib.machinery import PathFinder
from importlib.util import module_from_spec
spec = PathFinder.find_spec("{PACKAGE}", sys.argv[1:])
sys.modules[spec.name] = package = module_from_spec(spec)
spec.loader.exec_module(package)
from {__package__}.timing import with_room_to_recurse
from {__package__}.worker_process import serve
with_room_to_recurse(serve)
"""
# A fixed seed orders sets alike in every process, so that a trace shows the run that was judged.
SETTINGS = {
    "PYTHONPATH": "",
    "PYTHONBREAKPOINT": "",
    "PYTHONHASHSEED": "0",
    "PYTHONIOENCODING": "utf-8",
}


class Worker:
    """One solver in its process. Once that is killed, the next job starts a new one.

    A job is a function that takes the Solver first. The worker imports its module, which therefore
    should not import the terminal: rich is slow to load. `adapt` may change the Solver once it is
    read, and before it runs.
    """

    solver: Solver  # as it was loaded, less its names

    def __init__(
        self,
        name: str,
        time_limit: float = limits.TIME_LIMIT,
        counts_cpu: bool = False,
        adapt: Callable[[Solver], Solver] | None = None,
    ) -> None:
        self.name, self.time_limit = name, time_limit
        self.counts_cpu, self.adapt = counts_cpu, adapt
        self.process: subprocess.Popen[bytes] | None = None
        self.mark = os.urandom(8).hex()
        self.demo_lines = frozenset[int]()
        self.is_muted = False
        self.printed = b""

    def __enter__(self) -> Worker:
        try:
            self.start()
        except BaseException:
            self.stop()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        if self.printed:
            sys.stdout.flush()
            print(self.printout(), file=sys.stderr)

    @contextmanager
    def muted(self) -> Iterator[None]:
        """Drop what the solver prints, in runs that its author did not ask for."""
        was_muted, self.is_muted = self.is_muted, True
        try:
            yield
        finally:
            self.is_muted = was_muted

    def start(self) -> None:
        """Load the file, without any demo that an earlier load has found."""
        self.start_process()
        limit = max(self.time_limit, limits.LEAST_LOADING_LIMIT)
        self.send(
            Setup(self.name, self.adapt, self.demo_lines, self.counts_cpu, limit, self.is_muted)
        )
        try:
            self.receive(STARTING_LIMIT)
            while isinstance(message := self.result(limit), Demo):
                self.demo_lines = message.lines
        except Halted as halted:
            cause = halted.run.message if halted.run.is_over else "it never came to an end"
            raise InputError(f"{self.name}: while loading, {cause}") from None
        self.solver = message

    def start_process(self) -> None:
        pipes: Any = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        self.process = process = subprocess.Popen(
            [sys.executable, "-c", START, str(PACKAGES_FOLDER)],
            env=os.environ | SETTINGS | {FAMILY: self.mark},
            start_new_session=True,
            **pipes,
        )
        self.messages: Queue[Any] = Queue(maxsize=8)
        self.forwarding = Thread(target=forward, args=(process.stdout, self.messages), daemon=True)
        self.keeping_printed = Thread(target=self.keep_printed, args=(process.stderr,), daemon=True)
        self.forwarding.start()
        self.keeping_printed.start()

    def stop(self) -> int:
        """Kill the process, and give its exit code."""
        process, self.process = self.process, None
        if not process:
            return 0
        process.kill()
        kill_family(process.pid, self.mark)
        with suppress(OSError):
            cast(IO[bytes], process.stdin).close()
        self.keeping_printed.join(timeout=1)
        with suppress(Empty):  # let the thread that forwards messages come to its end
            while self.forwarding.is_alive() and self.messages.get(timeout=1) is not EOFError:
                pass
        return process.wait()

    def reset(self) -> None:
        """The next job meets a fresh load, and what was printed so far is forgotten."""
        self.stop()
        self.printed = b""

    def send(self, message: object) -> None:
        assert self.process and self.process.stdin
        with suppress(OSError):  # a dead process shows in what is received
            pickle.dump(message, self.process.stdin)
            self.process.stdin.flush()

    def submit(self, job: Callable[..., object], *args: Any, limit: float = 0) -> None:
        """Have the other process run job(solver, *args), and send back its result."""
        if not self.process:
            self.start()
        self.send((job, args, limit or self.time_limit, self.is_muted))

    def call(self, job: Callable[..., Result], *args: Any, limit: float = 0) -> Result:
        self.submit(job, *args, limit=limit)
        return cast(Result, self.result(limit or self.time_limit))

    def run(self, job: Callable[..., Run], *args: Any, limit: float = 0) -> Run:
        """Run job(solver, limit, *args)."""
        try:
            return self.call(job, limit or self.time_limit, *args, limit=limit)
        except Halted as halted:
            return halted.run

    def result(self, limit: float) -> Any:
        """Of a job that keeps to its limit by itself, unless it is caught in a long call in C."""
        try:
            return self.receive(limit * (BUSIEST if self.counts_cpu else 1) + GRACE)
        except Halted as halted:
            raise Halted(halted.run if halted.run.is_over else timeout(limit)) from None

    def receive(self, limit: float) -> Any:
        try:
            message = self.messages.get(timeout=limit)
        except Empty:
            self.stop()
            raise Halted(timeout(limit)) from None
        if message is EOFError:
            self.forwarding.join()
            raise Halted(ending_by(self.stop(), limit))
        if isinstance(message, LastWords):
            self.stop()
            message = message.result
        if isinstance(message, InputError):
            raise message
        return message

    def keep_printed(self, pipe: IO[bytes]) -> None:
        with pipe:
            while chunk := os.read(pipe.fileno(), 1 << 16):
                if len(self.printed) <= limits.SHOWN_BYTES:
                    self.printed += chunk

    def printout(self) -> str:
        shown = self.printed[: limits.SHOWN_BYTES].splitlines(keepends=True)[: limits.SHOWN_LINES]
        lines = [f"{self.name} printed:"]
        lines += ["  " + line.decode(errors="replace").rstrip() for line in shown]
        if b"".join(shown) != self.printed:
            lines.append("  ... and more, which is left out")
        return "\n".join(map(printable, lines))


def ending_by(exit_code: int, limit: float) -> Run:
    if limits.was_ended_by_cpu_limit(exit_code):
        return timeout(limit)
    if exit_code == OUT_OF_MEMORY:
        return Run(
            Ending.FAULT, f"it ran out of memory, of which it may use {limits.MEMORY_LIMIT_GB} GB"
        )
    return Run(Ending.FAULT, "its process died")


def forward(pipe: IO[bytes], messages: Queue[Any]) -> None:
    """In a thread, since Windows cannot wait for a pipe with a time limit."""
    with pipe, suppress(Exception):  # the end of the pipe, or half a message
        while True:
            messages.put(pickle.load(pipe))
    messages.put(EOFError)
