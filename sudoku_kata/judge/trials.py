"""In a worker: try edited texts on the boards.

A trial is bounded by its steps: loop turns, tests and results. So it ends alike on a busy
machine. The text counts them itself, by the calls that `script.step_counters` puts into it.
"""

from __future__ import annotations

import ast
import marshal
import random
import sys
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, compress, repeat
from operator import eq, length_hint
from types import FrameType
from typing import Any, NamedTuple

from sudoku_kata.cases import is_board, to_board
from sudoku_kata.cases.harness.learner_boards import LADDER
from sudoku_kata.cases.harness.loader import Solver, compiled, run_code
from sudoku_kata.cases.harness.runs import solving
from sudoku_kata.judge.trial_guard import install_guard

RECURSION_LIMIT, DEEPEST = 1000, 5000  # calls: Python's own limit, and how far a file may raise it
STEPS_A_RUN = 800  # the cost of setting up a board and checking it
STEPS_A_TRACED_LINE = 3
STEPS_TO_LOAD = 200_000
# For a board of the ladder. Enough for a clumsy search, which looks at every blank to fill one.
STEPS_TO_SET_UP, STEPS_A_PAIR_OF_BLANKS = 15_000, 700
TRACED_LINES = 1500  # of a run: tracing is slow, and tells most of a run that ends early
HARM, NO_EFFECT, HELP = -1, 0, 1


class Task(NamedTuple):
    puzzle: str
    answer: str
    ladders: int = 0  # off the ladder: it may take this many times the steps of the whole ladder
    may_run_long: bool = False  # only a wrong answer counts against it


class Progress(NamedTuple):
    """On one board or several. More is better, the first field most of all."""

    solved: int = 0
    true_digits: int = 0
    lines_run: int = 0
    clean_ends: int = 0  # runs that neither raised nor ran out of steps


class Outcome(NamedTuple):
    steps: int
    effect: int = HARM  # of the last edit, on the board that failed before it
    progress: Progress = Progress()  # on all the boards, if it helped
    failed: int = -1  # the first task that it failed
    progress_there: Progress = Progress()
    ladder_steps: int = 0  # told only if it ran out of steps on a board beyond the ladder
    lines: frozenset[int] = frozenset()  # that ran on the task that it failed, if that was traced


class OutOfSteps(BaseException):
    pass


def refuse_step(_: object) -> None:
    raise OutOfSteps


class Trial:
    def __init__(self, solver: Solver) -> None:
        self.solver = solver._replace(names={})
        self.steps = self.ladder_steps = 0
        self.ran_out = False  # of steps, in the last run
        self.lines = frozenset[int]()  # of the last run, if it was traced

    def load(self, code: bytes) -> bool:
        sys.setrecursionlimit(RECURSION_LIMIT)
        return self.run(lambda: run_code(self.solver, marshal.loads(code)), STEPS_TO_LOAD)

    def run(self, action: Callable[[], object], most_steps: int) -> bool:
        """Say if it ended cleanly."""
        allowed = repeat(True, most_steps)
        steps = chain(allowed, map(refuse_step, repeat(None)))  # all in C, so they cost little
        self.solver.names["__step__"] = steps.__next__
        self.solver.names["__steps__"] = partial(compress, selectors=steps)
        try:
            action()
            is_clean = True
        except BaseException:
            is_clean = False
        sys.settrace(None)
        sys.setrecursionlimit(max(RECURSION_LIMIT, min(sys.getrecursionlimit(), DEEPEST)))
        self.steps += STEPS_A_RUN + most_steps - length_hint(allowed)
        self.ran_out = not length_hint(allowed)
        return is_clean

    def attempt(self, task: Task, traced_lines: int = 0) -> Progress:
        board, blanks, lines = to_board(task.puzzle), task.puzzle.count("."), list[int]()

        def note_line(frame: FrameType, *_: Any) -> Any:
            lines.append(frame.f_lineno)
            if len(lines) > traced_lines:
                sys.settrace(None)
            return note_line

        def solve() -> None:
            random.seed(0)
            sys.settrace(note_line if traced_lines else None)
            solving(self.solver)(board)

        on_the_ladder = STEPS_TO_SET_UP + STEPS_A_PAIR_OF_BLANKS * blanks**2
        most_steps = task.ladders * self.ladder_steps or on_the_ladder
        is_clean = self.run(solve, most_steps)
        self.steps += STEPS_A_TRACED_LINE * len(lines)
        self.lines = frozenset(lines)
        cells = list(chain(*board)) if is_board(board) else []
        if (is_clean and cells == list(task.answer)) or (task.may_run_long and self.ran_out):
            return Progress(1, blanks, 0, 1)
        true_digits = sum(map(eq, map(str, cells), task.answer)) - (81 - blanks)
        return Progress(0, true_digits, len(self.lines), is_clean)

    def climb(self, ladder: list[Task]) -> Iterator[Progress]:
        steps_before = self.steps
        for task in ladder:
            progress = self.attempt(task)
            self.ladder_steps = self.steps - steps_before
            yield progress

    def effect_of_edit(self, tasks: list[Task], before: Outcome, traced_lines: int) -> int:
        """On the board that the text failed before this edit. Most edits get no further there."""
        is_dear = before.failed >= len(LADDER)
        if is_dear and not all(result.solved for result in self.climb(tasks[: len(LADDER)])):
            return HARM
        if is_dear and self.ladder_steps == before.ladder_steps:
            return NO_EFFECT
        now, earlier = self.attempt(tasks[before.failed], traced_lines), before.progress_there
        if now > earlier:
            return HELP
        does_harm = now.true_digits < earlier.true_digits or now.clean_ends < earlier.clean_ends
        return HARM if does_harm else NO_EFFECT

    def on_all_boards(self, tasks: list[Task], traced_lines: int) -> Outcome:
        """The whole ladder, and then up to the first board that it fails."""
        results = list(self.climb(tasks[: len(LADDER)]))
        while len(results) < len(tasks) and all(result.solved for result in results):
            results.append(self.attempt(tasks[len(results)]))
        failed = next((number for number, result in enumerate(results) if not result.solved), -1)
        if failed >= 0 and traced_lines:
            results[failed] = self.attempt(tasks[failed], traced_lines)._replace(solved=0)
        progress = Progress(*map(sum, zip(*results)))
        ladder_steps = self.ladder_steps * self.ran_out
        return Outcome(
            self.steps, HELP, progress, failed, results[failed], ladder_steps, self.lines
        )


def marshalled(text: str | ast.Module) -> bytes:
    """In the parent, which never runs it. A text that is no Python gives nothing, which fails."""
    try:
        return marshal.dumps(compiled(text, "trial"))
    except SyntaxError:
        return b""


def try_code(
    solver: Solver, code: bytes, tasks: list[Task], before: Outcome, is_single: bool
) -> Outcome:
    install_guard(solver)
    traced_lines = TRACED_LINES * is_single  # only a first edit is kept for reaching new lines
    trial = Trial(solver)
    if not trial.load(code):
        return Outcome(trial.steps)
    effect = trial.effect_of_edit(tasks, before, traced_lines) if before.failed >= 0 else HELP
    if effect != HELP:
        return Outcome(trial.steps, effect)
    return trial.on_all_boards(tasks, traced_lines)


def parts_that_run(solver: Solver, code: bytes, tasks: list[Task]) -> set[int]:
    """Of code from still_runs.py, on the boards that a trial of it would get."""
    install_guard(solver)
    trial, ran = Trial(solver), set[int]()
    trial.solver.names["__ran__"] = ran.add
    if trial.load(code):
        trial.on_all_boards(tasks, 0)
    return ran
