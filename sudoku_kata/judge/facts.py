"""Facts from the record of a failed run: where it left the true path for good.

Each method of Story looks for one kind of fact, and the first that finds one has the say. A fact
is only what was seen. It is the search for edits that finds the slip.
"""

from __future__ import annotations

import ast
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from sudoku_kata.cases import cell_name, holders, units_with
from sudoku_kata.cases.boards import digits_that_fit, with_cell
from sudoku_kata.cases.harness import InputError
from sudoku_kata.cases.harness.loader import MOST_FRAMES, Solver, lines_spanned
from sudoku_kata.cases.harness.runs import Ending
from sudoku_kata.cases.harness.worker import Worker
from sudoku_kata.cases.words import listing
from sudoku_kata.judge.script import Script
from sudoku_kata.judge.trial_guard import install_guard
from sudoku_kata.watching.board_steps import BoardRecorder, Step, StepKind
from sudoku_kata.watching.hidden_search import hides_search
from sudoku_kata.watching.recorder import Record, watch

WATCHED_STEPS, WATCHING_LIMIT = 20_000, 0.3  # seconds: a slip that shows at all shows early
MANY = 100  # steps or repeats: more than a sound search needs to notice a clash, or to probe a cell


class Finding(NamedTuple):
    fact: str
    step: int = 0  # after which the board shows it
    cells: str = ""  # that board
    named: tuple[int, ...] = ()  # the cells that the fact is about

    def __str__(self) -> str:
        return f"{self.fact}."


class Moment(NamedTuple):
    number: int  # of the step, from 1
    step: Step
    cells: str  # the board after it
    live: str  # the same, without the digits that the solver has gone back past

    def shows(self, fact: str, *named: int) -> Finding:
        return Finding(fact, self.number, self.cells, named)


def find_facts(worker: Worker, puzzle: str, answer: str) -> Finding | None:
    """Watch a fresh load of a solver that was wrong, or ran out of time. It may not fail there."""
    with worker.muted(), suppress(InputError):  # the guard may keep the file from loading
        worker.drop_demo()
        worker.call(install_guard)
        record = watch(worker, BoardRecorder, puzzle, WATCHED_STEPS, limit=WATCHING_LIMIT)
        finding = facts_in(record, worker.solver, puzzle, answer)
        may_be_write_out = record.counts["digits"] and not record.counts["undos"]
        if finding and not (may_be_write_out and record.run.has_ended and hides_search(worker)):
            return finding
    return None


def facts_in(record: Record, solver: Solver, puzzle: str, answer: str) -> Finding | None:
    """Nothing where the run's own message says all, or where it seems to be searching still."""
    if record.run.ending in (Ending.SOLVED, Ending.FAULT) or not answer:
        return None
    story = Story(record, solver, puzzle, answer)
    finders = [story.lost_success, story.changed_clue, story.endless, story.nothing_written]
    if story.is_plain_search:
        finders += [story.stale_digit, story.kept_clash, story.circling]
        finders += [story.skipped_dead_end, story.passed_over]
    return next(filter(None, (find() for find in finders)), None)


def moments(puzzle: str, steps: list[Step]) -> Iterator[Moment]:
    cells, lives = puzzle, [puzzle]  # lives[n]: the board with the first n digits on trial
    yield Moment(0, Step(StepKind.END), cells, puzzle)
    for number, step in enumerate(steps, 1):
        if step.changes_board:
            del lives[step.depth + 1 :]
            cells = with_cell(cells, step.pos, step.digit if step.kind is StepKind.WRITE else ".")
            if step.kind is StepKind.WRITE:
                lives.append(with_cell(lives[-1], step.pos, step.digit))
            yield Moment(number, step, cells, lives[-1])


