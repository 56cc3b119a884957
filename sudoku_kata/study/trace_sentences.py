"""A backtracking run as lines of text, one level in for each digit on trial."""

import textwrap

from sudoku_kata.cases import cell_name
from sudoku_kata.cases.words import plural
from sudoku_kata.output.terminal import indent, say, width
from sudoku_kata.watching.board_steps import NO_CELL, Step, StepKind

GLUE = "_"  # a space at which a line must not break


class TraceLines:
    """A listener that prints steps as they come. A run of refusals, or of clues, shares a line."""

    def __init__(self, puzzle: str, limit: int, by_pos: bool) -> None:
        self.clues = {pos for pos in range(81) if puzzle[pos] != "."}
        self.limit, self.by_pos = limit, by_pos
        self.lines = self.steps = 0
        self.held: list[Step] = []  # the run so far
        self.is_full = False
        say("pos cell" if by_pos else " step line cell", "bold")

    def __call__(self, step: Step) -> None:
        self.steps += 1
        is_on_clue = step.pos in self.clues
        joins_run = step.kind is StepKind.REFUSE or (step.kind is StepKind.CALL and is_on_clue)
        if self.held and not (joins_run and step.kind is self.held[0].kind):
            self.flush()
        if joins_run:
            self.held.append(step)
        elif step.kind is StepKind.WRITE:
            self.print(step, f"write {step.digit}", "green")
        elif step.kind is StepKind.UNDO:
            self.print(step, f"undo {step.digit}", "yellow")
        elif step.kind is StepKind.RETURN_FALSE and not is_on_clue:
            self.print(step, "dead end: no digit left to try", "red")
        elif step.kind is StepKind.CALL and step.pos == NO_CELL:
            self.print(step, "past the last cell: solved", "bold")

    def flush(self) -> None:
        held, self.held = self.held, []
        if held and held[0].kind is StepKind.REFUSE:
            self.print(held[0], "refused: " + ", ".join(map(refusal, held)))
        elif held:
            next_pos = held[-1].pos + 1
            self.print(held[0], f"{plural(len(held), 'clue')}, on to pos {next_pos}", "dim")

    def print(self, step: Step, text: str, style: str = "") -> None:
        place = f"{step.pos:3}" if self.by_pos else f"{self.steps:5} {step.line or '':4}"
        cell = "" if step.pos == NO_CELL else cell_name(step.pos)
        head, bars = f"{place} {cell:4}  ", indent(step.depth)
        room = max(20, width() - len(head + bars))
        for part in textwrap.wrap(text, room, subsequent_indent=" " * len("refused: ")):
            self.is_full = 0 < self.limit <= self.lines
            if self.is_full:
                return
            self.lines += 1
            say(head + bars + part.replace(GLUE, " "), style)
            head = " " * len(head)


def refusal(step: Step) -> str:
    if step.detail is None:
        return step.digit
    return GLUE.join([step.digit, "by", cell_name(step.detail)])
