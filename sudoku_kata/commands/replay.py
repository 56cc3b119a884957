"""`sudoku-kata replay`: record two solvers, write one HTML file, and open it."""

from __future__ import annotations

import os
import sys
import webbrowser
from argparse import Namespace
from pathlib import Path

from sudoku_kata import InputError
from sudoku_kata.commands.study import is_wrong, puzzle_to_study
from sudoku_kata.display.findings import in_one_line
from sudoku_kata.display.replay_page import build_page
from sudoku_kata.display.saving import save
from sudoku_kata.display.terminal import say
from sudoku_kata.running.results import Ending, Verdict
from sudoku_kata.running.worker import Worker
from sudoku_kata.watching.backtracking import MOST_STEPS, watch_board
from sudoku_kata.watching.deducing import watch_rules
from sudoku_kata.watching.diagnosis import diagnose
from sudoku_kata.watching.records import keep_steps
from sudoku_kata.words import plural, printable

SIGNATURE = b'<meta name="generator" content="sudoku-kata">'
MOST_RULE_STEPS = 6_000  # with the other side's cap, this keeps the page under 3 MB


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


def run(args: Namespace) -> int:
    if not (studied := puzzle_to_study(args.source, args.time_limit)):
        return 1
    (puzzle, truth), path = studied, Path(args.output)
    refuse_to_overwrite(path)
    with Worker(args.solver, args.time_limit) as worker:
        left = keep_steps(worker, watch_board, puzzle.cells, MOST_STEPS)
    with Worker("rules", args.time_limit) as worker:
        right = keep_steps(worker, watch_rules, puzzle.cells, 1 + MOST_RULE_STEPS)
    finding = diagnose(puzzle.cells, truth.answer, left)
    solvable = truth.verdict is not Verdict.NONE
    save(build_page(puzzle, solvable, args.solver, left, finding, right).encode(), path)
    print(f"Wrote {printable(str(path))}")
    for solver, record, found in (args.solver, left, finding), ("rules", right, None):
        if not record.run.is_over:
            limit = "its cap" if record.run.ending is Ending.CUT else "the time limit"
            steps = plural(sum(step.kind != "start" for step in record.steps), "step")
            say(f"The recording of {solver} stops at {limit}, after {steps}.")
        if is_wrong(record.run, truth) or found:
            say(f"{solver}: {in_one_line(record.run, found)}", "red")
    if has_browser():
        webbrowser.open(path.resolve().as_uri())
    if not solvable:
        say("The puzzle has no solution.", "red")
    late = right.run.ending is Ending.TIMEOUT and left.run.ending is not Ending.SOLVED
    wrong = finding or is_wrong(left.run, truth) or is_wrong(right.run, truth)
    return 1 if late or wrong or not solvable else 0
