"""Facts from the record of a failed run: where it left the true path for good.

Each `find_` function looks for one kind of fact, and the first that finds one has the say. Few
facts point to one slip, so few name a likely one. It is running/mending that finds the slip's line.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from sudoku_kata.boards import digits_that_fit, with_cell
from sudoku_kata.cases import cell_name, holders, units_with
from sudoku_kata.running.results import Ending
from sudoku_kata.running.worker import Worker
from sudoku_kata.watching.backtracking import MOST_STEPS, watch_board
from sudoku_kata.watching.records import Record, keep_steps
from sudoku_kata.watching.steps import Detail, Kind, Step
from sudoku_kata.watching.visibility import hides_search
from sudoku_kata.words import listing

WATCHING_LIMIT = 2.0  # seconds: a slip that shows at all shows early
MANY = 100  # steps or repeats: more than a sound search needs to notice a clash, or to probe a cell


class Moment(NamedTuple):
    number: int  # of the step, from 1
    step: Step
    cells: str  # the board after it
    live: str  # the same, without the digits that the solver has gone back past


class Finding(NamedTuple):
    fact: str
    moment: Moment | None = None
    slip: str = ""

    def __str__(self) -> str:
        return f"{self.fact}." + (f" Likely slip: {self.slip}." if self.slip else "")


def diagnose_afresh(
    solver: str, puzzle: str, answer: str, time_limit: float, had_earlier_case: bool = False
) -> Finding | None:
    """Watch a solver that has just failed, in a new process. It may well not fail there."""
    limit = min(time_limit, WATCHING_LIMIT)
    with Worker(solver, time_limit, quiet=True) as worker:
        record = keep_steps(worker, watch_board, puzzle, Detail.READS, most=MOST_STEPS, limit=limit)
    if record.run.ending is Ending.SOLVED and had_earlier_case:
        slip = "a class attribute, a global or a default argument keeps the last case's state"
        return Finding("A fresh load of the file solves this board", slip=slip)
    finding = diagnose(puzzle, answer, record)
    is_write_out = finding and finding.moment and record.run.is_over and hides_search(solver, limit)
    return None if is_write_out else finding


def diagnose(puzzle: str, answer: str, record: Record) -> Finding | None:
    """Nothing where the run's own message says all, or where it seems to be searching still."""
    if record.run.ending in (Ending.SOLVED, Ending.FAULT) or not answer:
        return None
    story = Story(puzzle, answer, record)
    if len(story.moments) == 1:
        line = f", and was on line {record.stuck_on}" if record.stuck_on else ""
        watched = "" if record.run.is_over else f" while it was watched{line}"
        return Finding(f"It never wrote a digit to the board{watched}")
    finders = [story.find_lost_success, story.find_changed_clue]
    if story.is_plain_search:
        finders += [story.find_stale_digit, story.find_kept_clash, story.find_circling]
        finders += [story.find_skipped_dead_end, story.find_furthest]
    finders += [story.find_stuck]
    return next(filter(None, (find() for find in finders)), None)


def moments(puzzle: str, steps: list[Step]) -> Iterator[Moment]:
    cells, lives = puzzle, [puzzle]  # lives[n]: the board with the first n digits on trial
    yield Moment(0, Step(Kind.END), cells, puzzle)
    for number, step in enumerate(steps, 1):
        if step.changes_board:
            del lives[step.depth + 1 :]
            cells = with_cell(cells, step.pos, step.digit if step.kind is Kind.WRITE else ".")
            if step.kind is Kind.WRITE:
                lives.append(with_cell(lives[-1], step.pos, step.digit))
            yield Moment(number, step, cells, lives[-1])


