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

from sudoku_kata import InputError
from sudoku_kata.core.loading import Solver
from sudoku_kata.core.main_script import DemoError
from sudoku_kata.core.runs import Ending, Halted, Run, timeout
from sudoku_kata.core.serving import kill_group
from sudoku_kata.core.watchdog import MEMORY_LIMIT_GB, OUT_OF_MEMORY, LastWords
from sudoku_kata.core.words import plural, printable

Result = TypeVar("Result")

STARTING_LIMIT = 60.0  # seconds for Python's own start-up
LOADING_LIMIT = 5.0  # seconds to load a solver's file, however short the limit for a puzzle
GRACE = 1.0  # seconds for a worker to report its own time-out, before it is killed
BUSIEST = 10  # seconds that a busy machine may need, to give a worker one second of CPU time
SHOWN_LINES, SHOWN_BYTES = 20, 2000  # of what a solver prints

# The path leads to these very tools, and then to no folder of the user's: a learner's math.py must
# not stand in for Python's.
START = (
    "import sys; sys.path[:1] = [sys.argv[1]]; import sudoku_kata; del sys.path[0];"
    "from sudoku_kata.core.serving import serve; serve()"
)
# A fixed seed orders sets alike in every process, so that a trace shows the run that was judged.
SETTINGS = {"PYTHONPATH": "", "PYTHONHASHSEED": "0", "PYTHONIOENCODING": "utf-8"}


class Worker:
    """One solver in its process. Once that is killed, the next job starts a new one.

    A job is a function that takes the Solver first. The worker imports its module, which therefore
    should not import the terminal: rich is slow to load.
    """

    solver: Solver  # as it was loaded, less its names

    def __init__(self, name: str, time_limit: float, counts_cpu: bool = False) -> None:
        self.name, self.time_limit, self.counts_cpu = name, time_limit, counts_cpu
        self.process: subprocess.Popen[bytes] | None = None
        self.runs_demo = True  # only the first time
        self.is_muted = False
        self.printed, self.printed_size = b"", 0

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
            self.show_printed()

    @contextmanager
    def muted(self) -> Iterator[None]:
        """Drop what the solver prints, in runs that its author did not ask for."""
        was_muted, self.is_muted = self.is_muted, True
        yield
        self.is_muted = was_muted

    def start(self) -> None:
        command = [sys.executable, "-c", START, str(Path(__file__).parents[2])]
        pipes: Any = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        self.process = process = subprocess.Popen(
            command, env=os.environ | SETTINGS, start_new_session=True, **pipes
        )
        self.messages: Queue[Any] = Queue(maxsize=8)
        self.forwarding = Thread(target=forward, args=(process.stdout, self.messages), daemon=True)
        self.keeping_printed = Thread(target=self.keep_printed, args=(process.stderr,), daemon=True)
        self.forwarding.start()
        self.keeping_printed.start()
        limit, runs_demo = max(self.time_limit, LOADING_LIMIT), self.runs_demo
        self.runs_demo = False
        self.send((self.name, limit, runs_demo, self.counts_cpu))
        try:
            self.receive(STARTING_LIMIT)
            self.solver = self.result(limit)
        except Halted as halted:
            cause = halted.run.message if halted.run.is_over else "it never came to an end"
            kind = DemoError if runs_demo else InputError  # it may well load without its demo
            raise kind(f"{self.name}: while loading, {cause}") from None

    def stop(self) -> int:
        """Kill the process, and give its exit code."""
        process, self.process = self.process, None
        if not process:
            return 0
        kill_group(process.pid)
        process.kill()
        with suppress(OSError):
            cast(IO[bytes], process.stdin).close()
        self.keeping_printed.join(timeout=1)
        with suppress(Empty):  # let the thread that forwards messages come to its end
            while self.forwarding.is_alive() and self.messages.get(timeout=1) is not EOFError:
                pass
        return process.wait()

    def send(self, message: object) -> None:
        assert self.process and self.process.stdin
        with suppress(OSError):  # a dead process shows in what is received
            pickle.dump(message, self.process.stdin)
            self.process.stdin.flush()

    def submit(self, job: Callable[..., object], *args: Any) -> None:
        """Have the other process run job(solver, *args), and send back its result."""
        if not self.process:
            self.start()
        self.send((job, args, self.is_muted))

    def call(self, job: Callable[..., Result], *args: Any, limit: float = 0) -> Result:
        self.submit(job, *args)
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
            causes = {OUT_OF_MEMORY: f"out of memory: a solver may use {MEMORY_LIMIT_GB} GB"}
            raise Halted(Run(Ending.FAULT, causes.get(self.stop(), "the solver's process died")))
        if isinstance(message, LastWords):
            self.stop()
            message = message.result
        if isinstance(message, InputError):
            raise message
        return message

    def keep_printed(self, pipe: IO[bytes]) -> None:
        with pipe:
            while chunk := os.read(pipe.fileno(), 1 << 16):
                self.printed += chunk[: SHOWN_BYTES - len(self.printed)]
                self.printed_size += len(chunk)

    def show_printed(self) -> None:
        shown = self.printed.splitlines(keepends=True)[:SHOWN_LINES]
        lines = [f"{self.name} printed:"]
        lines += ["  " + line.decode(errors="replace").rstrip() for line in shown]
        if left_out := self.printed_size - sum(map(len, shown)):
            lines.append(f"  ... and {plural(left_out, 'more byte')}, left out")
        sys.stdout.flush()
        print(*map(printable, lines), sep="\n", file=sys.stderr)


def forward(pipe: IO[bytes], messages: Queue[Any]) -> None:
    """In a thread, since Windows cannot wait for a pipe with a time limit."""
    with pipe, suppress(EOFError, pickle.UnpicklingError):
        while True:
            messages.put(pickle.load(pipe))
    messages.put(EOFError)
