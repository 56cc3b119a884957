"""`sudoku-kata trace`: the naive recursion, or a learner's, as text and as a picture."""

from __future__ import annotations

import os
import sys
from argparse import Namespace

from sudoku_kata.boards import Puzzle
from sudoku_kata.commands.study import is_wrong, outcome, puzzle_to_study, show_puzzle
from sudoku_kata.display.findings import headline, show_finding
from sudoku_kata.display.pictures import prepare_picture, save_picture
from sudoku_kata.display.terminal import say
from sudoku_kata.display.trace_lines import TraceLines
from sudoku_kata.running.loading import read
from sudoku_kata.running.results import Ending, Truth, Verdict
from sudoku_kata.running.worker import Worker
from sudoku_kata.watching.backtracking import watch_board
from sudoku_kata.watching.diagnosis import diagnose_afresh
from sudoku_kata.watching.naive import is_naive
from sudoku_kata.watching.records import Record, watch
from sudoku_kata.watching.search_tree import grow_tree
from sudoku_kata.watching.steps import Detail
from sudoku_kata.watching.visibility import HIDDEN, hides_search
from sudoku_kata.words import plural


def print_steps(args: Namespace, worker: Worker, puzzle: Puzzle) -> Record:
    """The first steps, and the record of the whole run."""
    by_pos = is_naive(read(args.solver))
    lines = TraceLines(puzzle.cells, args.limit, by_pos)
    detail = Detail.CALLS if by_pos else Detail.NONE
    record = watch(worker, watch_board, puzzle.cells, detail, listener=lines)
    lines.flush()
    if lines.is_full:
        say(f"... the first {plural(args.limit, 'line')}; --limit 0 shows all", "dim")
        sys.stdout.flush()  # the totals may take a while
    if record.run.ending is not Ending.CUT:
        return record
    with Worker(args.solver, args.time_limit, quiet=True) as counter:
        return watch(counter, watch_board, puzzle.cells)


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


def plot_trees(args: Namespace, puzzle: Puzzle, truth: Truth, is_hidden: bool) -> None:
    from sudoku_kata.display.tree_plot import Panel, draw

    tree = None if is_hidden else grow_tree(args.solver, puzzle.cells, args.time_limit)
    panels = [
        Panel(os.path.basename(args.solver), tree),
        Panel("rules", grow_tree("rules", puzzle.cells, args.time_limit)),
    ]
    save_picture(lambda: draw(puzzle.name, panels, truth.verdict is not Verdict.NONE), args.plot)
    say(f"Wrote {args.plot}")


def run(args: Namespace) -> int:
    if args.plot:
        prepare_picture(args.plot)
    if not (studied := puzzle_to_study(args.source, args.time_limit)):
        return 1
    puzzle, truth = studied
    with Worker(args.solver, args.time_limit) as worker:
        show_puzzle(puzzle)
        if is_hidden := hides_search(args.solver, args.time_limit):
            say(HIDDEN, hang="")
            record = watch(worker, watch_board, puzzle.cells)
        else:
            record = print_steps(args, worker, puzzle)
    print_totals(record, truth, is_hidden)
    if is_wrong(record.run, truth) or (not record.run.is_over and args.solver != "naive"):
        finding = diagnose_afresh(args.solver, puzzle.cells, truth.answer, args.time_limit)
        if record.run.is_over and record.counts:
            say(headline(record.run, finding), "red")
        show_finding(record.run, finding)
    if args.plot:
        plot_trees(args, puzzle, truth, is_hidden)
    return 0 if record.run.ending is Ending.SOLVED else 1