class Story:
    def __init__(self, puzzle: str, answer: str, record: Record) -> None:
        self.puzzle, self.answer, self.record = puzzle, answer, record
        self.is_over = record.run.is_over
        self.moments = list(moments(puzzle, record.steps))
        self.last = self.moments[-1]
        self.writes = [moment for moment in self.moments if moment.step.kind is Kind.WRITE]
        latest = {moment.step.pos: moment for moment in self.writes}
        self.standing = sorted(m for pos, m in latest.items() if self.last.live[pos] != ".")
        # Candidates kept in cells, or clues lifted for a check, hide the path of the search.
        self.is_plain_search = bool(self.writes) and all(
            m.step.digit != "?" and puzzle[m.step.pos] == "." for m in self.moments[1:]
        )

    def find_lost_success(self) -> Finding | None:
        if self.last.cells == self.answer:
            return Finding("The board was solved, but the run did not end well", self.last)
        for solved, after in zip(self.moments, self.moments[1:]):
            if solved.cells == self.answer:
                change = "undone" if after.step.kind is Kind.UNDO else "changed"
                fact = f"The board was solved, and then {cell_name(after.step.pos)} was {change}"
                return Finding(fact, after, "success is not returned all the way up")
        return None

    def find_changed_clue(self) -> Finding | None:
        for moment in self.moments[1:]:
            pos = moment.step.pos
            if self.puzzle[pos] not in (".", self.last.cells[pos]) and self.last.cells[pos] != "?":
                return Finding(f"It changed the clue in {cell_name(pos)}", moment)
        return None

    def find_stale_digit(self) -> Finding | None:
        """A digit left behind is harmless to a solver that never reads the board again."""
        left_by: dict[int, Moment] = {}
        following = [*(moment.step for moment in self.moments[1:]), *self.record.steps[-1:]]
        for moment, step in zip(self.moments, following):
            if moment.cells == moment.live:
                left_by = {}
                continue
            stale = [pos for pos in range(81) if moment.cells[pos] != moment.live[pos]]
            left_by = {pos: left_by.get(pos, moment) for pos in stale}
            for pos in stale:
                if pos in step.read and pos != step.pos and step.kind is not Kind.UNDO:
                    fact = (
                        f"It went back to {cell_name(left_by[pos].step.pos)} while {cell_name(pos)}"
                        f" still held its trial {moment.cells[pos]}, and then read that cell"
                    )
                    return Finding(fact, left_by[pos], "a digit that led nowhere is not erased")
        return None

    def find_kept_clash(self) -> Finding | None:
        for moment in self.standing:
            pos, digit, age = moment.step.pos, moment.step.digit, self.last.number - moment.number
            is_kept = (age or "." not in moment.live) if self.is_over else age > MANY
            if is_kept and (peers := holders(moment.live, pos, digit)):
                fact = (
                    f"It kept {digit} in {cell_name(pos)}, though {cell_name(peers[0])} already"
                    f" had it, in {listing(units_with(pos, peers[0]))}"
                )
                return Finding(fact, moment)
        return None

    def find_circling(self) -> Finding | None:
        ((live, count),) = Counter(moment.live for moment in self.writes).most_common(1)
        if self.is_over or count <= MANY:
            return None
        again = [moment for moment in self.writes if moment.live == live][1]
        fact = f"It wrote {again.step.digit} in {cell_name(again.step.pos)} again and again"
        return Finding(f"{fact}, with the same digits on trial before it", again)

    def find_skipped_dead_end(self) -> Finding | None:
        written = {moment.step.pos for moment in self.writes}
        for moment in self.standing if self.is_over else []:
            passed = [pos for pos in range(moment.step.pos) if self.last.cells[pos] == "."]
            before = with_cell(moment.live, moment.step.pos, ".")
            if passed and not any(pos in written or digits_that_fit(before, pos) for pos in passed):
                went_on = f"It went on to {cell_name(moment.step.pos)}"
                return Finding(
                    f"{went_on}, past {cell_name(passed[0])}, where no digit fits", moment
                )
        return None

    def find_furthest(self) -> Finding | None:
        """The fullest board on which every digit was right. No true digit was ever added to it."""
        right = [moment for moment in self.moments if self.is_right(moment.live)]
        best = min(right, key=lambda moment: moment.live.count("."))
        later = [moment.step.pos for moment in self.writes if moment.number > best.number]
        if not self.is_over or "." not in best.live:
            return None
        if best is self.last:
            return Finding("Every digit is right, but it stops before the board is full", best)
        pos = later[0] if later and best.live[later[0]] == "." else best.live.index(".")
        digit = self.answer[pos]
        needed = f"the {digit} that {cell_name(pos)} needs"
        fact = f"With every digit so far right, it did not go on to {needed}"
        is_unused = all(moment.step.digit != digit for moment in self.writes)
        return Finding(f"{fact}. It never wrote any {digit}" if is_unused else fact, best)

    def is_right(self, cells: str) -> bool:
        return all(cell in (".", digit) for cell, digit in zip(cells, self.answer))

    def find_stuck(self) -> Finding | None:
        if not self.record.stuck_on:
            return None
        fact = f"After its last step it wrote nothing more, and was on line {self.record.stuck_on}"
        return Finding(fact, self.last)
