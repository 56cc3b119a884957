"""Print for people: at most 80 columns, colour only on a terminal, a file's text only as text."""

from __future__ import annotations

import os
import sys
import textwrap
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import TextIO

from rich.console import Console, RenderableType
from rich.progress import Progress, SpinnerColumn, TextColumn, TimeElapsedColumn
from rich.text import Text

from sudoku_kata.boards import Puzzle

WIDTH = 80
FOLD = 10  # levels of indent before it starts again at the left


def is_fancy(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


@cache
def renderer(fancy: bool) -> Console:
    return Console(
        width=WIDTH,
        force_terminal=fancy,
        color_system="auto" if fancy else None,
        markup=False,
        highlight=False,
        emoji=False,
    )


def show(item: RenderableType) -> None:
    console = renderer(is_fancy(sys.stdout))
    with console.capture() as capture:
        console.print(item)
    print("\n".join(line.rstrip() for line in capture.get().splitlines()), flush=True)


def say(text: str, style: str = "", hang: str = "  ") -> None:
    """One statement, wrapped if it must be. `hang` starts the lines after the first."""
    if len(text) > WIDTH:
        text = textwrap.fill(text, WIDTH, subsequent_indent=hang, break_on_hyphens=False)
    if style and is_fancy(sys.stdout):
        show(Text(text, style))
    else:
        print(text)


def warn(text: str) -> None:
    sys.stdout.flush()
    print(printable(text), file=sys.stderr)


def printable(text: str) -> str:
    """Control characters spelled out, so that no file can send the terminal an escape code."""
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in text)


def short(name: str, width: int = 36) -> str:
    """A printable name, cut in the middle: the end may hold a line number."""
    name = printable(name)[:200] if len(name) < 200 else printable(name[:width])
    while Text(name).cell_len > width:
        keep = (len(name) - 4) // 2
        name = f"{name[:keep]}...{name[-keep:]}"
    return name


def indent(level: int) -> str:
    """A bar for each level. Every ten levels fold into a number, so that depth costs no width."""
    folded = level - level % FOLD
    return (f"+{folded} " if folded else "") + "| " * (level % FOLD)


def duration(seconds: float) -> str:
    if seconds >= 0.9995:
        return f"{seconds:.2f} s" if seconds < 100 else f"{seconds:,.0f} s"
    return f"{seconds * 1e3:.3g} ms" if seconds >= 1e-3 else f"{seconds * 1e3:.3f} ms"


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}" + ("" if count == 1 else "es" if noun.endswith("s") else "s")


@contextmanager
def progress(puzzles: Iterable[Puzzle], wanted: bool = True) -> Iterator[Iterator[Puzzle]]:
    """The same puzzles, with a line on a terminal that tells how far the work is."""
    if not (wanted and is_fancy(sys.stderr)):
        yield iter(puzzles)
        return
    display = Progress(
        SpinnerColumn("line"),
        TextColumn("{task.completed:,.0f} done, now {task.description}", markup=False),
        TimeElapsedColumn(),
        console=Console(stderr=True, soft_wrap=True),
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
    )
    task = display.add_task("reading", total=None)

    def tracked() -> Iterator[Puzzle]:
        for done, puzzle in enumerate(puzzles):
            display.update(task, completed=done, description=short(puzzle.name))
            yield puzzle

    with display:
        yield tracked()
