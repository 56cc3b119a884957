"""What trace, explain and replay share: the puzzle to study, and whether a run solved it."""

from __future__ import annotations

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from itertools import islice

from sudoku_kata.cases import marked_grid
from sudoku_kata.cases.catalog import traits_of
from sudoku_kata.cases.harness.runs import Ending, Run
from sudoku_kata.cases.harness.worker import Worker
from sudoku_kata.cases.words import full_stop
from sudoku_kata.options import SOURCE
from sudoku_kata.output.terminal import say, short, warn
from sudoku_kata.reader.cells import Puzzle
from sudoku_kata.reader.sources import puzzles_from
from sudoku_kata.solvers.by_name import worker_for
from sudoku_kata.solvers.truth import Solvability, Truth, truths_of


def watchable(solver: str) -> str:
    if not traits_of(solver).searches_on_the_board:
        raise ArgumentTypeError(f"{solver} does not search on the board; try explain")
    return solver


def add_source_and_solver(parser: ArgumentParser) -> None:
    parser.add_argument("source", nargs="?", metavar="SOURCE", help=SOURCE)
    about = "naive (default), sets, fewest or your own file"
    parser.add_argument("--solver", type=watchable, default="naive", help=about)


@contextmanager
def worker_to_watch(solver: str, time_limit: float) -> Iterator[Worker]:
    """A demo that fails is no obstacle: it may have tripped over the very slip that is sought."""
    with ExitStack() as stack:
        worker = stack.push(worker_for(solver, time_limit))
        worker.start()
        if worker.demo.failure:
            warn(f"{full_stop(str(worker.demo.failure))} This run goes on without the demo.")
        yield worker


def puzzle_to_study(source: str | None, time_limit: float) -> tuple[Puzzle, Truth] | None:
    """The source's first puzzle. None if its clues clash: no solver takes a step then."""
    puzzle, *more = islice(puzzles_from([] if source is None else [source], warn), 2)
    if more:
        warn("The source holds several puzzles. This is the first.")
    (truth,) = truths_of([puzzle.cells], time_limit)
    if truth.solvability is Solvability.CONFLICT:
        say(f"{short(puzzle.name)}: {truth.message}", "red")
        return None
    if truth.solvability is Solvability.SEVERAL:
        warn(f"{short(puzzle.name)}: this puzzle has several solutions")
    return puzzle, truth


def show_puzzle(puzzle: Puzzle) -> None:
    say(short(puzzle.name, 80), "bold")
    print(marked_grid(puzzle.cells))
    print()


def outcome(run: Run, truth: Truth) -> str:
    """The start of the line of totals."""
    if run.ending is Ending.TIMEOUT:
        return f"{run.message.capitalize()}, so these totals are partial"
    if run.ending is Ending.SOLVED:
        return "Solved"
    return "Not solved" if truth.shows_wrong(run) else "No solution"
