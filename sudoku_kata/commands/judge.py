"""`sudoku-kata judge`: rule on learners' files, and show where a wrong one first went wrong."""

from __future__ import annotations

import json
import os
from argparse import Namespace
from enum import Enum
from pathlib import Path
from typing import NamedTuple

from sudoku_kata import InputError
from sudoku_kata.boards import Puzzle
from sudoku_kata.catalog import CASES, Case
from sudoku_kata.display.findings import in_one_line, show_finding, show_trace_command
from sudoku_kata.display.tables import show_table
from sudoku_kata.display.terminal import progress, say
from sudoku_kata.running import jobs
from sudoku_kata.running.loading import BUILT_IN
from sudoku_kata.running.results import Ending, Run
from sudoku_kata.running.worker import Worker
from sudoku_kata.watching.diagnosis import Finding, diagnose_afresh
from sudoku_kata.words import duration, listing, printable

SLOW = 3.0  # seconds on a hard board
SMALL = [CASES[name] for name in ("warm-up", "one-screen", "needs-undo", "every-unit")]
HARD = [CASES[name] for name in ("leetcode-slow", "seventeen-clues", "anti-backtracking")]
MIDDLE = sorted(
    (c for c in CASES.values() if c.verdict == "unique" and c.naive == "quick" and c not in SMALL),
    key=lambda case: case.puzzle.count("."),
)
SECOND_LOOKS = 8  # further boards to try, where the first that fails shows no slip


class Ruling(Enum):
    PASS = "pass"
    SLOW = "slow"
    WRONG = "wrong"
    BROKEN = "broken"


class Judgement(NamedTuple):
    ruling: Ruling
    message: str
    runs: dict[Case, Run]  # of a wrong file, the one that shows it; else those of the hard boards
    finding: Finding | None = None


def files_in(path: str) -> list[str]:
    if not os.path.exists(path):
        raise InputError(f"{path}: no such file or folder")
    if not os.path.isdir(path):
        return [os.path.join(".", path) if path in BUILT_IN else path]
    found = (file for file in sorted(Path(path).rglob("*.py")) if file.is_file())
    visible = [str(f) for f in found if not any(p[0] == "." for p in f.relative_to(path).parts)]
    if not visible:
        raise InputError(f"{path}: this folder holds no .py file")
    return visible


def judge(file: str, time_limit: float, quiet: bool) -> Judgement:
    try:
        with Worker(file, time_limit, quiet) as worker:
            error = find_error(worker)
            if error and not may_be_slowness(error):
                return error
            timed = time_hard_boards(worker)
            return error if error and timed.ruling is Ruling.PASS else timed
    except InputError as error:
        return Judgement(Ruling.BROKEN, str(error).removeprefix(file).lstrip(":, "), {})


def may_be_slowness(error: Judgement) -> bool:
    """Time ran out on a full-sized puzzle, while the search went on and showed no slip."""
    ((case, run),) = error.runs.items()
    return not run.is_over and not error.finding and case.puzzle.count(".") > 40


def wrong(worker: Worker, case: Case, run: Run) -> Judgement:
    is_later = case is not SMALL[0]
    finding = diagnose_afresh(worker.solver, case.puzzle, case.answer, worker.time_limit, is_later)
    message = f"on {case.name}, {in_one_line(run, finding)}"
    return Judgement(Ruling.WRONG, message, {case: run}, finding)


def find_error(worker: Worker) -> Judgement | None:
    """On the smallest board that shows the slip, or else the smallest that fails."""
    errors: list[Judgement] = []
    for case in SMALL + MIDDLE:
        if (run := worker.run(jobs.solve, case.puzzle)).ending is Ending.SOLVED:
            continue
        error = wrong(worker, case, run)
        if error.finding and error.finding.slip:
            return error
        errors.append(error)
        if not (error.finding and error.finding.moment) or not run.is_over or errors[SECOND_LOOKS:]:
            break
    return errors[0] if errors else None


def time_hard_boards(worker: Worker) -> Judgement:
    runs: dict[Case, Run] = {}
    slow: list[Case] = []
    for case in HARD:
        limit = min(worker.time_limit, SLOW) if slow else worker.time_limit  # no need to wait twice
        run = runs[case] = worker.run(jobs.solve, case.puzzle, limit=limit)
        if run.is_over and run.ending is not Ending.SOLVED:
            return wrong(worker, case, run)
        if run.seconds > SLOW or not run.is_over:
            slow.append(case)
    if not slow:
        times = listing(f"{time_text(run)} on {case.name}" for case, run in runs.items())
        return Judgement(Ruling.PASS, f"right on every board; it took {times}", runs)
    too_much = f"{slow[0].name} is too much for it ({time_text(runs[slow[0]])})"
    advice = "Read variants/fewest.py next: it fills the cell with the fewest candidates first."
    message = f"right on every board that it finished, but {too_much}. {advice}"
    return Judgement(Ruling.SLOW, message, runs)


def time_text(run: Run) -> str:
    if run.is_over and run.ending is not Ending.SOLVED:
        return "wrong"
    return duration(run.seconds) if run.is_over else f"over {run.seconds:g} s"


def show_one(file: str, judgement: Judgement, time_limit: float) -> None:
    ruling, message, runs, finding = judgement
    if ruling is Ruling.WRONG:
        ((case, run),) = runs.items()
        say(f"{file}: wrong. On {case.name}, {run.message}", "red")
        show_finding(file, run, finding)
        if not finding or finding.moment:
            show_trace_command(file, Puzzle(case.name, case.puzzle), finding)
        return
    style = {Ruling.PASS: "green", Ruling.SLOW: "yellow", Ruling.BROKEN: "red"}[ruling]
    say(f"{file}: {ruling.value}. {message[0].upper()}{message[1:]}", style)
    if runs:
        ours = ["rules", "fewest", "bitboard"]
        rows = [[case.name, time_text(run)] for case, run in runs.items()]
        for solver in ours:
            with Worker(solver, time_limit) as worker:
                for row, case in zip(rows, runs):
                    row.append(time_text(worker.run(jobs.solve_warm, case.puzzle, 0)))
        print()
        show_table(["", "yours", *ours], rows, spare=["bitboard", "rules"])


def run(args: Namespace) -> int:
    files = list(dict.fromkeys(file for path in args.paths for file in files_in(path)))
    judgements = {}
    for file in files:
        with progress() as tell:
            tell(f"judging {file}")
            judgements[file] = judge(file, args.time_limit, quiet=len(files) > 1)
    rows = [[file, found.ruling.value, found.message] for file, found in judgements.items()]
    heads = ["file", "verdict", "message"]
    if args.json:
        print(json.dumps([dict(zip(heads, row)) for row in rows], indent=2))
    elif len(files) > 1:
        show_table(heads, [list(map(printable, row)) for row in rows])
        say("Judge one file by itself to see the board, or its times beside ours.", "dim")
    else:
        show_one(files[0], judgements[files[0]], args.time_limit)
    return 0 if all(j.ruling in (Ruling.PASS, Ruling.SLOW) for j in judgements.values()) else 1
