"""`sudoku-kata trace`: the naive recursion, or a learner's, as text and as a picture."""

import os
import sys
from argparse import ArgumentParser, Namespace
from math import inf
from pathlib import Path

from sudoku_kata.cases.harness.runs import Ending
from sudoku_kata.cases.harness.worker import Worker
from sudoku_kata.cases.words import plural
from sudoku_kata.judge.diagnosis import show_facts_of
from sudoku_kata.options import whole_number
from sudoku_kata.output.pictures import prepare_picture, save_picture
from sudoku_kata.output.terminal import say
from sudoku_kata.reader.cells import Puzzle
from sudoku_kata.solvers.truth import Solvability, Truth
from sudoku_kata.study.puzzle import (
    add_source_and_solver,
    outcome,
    puzzle_to_study,
    show_puzzle,
    worker_to_watch,
)
from sudoku_kata.study.trace_sentences import TraceLines
from sudoku_kata.watching.board_steps import BoardRecorder
from sudoku_kata.watching.hidden_search import HIDDEN, hides_search
from sudoku_kata.watching.naive_steps import NaiveRecorder, is_naive
from sudoku_kata.watching.recorder import Record, watch
from sudoku_kata.watching.search_tree import grow_tree

SUMMARY = "show the naive recursion, or your own, as a tree"
EXAMPLES = ["trace one-screen", "trace every-unit --solver mine.py --plot tree.png"]
STEPS_IN_A_LINE = 170  # at most: a run of clues shares one, and so do their returns


def add_options(parser: ArgumentParser) -> None:
    add_source_and_solver(parser)
    about = "lines to show, 0 for all (default: 20)"
    parser.add_argument("--limit", type=whole_number, default=20, metavar="N", help=about)
    about = "also draw its search tree beside that of the rules: a .png, .svg or .pdf"
    parser.add_argument("--plot", type=Path, metavar="FILE", help=about)


def print_steps(worker: Worker, puzzle: str, limit: int) -> Record:
    """The first steps, and the record of the whole run."""
    by_pos = is_naive(worker)
    recorder, lines = NaiveRecorder if by_pos else BoardRecorder, TraceLines(puzzle, limit, by_pos)
    record = watch(worker, recorder, puzzle, limit * STEPS_IN_A_LINE or inf, lines)
    lines.flush()
    if lines.is_full:
        say(f"... the first {plural(limit, 'line')}; --limit 0 shows all", "dim")
        sys.stdout.flush()  # the totals may take a while
    with worker.muted():
        return watch(worker, recorder, puzzle) if record.run.ending is Ending.CUT else record


def print_totals(record: Record, truth: Truth, is_hidden: bool) -> None:
    run, counts = record.run, record.counts
    totals = [plural(counts["calls"], "call")] if counts["calls"] else []
    if not is_hidden:
        totals += [f"{plural(counts['digits'], 'digit')} written", plural(counts["undos"], "undo")]
    if counts["depth"]:
        totals.append(f"greatest depth {counts['depth']}")
    print()
    if not counts:  # the process was lost, and its counts with it
        say(run.message, "bold")
        return
    say(f"{outcome(run, truth)}: {', '.join(totals) or 'no recursive call was seen'}", "bold")


def plot_trees(worker: Worker, puzzle: Puzzle, truth: Truth, is_hidden: bool, path: Path) -> None:
    from sudoku_kata.study.tree_plot import Panel, draw

    tree = None if is_hidden else grow_tree(worker, puzzle.cells)
    with Worker("rules", worker.time_limit) as rules:
        panels = [
            Panel(os.path.basename(worker.name), tree),
            Panel("rules", grow_tree(rules, puzzle.cells)),
        ]
    save_picture(lambda: draw(puzzle.name, panels, truth.solvability is not Solvability.NONE), path)
    say(f"Wrote {path}")


def run(args: Namespace) -> int:
    if args.plot:
        prepare_picture(args.plot, [args.source, args.solver])
    if not (studied := puzzle_to_study(args.source, args.time_limit)):
        return 1
    puzzle, truth = studied
    with worker_to_watch(args.solver, args.time_limit) as worker:
        show_puzzle(puzzle)
        if is_hidden := hides_search(worker):
            say(HIDDEN, hang="")
            record = watch(worker, BoardRecorder, puzzle.cells)
        else:
            record = print_steps(worker, puzzle.cells, args.limit)
        print_totals(record, truth, is_hidden)
        if truth.shows_wrong(record.run) or (not record.run.has_ended and args.solver != "naive"):
            if record.run.has_ended and record.counts:
                say(record.run.message, "red")
            show_facts_of(worker, record.run, puzzle.cells, truth)
        if args.plot:
            plot_trees(worker, puzzle, truth, is_hidden, args.plot)
    return 0 if record.run.ending is Ending.SOLVED else 1
