"""What went wrong in a run: its facts, and the lines to mend. study/ imports only this."""

from __future__ import annotations

from typing import NamedTuple

from sudoku_kata.cases.harness.runs import Run
from sudoku_kata.cases.harness.worker import Worker
from sudoku_kata.judge.edit_search import Mending, find_edits
from sudoku_kata.judge.facts import Finding, facts_in, find_facts
from sudoku_kata.judge.report import show_facts
from sudoku_kata.output.terminal import progress
from sudoku_kata.solvers.truth import Truth
from sudoku_kata.watching.recorder import Record


class Diagnosis(NamedTuple):
    finding: Finding | None = None
    mending: Mending | None = None


def diagnose(
    worker: Worker, record: Record, puzzle: str, truth: Truth, is_hidden: bool
) -> Diagnosis:
    """From a record at hand, whose steps the finding then counts."""
    finding = None if is_hidden else facts_in(record, worker.solver, puzzle, truth.answer)
    has_failed = truth.has_solution and (finding or truth.shows_wrong(record.run))
    if not has_failed or record.run.has_waited:
        return Diagnosis(finding)
    with progress() as tell:
        tell("trying edits")
        return Diagnosis(finding, find_edits(worker, puzzle, truth.answer))


def show_facts_of(worker: Worker, run: Run, puzzle: str, truth: Truth) -> None:
    finding = None if run.has_waited else find_facts(worker, puzzle, truth.answer)
    show_facts(run, truth.answer, finding)
