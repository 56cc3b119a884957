"""`sudoku-kata replay`: record two solvers, write one HTML file, and open it."""

import os
import sys
import webbrowser
from argparse import ArgumentParser, Namespace
from pathlib import Path

from sudoku_kata.cases.harness import InputError
from sudoku_kata.cases.harness.runs import Ending
from sudoku_kata.cases.harness.worker import Worker
from sudoku_kata.judge.diagnosis import diagnose
from sudoku_kata.output.saving import refuse_if_input, save
from sudoku_kata.output.terminal import say
from sudoku_kata.solvers.truth import Solvability, Truth
from sudoku_kata.study.puzzle import add_source_and_solver, puzzle_to_study, worker_to_watch
from sudoku_kata.study.replay_page import Side, build_page, notes_on
from sudoku_kata.watching.board_steps import MOST_STEPS, StepKind
from sudoku_kata.watching.hidden_search import hides_search
from sudoku_kata.watching.naive_steps import NaiveRecorder, is_naive
from sudoku_kata.watching.recorder import CUT_SHORT, watch
from sudoku_kata.watching.rule_steps import RulesRecorder
from sudoku_kata.watching.waiting_calls import CallsRecorder

SUMMARY = "replay two solvers side by side in a browser"
EXAMPLES = ["replay leetcode-example", "replay needs-undo --solver mine.py -o mine.html"]
SIGNATURE = b'<meta name="generator" content="sudoku-kata">'
MOST_RULE_STEPS = 6_000
MOST_BYTES = 3_000_000


def add_options(parser: ArgumentParser) -> None:
    add_source_and_solver(parser)
    about = "default: replay.html"
    parser.add_argument(
        "-o", "--output", type=Path, default="replay.html", metavar="FILE", help=about
    )


def refuse_to_overwrite(path: Path) -> None:
    """An earlier replay may go, but no file of the user's own."""
    if path.is_file() and path.stat().st_size:
        with path.open("rb") as file:
            if SIGNATURE not in file.read(1024):
                raise InputError(f"{path}: this file is not a replay; choose another with -o")


def has_browser() -> bool:
    """Without a screen, webbrowser would take over the terminal with a text browser."""
    screen = any(map(os.environ.get, ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY")))
    return screen or sys.platform in ("win32", "darwin")


def record_search(worker: Worker, puzzle: str, truth: Truth) -> Side:
    by_pos, is_hidden = is_naive(worker), hides_search(worker)
    record = watch(worker, NaiveRecorder if by_pos else CallsRecorder, puzzle, MOST_STEPS)
    # Of a hidden search only the end is shown: its writes are no search.
    steps = [step for step in record.steps if not (is_hidden and step.changes_board)]
    end = steps.pop() if steps and steps[-1].kind is StepKind.END and not is_hidden else None
    diagnosis = diagnose(worker, record, puzzle, truth, is_hidden)
    has_failed = bool(diagnosis.finding) or truth.shows_wrong(record.run)
    return Side(worker.solver, record.run, steps, has_failed, by_pos, is_hidden, diagnosis, end)


def record_rules(worker: Worker, puzzle: str, truth: Truth) -> Side:
    run, _, steps, *_ = watch(worker, RulesRecorder, puzzle, 1 + MOST_RULE_STEPS)
    start = steps[0].after.marks if steps else [""] * 81
    return Side(worker.solver, run, steps[1:], truth.shows_wrong(run), opening_marks=start)


def run(args: Namespace) -> int:
    refuse_to_overwrite(args.output)
    refuse_if_input(args.output, [args.source, args.solver])
    if not (studied := puzzle_to_study(args.source, args.time_limit)):
        return 1
    puzzle, truth = studied
    with worker_to_watch(args.solver, args.time_limit) as worker:
        left = record_search(worker, puzzle.cells, truth)
    with Worker("rules", args.time_limit) as worker:
        right = record_rules(worker, puzzle.cells, truth)
    # The caps on steps mostly suffice, but a learner's calls may all have other arguments.
    while len(page := build_page(puzzle, truth, left, right)) >= MOST_BYTES and left.steps:
        left = left._replace(run=CUT_SHORT, end=None, steps=left.steps[: len(left.steps) * 2 // 3])
    save(page, args.output)

    say(f"Wrote {args.output}")
    for side in left, right:
        if notes := notes_on(side):
            say(f"{side.solver.name}: {' '.join(notes)}", "red" if side.has_failed else "")
    if truth.solvability is Solvability.NONE:
        say("The puzzle has no solution.", "red")
    if has_browser():
        webbrowser.open(args.output.resolve().as_uri())
    is_late = right.run.ending is Ending.TIMEOUT and left.run.ending is not Ending.SOLVED
    has_failed = is_late or left.has_failed or right.has_failed
    return 1 if has_failed or truth.solvability is Solvability.NONE else 0
