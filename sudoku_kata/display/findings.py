"""Show where a solver went wrong, and which line to mend."""

from __future__ import annotations

import re
import shlex

from sudoku_kata.boards import Puzzle
from sudoku_kata.cases import CASES, cell_name
from sudoku_kata.display.grids import marked_grid
from sudoku_kata.display.terminal import say
from sudoku_kata.running.loading import read
from sudoku_kata.running.mending.script import Edit
from sudoku_kata.running.results import Run
from sudoku_kata.watching.diagnosis import Finding, Moment
from sudoku_kata.watching.steps import Kind
from sudoku_kata.words import printable

TRACE_LINES = 20  # that `trace` shows unless told otherwise
APPEND = "With these lines at its end, it solves the small boards:"
CELL_NAME = re.compile(r"r\dc\d")  # r3c5


def headline(run: Run, finding: Finding | None) -> str:
    """Where a finding shows the board at some moment, only the finding names cells."""
    if not (finding and finding.moment and CELL_NAME.match(run.message)):
        return run.message
    return "the board is left unfinished" if "." in run.cells else "the board is filled wrongly"


def in_one_line(run: Run, finding: Finding | None) -> str:
    return f"{headline(run, finding)}. {finding}" if finding else run.message


def show_finding(run: Run, finding: Finding | None) -> None:
    """With the board at the moment that it went wrong, or else as it was left."""
    cells, sentence = run.cells, run.message
    if finding:
        print()
        say(f"{finding.fact}.", hang="")
        if finding.slip:
            say(f"Likely slip: {finding.slip}.", "bold", hang="")
    if finding and finding.moment:
        cells, sentence = finding.moment.cells, finding.fact
        print()
        say(caption(finding.moment, finding.fact))
    if cells:
        print(f"\n{marked_grid(cells, sentence)}")


def caption(moment: Moment, fact: str) -> str:
    step, cell = moment.step, cell_name(moment.step.pos)
    if not moment.number:
        return "The board at the start:"
    if not step.line or cell not in fact:
        return f"The board after step {moment.number:,}:"
    deed = f"wrote {step.digit} in" if step.kind is Kind.WRITE else "erased"
    return f"The board after step {moment.number:,}, in which line {step.line} {deed} {cell}:"


def mend_sentence(mend: Edit) -> str:
    change = "One addition after" if mend.adds_lines else "One change at"
    return f"{change} line {mend.line} makes it right"


def mend_in_one_line(solver: str, mend: Edit) -> str:
    return f"{mend_sentence(mend)}: `{read(solver).quote(mend.line)}`"


def show_mend(solver: str, mend: Edit) -> None:
    print()
    say(f"{mend_sentence(mend)}:", "bold")
    say(f"{mend.line:6}  {read(solver).quote(mend.line)}", hang=" " * 10)


def show_code(text: str) -> None:
    """Unwrapped and with its tabs, so that it can be copied."""
    print()
    for line in text.rstrip("\n").split("\n"):
        print("\t".join(map(printable, line.removesuffix("\r").split("\t"))))


def show_trace_command(solver: str, puzzle: Puzzle, finding: Finding | None) -> None:
    steps = finding.moment.number if finding and finding.moment else 0
    limit = ["--limit", str(steps + 5)] if steps > TRACE_LINES else []
    is_case = puzzle.name in CASES and CASES[puzzle.name].puzzle == puzzle.cells
    source = puzzle.name if is_case else puzzle.cells
    command = shlex.join(["sudoku-kata", "trace", source, "--solver", solver, *limit])
    print(f"\nTo follow it:\n  {printable(command)}")
