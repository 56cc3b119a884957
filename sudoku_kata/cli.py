"""The command line: arguments in, an exit code out. Each command has a module of its own."""

from __future__ import annotations

import argparse
import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from sudoku_kata import InputError

EXAMPLES = {
    "solve": [
        "solve leetcode-example",
        "solve puzzles.txt --format line",
        "solve leetcode-example --solver mine.py",
    ],
    "compare": ["compare", "compare puzzles.txt --by-rule"],
    "trace": ["trace one-screen", "trace leetcode-example --limit 0"],
    "explain": ["explain needs-naked-pair --candidates"],
    "replay": ["replay leetcode-example -o replay.html"],
}
SOURCE = "a file, - for piped input, a puzzle typed as 81 cells, or a case's name"
EXIT_CODES = "exit codes: 0 all solved, 1 some puzzle not solved, 2 bad input or usage"


def seconds(text: str) -> float:
    if not 0 < float(text) <= 86_400:
        raise argparse.ArgumentTypeError(f"{text} is not above 0 and at most 86400 seconds")
    return float(text)


def count(text: str) -> int:
    if int(text) < 0:
        raise argparse.ArgumentTypeError(f"{text} is below 0")
    return int(text)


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

    def command(name: str, summary: str, many: bool = False) -> argparse.ArgumentParser:
        sub = commands.add_parser(
            name,
            help=summary,
            description=f"{summary[0].upper()}{summary[1:]}.",
            epilog=epilog(EXAMPLES[name]),
            formatter_class=layout,
            allow_abbrev=False,
        )
        sub.add_argument(
            "sources" if many else "source",
            nargs="*" if many else "?",
            metavar="SOURCE",
            help=SOURCE,
        )
        sub.add_argument(
            "--time-limit",
            type=seconds,
            default=10.0,
            metavar="SECONDS",
            help="give up on a puzzle after this long (default: 10)",
        )
        return sub

    solve = command("solve", "solve puzzles", many=True)
    solve.add_argument("--solver", default="rules", help="naive, rules (default) or your own file")
    solve.add_argument(
        "--format", choices=["grid", "line", "json"], default="grid", help="default: grid"
    )
    solve.add_argument(
        "--euler", action="store_true", help="end with the sum of the top-left three-digit numbers"
    )

    compare = command("compare", "time the solvers; with no source, on built-in puzzles", many=True)
    either = compare.add_mutually_exclusive_group()
    either.add_argument(
        "--solver", action="append", default=[], metavar="FILE", help="add your own solver"
    )
    either.add_argument("--by-rule", action="store_true", help="switch the rules on one at a time")
    compare.add_argument("--json", action="store_true", help="print the data as JSON")

    trace = command("trace", "show the naive recursion as a tree")
    trace.add_argument(
        "--limit",
        type=count,
        default=20,
        metavar="N",
        help="lines to show, 0 for all (default: 20)",
    )

    explain = command("explain", "tell the rule-first solve step by step")
    explain.add_argument(
        "--candidates", action="store_true", help="show pencil marks wherever the singles run out"
    )

    replay = command("replay", "replay both solvers side by side in a browser")
    replay.add_argument(
        "-o", "--output", default="replay.html", metavar="FILE", help="default: replay.html"
    )
    return parser


def dispatch(argv: Sequence[str] | None) -> int:
    parser = build_parser()
    args, extra = parser.parse_known_args(argv)
    if hasattr(args, "sources") and not any(arg.startswith("-") and arg != "-" for arg in extra):
        args.sources += extra  # argparse leaves over the sources that follow an option
    elif extra:
        parser.error(f"unrecognized arguments: {' '.join(extra)}")
    if args.version:
        print("sudoku-kata", import_module("importlib.metadata").version("sudoku-kata"))
        return 0
    if not args.command:
        parser.print_help(sys.stderr)
        return 2
    try:
        # Imported late: each worker process imports this module, and should start quickly.
        return int(import_module(f"sudoku_kata.{args.command}").run(args))
    except InputError as error:
        import_module("sudoku_kata.terminal").warn(f"sudoku-kata: {error}")
        return 2


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a title may not fit the terminal's code page
    try:
        code = dispatch(argv)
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
