"""`sudoku-kata trace`: the naive recursion, or a learner's, as a tree."""

from __future__ import annotations

import sys
from argparse import Namespace

from sudoku_kata.commands.study import is_wrong, outcome, puzzle_to_study, show_puzzle
from sudoku_kata.display.findings import show_finding
from sudoku_kata.display.terminal import say
from sudoku_kata.display.tree import Tree
from sudoku_kata.running.loading import read
from sudoku_kata.running.results import Ending
from sudoku_kata.running.worker import Worker
from sudoku_kata.watching.backtracking import is_naive, watch_board
from sudoku_kata.watching.diagnosis import diagnose_afresh
from sudoku_kata.watching.records import watch
from sudoku_kata.words import plural


def run(args: Namespace) -> int:
    if not (studied := puzzle_to_study(args.source, args.time_limit)):
        return 1
    puzzle, truth = studied
    with Worker(args.solver, args.time_limit) as worker:
        show_puzzle(puzzle)
        tree = Tree(args.limit, by_pos=is_naive(read(args.solver)))
        record = watch(worker, watch_board, puzzle.cells, listener=tree)
        tree.flush()
    if tree.is_full:
        say(f"... the first {plural(args.limit, 'line')}; --limit 0 shows all", "dim")
        sys.stdout.flush()  # the totals may take a while
    if record.run.ending is Ending.CUT:
        with Worker(args.solver, args.time_limit, quiet=True) as worker:
            record = watch(worker, watch_board, puzzle.cells)

    run, counts = record.run, record.counts
    totals = f"{plural(counts['digits'], 'digit')} written, {plural(counts['undos'], 'undo')}"
    if counts["calls"]:
        totals = f"{plural(counts['calls'], 'call')}, {totals}"
    if counts["depth"]:
        totals += f", greatest depth {counts['depth']}"
    print()
    say(f"{outcome(run, truth)}: {totals}" if counts else run.message, "bold")
    if is_wrong(run, truth) and counts:
        say(run.message, "red")
    if is_wrong(run, truth) or (not run.is_over and args.solver != "naive"):
        finding = diagnose_afresh(args.solver, puzzle.cells, truth.answer, args.time_limit)
        show_finding(args.solver, run, finding)
    return 0 if run.ending is Ending.SOLVED else 1
