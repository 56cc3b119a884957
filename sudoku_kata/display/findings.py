"""Show where a solver went wrong."""

from __future__ import annotations

import shlex

from sudoku_kata.boards import Puzzle
from sudoku_kata.catalog import CASES
from sudoku_kata.display.grids import marked_grid
from sudoku_kata.display.terminal import say
from sudoku_kata.running.loading import read
from sudoku_kata.running.results import Run
from sudoku_kata.watching.diagnosis import Finding
from sudoku_kata.words import printable

TRACE_LINES = 20  # that `trace` shows unless told otherwise


def in_one_line(run: Run, finding: Finding | None) -> str:
    if not finding:
        return run.message
    line = finding.moment and finding.moment.step.line
    return f"{run.message}. {finding}" + (f" See line {line}." if line else "")


def show_finding(solver: str, run: Run, finding: Finding | None) -> None:
    """With the board at the moment that it went wrong, or else as it was left."""
    cells, sentence = run.cells, run.message
    if finding:
        print()
        say(f"{finding.fact}.", hang="")
        if finding.slip:
            say(f"Likely slip: {finding.slip}.", "bold", hang="")
    if finding and (moment := finding.moment) and moment.number:
        cells, sentence, line = moment.cells, finding.fact, moment.step.line
        print()
        quote = f", on line {line}: {read(solver).quote(line)}" if line else ""
        say(f"After step {moment.number:,}{quote}")
    if cells:
        print(f"\n{marked_grid(cells, sentence)}")


def show_trace_command(solver: str, puzzle: Puzzle, finding: Finding | None) -> None:
    steps = finding.moment.number if finding and finding.moment else 0
    limit = ["--limit", str(steps + 5)] if steps > TRACE_LINES else []
    is_case = puzzle.name in CASES and CASES[puzzle.name].puzzle == puzzle.cells
    source = puzzle.name if is_case else puzzle.cells
    command = shlex.join(["sudoku-kata", "trace", source, "--solver", solver, *limit])
    print(f"\nTo follow it:\n  {printable(command)}")
