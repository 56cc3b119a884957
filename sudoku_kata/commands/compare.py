"""`sudoku-kata compare`: how much faster, and why."""

from __future__ import annotations

from argparse import Namespace
from contextlib import ExitStack

from sudoku_kata.boards import Puzzle
from sudoku_kata.cases import CASES
from sudoku_kata.display.comparison import Comparison, labels_of
from sudoku_kata.display.comparison_tables import show_comparison
from sudoku_kata.display.exports import print_csv, print_json
from sudoku_kata.display.pictures import prepare_picture, save_picture
from sudoku_kata.display.terminal import progress, say, warn
from sudoku_kata.reader.sources import input_is_piped, puzzles_from
from sudoku_kata.running import jobs
from sudoku_kata.running.loading import BUILT_IN
from sudoku_kata.running.referee import REFEREE, truth_of
from sudoku_kata.running.timing import Contestant, Entry, take_turns
from sudoku_kata.running.worker import GRACE, Worker
from sudoku_kata.watching.counting import count_work
from sudoku_kata.watching.visibility import hides_search

LADDER = [
    "nearly-full",
    "leetcode-example",
    "hidden-single-2",
    "locked-candidates-3",
    "guess-1",
    "inkala-2012",
    "anti-backtracking",
]
NOISE = "The host was too noisy to trust these ratios: rounds differed by half or more."


def solvers_asked_for(args: Namespace) -> list[str]:
    if args.by_rule:
        return ["rules"]
    ours = list(BUILT_IN) if args.all else ["naive", "rules"]
    return list(dict.fromkeys(ours + args.solver))


def measure(args: Namespace, puzzles: list[Puzzle], stack: ExitStack) -> Comparison:
    solvers = solvers_asked_for(args)
    workers = {solver: stack.enter_context(Worker(solver, args.time_limit)) for solver in solvers}
    if args.by_rule:
        rules = workers["rules"].call(jobs.rule_names, limit=args.time_limit + GRACE)
        contestants = {rule: Contestant(workers["rules"], n) for n, rule in enumerate(rules, 1)}
        labels = {rule: label_of_rule(rule, rules) for rule in rules}
    else:
        contestants = {solver: Contestant(worker) for solver, worker in workers.items()}
        labels = labels_of(solvers)
    with Worker(REFEREE, args.time_limit) as referee:
        entries = [Entry(puzzle, truth_of(referee, puzzle.cells), {}) for puzzle in puzzles]
    with progress() as tell:
        take_turns(entries, contestants, tell)
        off_board = {solver for solver in solvers if hides_search(solver, args.time_limit)}
        for puzzle, _, timings in entries:
            tell(f"counting: {puzzle.name}")
            for name, timing in timings.items():
                if not timing.failure:
                    timing.counts = count_work(contestants[name], puzzle.cells)
                if name in off_board:
                    del timing.counts["digits"]
    base = [*labels][-1] if args.by_rule else "rules"
    return Comparison(entries, labels, base, args.time_limit, off_board)


def label_of_rule(rule: str, rules: list[str]) -> str:
    words = rule.replace("_", " ")
    return words if rule == rules[0] else f"+ {words}"


def is_solved(entry: Entry) -> bool:
    """One solver that runs out of time is a result of the comparison, not a failure."""
    timings = entry.timings.values()
    is_finished = any(not timing.failure for timing in timings)
    return is_finished and not entry.truth.message and not any(t.is_wrong for t in timings)


def run(args: Namespace) -> int:
    if args.plot:
        prepare_picture(args.plot)
    puzzles = [Puzzle(name, CASES[name].puzzle) for name in LADDER]
    if args.sources or input_is_piped():
        # Read first: a table is shown only at the end, and a damaged file should not cost the wait.
        puzzles = list(puzzles_from(args.sources, warn))
    with ExitStack() as stack:
        comparison = measure(args, puzzles, stack)
    tell = warn if args.json or args.csv else say
    if args.json:
        print_json(comparison)
    elif args.csv:
        print_csv(comparison)
    else:
        show_comparison(comparison, args.by_rule)
    if comparison.is_noisy() and not args.json:
        tell(NOISE)
    if args.plot and comparison.timed():
        from sudoku_kata.display.times_plot import draw

        save_picture(lambda: draw(comparison), args.plot)
        tell(f"Wrote {args.plot}")
    elif args.plot:
        tell("No puzzle could be timed, so there is no plot.")
    return 0 if all(map(is_solved, comparison.entries)) else 1
