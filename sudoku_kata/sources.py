"""Find the puzzles that a SOURCE argument stands for."""

from __future__ import annotations

import os
import select
import sys
from collections.abc import Iterator, Sequence
from difflib import get_close_matches
from io import BufferedReader, BytesIO
from typing import cast

from sudoku_kata import InputError
from sudoku_kata.boards import Puzzle
from sudoku_kata.catalog import CASES
from sudoku_kata.reader import read_puzzles
from sudoku_kata.reader.lines import CELLS


def puzzles_from(sources: Sequence[str]) -> Iterator[Puzzle]:
    """With no source, piped input."""
    if not sources and (sys.stdin is None or sys.stdin.isatty()):
        raise InputError("give a file, 81 cells, or a case such as leetcode-example")
    for source in sources or ["-"]:
        try:
            yield from read_source(source)
        except OSError as error:
            raise InputError(f"{source}: {error.strerror}") from None


def read_source(source: str) -> Iterator[Puzzle]:
    if source == "-":
        if sys.stdin is None:
            raise InputError("standard input is closed")
        yield from read_puzzles(cast(BufferedReader, sys.stdin.buffer), "standard input", "stdin")
    elif source in CASES and not os.path.isfile(source):
        yield Puzzle(source, CASES[source].puzzle)
    elif os.path.isdir(source):
        raise InputError(f"{source}: this is a folder; name the files in it")
    elif os.path.exists(source):
        with open(source, "rb") as file:
            yield from read_puzzles(file, source, os.path.basename(source))
    elif sum(character in CELLS for character in source) > min(40, max(12, 0.7 * len(source))):
        typed: BufferedReader = BufferedReader(BytesIO(os.fsencode(source)))
        yield from read_puzzles(typed, "the typed puzzle", "typed")
    else:
        nearest = get_close_matches(source, CASES, n=1)
        hint = f"; did you mean {nearest[0]}?" if nearest else ""
        raise InputError(f"{source or repr(source)}: no such file or case{hint}")


def input_is_piped() -> bool:
    """For a command that needs no input. A pipe that stays silent must not hang it."""
    if sys.stdin is None or sys.stdin.isatty():
        return False
    try:
        if os.name == "posix" and not select.select([sys.stdin], [], [], 1.0)[0]:
            return False
        return bool(cast(BufferedReader, sys.stdin.buffer).peek(1))
    except (OSError, ValueError):
        return False
