"""A judgement in words: in one line for a table, or in full."""

from __future__ import annotations

import re
import sys

from sudoku_kata.cases import LADDER
from sudoku_kata.core.loading import Solver
from sudoku_kata.core.puzzles import Puzzle
from sudoku_kata.core.runs import Run
from sudoku_kata.core.terminal import command_line, offer_trace, say, show_board
from sudoku_kata.core.words import duration, printable
from sudoku_kata.judge.facts import Finding
from sudoku_kata.judge.search import Mending
from sudoku_kata.judge.verdicts import BOARDS, HARD, Judgement, Verdict

STYLES = {Verdict.PASS: "green", Verdict.SLOW: "yellow"}
CELL_NAME = re.compile(r"r\dc\d")  # r3c5
THE_CUTOFF = "a little over the slowest solution that LeetCode is known to accept"
READ_NEXT = "To read next: docs/recursion.md, on what a search costs"
APPEND = (
    "It has no Solution class, so it was judged with these lines at its end. LeetCode needs them:"
)


def headline(run: Run, finding: Finding | None) -> str:
    """Where a finding shows the board at some moment, only the finding names cells."""
    if not run.is_over:
        return "it did not finish"
    if not (finding and finding.cells and CELL_NAME.match(run.message)):
        return f"it {run.message}" if run.message.startswith("raised") else run.message
    return "the board is left unfinished" if "." in run.cells else "the board is filled wrongly"


def sentences_of(judgement: Judgement) -> list[str]:
    """The verdict's grounds, without the facts of the run."""
    run, case = judgement.run, judgement.case
    if judgement.verdict is Verdict.BROKEN:
        return [judgement.load_error[0].upper() + judgement.load_error[1:]]
    cutoff = f"The cut-off for slow is {duration(judgement.cutoff)} here, {THE_CUTOFF}"
    if judgement.verdict is Verdict.PASS:
        took = f"It took {duration(run.seconds)} on {HARD.name}"
        return [f"Right on all {len(BOARDS)} boards", took, *([cutoff] if judgement.cutoff else [])]
    passed = f"It passed {judgement.passed} of {len(BOARDS)} boards"
    if judgement.verdict is Verdict.SLOW:
        doubt = "" if case is HARD else ", though it is easy: the run may never end"
        right = f"{passed}, and was right on all that it finished"
        return [right, f"{case.name} is too much for it{doubt}", cutoff, READ_NEXT]
    sentences = [passed, f'On "{case.name}", {headline(run, judgement.finding)}']
    if case in LADDER:
        sentences.append(
            f"That board needs a solver to {case.needs}; the cause may be something else"
        )
    return (
        [*sentences, "Its demo failed too, and was left out"] if judgement.load_error else sentences
    )


def in_one_line(judgement: Judgement, wrapper: str) -> str:
    parts = [*sentences_of(judgement), judgement.finding, judgement.mending]
    message = " ".join(f"{str(part).rstrip('.')}." for part in parts if part)
    return f"{message}\n{APPEND}\n{wrapper}" if wrapper else message


def show_facts(run: Run, finding: Finding | None) -> None:
    """With the board at the moment that it went wrong, or else as it was left."""
    if finding:
        print()
        say(str(finding), hang="")
    if finding and finding.cells:
        print(f"\nThe board after step {finding.step:,}:" if finding.step else "\nThe puzzle:")
        show_board(finding.cells, finding.fact)
    elif run.cells:
        print("\nThe board as it was left:")
        show_board(run.cells, run.message)


def show_verdict(file: str, judgement: Judgement, wrapper: str) -> None:
    first, *others = sentences_of(judgement)
    say(f"{file}: {judgement.verdict.value}. {first}.", STYLES.get(judgement.verdict, "red"))
    for sentence in others:
        say(f"{sentence}.")
    if wrapper:
        print()
        say(APPEND, hang="")
        show_code(wrapper)
    if judgement.verdict is Verdict.WRONG:
        run, finding, case = judgement.run, judgement.finding, judgement.case
        show_facts(run, finding)
        if finding and finding.step and not judgement.load_error:
            limit = ["--limit", str(finding.step + 5)] if finding.step > 15 else []
            offer_trace(file, Puzzle(case.name, case.puzzle), *limit)
    elif judgement.verdict is not Verdict.BROKEN:
        command = command_line("sudoku-kata", "compare", HARD.name, "--all", "--solver", file)
        print(f"\nTo time it beside ours:\n  {command}")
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
