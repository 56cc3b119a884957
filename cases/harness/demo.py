"""A file's demo: the statements that a load leaves out, each for what it did in an earlier one.

LeetCode runs a whole file, and so does the first load. If that goes well, so does every load for a
verdict or for timing. A statement is known by its index in `loader.statements_of`.
"""

from __future__ import annotations

from typing import NamedTuple

from ..words import full_stop
from . import SolverError
from .loader import Solver
from .runs import Run

RUNS_IT_TOO = "LeetCode runs the file as a script, with any demo or __main__ block"


class Demo(NamedTuple):
    """What the loads have shown so far. The parent keeps it, since a load may kill its worker."""

    left_out: frozenset[int] = frozenset()
    calling: frozenset[int] = frozenset()  # the statements during which the solver was called
    failure: SolverError | None = None  # why the whole file does not load
    has_timed_out: bool = False
    path: str = ""
    running: int | None = None  # the statement that is running now
    place: str = ""  # its line, in words

    def at(self, solver: Solver, index: int, line: int) -> Demo:
        return self._replace(path=solver.path, running=index, place=solver.place(line))

    def with_call(self) -> Demo:
        assert self.running is not None
        return self._replace(calling=self.calling | {self.running})

    def after_error(self, deed: str) -> Demo:
        """Once a statement is left out, any that fails is taken to fail for want of that one."""
        if not (self.calling or self.left_out):
            raise SolverError(self.path, f"while loading, {deed}")
        remedy = f"{RUNS_IT_TOO}: mend it, or take it out"
        return self.without_running(f"in its demo, {full_stop(deed)} {remedy}")

    def after_want(self, place: str, deed: str) -> Demo:
        """Of input, or of time."""
        return self.without_running(f"{place}, {deed}. {RUNS_IT_TOO}: take that out")

    def after_halt(self, run: Run) -> Demo:
        if run.has_ended and not run.has_waited:
            return self.after_error(run.message)
        state = "waiting" if run.has_waited else "running"
        demo = self.after_want(self.place, f"was still {state} after {run.seconds:g} s")
        return demo._replace(has_timed_out=True)

    def without_running(self, cause: str) -> Demo:
        assert self.running is not None
        # Only a whole load can show a failure of the file's own.
        failure = self.failure if self.left_out else SolverError(self.path, cause)
        return self._replace(left_out=self.left_out | {self.running}, failure=failure, running=None)
