"""`sudoku-kata generate`: ordinary puzzles, one a line."""

from __future__ import annotations

import random
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from sudoku_kata import InputError
from sudoku_kata.core.options import whole_number
from sudoku_kata.core.referee import REFEREE
from sudoku_kata.core.runs import Halted
from sudoku_kata.core.terminal import progress, warn
from sudoku_kata.core.worker import Worker
from sudoku_kata.solve.making import FEWEST_REACHED, make_puzzle

SUMMARY = "make puzzles that have one solution, one a line"
EXAMPLES = ["generate 200 --seed 1 > puzzles.txt", "generate --clues 35"]
AHEAD = 50  # puzzles that are asked for at once, so that the worker need not wait for the next


def add_options(parser: ArgumentParser) -> None:
    option = parser.add_argument
    option("count", nargs="?", type=whole_number, default=1, metavar="COUNT", help="default: 1")
    option("--seed", type=whole_number, metavar="N", help="the same seed gives the same puzzles")
    option("--clues", type=whole_number, metavar="N", help="default: none to spare, about 24")


def puzzles(worker: Worker, count: int, seed: int, clues: int | None) -> Iterator[str]:
    """Each has a seed of its own, so a longer run begins with the puzzles of a shorter one."""
    for start in range(0, count, AHEAD):
        numbers = range(start + 1, min(start + AHEAD, count) + 1)
        for number in numbers:
            worker.submit(make_puzzle, f"{seed} {number}", clues)
        for _ in numbers:
            yield worker.receive(worker.time_limit)


def run(args: Namespace) -> int:
    if args.clues is not None and not FEWEST_REACHED <= args.clues <= 81:
        raise InputError(f"--clues {args.clues}: generate can reach {FEWEST_REACHED} to 81 clues")
    seed = random.getrandbits(64) if args.seed is None else args.seed
    made = 0
    with Worker(REFEREE, args.time_limit) as worker, progress(not sys.stdout.isatty()) as tell:
        try:
            for puzzle in puzzles(worker, args.count, seed, args.clues):
                print(puzzle, flush=True)
                made += 1
                tell(f"{made:,} of {args.count:,} made")
        except Halted as halted:
            warn(f"sudoku-kata: puzzle {made + 1:,} was not found: {halted.run.message}")
            return 1
    return 0
