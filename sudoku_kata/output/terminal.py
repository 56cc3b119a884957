"""Print for people and for spreadsheets. A file's text is only ever printed as text."""

import csv
import io
import os
import re
import shlex
import sys
import textwrap
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from rich import box
from rich.cells import cell_len
from rich.console import Console
from rich.live import Live
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from sudoku_kata.cases import CASES
from sudoku_kata.cases.words import printable

NARROWEST, WIDEST = 30, 80  # columns
FOLD = 10  # levels of indent before it starts again at the left
FORMULA_STARTS = ("=", "+", "-", "@")


class Screen(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # rich would exit with a code of its own


@cache
def console() -> Console:
    return Screen(markup=False, highlight=False, emoji=False)


@cache
def width() -> int:
    return max(NARROWEST, min(WIDEST, console().width))


def say(text: str, style: str = "", hang: str = "  ") -> None:
    """One statement, wrapped if it must be. `hang` starts the lines after the first."""
    text = printable(text)
    if cell_len(text) > width():
        room = max(width() - (cell_len(text) - len(text)), width() // 2)  # some take two columns
        text = textwrap.fill(  # a path stays whole, so that it can be copied
            text, room, subsequent_indent=hang, break_on_hyphens=False, break_long_words=False
        )
    if style and console().color_system:
        console().print(text, style=style, soft_wrap=True)
    else:
        print(text)  # far quicker, which a long trace needs


def warn(text: str) -> None:
    sys.stdout.flush()
    print(printable(text), file=sys.stderr)


def show_table(heads: list[str], rows: list[list[str]], texts: Collection[str]) -> None:
    """The columns named in `texts` are set to the left, and those of figures to the right."""
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0))
    for head in heads:
        table.add_column(head, justify="left" if head in texts else "right", overflow="fold")
    for row in rows:
        table.add_row(*map(indented_cell, row[: len(heads)]))
    console().print(table, "")


def indented_cell(text: str) -> Padding:
    """Its leading spaces hold for each line of it, if it is folded."""
    return Padding(printable(text.lstrip()), (0, 0, 0, len(text) - len(text.lstrip())))


def indent(level: int) -> str:
    """A bar for each level. Every ten levels fold into a number, so that depth costs no width."""
    folded = level - level % FOLD
    return (f"+{folded} " if folded else "") + "| " * (level % FOLD)


def short(name: str, columns: int = 40) -> str:
    """A printable name, cut in the middle: the end may hold a line number."""
    name = printable(name if len(name) < 200 else name[:100] + name[-100:])
    while cell_len(name) > columns:
        keep = (len(name) - 4) // 2
        name = f"{name[:keep]}...{name[-keep:]}"
    return name


@contextmanager
def progress(wanted: bool = True) -> Iterator[Callable[[str], None]]:
    """A function that tells how far the work is, in a line that only a terminal shows."""
    line, screen = Text(style="dim"), Console(stderr=True)
    if not (wanted and screen.is_interactive):
        yield lambda _: None
        return

    def tell(text: str) -> None:
        line.plain = short(text, width() - 1)

    # What is printed to the same terminal meanwhile goes above the line.
    with Live(line, console=screen, transient=True, redirect_stdout=console().is_terminal):
        yield tell


def command_line(*words: str) -> str:
    """Quoted for this system's shell."""
    if os.name != "nt":
        return printable(shlex.join(words))
    return " ".join(word if re.fullmatch(r"[\w.:/\\-]+", word) else f'"{word}"' for word in words)


def offer_trace(solver: str, name: str, puzzle: str, *options: str) -> None:
    source = name if name in CASES and CASES[name].puzzle == puzzle else puzzle
    command = command_line("sudoku-kata", "trace", source, "--solver", solver, *options)
    print(f"\nTo follow it:\n  {command}")


def print_csv(rows: Iterable[dict[str, Any]], heads: list[str]) -> None:
    """In UTF-8. Every text is quoted, so that no other separator can cut a formula out of it."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    writer = csv.writer(sys.stdout, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(heads)
    writer.writerows([never_a_formula(row.get(head)) for head in heads] for row in rows)


def never_a_formula(value: Any) -> Any:
    """A leading apostrophe keeps a spreadsheet from running a text."""
    if not isinstance(value, str):
        return value
    return ("'" if value.lstrip().startswith(FORMULA_STARTS) else "") + printable(value)
