"""The command line: arguments in, an exit code out."""

from __future__ import annotations

import argparse
import errno
import io
import os
import re
import signal
import sys
from collections.abc import Sequence
from pathlib import Path
from types import ModuleType

from sudoku_kata import InputError
from sudoku_kata.commands import compare, explain, generate, judge, replay, solve, trace
from sudoku_kata.display.findings import APPEND, TRACE_LINES
from sudoku_kata.display.terminal import warn
from sudoku_kata.running.clone import ignored_files
from sudoku_kata.words import listing

EXAMPLES = {
    "solve": ["solve leetcode-example", "solve puzzles.txt --format line"],
    "judge": ["judge mine.py", "judge mine.py --fix", "judge class/ --csv"],
    "compare": ["compare", "compare puzzles.txt --all --plot times.png"],
    "generate": ["generate 200 --seed 1 > puzzles.txt", "generate --clues 35"],
    "trace": ["trace one-screen", "trace every-unit --solver mine.py --plot tree.png"],
    "explain": ["explain needs-naked-pair --candidates", "explain puzzle.txt --limit 1"],
    "replay": ["replay leetcode-example", "replay needs-undo --solver mine.py -o mine.html"],
}
SOURCE = "a file, - for piped input, a puzzle typed as 81 cells, or a case's name"
EXIT_CODES = "exit codes: 0 all solved or right, 1 some not, 2 bad input or usage"


def seconds(text: str) -> float:
    if not 0 < float(text) <= 86_400:
        raise argparse.ArgumentTypeError(f"{text} is not above 0 and at most 86400 seconds")
    return float(text)


def whole_number(text: str) -> int:
    if int(text) < 0:
        raise argparse.ArgumentTypeError(f"{text} is below 0")
    return int(text)


def watchable(solver: str) -> str:
    if solver in ("rules", "bitboard"):
        raise argparse.ArgumentTypeError(f"{solver} does not search on the board; try explain")
    return solver


def epilog(examples: list[str]) -> str:
    commands = "".join(f"  sudoku-kata {line}\n" for line in examples)
    return f"examples:\n{commands}\n{EXIT_CODES}"