class Story:
    def __init__(self, record: Record, solver: Solver, puzzle: str, answer: str) -> None:
        self.record, self.solver, self.puzzle, self.answer = record, solver, puzzle, answer
        self.has_ended = record.run.has_ended
        self.moments = list(moments(puzzle, record.steps))
        self.last = self.moments[-1]
        self.writes = [moment for moment in self.moments if moment.step.kind is StepKind.WRITE]
        latest = {moment.step.pos: moment for moment in self.writes}
        self.standing = sorted(m for pos, m in latest.items() if self.last.live[pos] != ".")
        # Candidates kept in cells, or clues lifted for a check, hide the path of the search.
        self.is_plain_search = bool(self.writes) and all(
            m.step.digit != "?" and puzzle[m.step.pos] == "." for m in self.moments[1:]
        )

    def lost_success(self) -> Finding | None:
        for solved, after in zip(self.moments, self.moments[1:]):
            if solved.cells == self.answer != after.cells and self.last.cells != self.answer:
                change = "undone" if after.step.kind is StepKind.UNDO else "changed"
                cell = cell_name(after.step.pos)
                fact = f"The board was solved, and then {cell} was {change}"
                if any(holders(m.live, m.step.pos, m.step.digit) for m in self.writes):
                    fact += ". It also wrote digits that clash"
                return after.shows(fact, after.step.pos)
        if self.last.cells == self.answer and self.writes:
            return self.last.shows("The board was solved, but the run did not end well")
        return None

    def changed_clue(self) -> Finding | None:
        for moment in self.moments[1:]:
            pos = moment.step.pos
            if self.puzzle[pos] not in (".", self.last.cells[pos]) and self.last.cells[pos] != "?":
                return moment.shows(f"It changed the clue in {cell_name(pos)}", pos)
        return None

    def endless(self) -> Finding | None:
        """Only a recursion or a `while` runs for ever. But a `while` may search off the board."""
        lines = self.record.run.lines
        if len(lines) > MOST_FRAMES / 2:
            return self.last.shows(f"Its calls went over {MOST_FRAMES // 2:,} deep, and on")
        is_telling = self.record.is_silent and (self.writes or self.puzzle.count(".") < 9)
        for loop in ast.walk(ast.parse(self.solver.source)) if is_telling else []:
            if isinstance(loop, ast.While) and any(n in lines_spanned(loop) for n in lines):
                fact = f"It went on and on in the loop of line {loop.lineno}, without a write"
                return self.last.shows(fact)
        return None

    def nothing_written(self) -> Finding | None:
        if self.writes or not self.has_ended or "." not in self.puzzle:
            return None
        pos = self.puzzle.index(".")
        fact = (
            f"It never wrote a digit to the board, not even the {self.answer[pos]} that"
            f" {cell_name(pos)} needs, which nothing forbade"
        )
        if self.record.solved_copy:
            fact += (
                f". It solved a copy, in `{self.record.solved_copy}`, which the caller never sees"
            )
        elif not self.solver.wrapper and (line := line_that_tests_for_0(self.solver.source)):
            fact += f'. Line {line} compares with 0, but a blank is "." here, never 0'
        return self.last.shows(fact, pos)

    def stale_digit(self) -> Finding | None:
        """A digit left behind is harmless to a solver that never reads the board again."""
        left_by: dict[int, Moment] = {}
        following = [*(moment.step for moment in self.moments[1:]), *self.record.steps[-1:]]
        for moment, step in zip(self.moments, following):
            stale = [pos for pos in range(81) if moment.cells[pos] != moment.live[pos]]
            left_by = {pos: left_by.get(pos, moment) for pos in stale}
            for pos in step.read.intersection(stale) - {step.pos}:
                if step.kind is not StepKind.UNDO:
                    return left_by[pos].shows(
                        f"It went back to {cell_name(left_by[pos].step.pos)} while {cell_name(pos)}"
                        f" still held its trial {moment.cells[pos]}, and then read that cell",
                        left_by[pos].step.pos,
                        pos,
                    )
        return None

    def kept_clash(self) -> Finding | None:
        for moment in self.standing:
            pos, digit, age = moment.step.pos, moment.step.digit, self.last.number - moment.number
            is_kept = (age or "." not in moment.live) if self.has_ended else age > MANY
            if is_kept and (peers := holders(moment.live, pos, digit)):
                return moment.shows(
                    f"It kept {digit} in {cell_name(pos)}, though {cell_name(peers[0])} already"
                    f" had it, in {listing(units_with(pos, peers[0]))}",
                    pos,
                    peers[0],
                )
        return None

    def circling(self) -> Finding | None:
        ((live, count),) = Counter(moment.live for moment in self.writes).most_common(1)
        if self.has_ended or count <= max(MANY, len(self.writes) / MANY):
            return None
        again = [moment for moment in self.writes if moment.live == live][1]
        fact = f"It wrote {again.step.digit} in {cell_name(again.step.pos)} again and again"
        return again.shows(f"{fact}, with the same digits on trial before it", again.step.pos)

    def skipped_dead_end(self) -> Finding | None:
        """It stopped with its trials in place, though they leave no digit for some cell."""
        cells = self.last.cells
        stuck = [pos for pos in range(81) if cells[pos] == "." and not digits_that_fit(cells, pos)]
        has_gone_back = len(self.standing) < len(self.moments) - 1
        if not self.has_ended or has_gone_back or not stuck:
            return None
        fact = f"No digit fits in {cell_name(stuck[0])}, yet it took no digit back"
        was_stuck_before = not digits_that_fit(self.moments[-2].cells, stuck[0])
        if was_stuck_before and self.last.step.pos > stuck[0]:
            fact += f": it went on past that cell, to {cell_name(self.last.step.pos)}"
            return self.last.shows(fact, stuck[0], self.last.step.pos)
        return self.last.shows(fact, stuck[0])

    def passed_over(self) -> Finding | None:
        """The fullest board on which every digit was right. No true digit was ever added to it."""
        right = [moment for moment in self.moments if self.is_right(moment.live)]
        best = min(right, key=lambda moment: moment.live.count("."))
        later = [moment.step.pos for moment in self.writes if moment.number > best.number]
        if not self.has_ended or "." not in best.live:
            return None
        if best is self.last and self.is_right(best.cells):
            return best.shows("Every digit is right, but it stops before the board is full")
        pos = later[0] if later and best.live[later[0]] == "." else best.live.index(".")
        digit = self.answer[pos]
        fact = (
            f"With every digit so far right, it passed over the {digit} that {cell_name(pos)} needs"
        )
        for moment in [moment for moment in self.moments if moment.number >= best.number]:
            for peer in holders(moment.cells, pos, digit):
                if moment.live[peer] == ".":
                    left = f"A trial {digit} had been left behind in {cell_name(peer)}"
                    return moment.shows(f"{fact}. {left}", pos, peer)
        is_ever_written = any(moment.step.digit == digit for moment in self.writes)
        never = "" if is_ever_written else f". It never wrote any {digit}"
        # Until it was on that board for the last time, it could still have tried the digit.
        last_chance = [m for m in self.moments if (m.cells, m.live) == (best.cells, best.live)][-1]
        return last_chance.shows(f"{fact}, which nothing forbade{never}", pos)

    def is_right(self, cells: str) -> bool:
        return all(cell in (".", digit) for cell, digit in zip(cells, self.answer))


def line_that_tests_for_0(source: str) -> int:
    """In a file that has no "." at all. Otherwise 0."""
    script = Script(source)
    knows_blank = any(constant.value == "." for constant in script.every(ast.Constant))
    for test in [] if knows_blank else script.every(ast.Compare):
        if isinstance(test.left, ast.Subscript) and ast.unparse(test.comparators[0]) == "0":
            return test.lineno
    return 0
