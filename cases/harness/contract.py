"""A job for the tests of our own solvers: one call, on any board, and all that it did."""

from operator import is_
from typing import Any, NamedTuple

from .loader import Solver
from .runs import solving


class Reply(NamedTuple):
    board: Any  # as it was left
    kept_rows: bool = True  # the board still holds the very lists that it came with
    returned: Any = None
    refusal: str = ""  # the message of a ValueError
    crash: str = ""  # any other error


def reply_to(solver: Solver, board: Any) -> Reply:
    rows = list(board or [])
    try:
        returned = solving(solver)(board)
    except ValueError as error:
        return Reply(board, refusal=str(error))
    except Exception as error:
        return Reply(board, crash=solver.describe(error))
    return Reply(board, all(map(is_, rows, board or [])), returned)
