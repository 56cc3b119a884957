"""`sudoku-kata compare`: how much faster, and why."""

import json
import os
import stat
import sys
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack
from pathlib import Path

from sudoku_kata.cases import SOLVER_FILES
from sudoku_kata.cases.harness.timing import IN_DOUBT
from sudoku_kata.cases.harness.worker import Worker
from sudoku_kata.compare.summary import MOST_LISTED, Data, figures_of, ratios_in_doubt, sum_up
from sudoku_kata.compare.tables import show_comparison
from sudoku_kata.compare.timing import Entry, Timing, take_turns
from sudoku_kata.options import SOURCE
from sudoku_kata.output.pictures import prepare_picture, save_picture
from sudoku_kata.output.terminal import print_csv, progress, say, short, warn
from sudoku_kata.reader.sources import puzzles_from
from sudoku_kata.solvers.by_name import rule_names, worker_for, worker_with_first_rules
from sudoku_kata.solvers.truth import truths_of
from sudoku_kata.watching.counts import count_work
from sudoku_kata.watching.hidden_search import hides_search

SUMMARY = "time the solvers; with no source, on built-in puzzles"
EXAMPLES = [
    "compare",
    "compare built-in --json",
    "compare puzzles.txt --all --plot times.png",
    "compare puzzles.txt --no-naive --solver before.py",
]
BUILT_IN = [
    "nearly-full",
    "leetcode-example",
    "hidden-single-2",
    "locked-candidates-3",
    "guess-1",
    "inkala-2012",
    "leetcode-slow",
    "anti-backtracking",
]


def add_options(parser: ArgumentParser) -> None:
    option, export = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
    option("sources", nargs="*", metavar="SOURCE", help=f"built-in, {SOURCE}")
    option("--solver", action="append", default=[], help="add one, or a file; can be repeated")
    option("--all", action="store_true", help="add sets, fewest and bitboard")
    option("--no-naive", action="store_true", help="leave naive out, as when you time an edit")
    option("--by-rule", action="store_true", help="switch the rules on one at a time")
    option("--plot", type=Path, metavar="FILE", help="also draw a .png, .svg or .pdf")
    export("--json", action="store_true", help="print the data as JSON")
    export("--csv", action="store_true", help="print a row for each puzzle and solver")


def sources_of(args: Namespace) -> list[str]:
    """A pipe or a file on stdin is the source. A terminal and the null device are none."""
    has_input = sys.stdin and not stat.S_ISCHR(os.fstat(sys.stdin.fileno()).st_mode)
    sources: list[str] = []
    for source in args.sources or ["-" if has_input else "built-in"]:
        sources += BUILT_IN if source == "built-in" and not os.path.isfile(source) else [source]
    return sources


def contestants_of(args: Namespace) -> dict[str, Worker]:
    if args.by_rule:
        with worker_for("rules", args.time_limit) as worker:
            rules = enumerate(worker.call(rule_names), 1)
        return {rule: worker_with_first_rules(count, args.time_limit) for count, rule in rules}
    solvers = [*(SOLVER_FILES if args.all else ["naive", "rules"]), *args.solver]
    if args.no_naive:
        solvers.remove("naive")
    return {solver: worker_for(solver, args.time_limit) for solver in solvers}


def labels_of(names: list[str], by_rule: bool) -> dict[str, str]:
    """A file goes by its name, or by its path where names are alike."""
    if by_rule:
        return {name: ("+ " if n else "") + name.replace("_", " ") for n, name in enumerate(names)}
    ends = [Path(name).name for name in names]
    return {name: end if ends.count(end) == 1 else name for name, end in zip(names, ends)}


def measure(entries: list[Entry], contestants: dict[str, Worker]) -> list[str]:
    """Fill in the times and the counts. Give the solvers whose search does not show."""
    with progress() as tell:
        take_turns(entries, contestants, tell)
        off_board = [name for name, worker in contestants.items() if hides_search(worker)]
        for puzzle, _, timings in entries:
            tell(f"counting: {puzzle.name}")
            for name, timing in timings.items():
                if not timing.failure:
                    timing.counts = count_work(contestants[name], puzzle.cells)
                if name in off_board:
                    del timing.counts["digits"]
    return off_board


def print_rows(comparison: Data, names: list[str]) -> None:
    rows = []
    for puzzle in comparison["puzzles"]:
        for name in names:
            figures = puzzle["solvers"].get(name, {"status": "not run"})
            rows.append(puzzle | {"solver": name} | figures)
    print_csv(rows, ["name", "verdict", "solver", *figures_of(Timing([0]))])


def is_solved(puzzle: Data) -> bool:
    """One solver that runs out of time is a result of the comparison, not a failure."""
    statuses = [figures["status"] for figures in puzzle["solvers"].values()]
    return "finished" in statuses and "wrong" not in statuses and not puzzle["message"]


def run(args: Namespace) -> int:
    if args.by_rule and (args.solver or args.all):
        args.refuse("--by-rule times the rule-first solver alone: leave out --solver and --all")
    if args.plot:
        prepare_picture(args.plot, args.sources + args.solver)
    # Read first: a table is shown only at the end, and a damaged file should not cost the wait.
    puzzles = list(puzzles_from(sources_of(args), warn))
    truths = truths_of([puzzle.cells for puzzle in puzzles], args.time_limit)
    entries = [Entry(puzzle, truth, {}) for puzzle, truth in zip(puzzles, truths)]
    contestants = contestants_of(args)
    with ExitStack() as stack:
        for worker in contestants.values():
            stack.enter_context(worker)
        off_board = measure(entries, contestants)
    names = list(contestants)
    comparison = sum_up(entries, names, names[-1] if args.by_rule else "rules", args.time_limit)
    labels, tell = labels_of(names, args.by_rule), warn if args.json or args.csv else say
    if args.json:
        print(json.dumps(comparison, indent=2))
    elif args.csv:
        print_rows(comparison, names)
    else:
        show_comparison(comparison, labels, args.by_rule)
    shows_digits = args.json or args.csv or len(puzzles) <= MOST_LISTED
    for name in off_board if shows_digits else []:
        tell(f"The search of {labels[name]} does not show on the board: its digits are unknown.")
    listed = [] if args.by_rule else comparison["puzzles"]
    if (doubted := ratios_in_doubt(listed, comparison["summary"])) and not args.json:
        tell(IN_DOUBT.format(", ".join(map(short, doubted))))
    if args.plot and comparison["summary"]:
        from sudoku_kata.compare.plot import draw

        save_picture(lambda: draw(comparison, labels), args.plot)
        tell(f"Wrote {args.plot}")
    elif args.plot:
        tell("No puzzle could be timed, so there is no plot.")
    return 0 if all(map(is_solved, comparison["puzzles"])) else 1
