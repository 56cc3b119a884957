"""How trace, explain and replay begin and end."""

from __future__ import annotations

from itertools import islice

from sudoku_kata.boards import Puzzle
from sudoku_kata.display.grids import marked_grid
from sudoku_kata.display.terminal import say, short, warn
from sudoku_kata.reader.sources import puzzles_from
from sudoku_kata.running.referee import REFEREE, truth_of
from sudoku_kata.running.results import Ending, Run, Truth, Verdict
from sudoku_kata.running.worker import Worker


def puzzle_to_study(source: str | None, time_limit: float) -> tuple[Puzzle, Truth] | None:
    """The source's first puzzle. None if its clues clash: no solver takes a step then."""
    puzzle, *more = islice(puzzles_from([] if source is None else [source], warn), 2)
    if more:
        warn("The source holds several puzzles. This is the first.")
    with Worker(REFEREE, time_limit) as referee:
        truth = truth_of(referee, puzzle.cells)
    if truth.verdict is Verdict.CONFLICT:
        say(f"{short(puzzle.name)}: {truth.message}", "red")
        return None
    if truth.verdict is Verdict.SEVERAL:
        warn(f"{short(puzzle.name)}: this puzzle has several solutions")
    return puzzle, truth


def show_puzzle(puzzle: Puzzle) -> None:
    say(short(puzzle.name, 80), "bold")
    print(f"{marked_grid(puzzle.cells)}\n")


def is_wrong(run: Run, truth: Truth) -> bool:
    return run.ending is Ending.FAULT or (run.ending is Ending.UNSOLVED and truth.has_solution)


def outcome(run: Run, truth: Truth) -> str:
    """The start of the line of totals."""
    if run.ending is Ending.TIMEOUT:
        return f"{run.message.capitalize()}, so these totals are partial"
    if run.ending is Ending.SOLVED:
        return "Solved"
    return "Not solved" if is_wrong(run, truth) else "No solution"
