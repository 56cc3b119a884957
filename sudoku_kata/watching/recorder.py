"""The one way to watch a run: the interpreter tells a Recorder of each call of the solver's file.

A subclass says what is a step: see the *_steps.py files. A watched run is never timed.
"""

from __future__ import annotations

import sys
from collections import Counter
from collections.abc import Callable
from time import process_time
from types import CodeType, FrameType, ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple

from sudoku_kata.cases import SOLVER_FILES, Board, find_fault, to_board
from sudoku_kata.cases.harness import watchdog
from sudoku_kata.cases.harness.loader import Solver, compiled, run_code
from sudoku_kata.cases.harness.runs import (
    HAS_RUN,
    Ending,
    Halted,
    Run,
    attempt,
    solving,
    stopped,
)

if TYPE_CHECKING:  # it needs subprocess, which a worker may have been forbidden
    from sudoku_kata.cases.harness.worker import Worker

LARGEST_CHUNK = 1000  # steps that are sent at once
CALLS_EXAMINED = 200  # of each function: one that has not called itself by then is taken for plain
CUT_SHORT = Run(Ending.CUT, "cut short")

Hook = Callable[[FrameType], Any]  # hears of a call, and may return a tracer for that frame


class Record(NamedTuple):
    run: Run
    counts: Counter[str]  # digits, calls, and what else its recorder can see
    steps: list[Any]
    is_silent: bool = False  # when time ran out, it had taken no step for half of the run
    solved_copy: str = ""  # a variable of the entry that ended up with the answer


class Enough(BaseException):
    """Stops a run that has taken as many steps as were asked for."""


class Recorder:
    """In the worker. With `most_steps` at 0, it only counts."""

    is_traced = True

    def __init__(self, solver: Solver, puzzle: str, most_steps: float) -> None:
        self.solver, self.puzzle, self.most_steps = solver, puzzle, most_steps
        self.board, self.solve_board = to_board(puzzle), solving(solver)
        self.counts = Counter(digits=0)
        # By the id of a function's code, which is slow to hash.
        self.hooks: dict[int, Hook | None] = {}
        self.calls: Counter[CodeType] = Counter()  # of those that were not yet seen to recurse
        self.on_line: Any = None  # a tracer for every line, if one is needed
        self.entry: FrameType | None = None  # the first call of the file
        self.unsent: list[Any] = []
        self.steps = 0
        self.started = self.last_step_at = process_time()

    def hook(self, function: Any, hook: Hook) -> None:
        self.hooks[id(function.__code__)] = hook

    def on_call(self, frame: FrameType, event: str, _: Any) -> Any:
        """This runs for every call, so it does next to nothing for a function with no hook."""
        hook = self.hooks.get(id(frame.f_code), self.examine)
        return hook(frame) if hook else self.on_line

    def examine(self, frame: FrameType) -> Any:
        """Count the calls of each function that is seen to recurse, whatever its name."""
        code = frame.f_code
        is_own = code.co_filename == self.solver.path and not code.co_name.startswith("<")
        if is_own and code.co_name == self.solver.entry:
            self.entry = self.entry or frame
        if is_own and is_called_by_itself(frame):
            self.hooks[id(code)] = self.count_call
            self.counts["calls"] += self.calls[code]
            return self.count_call(frame)
        self.calls[code] += is_start(frame)
        if not is_own or self.calls[code] > CALLS_EXAMINED:
            self.hooks[id(code)] = None
        return self.on_line

    def count_call(self, frame: FrameType) -> Any:
        self.counts["calls"] += is_start(frame)
        return self.on_line

    def add(self, step: Any) -> None:
        self.steps += 1
        if self.steps > self.most_steps:
            raise Enough
        with watchdog.lock:
            self.unsent.append(step)
            self.last_step_at = process_time()
            # Small chunks at first, so that a solver that dies early loses few of its steps.
            if len(self.unsent) > min(self.steps // 8, LARGEST_CHUNK):
                watchdog.send(self.unsent)
                self.unsent = []

    def line_at(self, frame: FrameType | None) -> int:
        """The innermost line of the solver's file."""
        while frame and frame.f_code.co_filename != self.solver.path:
            frame = frame.f_back
        return (frame and frame.f_lineno) or 0

    def finish(self, error: BaseException | None) -> None:
        """The run has ended, by this error if any."""

    def traced(self, board: Board) -> Any:
        error = None
        sys.settrace(self.on_call if self.is_traced else None)
        try:
            return self.solve_board(board)
        except BaseException as raised:
            error = raised
            raise
        finally:
            sys.settrace(None)
            if self.steps <= self.most_steps and not isinstance(error, MemoryError):
                self.finish(error)

    def record(self) -> Record:
        def sum_up(stop: watchdog.Stop) -> Record:
            return self.summed_up(stopped(self.solver, stop, self.board))

        with watchdog.with_last_words(sum_up):
            return self.summed_up(attempt(self.solver, self.puzzle, self.board, self.traced))

    def summed_up(self, run: Run) -> Record:
        is_silent = process_time() - self.last_step_at > self.last_step_at - self.started
        is_cut = self.steps > self.most_steps
        variables = self.entry.f_locals if self.entry and run.ending is Ending.UNSOLVED else {}
        copy = next(
            (name for name in variables if not find_fault(self.puzzle, variables[name])), ""
        )
        return Record(
            CUT_SHORT if is_cut else run, self.counts.copy(), self.unsent, is_silent, copy
        )


def is_start(frame: FrameType) -> bool:
    """A generator that goes on is announced as a call too."""
    return frame.f_lineno == frame.f_code.co_firstlineno


def is_called_by_itself(frame: FrameType) -> bool:
    caller = frame.f_back
    while caller and caller.f_code is not frame.f_code:
        caller = caller.f_back
    return caller is not None


def load_anew(solver: Solver) -> None:
    """If it is a learner's file that has run, since that may keep state from board to board."""
    if solver.names.get(HAS_RUN) and solver.name not in SOLVER_FILES:
        solver.names.clear()
        solver.names.update(vars(ModuleType("__main__")))
        run_code(solver, compiled(solver.loaded_text, solver.path))


def record_in_worker(solver: Solver, recorder: type[Recorder], *args: Any) -> Record:
    return recorder(solver, *args).record()


def watch(
    worker: Worker,
    recorder: Callable[..., Recorder],
    puzzle: str,
    most_steps: float = 0,
    listener: Callable[[Any], object] | None = None,
    limit: float = 0,
) -> Record:
    """The steps go to the listener as they come, or else into the record."""
    steps: list[Any] = []
    hear = listener or steps.append
    worker.drop_demo()
    try:
        with worker.muted():
            worker.call(load_anew, limit=worker.loading_limit)
        worker.submit(record_in_worker, recorder, puzzle, most_steps, limit=limit)
        while True:
            message = worker.receive()
            for step in message.steps if isinstance(message, Record) else message:
                hear(step)
            if isinstance(message, Record):
                return message._replace(steps=steps)
    except Halted as halted:
        return Record(halted.run, Counter(), steps)
