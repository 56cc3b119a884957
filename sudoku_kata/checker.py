"""Check an answer. Shares no code with the solvers."""

from __future__ import annotations

from itertools import chain
from typing import Any, NamedTuple

from sudoku_kata.boards import DIGITS, PEERS, cell_name


class Fault(NamedTuple):
    reason: str
    pos: int | None = None  # the first wrong cell, unless the shape is wrong


def is_board(board: Any) -> bool:
    return (
        isinstance(board, list)
        and len(board) == 9
        and all(isinstance(row, list) and len(row) == 9 for row in board)
    )


def find_fault(puzzle: str, board: Any, answer: str | None = None) -> Fault | None:
    """What keeps the board from solving the puzzle. A known answer pins down the wrong cell."""
    if not is_board(board):
        return Fault("the board is no longer 9 lists of 9 cells")
    cells = list(chain(*board))
    for pos, (clue, cell) in enumerate(zip(puzzle, cells)):
        if not isinstance(cell, str):
            reason = f'holds the {type(cell).__name__} {cell!r}: cells are strings, such as "5"'
        elif clue != "." and cell != clue:
            reason = f"held the clue {clue} and now holds {cell!r}: clues must not change"
        elif cell == ".":
            reason = "is still blank"
        elif cell not in list(DIGITS):
            reason = f"holds {cell!r}, which is not a digit from 1 to 9"
        else:
            continue
        return Fault(f"{cell_name(pos)} {reason}", pos)
    for pos, cell in enumerate(cells):
        if answer and cell != answer[pos]:
            return Fault(f"{cell_name(pos)} holds {cell}, but the answer has {answer[pos]}", pos)
    for pos, cell in enumerate(cells):
        for peer in PEERS[pos]:
            if cells[peer] == cell:
                return Fault(f"{cell_name(pos)} and {cell_name(peer)} both hold {cell}", pos)
    return None