def layout(prog: str) -> argparse.HelpFormatter:
    return argparse.RawDescriptionHelpFormatter(prog, width=79)


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="sudoku-kata",
        description="Solve Sudoku by plain backtracking or by rules, and see how each one works.",
        epilog=epilog([lines[0] for lines in EXAMPLES.values()]),
        formatter_class=layout,
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    commands = parser.add_subparsers(dest="command", title="commands", metavar="COMMAND")

    def command(module: ModuleType, summary: str) -> argparse.ArgumentParser:
        name = module.__name__.split(".")[-1]
        sub = commands.add_parser(
            name,
            help=summary,
            description=f"{summary[0].upper()}{summary[1:]}.",
            epilog=epilog(EXAMPLES[name]),
            formatter_class=layout,
            allow_abbrev=False,
        )
        sub.set_defaults(run=module.run, refuse=sub.error)
        about = "give up on a puzzle after this long (default: 10)"
        sub.add_argument("--time-limit", type=seconds, default=10.0, metavar="SECONDS", help=about)
        return sub

    option = command(solve, "solve puzzles").add_argument
    option("sources", nargs="*", metavar="SOURCE", help=SOURCE)
    option(
        "--solver", default="bitboard", help="naive, rules, fewest, bitboard (default) or a file"
    )
    option("--format", choices=["grid", "line", "json"], default="grid", help="default: grid")
    option("--euler", action="store_true", help="end with the sum that Project Euler 96 asks for")

    sub = command(judge, "judge your own solver, and find the line to mend")
    option, export = sub.add_argument, sub.add_mutually_exclusive_group().add_argument
    option("paths", nargs="+", metavar="PATH", help="a solver's file, or a folder of them")
    option("--fix", action="store_true", help="also show the change that mends a wrong file")
    export("--json", action="store_true", help="print verdicts, messages, lines and fixes as JSON")
    export("--csv", action="store_true", help="print a row for each file, with its times")

    sub = command(compare, "time the solvers; with no source, on built-in puzzles")
    option, export = sub.add_argument, sub.add_mutually_exclusive_group().add_argument
    option("sources", nargs="*", metavar="SOURCE", help=SOURCE)
    option(
        "--solver",
        action="append",
        default=[],
        help="add fewest, bitboard or a file; can be repeated",
    )
    option("--all", action="store_true", help="add fewest and bitboard")
    option("--by-rule", action="store_true", help="switch the rules on one at a time")
    option("--plot", type=Path, metavar="FILE", help="also draw a .png, .svg or .pdf")
    export("--json", action="store_true", help="print the data as JSON")
    export("--csv", action="store_true", help="print a row for each puzzle and solver")

    option = command(generate, "make puzzles that have one solution, one a line").add_argument
    option("count", nargs="?", type=whole_number, default=1, metavar="COUNT", help="default: 1")
    option("--seed", type=whole_number, metavar="N", help="the same seed gives the same puzzles")
    option("--clues", type=whole_number, metavar="N", help="default: none to spare, about 24")

    watched = "naive (default), fewest or your own file"
    option = command(trace, "show the naive recursion, or your own, as a tree").add_argument
    option("source", nargs="?", metavar="SOURCE", help=SOURCE)
    option("--solver", type=watchable, default="naive", help=watched)
    about = f"lines to show, 0 for all (default: {TRACE_LINES})"
    option("--limit", type=whole_number, default=TRACE_LINES, metavar="N", help=about)
    about = "also draw its search tree beside that of the rules: a .png, .svg or .pdf"
    option("--plot", type=Path, metavar="FILE", help=about)

    option = command(explain, "tell the rule-first solve step by step").add_argument
    option("source", nargs="?", metavar="SOURCE", help=SOURCE)
    option("--limit", type=whole_number, default=0, metavar="N", help="steps to tell: 1 is a hint")
    about = "show pencil marks at the start, and wherever the singles run out"
    option("--candidates", action="store_true", help=about)

    option = command(replay, "replay two solvers side by side in a browser").add_argument
    option("source", nargs="?", metavar="SOURCE", help=SOURCE)
    option("--solver", type=watchable, default="naive", help=f"beside the rules: {watched}")
    option("-o", "--output", default="replay.html", metavar="FILE", help="default: replay.html")
    return parser


def dispatch(argv: Sequence[str]) -> int:
    parser = build_parser()
    # A typed puzzle whose first blank is a dash is no option.
    words = [" " + word if re.fullmatch(r"-[-\d]{40,}", word) else word for word in argv]
    args, extra = parser.parse_known_args(words)
    many = getattr(args, "sources", getattr(args, "paths", None))
    if many is not None and not any(arg.startswith("-") and arg != "-" for arg in extra):
        many += extra  # argparse leaves over those that follow an option
    elif extra:
        parser.error(f"unrecognized arguments: {' '.join(extra)}")
    if args.version:
        from importlib.metadata import version  # slow to import

        print("sudoku-kata", version("sudoku-kata"))
        return 0
    if not args.command:
        parser.print_help(sys.stderr)
        return 2
    if args.command == "compare" and args.by_rule and (args.solver or args.all):
        args.refuse("--by-rule times the rule-first solver alone: leave out --solver and --all")
    if ignored := ignored_files():
        warn(
            f"sudoku-kata: the command runs another copy, and ignores this clone's"
            f" {listing(ignored)}: in the clone, run `pip install -e .`"
        )
    try:
        return int(args.run(args))
    except InputError as error:
        warn(f"sudoku-kata: {error}")
        if error.lines_to_append:
            print(APPEND, error.lines_to_append, sep="\n\n", end="", file=sys.stderr)
        return 2


def main(argv: Sequence[str] | None = None) -> int:
    sys.stderr = sys.stderr or io.StringIO()  # if it is closed, print would use stdout
    if sys.stdout is None:
        print("sudoku-kata: standard output is closed", file=sys.stderr)
        return 2
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a title may not fit the terminal's code page
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))  # workers stop too
    try:
        code = dispatch(sys.argv[1:] if argv is None else argv)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        # Python flushes once more as it exits, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError) or (os.name == "nt" and error.errno == errno.EINVAL):
            return 141
        print(f"sudoku-kata: {error.filename or 'output'}: {error.strerror}", file=sys.stderr)
        return 2
    return code
