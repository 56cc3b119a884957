"""The list of commands, and exit codes.

A command is a module with a SUMMARY, EXAMPLES, `add_options(parser)`, and `run(args)`, which
returns the exit code.
"""

from __future__ import annotations

import argparse
import errno
import io
import os
import re
import signal
import sys
import warnings
from collections.abc import Sequence
from functools import partial
from typing import Any

from sudoku_kata.cases.harness import InputError
from sudoku_kata.cases.harness.limits import TIME_LIMIT
from sudoku_kata.compare import command as compare
from sudoku_kata.judge import command as judge
from sudoku_kata.options import seconds
from sudoku_kata.output.terminal import warn
from sudoku_kata.solve import generate, solve
from sudoku_kata.solvers.stale_install import warn_of_ignored_edits
from sudoku_kata.study import explain, replay, trace

COMMANDS = {
    "solve": solve,
    "judge": judge,
    "compare": compare,
    "generate": generate,
    "trace": trace,
    "explain": explain,
    "replay": replay,
}
SUMMARY = "solve Sudoku by plain backtracking or by rules, and see how each one works"
EXIT_CODES = "exit codes: 0 all solved or right, 1 some not, 2 bad input or usage"


def help_page(summary: str, examples: list[str]) -> dict[str, Any]:
    commands = "".join(f"  sudoku-kata {line}\n" for line in examples)
    return {
        "description": f"{summary[0].upper()}{summary[1:]}.",
        "epilog": f"examples:\n{commands}\n{EXIT_CODES}",
        "formatter_class": partial(argparse.RawDescriptionHelpFormatter, width=79),
        "allow_abbrev": False,
    }


def build_parser() -> argparse.ArgumentParser:
    examples = [command.EXAMPLES[0] for command in COMMANDS.values()]
    parser = argparse.ArgumentParser("sudoku-kata", **help_page(SUMMARY, examples))
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    parsers = parser.add_subparsers(dest="command", title="commands", metavar="COMMAND")
    for name, command in COMMANDS.items():
        page = help_page(command.SUMMARY, command.EXAMPLES)
        options = parsers.add_parser(name, help=command.SUMMARY, **page)
        options.set_defaults(refuse=options.error)
        command.add_options(options)
        about = getattr(command, "TIME_LIMIT_HELP", "give up on a puzzle after this long")
        options.add_argument(
            "--time-limit",
            type=seconds,
            default=TIME_LIMIT,
            metavar="SECONDS",
            help=f"{about} (10)",
        )
    return parser


def dispatch(argv: Sequence[str]) -> int:
    parser = build_parser()
    # A typed puzzle whose first blank is a dash is no option.
    words = [" " + word if re.fullmatch(r"-[-\d]{40,}", word) else word for word in argv]
    args, extra = parser.parse_known_args(words)
    if "sources" in args and not any(word.startswith("-") and word != "-" for word in extra):
        args.sources += extra  # argparse leaves over those that follow an option
    elif extra:
        parser.error(f"unrecognized arguments: {' '.join(extra)}")
    if args.version:
        from importlib.metadata import version  # slow to import

        print("sudoku-kata", version("sudoku-kata"))
        return 0
    if not args.command:
        parser.print_help(sys.stderr)
        return 2
    warn_of_ignored_edits()
    try:
        return int(COMMANDS[args.command].run(args))
    except InputError as error:
        warn(f"sudoku-kata: {error}")
        return 2


def main(argv: Sequence[str] | None = None) -> int:
    sys.stderr = sys.stderr or io.StringIO()  # if it is closed, print would use stdout
    if sys.stdout is None:
        print("sudoku-kata: standard output is closed", file=sys.stderr)
        return 2
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a title may not fit the terminal's code page
    warnings.simplefilter("ignore", SyntaxWarning)  # in a solver's text: its worker tells of them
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
