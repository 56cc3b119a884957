"""Run a solver in a process of its own, which can be killed whatever the solver does.

All that passes between the two is pickled, over the worker's standard input and output:

    The parent sends    The worker answers
    Setup, once         the Demo as it grows, statement by statement; and then the Solver
    Job, any number     for each in turn: any messages of the job's own, and then its result

In place of an answer may come a SolverError, which is raised here. Or there may come LastWords from
the watchdog: the job was stopped, the worker is killed, and they stand for the result. If a job is
stopped with nothing to tell, or its process dies, Halted is raised. For what stops a job, see
limits.py.

What the solver prints comes over standard error.
"""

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
from . import SolverError, limits, runs
from .demo import Demo
from .learner_boards import LADDER
from .loader import Solver
from .runs import Ending, Halted, Run, timeout
from .watchdog import OUT_OF_MEMORY, LastWords
from .worker_process import FAMILY, Job, Setup, kill_family

Result = TypeVar("Result")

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
# LeetCode draws a new one for each run, so this is a typical one: with it, a set of digits in any
# usual spelling costs a search on leetcode-slow the median of 200 seeds, on CPython 3.11 to 3.14.
SETTINGS = {"PYTHONPATH": "", "PYTHONHASHSEED": "23", "PYTHONIOENCODING": "utf-8"}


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
        adapt: Callable[[Solver], Solver] | None = None,
    ) -> None:
        self.name, self.time_limit, self.adapt = name, time_limit, adapt
        self.loading_limit = max(time_limit, limits.LEAST_LOADING_LIMIT)
        self.limit = time_limit  # of the latest load or job, which `receive` waits for
        self.process: subprocess.Popen[bytes] | None = None
        self.mark = os.urandom(8).hex()
        self.demo, self.has_weighed_demo = Demo(), False
        self.is_muted = False
        self.printed = b""

    def __enter__(self) -> Worker:
        """The whole file must load."""
        self.start()
        if self.demo.failure:
            self.stop()
            raise self.demo.failure
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        if self.printed:
            sys.stdout.flush()
            print(self.printout(), file=sys.stderr)

    # ---- Jobs

    def call(self, job: Callable[..., Result], *args: Any, limit: float = 0) -> Result:
        """Have the worker run job(solver, *args)."""
        self.submit(job, *args, limit=limit)
        return cast(Result, self.receive())

    def solve(self, puzzle: str, limit: float = 0, job: Callable[..., Run] = runs.solve) -> Run:
        try:
            return self.call(job, puzzle, limit=limit)
        except Halted as halted:
            return halted.run

    def submit(self, job: Callable[..., object], *args: Any, limit: float = 0) -> None:
        """With `receive`, for jobs that are sent ahead, or that answer more than once."""
        if not self.process:
            self.start()
        self.limit = limit or self.time_limit
        self._send(Job(job, args, self.limit, self.is_muted))

    def receive(self) -> Any:
        try:
            message = self.messages.get(timeout=limits.patience(self.limit))
        except Empty:
            self.stop()
            raise Halted(timeout(self.limit)) from None
        if message is EOFError:
            self.forwarding.join()
            raise Halted(ending_by(self.stop(), self.limit))
        if isinstance(message, LastWords):
            self.stop()
            message = message.result
        if isinstance(message, (SolverError, Halted)):
            raise message
        return message

    def _send(self, message: Setup | Job) -> None:
        assert self.process and self.process.stdin
        with suppress(OSError):  # a dead process shows in what is received
            pickle.dump(message, self.process.stdin)
            self.process.stdin.flush()

    # ---- Loading

    def start(self) -> None:
        """Load the file. If statements of its demo fail, load it again without those."""
        try:
            while not self._load():
                self.stop()
        except SolverError as error:
            self.stop()
            raise self.demo.failure or error from None
        except BaseException:
            self.stop()
            raise

    def _load(self) -> bool:
        """Say if that went well, with no more statements to leave out."""
        self._start_process()
        left_out, self.demo = self.demo.left_out, self.demo._replace(running=None)
        is_muted = self.is_muted or bool(left_out)  # part of a demo would print what is not true
        self.limit = self.loading_limit
        self._send(Setup(self.name, self.adapt, self.demo, self.limit, is_muted))
        try:
            while isinstance(message := self.receive(), Demo):
                self.demo = message
            self.solver = message
        except Halted as halted:
            if self.demo.running is None:
                raise SolverError(self.name, f"while loading, {halted.run.message}") from None
            self.demo = self.demo.after_halt(halted.run)
        return self.demo.left_out == left_out

    def drop_demo(self) -> None:
        """From now on, also leave out the statements that call the solver.

        They stay if it does worse without them on the first board, as when they build its tables.
        """
        if not self.process:
            self.start()
        whole = self.demo
        if self.has_weighed_demo or whole.calling <= whole.left_out:
            return
        self.has_weighed_demo = True
        with self.muted():
            _, merit_with = self._try_first_board(whole)
            without, merit_without = self._try_first_board(
                whole._replace(left_out=whole.left_out | whole.calling)
            )
            self.demo = whole if merit_without < merit_with else without
            self.start()

    def _try_first_board(self, demo: Demo) -> tuple[Demo, tuple[bool, bool]]:
        """Give the demo as that load leaves it, and whether the run was solved, or had no fault."""
        self.stop()
        self.demo, ending = demo, None
        with suppress(SolverError):
            ending = self.solve(LADDER[0].puzzle, limits.SECOND_LOOK).ending
        self.stop()
        return self.demo, (ending is Ending.SOLVED, ending not in (Ending.FAULT, None))

    def reset(self) -> None:
        """The next job meets a fresh load, and what was printed so far is forgotten."""
        self.stop()
        self.printed = b""

    # ---- The process

    def _start_process(self) -> None:
        pipes: Any = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        self.process = process = subprocess.Popen(
            [sys.executable, "-c", START, str(PACKAGES_FOLDER)],
            env=os.environ | SETTINGS | {FAMILY: self.mark},
            start_new_session=True,
            **pipes,
        )
        self.messages: Queue[Any] = Queue(maxsize=8)
        self.forwarding = Thread(target=forward, args=(process.stdout, self.messages), daemon=True)
        self.listening = Thread(target=self._keep_printed, args=(process.stderr,), daemon=True)
        self.forwarding.start()
        self.listening.start()

    def stop(self) -> int:
        """Kill the process, and give its exit code."""
        process, self.process = self.process, None
        if not process:
            return 0
        process.kill()
        kill_family(process.pid, self.mark)
        with suppress(OSError):
            cast(IO[bytes], process.stdin).close()
        self.listening.join(timeout=1)
        with suppress(Empty):  # let the thread that forwards messages come to its end
            while self.forwarding.is_alive() and self.messages.get(timeout=1) is not EOFError:
                pass
        return process.wait()

    # ---- What the solver prints

    @contextmanager
    def muted(self) -> Iterator[None]:
        """Drop it, in runs that the solver's author did not ask for."""
        was_muted, self.is_muted = self.is_muted, True
        try:
            yield
        finally:
            self.is_muted = was_muted

    def _keep_printed(self, pipe: IO[bytes]) -> None:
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
