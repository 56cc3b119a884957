"""Where a failed run left the true path for good. What was seen is fact; the slip is only likely.

Each `find_` function looks for one kind of slip, and the first that finds one has the say.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from sudoku_kata.boards import (
    DIGITS,
    UNITS,
    cell_name,
    digits_that_fit,
    holders,
    units_with,
    with_cell,
)
from sudoku_kata.running.results import Ending
from sudoku_kata.running.worker import Worker
from sudoku_kata.watching.backtracking import MOST_STEPS, watch_board
from sudoku_kata.watching.records import Record, keep_steps
from sudoku_kata.watching.steps import Detail, Kind, Step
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
    slip: str = ""  # none where the record does not decide
    moment: Moment | None = None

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
        places = "look for a class attribute, a global or a default argument"
        slip = f"state is left from the previous case; {places}"
        return Finding("A fresh load of the file solves this board", slip)
    return diagnose(puzzle, answer, record)


def diagnose(puzzle: str, answer: str, record: Record) -> Finding | None:
    """Nothing for a run that solved its board, or one that seems to be searching still."""
    if record.run.ending is Ending.SOLVED or not answer:
        return None
    story = Story(puzzle, answer, record)
    if len(story.moments) == 1:
        return never_wrote(record)
    finders = [story.find_lost_success]
    if record.run.ending is not Ending.FAULT:
        finders += [story.find_changed_clue]
        if story.is_plain_search:
            finders += [story.find_stale_digit, story.find_kept_clash, story.find_circling]
            finders += [story.find_skipped_dead_end, story.find_passed_over, story.find_kept_error]
        finders += [story.find_stuck]
    return next(filter(None, (find() for find in finders)), None)


def never_wrote(record: Record) -> Finding | None:
    fact, run = "It never wrote a digit to the board", record.run
    if run.ending is Ending.UNSOLVED:
        return Finding(f"{fact}: it found none to write, or it wrote to a copy")
    if run.ending is Ending.TIMEOUT:
        line = f", and was on line {record.stuck_on}" if record.stuck_on else ""
        return Finding(f"While it was watched, it wrote no digit to the board{line}")
    return Finding(fact) if "RecursionError" in run.message else None


def moments(puzzle: str, steps: list[Step]) -> Iterator[Moment]:
    cells, lives = puzzle, [puzzle]  # lives[n]: the board with the first n digits on trial
    yield Moment(0, Step(Kind.END), cells, puzzle)
    for number, step in enumerate(steps, 1):
        if step.kind in (Kind.WRITE, Kind.UNDO):
            del lives[step.depth + 1 :]
            cells = with_cell(cells, step.pos, step.digit if step.kind == Kind.WRITE else ".")
            if step.kind == Kind.WRITE:
                lives.append(with_cell(lives[-1], step.pos, step.digit))
            yield Moment(number, step, cells, lives[-1])


class Story:
    def __init__(self, puzzle: str, answer: str, record: Record) -> None:
        self.puzzle, self.answer, self.record = puzzle, answer, record
        self.is_over = record.run.is_over
        self.has_raised = record.run.message.startswith("raised")
        self.moments = list(moments(puzzle, record.steps))
        self.last = self.moments[-1]
        self.writes = [moment for moment in self.moments if moment.step.kind == Kind.WRITE]
        latest = {moment.step.pos: moment for moment in self.writes}
        self.standing = sorted(m for pos, m in latest.items() if self.last.live[pos] != ".")
        # Candidates kept in cells, or clues lifted for a check, hide the path of the search.
        self.is_plain_search = bool(self.writes) and all(
            m.step.digit != "?" and puzzle[m.step.pos] == "." for m in self.moments[1:]
        )

    def is_right(self, cells: str) -> bool:
        return all(cell in (".", digit) for cell, digit in zip(cells, self.answer))

    def find_lost_success(self) -> Finding | None:
        for solved, after in zip(self.moments, [*self.moments[1:], None]):
            if solved.cells == self.answer and after and self.last.cells != self.answer:
                change = "undone" if after.step.kind == Kind.UNDO else "changed"
                fact = f"The board was solved, and then {cell_name(after.step.pos)} was {change}"
                slip = "success is not returned, by the base case or after a recursive call"
                return Finding(fact, slip, after)
        if self.last.cells == self.answer and (not self.is_over or self.has_raised):
            slip = "it goes on once the board is full: see the base case, or the loop's end"
            return Finding("The board was solved by then", slip, self.last)
        return None

    def find_changed_clue(self) -> Finding | None:
        for moment in self.moments[1:]:
            pos = moment.step.pos
            if self.puzzle[pos] not in (".", self.last.cells[pos]) and self.last.cells[pos] != "?":
                slip = "it writes or undoes in a cell that is not the blank that it is trying"
                return Finding(f"It changed the clue in {cell_name(pos)}", slip, moment)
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
                if pos in step.read and pos != step.pos and step.kind != Kind.UNDO:
                    fact = (
                        f"It went back to {cell_name(left_by[pos].step.pos)} while {cell_name(pos)}"
                        f" still held its trial {moment.cells[pos]}, and then read that cell"
                    )
                    slip = "a missing undo: a digit that led nowhere must be erased"
                    return Finding(fact, slip, left_by[pos])
        return None

    def find_kept_clash(self) -> Finding | None:
        for moment in self.standing:
            pos, digit, age = moment.step.pos, moment.step.digit, self.last.number - moment.number
            is_kept = (age or "." not in moment.live) if self.is_over else age > MANY
            if is_kept and (peers := holders(moment.live, pos, digit)):
                units = [unit for unit in units_with(pos) if set(UNITS[unit]) & set(peers)]
                fact = (
                    f"It kept {digit} in {cell_name(pos)}, though {cell_name(peers[0])} already"
                    f" had it, in {listing(units_with(pos, peers[0]))}"
                )
                kinds = listing(unit.split()[0] for unit in units)
                slip = f"its check of the {kinds} is missing or wrong"
                return Finding(fact, slip, moment)
        return None

    def find_circling(self) -> Finding | None:
        ((live, count),) = Counter(moment.live for moment in self.writes).most_common(1)
        if self.is_over or count <= MANY:
            return None
        again = [moment for moment in self.writes if moment.live == live][1]
        fact = (
            f"It wrote {again.step.digit} in {cell_name(again.step.pos)} again and again,"
            " with the same digits on trial before it"
        )
        return Finding(fact, "it goes round in circles, and retries what has already failed", again)

    def find_skipped_dead_end(self) -> Finding | None:
        written = {moment.step.pos for moment in self.writes}
        for moment in self.standing if self.is_over else []:
            passed = [pos for pos in range(moment.step.pos) if self.last.cells[pos] == "."]
            before = with_cell(moment.live, moment.step.pos, ".")
            if passed and not any(pos in written or digits_that_fit(before, pos) for pos in passed):
                fact = (
                    f"It went on to {cell_name(moment.step.pos)}, past {cell_name(passed[0])},"
                    " which it could not fill"
                )
                slip = "a cell in which no digit fits does not make it return False and back up"
                return Finding(fact, slip, moment)
        return None

    def find_passed_over(self) -> Finding | None:
        """Look at how it left the fullest board on which every digit was right."""
        right = (
            m for m in reversed(self.moments) if m.step.kind != Kind.UNDO and self.is_right(m.live)
        )
        best = min(right, key=lambda moment: moment.live.count("."))
        depth = self.puzzle.count(".") - best.live.count(".")
        later = [m for m in self.moments if m.number > best.number]
        leaving = next((moment for moment in later if moment.step.depth < depth), None)
        if "." not in best.live or not (leaving or (self.is_over and self.last.live == best.live)):
            return None
        moment = leaving or self.last
        tried = later[0].step.pos if later and later[0] is not leaving else None
        # Only a solver that checks after it writes ever puts all nine digits into one cell.
        writes_first = len({m.step.digit for m in self.writes if m.step.pos == best.step.pos}) == 9
        if leaving and tried is None and writes_first:
            fact = (
                f"{cell_name(best.step.pos)} needed {best.step.digit} and nothing forbade it,"
                " but your solver took it back at once"
            )
            slip = "its check refuses a digit that fits; made after the write, it may see the digit"
            return Finding(fact, f"{slip} itself", moment)
        blanks = [pos for pos in range(81) if best.live[pos] == "."]
        if tried is None and best.live.endswith(self.puzzle[blanks[0] :]):
            tried = blanks[0]  # it has gone in reading order so far
        if not later and all(len(digits_that_fit(best.live, pos)) > 1 for pos in blanks):
            fact = "Every digit is right, but it stops before the board is full"
            return Finding(fact, "no cell is forced any more, and it has no way to guess", moment)
        return self.passed_over(tried, moment, "backed up" if leaving else "stopped")

    def passed_over(self, pos: int | None, moment: Moment, action: str) -> Finding:
        slip = "its check refuses a digit that fits, or a loop or base case ends too soon"
        if pos is None:
            return Finding(f"Every digit on trial was right, yet it {action}", slip, moment)
        digit = self.answer[pos]
        fact = (
            f"With every digit so far right, {cell_name(pos)} needed {digit} and nothing forbade"
            f" it, but your solver {action} without writing it there"
        )
        never_written = set(DIGITS) - {m.step.digit for m in self.writes}
        if digit in never_written and len(self.writes) >= 8:
            fact += f". It never wrote the digit {digit} anywhere"
        if never_written == {digit}:
            slip = f"its loop over the digits leaves out {digit}"
        for unit in units_with(pos):
            # If a unit remembers a digit, the first write of it there is also the last.
            near = [m for m in self.moments if m.step.digit == digit and m.step.pos in UNITS[unit]]
            if [m.step.kind for m in near] == [Kind.WRITE, Kind.UNDO] and near[
                1
            ].number < moment.number:
                fact += f". It had written and erased {digit} in {cell_name(near[0].step.pos)}"
                slip = f"something may still remember that {digit}; or {slip}"
                break
        return Finding(fact, slip, moment)

    def find_kept_error(self) -> Finding | None:
        for moment in self.standing if self.is_over else []:
            pos, digit = moment.step.pos, moment.step.digit
            if digit != self.answer[pos]:
                fact = f"It never took back the {digit} in {cell_name(pos)}, which leads nowhere"
                erases = any(moment.step.kind == Kind.UNDO for moment in self.moments)
                if not erases and self.record.steps[-1].read:  # or else stale digits do no harm
                    fact += ", and it erased no digit"
                return Finding(fact, "", moment)
        return None

    def find_stuck(self) -> Finding | None:
        if not self.record.stuck_on:
            return None
        fact = f"After this step it wrote nothing more, and was on line {self.record.stuck_on}"
        return Finding(fact, "a loop that goes on with nothing left to do", self.last)
