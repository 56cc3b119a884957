"""`sudoku-kata solve`: a verdict, and if possible an answer, for each puzzle."""

from __future__ import annotations

import json
import os
import sys
from argparse import Namespace
from contextlib import ExitStack
from typing import NamedTuple

from rich.text import Text

from sudoku_kata import jobs
from sudoku_kata.boards import DIGITS, Puzzle, draw, to_board
from sudoku_kata.judge import BUILT_IN, Attempt
from sudoku_kata.sources import puzzles_from
from sudoku_kata.terminal import (
    duration,
    is_fancy,
    plural,
    printable,
    progress,
    say,
    short,
    show,
    warn,
)
from sudoku_kata.worker import Crashed, OutOfTime, Worker


class Outcome(NamedTuple):
    verdict: str  # unique, several, conflict, none, timeout or wrong
    attempt: Attempt


def solve(puzzle: str, referee: Worker, worker: Worker) -> Outcome:
    """The referee runs the rule-first solver for the verdict. The worker runs the chosen one."""
    try:
        truth = referee.call(jobs.classify, puzzle)
        if truth.verdict == "conflict":
            return Outcome("conflict", Attempt(0, fault=truth.message))
        attempt = worker.call(jobs.attempt, worker.solver, puzzle, truth.answer)
    except OutOfTime as error:
        return Outcome("timeout", Attempt(worker.time_limit, fault=str(error)))
    except Crashed as error:
        return Outcome("wrong", Attempt(0, fault=f"wrong answer: {error}"))
    if truth.verdict == "none":
        return Outcome("none", Attempt(attempt.seconds, fault=truth.message))
    if attempt.fault:
        return Outcome("wrong", attempt._replace(fault=f"wrong answer: {attempt.fault}"))
    return Outcome(truth.verdict, attempt)


def print_grid(puzzle: Puzzle, attempt: Attempt, solver: str) -> None:
    if attempt.fault:
        say(f"{short(puzzle.name)}: {printable(attempt.fault)}", "red")
        for line in attempt.picture.splitlines():
            print(printable(line))
        return
    solver = short(os.path.basename(solver), 18)
    say(f"{short(puzzle.name)}: solved by {solver} in {duration(attempt.seconds)}", "green")
    grid = draw([cell + " " for cell in attempt.cells])
    if not is_fancy(sys.stdout):
        print(grid)
        return
    text = Text(grid)
    offsets = [offset for offset, character in enumerate(grid) if character in DIGITS]
    for offset, clue in zip(offsets, puzzle.cells):
        text.stylize("cyan" if clue == "." else "bold", offset, offset + 1)
    show(text)


def as_json(outcome: Outcome) -> str:
    if outcome.attempt.fault:
        return json.dumps({"verdict": outcome.verdict, "message": outcome.attempt.fault})
    return json.dumps(to_board(outcome.attempt.cells), separators=(",", ":"))


def run(args: Namespace) -> int:
    solved = unsolved = corner_sum = 0
    typing = "-" in args.sources and sys.stdin is not None and sys.stdin.isatty()
    with ExitStack() as stack:
        referee = worker = stack.enter_context(Worker(args.solver, args.time_limit))
        if args.solver not in BUILT_IN:  # a learner's code must not touch the verdict
            referee = stack.enter_context(Worker("rules", args.time_limit))
        for puzzle in stack.enter_context(progress(puzzles_from(args.sources), not typing)):
            outcome = solve(puzzle.cells, referee, worker)
            attempt = outcome.attempt
            if args.format == "line":
                print(attempt.cells or printable(attempt.fault))
            elif args.format == "json":
                print(as_json(outcome))
            else:
                if solved or unsolved:
                    print()
                print_grid(puzzle, attempt, args.solver)
            sys.stdout.flush()
            if outcome.verdict == "several":
                warn(f"{short(puzzle.name)}: this is one of several solutions")
            if attempt.fault:
                unsolved += 1
            else:
                solved += 1
                corner_sum += int(attempt.cells[:3])
    if args.euler and args.format == "json":
        print(corner_sum)
    elif args.euler:
        missing = f" ({unsolved:,} unsolved)" if unsolved else ""
        gap = "\n" if args.format == "grid" else ""
        solutions = plural(solved, "solution")
        print(f"{gap}Top-left numbers of {solutions}{missing} add up to {corner_sum}")
    return 1 if unsolved else 0
