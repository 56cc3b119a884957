"""Leave out the answers that are stored beside the puzzles."""

from __future__ import annotations

from collections import deque
from collections.abc import Generator, Iterator

from sudoku_kata.reader.cells import Puzzle

REMEMBERED_PUZZLES = 1000  # a book's answer key may come this far behind


def skip_answers(puzzles: Iterator[Puzzle]) -> Generator[Puzzle, None, int]:
    """Return how many there were."""
    recent: deque[Puzzle] = deque(maxlen=REMEMBERED_PUZZLES)
    held: Puzzle | None = None  # a full grid, until the next puzzle shows what it is
    answers = 0
    for puzzle in puzzles:
        if held:
            is_copy = held == puzzle  # by name too: a full grid that is stored as its own answer
            if is_copy or completes(held, puzzle):
                answers += 1
            else:
                yield held
            held = None
        if "." in puzzle.cells:
            recent.appendleft(puzzle)
            yield puzzle
        elif any(completes(puzzle, earlier) for earlier in recent):
            answers += 1
        else:
            held = puzzle
    if held:
        yield held
    return answers


def completes(full: Puzzle, puzzle: Puzzle) -> bool:
    for clue, cell in zip(puzzle.cells, full.cells):
        if clue != cell and clue != ".":
            return False
    return "." in puzzle.cells
