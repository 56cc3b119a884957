"""Try one edit after another, and spend as little as can be on each that fails."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress
from time import monotonic
from typing import NamedTuple

from sudoku_kata import InputError
from sudoku_kata.catalog import ORDINARY, SMALL, Case
from sudoku_kata.running.loading import read
from sudoku_kata.running.mending.edits import edits_of
from sudoku_kata.running.mending.script import Edit, without_demo
from sudoku_kata.running.mending.trials import Outcome, Task, lines_run, try_text
from sudoku_kata.running.worker import Halted, Worker

REHEARSAL_BLANKS = 28  # enough to need backtracking, and few enough to take a millisecond
LEAST_PATIENCE = 0.004  # seconds for the first rehearsal, on top of a few times the file's own need
MOST_PATIENCE = 0.2  # for any rehearsal: it doubles with each one that is solved
FULL_PATIENCE = 0.5  # for the first full puzzle
HANG = 1.0  # seconds after which a trial that cannot be interrupted is killed
# If time runs out on a slow solver, so many full puzzles with no failure are proof enough,
# unless the next one had already taken so long that it may never end.
ENOUGH_SOLVED, SUSPECT_SECONDS = 15, 3.0


class Mend(NamedTuple):
    edit: Edit
    untried: int = 0  # the boards that there was no time for


def rehearsal(case: Case, number: int) -> str:
    """The puzzle with most blanks filled in. Those that stay lie elsewhere for each number."""
    blanks = [pos for pos in range(81) if case.puzzle[pos] == "."]
    staying = (blanks * 2)[7 * number % len(blanks) :][:REHEARSAL_BLANKS]
    return "".join("." if pos in staying else case.answer[pos] for pos in range(81))


class Search:
    """An edit first meets small rehearsals, and only then the judge's full puzzles."""

    def __init__(self, worker: Worker, failed_puzzle: str, deadline: float) -> None:
        self.worker, self.deadline = worker, deadline
        self.source = read(worker.solver).source
        self.solver_part = without_demo(self.source)  # a demo would run again in every trial
        full = [case for case in ORDINARY if case.puzzle.count(".") > REHEARSAL_BLANKS]
        self.rehearsals = [case.puzzle for case in SMALL + ORDINARY if case not in full]
        self.rehearsals += [rehearsal(case, number) for number, case in enumerate(full)]
        self.proofs = list(dict.fromkeys([failed_puzzle, *(case.puzzle for case in full)]))
        self.own_need = 0.0

    def time_left(self) -> float:
        return self.deadline - monotonic()

    def run(self, source: str, tasks: list[Task], limit: float) -> Outcome:
        limit = min(limit, self.time_left())
        try:
            return self.worker.call(try_text, source, tasks, limit - 0.05, limit=max(limit, 0.01))
        except Halted:  # it filled the memory, or hung beyond the reach of an interrupt
            return Outcome(0)

    def first_edits(self) -> Iterable[Edit]:
        """Run the file as it is, to learn what it needs and which of its lines matter."""
        outcome = self.run(self.solver_part, [Task(self.rehearsals[0], MOST_PATIENCE)], HANG)
        self.own_need = 0 if outcome.ran_long else outcome.seconds
        tasks = [Task(puzzle, 0.05) for puzzle in [self.proofs[0], *self.rehearsals[:4]]]
        try:
            limit = max(0.01, min(HANG, self.time_left()))
            lines = self.worker.call(lines_run, self.solver_part, tasks, limit=limit)
        except Halted:
            lines = set(range(self.source.count("\n") + 2))
        return edits_of(self.solver_part, lines)

    def rehearse(self, edit: Edit, leniency: float) -> Outcome:
        first = LEAST_PATIENCE + 3 * self.own_need
        tasks = [
            Task(puzzle, leniency * min(first * 2**number, max(first, MOST_PATIENCE)))
            for number, puzzle in enumerate(self.rehearsals)
        ]
        outcome = self.run(edit.applied_to(self.solver_part), tasks, leniency * HANG)
        bring_forward(self.rehearsals, outcome)
        return outcome

    def prove(self, edit: Edit, leniency: float) -> Outcome:
        tasks = [Task(puzzle, self.time_left()) for puzzle in self.proofs]
        for number in range(ENOUGH_SOLVED // 3):
            tasks[number] = Task(self.proofs[number], leniency * FULL_PATIENCE * 2**number)
        outcome = self.run(edit.applied_to(self.source), tasks, self.time_left())
        bring_forward(self.proofs, outcome)
        return outcome

    def find(self, tell: Callable[[str], None]) -> Mend | None:
        """An edit that ran long may only be slow, so it has another turn, with more patience."""
        edits, leniency, tried = self.first_edits(), 1, 0
        while edits:
            ran_long = []
            for edit in edits:
                if self.time_left() < 0.1:
                    return None
                tried += 1
                tell(f"looking for the line to mend in {self.worker.solver}: edit {tried:,}")
                outcome = self.rehearse(edit, leniency)
                if outcome.solved == len(self.rehearsals):
                    outcome = self.prove(edit, leniency)
                    if self.is_proof(outcome):
                        return Mend(edit, len(self.proofs) - outcome.solved)
                if outcome.ran_long:
                    ran_long.append(edit)
            edits, leniency = ran_long, leniency * 8
        return None

    def is_proof(self, outcome: Outcome) -> bool:
        is_only_slow = outcome.ran_long and outcome.seconds < SUSPECT_SECONDS
        return outcome.solved >= (ENOUGH_SOLVED if is_only_slow else len(self.proofs))


def bring_forward(puzzles: list[str], outcome: Outcome) -> None:
    """The puzzle that refuted this edit is the likeliest to refute the next."""
    if outcome.solved < len(puzzles):
        puzzles.insert(0, puzzles.pop(outcome.solved))


def find_mend(
    solver: str, failed_puzzle: str, time_limit: float, tell: Callable[[str], None]
) -> Mend | None:
    deadline = monotonic() + time_limit
    with suppress(InputError), Worker(solver, time_limit, quiet=True) as worker:
        return Search(worker, failed_puzzle, deadline).find(tell)
    return None
