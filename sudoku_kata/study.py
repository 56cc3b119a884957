"""How trace, explain and replay begin and end."""

from __future__ import annotations

from itertools import islice

from sudoku_kata.boards import Puzzle
from sudoku_kata.jobs import classify
from sudoku_kata.recorder import Totals
from sudoku_kata.sources import puzzles_from
from sudoku_kata.terminal import say, short, warn


def puzzle_to_study(source: str | None) -> Puzzle | None:
    """The source's first puzzle. None if its clues clash: neither solver takes a step then."""
    puzzle, *more = islice(puzzles_from([] if source is None else [source]), 2)
    if more:
        warn("The source holds several puzzles. This is the first.")
    truth = classify(puzzle.cells)
    if truth.verdict == "conflict":
        say(f"{short(puzzle.name)}: {truth.message}", "red")
        return None
    if truth.verdict == "several":
        warn(f"{short(puzzle.name)}: this puzzle has several solutions")
    return puzzle


def verdict(totals: Totals, time_limit: float) -> str:
    if totals.outcome == "out of time":
        return f"Gave up after {time_limit:g} s, so these totals are partial"
    return totals.outcome.capitalize()
