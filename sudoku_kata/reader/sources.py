"""Find the puzzles that a SOURCE argument stands for."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Generator, Iterator, Sequence
from difflib import get_close_matches
from functools import cache
from io import BufferedReader, BytesIO
from typing import TextIO

from sudoku_kata import InputError
from sudoku_kata.cases import CASES
from sudoku_kata.core.puzzles import Puzzle
from sudoku_kata.core.words import plural
from sudoku_kata.reader import read_puzzles
from sudoku_kata.reader.cells import CELLS
from sudoku_kata.reader.layouts import WORD
from sudoku_kata.reader.runs import RUN

MOST_NOTES = 3  # on skipped text: enough to show its kind. The rest are counted
HALF_A_PUZZLE = 40  # characters: more than a file's name has, its words aside


class Notes:
    """Tells the first few, so that they stay few whatever the size of the input."""

    def __init__(self, tell: Callable[[str], object]) -> None:
        self.tell, self.count = tell, 0

    def add(self, note: str) -> None:
        self.count += 1
        if self.count <= MOST_NOTES:
            self.tell(note)

    def finish(self) -> None:
        if self.count > MOST_NOTES:
            self.tell(f"Skipped such text in {plural(self.count - MOST_NOTES, 'more place')}.")


def puzzles_from(sources: Sequence[str], tell: Callable[[str], object] = str) -> Iterator[Puzzle]:
    """With no source, piped input. `tell` hears of text and of answers that were skipped."""
    if not sources and (sys.stdin is None or sys.stdin.isatty()):
        raise InputError("give a file, 81 cells, or a case such as leetcode-example")
    notes, answers = Notes(tell), 0
    for source in sources or ["-"]:
        try:
            answers += yield from read_source(source, notes)
        except OSError as error:
            raise InputError(f"{source}: {error.strerror}") from None
        except InputError as error:
            if not (source.endswith(".py") and os.path.isfile(source)):
                raise
            raise InputError(f"a .py file of a solver goes after --solver; {error}") from None
    notes.finish()
    if answers:
        tell(f"Skipped {plural(answers, 'stored answer')}.")


def read_source(source: str, notes: Notes) -> Generator[Puzzle, None, int]:
    if source == "-":
        if sys.stdin is None:
            raise InputError("standard input is closed")
        return (yield from read_puzzles(bytes_of(sys.stdin), "standard input", "stdin", notes.add))
    if source in CASES and not os.path.isfile(source):
        yield Puzzle(source, CASES[source].puzzle)
        return 0
    if os.path.isdir(source):
        raise InputError(f"{source}: this is a folder; name the files in it")
    if os.path.exists(source):
        with open(source, "rb") as file:
            return (yield from read_puzzles(file, source, os.path.basename(source), notes.add))
    if is_typed_puzzle(source):
        typed: BufferedReader = BufferedReader(BytesIO(os.fsencode(source)))
        return (yield from read_puzzles(typed, "the typed puzzle", "typed", notes.add))
    nearest = get_close_matches(source, CASES, n=1)
    hint = f"; did you mean {nearest[0]}?" if nearest else ""
    raise InputError(f"{source or repr(source)}: no such file or case{hint}")


def is_typed_puzzle(argument: str) -> bool:
    """Say if an argument that is no file and no case is meant as a puzzle, even a damaged one."""
    if RUN.search(argument) or (len(argument) > 9 and CELLS.issuperset(argument)):
        return True
    # One letter over and over may be the mark for blanks.
    words = [word for word in WORD.findall(argument) if len(set(filter(str.isalpha, word))) > 1]
    return len(argument) - len("".join(words)) > HALF_A_PUZZLE


@cache
def bytes_of(stdin: TextIO) -> BufferedReader:
    """Not stdin.buffer: Python aborts at exit if a thread is still waiting on that."""
    return open(stdin.fileno(), "rb", closefd=False)
