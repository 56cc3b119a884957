"""`sudoku-kata trace`: the naive recursion as a tree, one level for each digit on trial."""

from __future__ import annotations

import sys
import textwrap
from argparse import Namespace

from sudoku_kata.boards import cell_name
from sudoku_kata.recorder import NaiveStep, record_naive
from sudoku_kata.study import puzzle_to_study, verdict
from sudoku_kata.terminal import WIDTH, indent, plural, say

STYLES = {"write": "green", "undo": "yellow", "dead_end": "red", "clue": "dim", "solved": "bold"}


class Tree:
    """Prints steps as they come. A run of refusals, or of clues, shares a line."""

    def __init__(self, limit: int) -> None:
        self.limit = limit
        self.lines = self.level = 0
        self.run: list[NaiveStep] = []
        self.cut_short = False

    def __call__(self, step: NaiveStep) -> bool:
        if self.run and step.kind != self.run[0].kind:
            self.flush()
        if step.kind in ("refuse", "clue"):
            self.run.append(step)
        elif step.kind == "write":
            self.line(step, f"write {step.digit}")
            self.level += 1
        elif step.kind == "undo":
            self.level -= 1
            self.line(step, f"undo {step.digit}")
        elif step.kind == "dead_end":
            self.line(step, "dead end: no digit left to try")
        elif step.kind == "solved":
            self.line(step, "past the last cell: solved")
        return not self.cut_short

    def flush(self) -> None:
        run, self.run = self.run, []
        if run and run[0].kind == "refuse":
            refusals = (f"{step.digit}_by_{cell_name(step.refused_by)}" for step in run)
            self.line(run[0], "refused: " + ", ".join(refusals))
        elif run:
            self.line(run[0], f"{plural(len(run), 'clue')}, on to pos {run[-1].pos + 1}")

    def line(self, step: NaiveStep, text: str) -> None:
        margin = f"{step.pos:3} {cell_name(step.pos) if step.pos < 81 else '':4}  "
        margin += indent(self.level)
        for part in textwrap.wrap(text, WIDTH - len(margin), subsequent_indent=" " * 9):
            self.cut_short = 0 < self.limit <= self.lines
            if self.cut_short:
                return
            self.lines += 1
            say(margin + part.replace("_", " "), STYLES.get(step.kind, ""))  # _ kept it unbroken
            margin = " " * 10 + indent(self.level)


def run(args: Namespace) -> int:
    if not (puzzle := puzzle_to_study(args.source)):
        return 1
    say("pos cell", "bold")
    tree = Tree(args.limit)

    def listener(step: NaiveStep) -> bool:
        if not tree(step):
            say(f"... the first {plural(args.limit, 'line')}; --limit 0 shows all", "dim")
            sys.stdout.flush()  # the totals may take a while
        return not tree.cut_short

    totals = record_naive(puzzle.cells, listener, args.time_limit)
    tree.flush()
    print()
    say(
        f"{verdict(totals, args.time_limit)}: {plural(totals.calls, 'call')}, "
        f"{plural(totals.digits, 'digit')} written, {plural(totals.undos, 'undo')}, "
        f"greatest depth {totals.depth}",
        "bold",
    )
    return 0 if totals.outcome == "solved" else 1
