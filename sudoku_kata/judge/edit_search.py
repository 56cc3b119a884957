"""Climb the ladder by small edits, until together they make the file right.

Every single edit is tried first. Then the search goes on from the edits that got furthest.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from sudoku_kata.cases.harness import SolverError
from sudoku_kata.cases.harness.learner_boards import EXAMPLE, GUESSING, HARD, LADDER, PROOF
from sudoku_kata.cases.harness.runs import Halted
from sudoku_kata.cases.harness.worker import Worker
from sudoku_kata.cases.words import full_stop, listing
from sudoku_kata.judge.edits import edits_of
from sudoku_kata.judge.excerpt import Excerpt
from sudoku_kata.judge.script import (
    Edit,
    Script,
    edited,
    edited_and_counted,
    fit_together,
    one_by_one,
    step_counters,
)
from sudoku_kata.judge.still_runs import doing_work, with_marks
from sudoku_kata.judge.trials import HELP, Outcome, Task, marshalled, parts_that_run, try_code

MOST_EDITS = 3
MOST_STEPS = 28_000_000  # about 5 s. Four times as many were seen to mend no more
STEPS_A_CHARACTER = 2  # what compiling a text costs
BATCH = 20  # edits, after which the search looks for a better place to go on from
AHEAD = 3  # trials that are sent at once: more would fill the pipe of a worker that hangs
# The only clock in the search. Steps cannot end a trial that is caught in one long call in C.
BACKSTOP = 3.0  # seconds of CPU time
STEPS_A_LOST_TRIAL = MOST_STEPS // 10

NONE_FOUND = (
    "No edit was found that makes it right. `sudoku-kata trace` shows each step of the run."
)
INCOMPLETE = f"The search was incomplete, since a trial hung or filled the memory. {NONE_FOUND}"
TOO_DEEP = "No edit was tried: the text is nested too deeply."
NO_GUARD = "No edit was tried: only on CPython can a trial be kept from touching your files."


class Mending(NamedTuple):
    edits: list[Edit]  # that together make the file right, if any were found
    why_none: str = NONE_FOUND

    @property
    def lines(self) -> list[int]:
        return sorted({edit.line for edit in self.edits})

    def __str__(self) -> str:
        if not self.edits:
            return self.why_none
        places = [
            f"{'an addition after' if adds_lines else 'a change at'} line {line}"
            for line, adds_lines in sorted({(edit.line, edit.adds_lines) for edit in self.edits})
        ]
        verb = "make it right together" if places[1:] else "makes it right"
        return f"{listing(places).capitalize()} {verb}."


class Branch:
    """Edits that got further than fewer did. Each other edit is to be tried with them."""

    def __init__(
        self, edits: list[Edit], outcome: Outcome, effects: dict[Edit, int], new_lines: set[int]
    ) -> None:
        self.edits, self.outcome, self.tried = edits, outcome, 0
        self.trials = self.each_trial(effects, new_lines)

    def each_trial(self, effects: dict[Edit, int], new_lines: set[int]) -> Iterator[list[Edit]]:
        """What has helped anywhere comes first, and what did harm by itself comes last.

        A second slip often lies on a line that runs only with these edits. So the few edits of such
        lines take turns with all the others, two for one.
        """
        waiting: Counter[tuple[int, bool]] = Counter()
        ranks = {}
        for edit in sorted(effects, key=lambda edit: bool(self.edits and edit.parts)):
            queue = effects[edit], edit.line in new_lines
            waiting[queue] += 1 if edit.line in new_lines else 2
            ranks[edit] = -effects[edit], waiting[queue]
        for edit in sorted(ranks, key=ranks.__getitem__):
            if fit_together([*self.edits, edit]):
                self.tried += 1
                yield [*self.edits, edit]


def unedited_numbers(lines: frozenset[int], edits: list[Edit]) -> set[int]:
    """The numbers that these lines had before the edits added any."""
    added_after = [edit.line for edit in one_by_one(edits) if edit.adds_lines]
    return {line - sum(place < line for place in added_after) for line in lines}


def most_promising(branches: list[Branch]) -> Branch:
    """Single edits first. Then the branches take turns: the further one got, the more it gets."""
    if not branches[0].edits:
        return branches[0]
    ranks: Counter[int] = Counter()  # among those with as many edits
    costs = {}
    for branch in sorted(branches, key=lambda branch: branch.outcome.progress[:2], reverse=True):
        size = len(branch.edits)
        ranks[size] += 1
        costs[branch] = (branch.tried + BATCH) * ranks[size] * size**2
    return min(costs, key=costs.__getitem__)


class Climb:
    def __init__(self, worker: Worker) -> None:
        self.worker, self.excerpt = worker, Excerpt(worker.solver)
        self.script = Script(self.excerpt.text)
        self.counters = step_counters(self.script)
        self.steps_left, self.has_lost_trial = MOST_STEPS, False
        self.tasks = [Task(case.puzzle, case.answer) for case in LADDER]
        self.tasks += [Task(case.puzzle, case.answer, ladders=30) for case in GUESSING + PROOF]
        self.tasks += [
            Task(case.puzzle, case.answer, 30, may_run_long=True) for case in [EXAMPLE, *HARD]
        ]

    def outcomes(self, trials: list[list[Edit]], before: Outcome) -> list[Outcome]:
        """The worker runs one text while the next is compiled."""
        outcomes: list[Outcome] = []
        sent = 0
        while len(outcomes) < len(trials):
            for edits in trials[sent : len(outcomes) + AHEAD]:
                text = edited_and_counted(self.script.source, edits, self.counters)
                self.worker.submit(
                    try_code, marshalled(text), self.tasks, before, len(edits) < 2, limit=BACKSTOP
                )
                self.steps_left -= STEPS_A_CHARACTER * len(text)
                sent += 1
            try:
                outcomes.append(self.worker.receive())
            except Halted:  # that one filled the memory, or hung
                outcomes.append(Outcome(STEPS_A_LOST_TRIAL))
                sent, self.has_lost_trial = len(outcomes), True
            self.steps_left -= outcomes[-1].steps
        return outcomes

    def outcome(self, edits: list[Edit]) -> Outcome:
        return self.outcomes([edits], Outcome(0))[0]

    def is_right(self, outcome: Outcome) -> bool:
        return outcome.progress.solved == len(self.tasks)

    def find(self, puzzle: str, answer: str) -> Mending:
        """The puzzle that it failed joins the others, for a file that passes those."""
        if self.is_right(unedited := self.outcome([])) and answer:
            self.tasks.append(Task(puzzle, answer, ladders=300))
            unedited = self.outcome([])
        if self.is_right(unedited) or self.has_lost_trial:  # most edits would be lost as well
            return self.nothing_found()
        most_trials = MOST_STEPS // (STEPS_A_CHARACTER * len(self.script.source))
        effects = dict.fromkeys(edits_of(self.script, most_trials), 0)
        branches = [Branch([], unedited, effects, set())]
        while branches and self.steps_left > 0:
            branch = most_promising(branches)
            if not (trials := list(islice(branch.trials, BATCH))):
                branches.remove(branch)
            for edits, outcome in zip(trials, self.outcomes(trials, branch.outcome)):
                if self.is_right(outcome):
                    needed = self.without_needless(edits)
                    in_file = list(map(self.excerpt.in_file, needed))
                    # A line that the excerpt lacks may not fit an edit of the indents round it.
                    is_python = marshalled(edited(self.worker.solver.source, in_file))
                    if is_python and self.keeps_the_idea(needed):
                        return Mending(in_file)
                    continue
                if outcome.effect == HELP or not branch.edits:
                    effects[edits[-1]] = outcome.effect
                if outcome.progress > branch.outcome.progress and len(edits) < MOST_EDITS:
                    new_lines = unedited_numbers(outcome.lines, edits) - unedited.lines
                    branches.append(Branch(edits, outcome, effects, new_lines))
        return self.nothing_found()

    def keeps_the_idea(self, edits: list[Edit]) -> bool:
        """What ran before must still run. `changed = False` before a loop of rules is no mend."""
        try:
            return self.parts_to_keep <= self.parts_that_run(edits)
        except Halted:
            self.has_lost_trial = True
            return False

    @cached_property
    def parts_to_keep(self) -> set[int]:
        return self.parts_that_run([]) & doing_work(self.script.source)

    def parts_that_run(self, edits: list[Edit]) -> set[int]:
        tree = with_marks(edited_and_counted(self.script.source, edits, self.counters))
        return self.worker.call(parts_that_run, marshalled(tree), self.tasks, limit=BACKSTOP)

    def nothing_found(self) -> Mending:
        return Mending([], INCOMPLETE if self.has_lost_trial else NONE_FOUND)

    def without_needless(self, edits: list[Edit]) -> list[Edit]:
        """An edit that helped the climb may be no mend at all, and one copy may have been right."""
        parts = one_by_one(edits)
        for needless in [
            *(edit.parts for edit in edits if edit.parts),
            *([part] for part in parts),
        ]:
            fewer = [part for part in parts if part not in needless]
            if self.is_right(self.outcome(fewer)):
                return self.without_needless(fewer)
        return parts


def find_edits(worker: Worker, puzzle: str, answer: str) -> Mending:
    if sys.implementation.name != "cpython":
        return Mending([], NO_GUARD)
    try:
        with worker.muted():
            worker.drop_demo()
            return Climb(worker).find(puzzle, answer)
    except SolverError as error:
        return Mending([], full_stop(f"The search for edits could not go on: {error.cause}"))
    except RecursionError:
        return Mending([], TOO_DEEP)
