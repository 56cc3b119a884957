"""`sudoku-kata solve`: a verdict, and if possible an answer, for each puzzle."""

import json
import os
import re
import sys
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack

from rich.text import Text

from sudoku_kata.cases import boxed, to_board
from sudoku_kata.cases.catalog import SOLVER_FILES, traits_of
from sudoku_kata.cases.harness.runs import Ending, Run
from sudoku_kata.cases.harness.worker import Worker
from sudoku_kata.cases.words import duration, plural, printable
from sudoku_kata.options import SOURCE
from sudoku_kata.output.terminal import console, offer_trace, progress, say, short, warn
from sudoku_kata.reader.cells import Puzzle
from sudoku_kata.reader.sources import puzzles_from
from sudoku_kata.solve.batches import batches
from sudoku_kata.solvers.by_name import worker_for
from sudoku_kata.solvers.truth import REFEREE, Solvability, Truth, examine

SUMMARY = "solve puzzles"
EXAMPLES = ["solve leetcode-example", "solve puzzles.txt --format line"]
BATCH_SIZE = 2000  # puzzles that are read ahead


def add_options(parser: ArgumentParser) -> None:
    option = parser.add_argument
    option("sources", nargs="*", metavar="SOURCE", help=SOURCE)
    option("--solver", default=REFEREE, help=f"{', '.join(SOLVER_FILES)} (default) or a file")
    option("--format", choices=["grid", "line", "json"], default="grid", help="default: grid")
    option("--euler", action="store_true", help="end with the sum that Project Euler 96 asks for")


def show_answer(puzzle: str, answer: str) -> None:
    grid = "\n".join(boxed([cell + " " for cell in answer]))
    if not console().color_system:
        print(grid)  # rich would take longer than the solver
        return
    text = Text(grid)
    for digit, clue in zip(re.finditer(r"\d", grid), puzzle):
        text.stylize("cyan" if clue == "." else "bold", *digit.span())
    console().print(text)


class Report:
    """Prints each puzzle's result, and keeps the totals."""

    def __init__(self, solver: str, format: str) -> None:
        self.solver, self.format = solver, format
        self.solved = self.unsolved = self.corner_sum = 0
        self.seconds = 0.0

    def add(self, puzzle: Puzzle, truth: Truth, run: Run) -> None:
        self.seconds += run.seconds
        if self.format == "grid" and (self.solved or self.unsolved):
            print()
        if run.ending is not Ending.SOLVED:
            self.add_failure(puzzle, truth, run)
            return
        self.add_answer(puzzle, run)
        if truth.solvability is Solvability.SEVERAL:
            warn(f"{short(puzzle.name)}: this is one of several solutions")

    def add_answer(self, puzzle: Puzzle, run: Run) -> None:
        self.solved += 1
        self.corner_sum += int(run.cells[:3])
        if self.format == "line":
            print(run.cells)
        elif self.format == "json":
            print(json.dumps(to_board(run.cells), separators=(",", ":")))
        else:
            solver = short(os.path.basename(self.solver), 16)
            say(f"{short(puzzle.name)}: solved by {solver} in {duration(run.seconds)}", "green")
            show_answer(puzzle.cells, run.cells)

    def add_failure(self, puzzle: Puzzle, truth: Truth, run: Run) -> None:
        self.unsolved += 1
        if not run.has_ended:
            verdict, message = "timeout", run.message
        elif not truth.shows_wrong(run):
            verdict, message = truth.solvability.value, truth.message
        else:
            verdict, message = "wrong", f"wrong answer: {run.message}"
        if self.format == "line":
            print(printable(message))
        elif self.format == "json":
            print(json.dumps({"verdict": verdict, "message": message}))
        else:
            say(f"{short(puzzle.name)}: {message}", "red")
            if verdict == "wrong" and traits_of(self.solver).searches_on_the_board:
                offer_trace(self.solver, puzzle.name, puzzle.cells)

    def print_euler_sum(self) -> None:
        missing = f" ({self.unsolved:,} unsolved)" if self.unsolved else ""
        gap = "\n" if self.format == "grid" else ""
        words = f"{gap}Top-left numbers of {plural(self.solved, 'solution')}{missing} add up to "
        print(f"{'' if self.format == 'json' else words}{self.corner_sum}")
        puzzles = plural(self.solved + self.unsolved, "puzzle")
        warn(f"{self.solver} took {duration(self.seconds)} in all for {puzzles}")


def show_notes(notes: list[str]) -> None:
    """The reader runs ahead in a thread, so it leaves them in this list."""
    while notes:
        warn(notes.pop(0))


def run(args: Namespace) -> int:
    report, notes = Report(args.solver, args.format), list[str]()
    with ExitStack() as stack:
        referee = worker = stack.enter_context(worker_for(args.solver, args.time_limit))
        if args.solver != REFEREE:  # a learner's code must not touch the verdict
            referee = stack.enter_context(Worker(REFEREE, args.time_limit))
        stack.callback(show_notes, notes)  # even if a later line is refused
        tell = stack.enter_context(progress(wanted=not console().is_terminal))
        for batch in batches(puzzles_from(args.sources, notes.append), BATCH_SIZE):
            results = examine(referee, [puzzle.cells for puzzle in batch])
            for puzzle, (truth, run) in zip(batch, results):
                if worker is not referee and truth.is_runnable:  # else the referee's answer serves
                    sys.stdout.flush()
                    run = worker.solve(puzzle.cells)
                report.add(puzzle, truth, run)
                tell(f"{report.solved + report.unsolved:,} done")
            sys.stdout.flush()
            show_notes(notes)
    if args.euler:
        report.print_euler_sum()
    return 1 if report.unsolved else 0
