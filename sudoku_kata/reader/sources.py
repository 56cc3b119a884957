"""Find the puzzles that a SOURCE argument stands for."""

import os
import sys
from collections.abc import Callable, Generator, Iterator, Sequence
from difflib import get_close_matches
from functools import cache
from io import BufferedReader, BytesIO, FileIO
from typing import TextIO

from sudoku_kata.cases import CASES
from sudoku_kata.cases.harness import InputError
from sudoku_kata.cases.words import plural
from sudoku_kata.reader import read_puzzles
from sudoku_kata.reader.cells import CELLS, Puzzle
from sudoku_kata.reader.decode import BUFFER
from sudoku_kata.reader.fields import WORD
from sudoku_kata.reader.one_line import RUN

MOST_NOTES = 3  # on skipped text: enough to show its kind. The rest are counted
HALF_A_PUZZLE = 40  # characters: more than a file's name has, its words aside


def puzzles_from(sources: Sequence[str], tell: Callable[[str], object] = str) -> Iterator[Puzzle]:
    """With no source, piped input. `tell` hears of text and of answers that were skipped."""
    if not sources and (sys.stdin is None or sys.stdin.isatty()):
        raise InputError("give a file, 81 cells, or a case such as leetcode-example")
    notes = answers = 0

    def note(text: str) -> None:
        nonlocal notes
        notes += 1
        if notes <= MOST_NOTES:
            tell(text)

    for source in sources or ["-"]:
        try:
            answers += yield from read_source(source, note)
        except OSError as error:
            raise InputError(f"{source}: {error.strerror}") from None
        except InputError as error:
            if not (source.endswith(".py") and os.path.isfile(source)):
                raise
            raise InputError(f"a .py file of a solver goes after --solver; {error}") from None
    if notes > MOST_NOTES:
        tell(f"Skipped such text in {plural(notes - MOST_NOTES, 'more place')}.")
    if answers:
        tell(f"Skipped {plural(answers, 'stored answer')}.")


def read_source(source: str, note: Callable[[str], object]) -> Generator[Puzzle, None, int]:
    if source == "-":
        if sys.stdin is None or bytes_of(sys.stdin).closed:
            raise InputError("standard input is closed")
        return (yield from read_puzzles(bytes_of(sys.stdin), "standard input", "stdin", note))
    if source in CASES and not os.path.isfile(source):
        yield Puzzle(source, CASES[source].puzzle)
        return 0
    if os.path.isdir(source):
        raise InputError(f"{source}: this is a folder; name the files in it")
    if os.path.exists(source):
        file: BufferedReader = BufferedReader(FileIO(source), BUFFER)
        with file:
            return (yield from read_puzzles(file, source, os.path.basename(source), note))
    if is_typed_puzzle(source):
        typed: BufferedReader = BufferedReader(BytesIO(os.fsencode(source)))
        return (yield from read_puzzles(typed, "the typed puzzle", "typed", note))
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
    return BufferedReader(FileIO(stdin.fileno(), closefd=False), BUFFER)
