"""Read puzzles ahead, so that the solver need not wait for the reader."""

from __future__ import annotations

from collections.abc import Iterator
from queue import Queue
from threading import Thread

from sudoku_kata.reader.cells import Puzzle


def batches(puzzles: Iterator[Puzzle], size: int) -> Iterator[list[Puzzle]]:
    """As many puzzles as have arrived, up to `size`: a batch never waits for more input."""
    arrived: Queue[Puzzle | Exception] = Queue(size)

    def read_ahead() -> None:
        try:
            while True:
                arrived.put(next(puzzles))
        except Exception as end:  # StopIteration too
            arrived.put(end)

    Thread(target=read_ahead, daemon=True).start()
    batch: list[Puzzle] = []
    while isinstance(item := arrived.get(), Puzzle):
        batch.append(item)
        if len(batch) == size or arrived.empty():
            yield batch
            batch = []
    if batch:
        yield batch
    if not isinstance(item, StopIteration):
        raise item
