"""Try one edit after another, and spend as little as can be on each that fails."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from itertools import chain
from math import inf
from time import monotonic

from sudoku_kata import InputError
from sudoku_kata.boards import SMALL
from sudoku_kata.cases import ORDINARY, Case
from sudoku_kata.running.loading import read
from sudoku_kata.running.mending.edits import edits_of, lines_bypassed, with_neighbours
from sudoku_kata.running.mending.script import Edit, without_demo
from sudoku_kata.running.mending.trials import Outcome, Task, lines_run, try_text
from sudoku_kata.running.worker import Halted, Worker

WORKERS = 2
REHEARSAL_BLANKS = 28  # enough to need backtracking, and few enough to take a millisecond
LEAST_PATIENCE = 0.004  # seconds for the first rehearsal, on top of a few times the file's own need
MOST_PATIENCE = 0.2  # for any rehearsal: it doubles with each one that is solved
FULL_PATIENCE = 0.5  # for the first full puzzle; it doubles too
ON_PROBATION = 5  # full puzzles, after which an edit may take all the time that is left
MORE_PATIENCE = 8  # times as much, each time that the edits which ran long have another turn
TRACING_PATIENCE = 0.05
LAST_MOMENT = 0.1  # seconds for a trial to stop by itself, before it is killed
HANG = 0.5  # seconds beyond its patience, after which a trial that cannot be interrupted is killed

# The control: if the file passes our trials as it is, they can prove nothing of an edit.
NO_EDIT = Edit(0, 0, "", line=0)

Tell = Callable[[str], None]  # shows progress


def rehearsal(case: Case, number: int) -> str:
    """The puzzle with most blanks filled in. Those that stay lie elsewhere for each number."""
    blanks = [pos for pos in range(81) if case.puzzle[pos] == "."]
    staying = (blanks * 2)[7 * number % len(blanks) :][:REHEARSAL_BLANKS]
    return "".join("." if pos in staying else case.answer[pos] for pos in range(81))


class Search:
    """An edit first meets small rehearsals, and only then the judge's full puzzles."""

    def __init__(self, workers: list[Worker], failed_puzzle: str, deadline: float, tell: Tell):
        self.workers, self.deadline, self.tell = workers, deadline, tell
        self.source = read(workers[0].solver).source
        self.solver_part = without_demo(self.source)  # a demo would run again in every trial
        full = [case for case in ORDINARY if case.puzzle.count(".") > REHEARSAL_BLANKS]
        self.rehearsals = [case.puzzle for case in SMALL + ORDINARY if case not in full]
        self.rehearsals += [rehearsal(case, number) for number, case in enumerate(full)]
        self.full_puzzles = list(dict.fromkeys([failed_puzzle, *(case.puzzle for case in full)]))
        self.quick_test: Task | None = None
        self.ran_long: list[Edit] = []
        self.tried, self.leniency = 0, 1
        task = Task(self.rehearsals[0], MOST_PATIENCE)
        unedited = self.run(workers[0], self.solver_part, [task], HANG)
        self.first_patience = LEAST_PATIENCE + (0 if unedited.ran_long else 3 * unedited.seconds)

    def find(self) -> Edit | None:
        """An edit that ran long may only be slow, so it has another turn, with more patience."""
        likely = self.lines_that_run()
        groups = likely, set(range(self.source.count("\n") + 2)) - likely
        edits: Iterable[Edit] = chain(
            [NO_EDIT], *(edits_of(self.solver_part, lines) for lines in groups)
        )
        while edits:
            if mend := self.try_each(edits, may_look_behind=True):
                return None if mend is NO_EDIT else mend
            edits, self.ran_long = self.ran_long, []
            self.leniency *= MORE_PATIENCE
        return None

    def lines_that_run(self) -> set[int]:
        """And those near them: a line may be missing, or be cut off by the slip."""
        puzzles = self.full_puzzles[:1] + self.rehearsals[: len(SMALL)]
        tasks = [Task(puzzle, TRACING_PATIENCE) for puzzle in puzzles]
        try:
            limit = max(LAST_MOMENT, min(HANG, self.time_left()))
            lines = self.workers[0].call(lines_run, self.solver_part, tasks, limit=limit)
        except Halted:
            return set()
        return with_neighbours(lines)

    def try_each(self, edits: Iterable[Edit], may_look_behind: bool = False) -> Edit | None:
        for edit in edits:
            if self.time_left() < LAST_MOMENT:
                break
            self.tried += 1
            self.tell(f"{self.workers[0].solver}: trying edit {self.tried:,}")
            if self.fails_at_once(edit) or not self.passes_rehearsals(edit):
                continue
            # An edit that works by going round some lines is second best to one of those lines.
            bypassed = lines_bypassed(self.solver_part, edit) if may_look_behind else set()
            if bypassed and (mend := self.try_each(edits_of(self.solver_part, bypassed))):
                return mend
            if self.passes_probation(edit) and self.passes_the_rest(edit):
                return edit
        return None

    def fails_at_once(self, edit: Edit) -> bool:
        """A slip that only a full puzzle shows would cost each useless edit all the rehearsals."""
        if not self.quick_test:
            return False
        outcome = self.run(
            self.workers[0], edit.applied_to(self.solver_part), [self.quick_test], HANG
        )
        return not outcome.solved and not outcome.ran_long

    def passes_rehearsals(self, edit: Edit) -> bool:
        most = max(self.first_patience, MOST_PATIENCE)
        patiences = [min(self.first_patience * 2**n, most) for n in range(len(self.rehearsals))]
        return self.passes(edit, self.solver_part, self.rehearsals, patiences)

    def passes_probation(self, edit: Edit) -> bool:
        patiences = [FULL_PATIENCE * 2**n for n in range(ON_PROBATION)]
        return self.passes(edit, self.source, self.full_puzzles, patiences)

    def passes(self, edit: Edit, source: str, puzzles: list[str], patiences: list[float]) -> bool:
        tasks = [Task(puzzle, self.leniency * most) for puzzle, most in zip(puzzles, patiences)]
        limit = HANG + self.leniency * max(patiences)
        outcome = self.run(self.workers[0], edit.applied_to(source), tasks, limit)
        if outcome.solved < len(tasks):
            bring_forward(puzzles, tasks[outcome.solved].puzzle)
        if outcome.ran_long:
            self.ran_long.append(edit)
        elif puzzles is self.full_puzzles and outcome.solved < len(tasks):
            is_quick = outcome.seconds < MOST_PATIENCE / 3
            self.quick_test = (
                Task(puzzles[0], LEAST_PATIENCE + 3 * outcome.seconds) if is_quick else None
            )
        return outcome.solved == len(tasks)

    def passes_the_rest(self, edit: Edit) -> bool:
        """The other full puzzles take most of the search's time, so the workers share them."""
        tasks = [Task(puzzle, inf) for puzzle in self.full_puzzles[ON_PROBATION:]]
        shares = [tasks[start :: len(self.workers)] for start in range(len(self.workers))]
        for worker, share in zip(self.workers, shares):
            self.submit(worker, edit.applied_to(self.source), share, inf)
        outcomes = [self.outcome_of(worker, inf) for worker in self.workers]
        for share, outcome in zip(shares, outcomes):
            if outcome.solved < len(share):
                bring_forward(self.full_puzzles, share[outcome.solved].puzzle)
                return False
        return True

    def run(self, worker: Worker, source: str, tasks: list[Task], limit: float) -> Outcome:
        self.submit(worker, source, tasks, limit)
        return self.outcome_of(worker, limit)

    def submit(self, worker: Worker, source: str, tasks: list[Task], limit: float) -> None:
        if not worker.process:
            worker.start()  # before the time that is left is told
        worker.submit(try_text, source, tasks, min(limit, self.time_left()) - LAST_MOMENT)

    def outcome_of(self, worker: Worker, limit: float) -> Outcome:
        try:
            outcome: Outcome = worker.receive(max(LAST_MOMENT, min(limit, self.time_left())))
        except Halted:  # it filled the memory, or hung beyond the reach of an interrupt
            return Outcome(solved=0)
        return outcome

    def time_left(self) -> float:
        return self.deadline - monotonic()


def bring_forward(puzzles: list[str], refuting: str) -> None:
    """The puzzle that refuted this edit is the likeliest to refute the next."""
    puzzles.remove(refuting)
    puzzles.insert(0, refuting)


def find_mend(solver: str, failed_puzzle: str, time_limit: float, tell: Tell) -> Edit | None:
    deadline = monotonic() + time_limit
    workers = [Worker(solver, time_limit, quiet=True) for _ in range(WORKERS)]
    try:
        return Search(workers, failed_puzzle, deadline, tell).find()
    except InputError:  # the file loaded a moment ago, but not this time
        return None
    finally:
        for worker in workers:
            worker.stop()
