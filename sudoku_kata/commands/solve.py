"""`sudoku-kata solve`: a verdict, and if possible an answer, for each puzzle."""

from __future__ import annotations

import json
import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import ExitStack

from sudoku_kata.boards import Puzzle
from sudoku_kata.cases import to_board
from sudoku_kata.display.findings import headline, in_one_line, show_finding, show_trace_command
from sudoku_kata.display.grids import show_answer
from sudoku_kata.display.terminal import progress, say, short, warn
from sudoku_kata.reader.sources import batches, puzzles_from
from sudoku_kata.running import jobs
from sudoku_kata.running.loading import BUILT_IN
from sudoku_kata.running.referee import REFEREE, examine
from sudoku_kata.running.results import Ending, Run, Truth, Verdict
from sudoku_kata.running.worker import Worker
from sudoku_kata.watching.diagnosis import Finding, diagnose_afresh
from sudoku_kata.words import duration, plural, printable

BATCH_SIZE = 2000  # puzzles that are read ahead
MOST_DIAGNOSED = 5  # failures of a learner's file: each costs a new process


class Report:
    """Prints each puzzle's result, and keeps the totals."""

    def __init__(self, args: Namespace) -> None:
        self.args = args
        self.solved = self.unsolved = self.diagnosed = self.corner_sum = 0
        self.seconds = 0.0

    def add(self, puzzle: Puzzle, truth: Truth, run: Run) -> None:
        self.seconds += run.seconds
        if self.args.format == "grid" and (self.solved or self.unsolved):
            print()
        if run.ending is Ending.SOLVED:
            self.add_answer(puzzle, run)
        else:
            self.add_failure(puzzle, truth, run)
        if truth.verdict is Verdict.SEVERAL and run.ending is Ending.SOLVED:
            warn(f"{short(puzzle.name)}: this is one of several solutions")

    def add_answer(self, puzzle: Puzzle, run: Run) -> None:
        self.solved += 1
        self.corner_sum += int(run.cells[:3])
        if self.args.format == "line":
            print(run.cells)
        elif self.args.format == "json":
            print(json.dumps(to_board(run.cells), separators=(",", ":")))
        else:
            solver = short(os.path.basename(self.args.solver), 16)
            say(f"{short(puzzle.name)}: solved by {solver} in {duration(run.seconds)}", "green")
            show_answer(puzzle.cells, run.cells)

    def add_failure(self, puzzle: Puzzle, truth: Truth, run: Run) -> None:
        self.unsolved += 1
        if not run.is_over:
            verdict = "timeout"
        elif truth.message:
            verdict, run = truth.verdict.value, Run(run.ending, truth.message)
        else:
            verdict = "wrong"
        finding = None if truth.message else self.diagnose(puzzle, truth)
        if verdict == "wrong":
            run = run._replace(message=f"wrong answer: {headline(run, finding)}")
        if self.args.format == "line":
            print(printable(in_one_line(run, finding)))
        elif self.args.format == "json":
            print(json.dumps({"verdict": verdict, "message": in_one_line(run, finding)}))
        else:
            say(f"{short(puzzle.name)}: {run.message}", "red")
            show_finding(run, finding)
            if finding and finding.moment:
                show_trace_command(self.args.solver, puzzle, finding)

    def diagnose(self, puzzle: Puzzle, truth: Truth) -> Finding | None:
        self.diagnosed += 1
        if self.args.solver in BUILT_IN or self.diagnosed > MOST_DIAGNOSED:
            return None
        limit, is_later = self.args.time_limit, self.solved + self.unsolved > 1
        return diagnose_afresh(self.args.solver, puzzle.cells, truth.answer, limit, is_later)

    def print_euler_sum(self) -> None:
        missing = f" ({self.unsolved:,} unsolved)" if self.unsolved else ""
        gap = "\n" if self.args.format == "grid" else ""
        words = f"{gap}Top-left numbers of {plural(self.solved, 'solution')}{missing} add up to "
        print(f"{'' if self.args.format == 'json' else words}{self.corner_sum}")
        puzzles = plural(self.solved + self.unsolved, "puzzle")
        warn(f"{self.args.solver} took {duration(self.seconds)} in all for {puzzles}")


def results(
    batch: list[Puzzle], referee: Worker, worker: Worker
) -> Iterator[tuple[Puzzle, Truth, Run]]:
    """The referee's own answer serves, unless another solver was asked for."""
    for puzzle, (truth, run) in zip(batch, examine(referee, [puzzle.cells for puzzle in batch])):
        if worker is not referee and truth.is_runnable:
            sys.stdout.flush()
            run = worker.run(jobs.solve, puzzle.cells)
        yield puzzle, truth, run


def show_notes(notes: list[str]) -> None:
    """The reader runs ahead in a thread, so it leaves them in this list."""
    while notes:
        warn(notes.pop(0))


def run(args: Namespace) -> int:
    report, notes = Report(args), list[str]()
    with ExitStack() as stack:
        referee = worker = stack.enter_context(Worker(args.solver, args.time_limit))
        if args.solver != REFEREE:  # a learner's code must not touch the verdict
            referee = stack.enter_context(Worker(REFEREE, args.time_limit))
        stack.callback(show_notes, notes)  # even if a later line is refused
        tell = stack.enter_context(progress(wanted=not sys.stdout.isatty()))
        for batch in batches(puzzles_from(args.sources, notes.append), BATCH_SIZE):
            for puzzle, truth, run in results(batch, referee, worker):
                report.add(puzzle, truth, run)
                tell(f"{report.solved + report.unsolved:,} done")
            sys.stdout.flush()
            show_notes(notes)
    if args.euler:
        report.print_euler_sum()
    return 1 if report.unsolved else 0
