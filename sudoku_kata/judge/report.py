"""What the judge prints of one file: the verdict, then the facts and the lines to mend."""

from __future__ import annotations

import sys

from sudoku_kata.cases import marked_grid
from sudoku_kata.cases.harness.learner_boards import TIMED
from sudoku_kata.cases.harness.loader import Solver
from sudoku_kata.cases.harness.runs import Run
from sudoku_kata.cases.harness.verdict import Judgement, Verdict
from sudoku_kata.cases.harness.verdict_words import COLOURS, board_as_left, grounds, verdict_lines
from sudoku_kata.cases.words import printable
from sudoku_kata.judge.edit_search import Mending
from sudoku_kata.judge.facts import Finding
from sudoku_kata.output.terminal import command_line, offer_trace, say

APPEND = (
    "It has no Solution class, so it was judged with these lines at its end. LeetCode needs them:"
)
GUESSED = "This is how it was called. Add a Solution that calls it as it expects:"


def about_wrapper(judgement: Judgement) -> str:
    return GUESSED if judgement.verdict is Verdict.BROKEN else APPEND


def in_one_line(judgement: Judgement, finding: Finding | None, mending: Mending | None) -> str:
    return " ".join(str(part) for part in [*grounds(judgement), finding, mending] if part)


def show_verdict(file: str, judgement: Judgement, wrapper: str) -> None:
    first, *others = verdict_lines(file, judgement)
    say(first, COLOURS[judgement.verdict])
    for line in others:
        say(line)
    if wrapper:
        print()
        say(about_wrapper(judgement), hang="")
        show_code(wrapper)
    if judgement.is_right:
        command = command_line("sudoku-kata", "compare", TIMED.name, "--all", "--solver", file)
        print(f"\nTo time it beside ours:\n  {command}")


def show_facts(run: Run, answer: str, finding: Finding | None) -> None:
    """The board as it was left, and then at the moment that it went wrong, if that is another."""
    if left := board_as_left(run, answer):
        print(f"\n{left}")
    if finding:
        print()
        say(str(finding), hang="")
    if finding and finding.step and finding.cells != run.cells:
        legend = ", with brackets round the cells named" if finding.named else ""
        print(f"\nThe board after step {finding.step:,}{legend}:")
        print(marked_grid(finding.cells, finding.named))


def show_failure(file: str, judgement: Judgement, finding: Finding | None) -> None:
    case = judgement.case
    show_facts(judgement.run, case.answer, finding)
    limit = ["--limit", str(finding.step + 5)] if finding and finding.step > 15 else []
    offer_trace(file, case.name, case.puzzle, *limit)
    sys.stdout.flush()


def show_lines(solver: Solver, mending: Mending) -> None:
    print()
    say(str(mending), "bold", hang="")
    for line in mending.lines:
        say(f"{line:6}  {solver.quote(line)}", hang=" " * 10)


def show_code(text: str) -> None:
    """Unwrapped and with its tabs, so that it can be copied."""
    print()
    for line in text.rstrip("\n").split("\n"):
        print("\t".join(map(printable, line.removesuffix("\r").split("\t"))))
