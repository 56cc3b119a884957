"""Print for people: at most 80 columns, colour only on a terminal, a file's text only as text."""

from __future__ import annotations

import os
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import TextIO

from rich.cells import cell_len
from rich.console import Console, RenderableType
from rich.live import Live
from rich.text import Text

from sudoku_kata.words import printable

FOLD = 10  # levels of indent before it starts again at the left


def width() -> int:
    return max(30, min(80, shutil.get_terminal_size().columns))


def is_fancy(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


@cache
def console(fancy: bool, columns: int) -> Console:
    return Console(
        width=columns,
        force_terminal=fancy,
        color_system="auto" if fancy else None,
        markup=False,
        highlight=False,
        emoji=False,
    )


def show(item: RenderableType) -> None:
    if is_fancy(sys.stdout):
        console(True, width()).print(item)  # rich knows how to colour an old Windows console
        return
    with console(False, width()).capture() as capture:
        console(False, width()).print(item)
    print(*map(str.rstrip, capture.get().splitlines()), sep="\n")


def say(text: str, style: str = "", hang: str = "  ") -> None:
    """One statement, wrapped if it must be. `hang` starts the lines after the first."""
    text = printable(text)
    if len(text) > width():
        text = textwrap.fill(text, width(), subsequent_indent=hang, break_on_hyphens=False)
    if style and is_fancy(sys.stdout):
        show(Text(text, style))
    else:
        print(text)


def warn(text: str) -> None:
    sys.stdout.flush()
    print(printable(text), file=sys.stderr)


def short(name: str, columns: int = 40) -> str:
    """A printable name, cut in the middle: the end may hold a line number."""
    name = printable(name if len(name) < 200 else name[:100] + name[-100:])
    while cell_len(name) > columns:
        keep = (len(name) - 4) // 2
        name = f"{name[:keep]}...{name[-keep:]}"
    return name


def indent(level: int) -> str:
    """A bar for each level. Every ten levels fold into a number, so that depth costs no width."""
    folded = level - level % FOLD
    return (f"+{folded} " if folded else "") + "| " * (level % FOLD)


@contextmanager
def progress(wanted: bool = True) -> Iterator[Callable[[str], None]]:
    """A function that tells how far the work is, in a line that only a terminal shows."""
    if not (wanted and is_fancy(sys.stderr)):
        yield lambda _: None
        return
    latest = ""

    def tell(text: str) -> None:
        nonlocal latest
        latest = text

    with Live(
        get_renderable=lambda: Text(short(latest, width() - 1), "dim"),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
    ):
        yield tell
