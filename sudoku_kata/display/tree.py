"""A backtracking run as a tree, one level for each digit on trial."""

from __future__ import annotations

import textwrap

from sudoku_kata.boards import cell_name
from sudoku_kata.display.terminal import indent, say, width
from sudoku_kata.watching.writes import Step
from sudoku_kata.words import plural

STYLES = {"write": "green", "undo": "yellow", "dead_end": "red", "clue": "dim", "solved": "bold"}
WORDS = {
    "write": "write {}",
    "undo": "undo {}",
    "dead_end": "dead end: no digit left to try",
    "solved": "past the last cell: solved",
}


class Tree:
    """A listener that prints steps as they come. A run of refusals, or of clues, shares a line."""

    def __init__(self, limit: int, by_pos: bool) -> None:
        self.limit, self.by_pos = limit, by_pos
        self.lines = self.steps = 0
        self.run: list[Step] = []
        self.is_full = False
        say("pos cell" if by_pos else " step line cell", "bold")

    def __call__(self, step: Step) -> bool:
        self.steps += 1
        if self.run and step.kind != self.run[0].kind:
            self.flush()
        if step.kind in ("refuse", "clue"):
            self.run.append(step)
        elif step.kind in WORDS:
            self.line(step, WORDS[step.kind].format(step.digit))
        return not self.is_full

    def flush(self) -> None:
        run, self.run = self.run, []
        if run and run[0].kind == "refuse":
            by = [f"_by_{cell_name(step.holder)}" if step.holder >= 0 else "" for step in run]
            self.line(run[0], "refused: " + ", ".join(s.digit + b for s, b in zip(run, by)))
        elif run:
            self.line(run[0], f"{plural(len(run), 'clue')}, on to pos {run[-1].pos + 1}")

    def line(self, step: Step, text: str) -> None:
        place = f"{step.pos:3}" if self.by_pos else f"{self.steps:5} {step.line or '':4}"
        head, bars = (
            f"{place} {cell_name(step.pos) if step.pos < 81 else '':4}  ",
            indent(step.depth),
        )
        for part in textwrap.wrap(
            text, max(20, width() - len(head + bars)), subsequent_indent=" " * 9
        ):
            self.is_full = 0 < self.limit <= self.lines
            if self.is_full:
                return
            self.lines += 1
            say(head + bars + part.replace("_", " "), STYLES.get(step.kind, ""))  # _ kept it whole
            head = " " * len(head)
