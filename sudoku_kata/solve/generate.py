"""`sudoku-kata generate`: ordinary puzzles, or those of one grade."""

from __future__ import annotations

import itertools
import random
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from time import monotonic

from sudoku_kata.cases import boxed
from sudoku_kata.cases.harness import InputError
from sudoku_kata.cases.harness.runs import Halted, timeout
from sudoku_kata.cases.harness.worker import Worker
from sudoku_kata.cases.words import listing
from sudoku_kata.options import whole_number
from sudoku_kata.output.terminal import console, progress, warn
from sudoku_kata.solve.new_puzzle import FEWEST_REACHED, grade_of, make_puzzle
from sudoku_kata.solvers.by_name import rule_names
from sudoku_kata.solvers.truth import REFEREE

SUMMARY = "make puzzles that have one solution"
EXAMPLES = ["generate 200 --seed 1 > puzzles.txt", "generate 6 --needs naked_pair --format grid"]
AHEAD = 50  # puzzles that are asked for in advance, so that the worker need not wait


def add_options(parser: ArgumentParser) -> None:
    option = parser.add_argument
    option("count", nargs="?", type=whole_number, default=1, metavar="COUNT", help="default: 1")
    option("--seed", type=whole_number, metavar="N", help="the same seed gives the same puzzles")
    option("--clues", type=whole_number, metavar="N", help="default: none to spare, about 24")
    option("--needs", metavar="RULE", help="their hardest step: a name in RULES, or guess")
    option("--format", choices=["line", "grid"], default="line", help="default: line")


def puzzles(maker: Worker, seed: int, clues: int | None) -> Iterator[str]:
    """Each has a seed of its own, so a longer run begins with the puzzles of a shorter one."""
    for number in itertools.count(1):
        maker.submit(make_puzzle, f"{seed} {number}", clues)
        if number >= AHEAD:
            yield maker.receive()


def of_grade(
    made: Iterator[str], grade: str, grader: Worker, tell: Callable[[str], None]
) -> Iterator[str]:
    grades = [*grader.call(rule_names), "guess"]
    if grade not in grades:
        raise InputError(f"--needs {grade}: the hardest step is {listing(grades, ' or ')}")
    found, deadline = 0, monotonic() + grader.time_limit
    for tried, puzzle in enumerate(made, 1):
        if grader.call(grade_of, puzzle) == grade:
            yield puzzle
            found, deadline = found + 1, monotonic() + grader.time_limit
        elif monotonic() > deadline:
            raise Halted(timeout(grader.time_limit))
        tell(f"{found:,} found among {tried:,}")


def run(args: Namespace) -> int:
    if args.clues is not None and not FEWEST_REACHED <= args.clues <= 81:
        raise InputError(f"--clues {args.clues}: generate can reach {FEWEST_REACHED} to 81 clues")
    seed = random.getrandbits(64) if args.seed is None else args.seed
    number, grade = 0, f" (needs: {args.needs.replace('_', ' ')})" if args.needs else ""
    with ExitStack() as stack:
        made = puzzles(stack.enter_context(Worker(REFEREE, args.time_limit)), seed, args.clues)
        tell = stack.enter_context(progress(bool(args.needs) or not console().is_terminal))
        if args.needs:
            grader = stack.enter_context(Worker("rules", args.time_limit))
            made = of_grade(made, args.needs, grader, tell)
        try:
            for number, puzzle in enumerate(itertools.islice(made, args.count), 1):
                if args.format == "grid":
                    rows = boxed([cell + " " for cell in puzzle])
                    print(f"Puzzle {number}{grade}", *rows, "", sep="\n", flush=True)
                else:
                    print(puzzle, flush=True)
                tell(f"{number:,} of {args.count:,} made")
        except Halted as halted:
            found = f"found {number:,} of {args.count:,}"
            warn(f"sudoku-kata: {found}; the next was not found: {halted.run.message}")
            return 1
    return 0
