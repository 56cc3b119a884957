"""Run a solver in a process of its own, which can be killed whatever the solver does."""

from __future__ import annotations

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, Queue
from threading import Thread
from typing import IO, Any, TypeVar, cast

from sudoku_kata import InputError
from sudoku_kata.running.loading import HOME
from sudoku_kata.running.results import Ending, Run, timeout
from sudoku_kata.running.serving import MEMORY_LIMIT_GB, OUT_OF_MEMORY, kill_group
from sudoku_kata.words import plural, printable

Result = TypeVar("Result")

STARTING_LIMIT = 60.0  # seconds for Python's own start-up
LOADING_LIMIT = 5.0  # seconds to load a solver's file, however short the limit for a puzzle
GRACE = 1.0  # seconds for a worker to report its own time-out, before it is killed
SHOWN_LINES, SHOWN_BYTES = 20, 2000  # of what a solver prints

# The path leads to these very tools, and then to no folder of the user's: a learner's math.py must
# not stand in for Python's.
START = (
    "import sys; sys.path[:1] = [sys.argv[1]]; import sudoku_kata; del sys.path[0];"
    "from sudoku_kata.running import jobs, referee, serving;"
    "serving.serve(sys.argv[2], float(sys.argv[3]))"
)
# A fixed seed orders sets alike in every process, so that a trace shows the run that was judged.
SETTINGS = {"PYTHONPATH": "", "PYTHONHASHSEED": "0", "PYTHONIOENCODING": "utf-8"}


class Halted(Exception):
    """The process ran out of time or died."""

    def __init__(self, run: Run) -> None:
        self.run = run


class Worker:
    """One solver in its process. After a halt, the next job starts a new one."""

    def __init__(self, solver: str, time_limit: float, quiet: bool = False) -> None:
        self.solver, self.time_limit, self.quiet = solver, time_limit, quiet
        self.process: subprocess.Popen[bytes] | None = None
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
        if self.printed and not self.quiet:
            self.show_printed()

    def start(self) -> None:
        limit = max(self.time_limit, LOADING_LIMIT)
        command = [sys.executable, "-c", START, str(HOME), self.solver, str(limit)]
        pipes: Any = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        self.process = process = subprocess.Popen(
            command, env=os.environ | SETTINGS, start_new_session=True, **pipes
        )
        self.messages: Queue[Any] = Queue(maxsize=8)
        self.forwarding = Thread(target=forward, args=(process.stdout, self.messages), daemon=True)
        self.keeping_printed = Thread(target=self.keep_printed, args=(process.stderr,), daemon=True)
        self.forwarding.start()
        self.keeping_printed.start()
        try:
            self.receive(STARTING_LIMIT)
            self.receive(limit + GRACE)
        except Halted as halted:
            cause = halted.run.message if halted.run.is_over else "it never came to an end"
            raise InputError(f"{self.solver}: while loading, {cause}") from None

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

    def submit(self, job: Callable[..., object], *args: Any) -> None:
        """Have the other process run job(solver, *args), and send back its result."""
        if not self.process:
            self.start()
        assert self.process and self.process.stdin
        with suppress(OSError):  # a dead process shows in what is received
            pickle.dump((job, args), self.process.stdin)
            self.process.stdin.flush()

    def call(self, job: Callable[..., Result], *args: Any, limit: float = 0) -> Result:
        self.submit(job, *args)
        return cast(Result, self.receive(limit or self.time_limit))

    def run(self, job: Callable[..., Run], *args: Any, limit: float = 0) -> Run:
        try:
            return self.call(job, *args, limit=limit)
        except Halted as halted:
            return halted.run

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
        lines = [f"{self.solver} printed:"]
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
