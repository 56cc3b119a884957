"""`sudoku-kata replay`: record two solvers, write one HTML file, and open it."""

from __future__ import annotations

import os
import sys
import webbrowser
from argparse import Namespace
from pathlib import Path

from sudoku_kata import InputError
from sudoku_kata.commands.study import is_wrong, puzzle_to_study
from sudoku_kata.display.findings import in_one_line, mend_in_one_line
from sudoku_kata.display.replay_page import Replay, build_page
from sudoku_kata.display.saving import save
from sudoku_kata.display.terminal import progress, say
from sudoku_kata.running.loading import BUILT_IN
from sudoku_kata.running.mending.search import find_mend
from sudoku_kata.running.results import CUT_SHORT, Ending, Verdict
from sudoku_kata.running.worker import Worker
from sudoku_kata.watching.backtracking import MOST_STEPS, watch_board
from sudoku_kata.watching.deducing import RuleKind, watch_rules
from sudoku_kata.watching.diagnosis import diagnose
from sudoku_kata.watching.records import Record, keep_steps
from sudoku_kata.watching.steps import Detail
from sudoku_kata.watching.visibility import HIDDEN, hides_search
from sudoku_kata.words import plural, printable

SIGNATURE = b'<meta name="generator" content="sudoku-kata">'
MOST_RULE_STEPS = 6_000
MOST_BYTES = 3_000_000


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


def small_page(replay: Replay) -> tuple[Replay, bytes]:
    """The caps on steps mostly suffice, but a learner's calls may all have other arguments."""
    page = build_page(replay)
    while len(page) >= MOST_BYTES and replay.left.steps:
        steps = replay.left.steps[: len(replay.left.steps) * 2 // 3]
        replay = replay._replace(left=replay.left._replace(run=CUT_SHORT, steps=steps))
        page = build_page(replay)
    return replay, page


def say_if_unfinished(solver: str, record: Record) -> None:
    if not record.run.is_over:
        limit = "its cap" if record.run.ending is Ending.CUT else "the time limit"
        steps = plural(sum(step.kind is not RuleKind.START for step in record.steps), "step")
        say(f"The recording of {solver} stops at {limit}, after {steps}.")


def run(args: Namespace) -> int:
    if not (studied := puzzle_to_study(args.source, args.time_limit)):
        return 1
    (puzzle, truth), path = studied, Path(args.output)
    refuse_to_overwrite(path)
    with Worker(args.solver, args.time_limit) as worker:
        detail = Detail.CALLS | Detail.READS
        left = keep_steps(worker, watch_board, puzzle.cells, detail, most=MOST_STEPS)
    with Worker("rules", args.time_limit) as worker:
        right = keep_steps(worker, watch_rules, puzzle.cells, most=1 + MOST_RULE_STEPS)
    is_hidden = hides_search(args.solver, args.time_limit)
    finding = None if is_hidden else diagnose(puzzle.cells, truth.answer, left)
    solvable = truth.verdict is not Verdict.NONE
    is_left_wrong = finding or is_wrong(left.run, truth)
    mend = None
    if is_left_wrong and truth.has_solution and args.solver not in BUILT_IN:
        with progress() as tell:
            mend = find_mend(args.solver, puzzle.cells, args.time_limit, tell)
    if mend and finding:
        finding = finding._replace(slip="")
    replay, page = small_page(
        Replay(puzzle, solvable, args.solver, left, is_hidden, finding, mend, right)
    )
    save(page, path)

    print(f"Wrote {printable(str(path))}")
    if is_hidden:
        say(HIDDEN, hang="")
    say_if_unfinished(args.solver, replay.left)
    say_if_unfinished("rules", right)
    if is_left_wrong:
        say(f"{args.solver}: {in_one_line(left.run, finding)}", "red")
    if mend:
        say(mend_in_one_line(args.solver, mend), "bold")
    if is_wrong(right.run, truth):
        say(f"rules: {right.run.message}", "red")
    if not solvable:
        say("The puzzle has no solution.", "red")
    if has_browser():
        webbrowser.open(path.resolve().as_uri())
    is_late = right.run.ending is Ending.TIMEOUT and left.run.ending is not Ending.SOLVED
    return 1 if is_late or is_left_wrong or is_wrong(right.run, truth) or not solvable else 0
