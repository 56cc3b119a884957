"""LeetCode 37, Sudoku Solver, by plain backtracking: try a digit, go on, undo."""

BLANK, DIGITS = ".", list("123456789")  # EDIT if boards hold ints: 0, list(range(1, 10))

Board = list[list[str]]


def peers_in_other_rows(pos: int) -> list[tuple[int, int]]:
    """The 12 cells outside the row of pos that share its column or its box, as (row, col)."""
    row, col = divmod(pos, 9)
    top, left = row - row % 3, col - col % 3  # the corner of the box
    column = [(r, col) for r in range(9) if r != row]
    box = [(r, c) for r in range(top, top + 3) for c in range(left, left + 3)]
    return column + [(r, c) for r, c in box if r != row and c != col]


PEERS_IN_OTHER_ROWS = [peers_in_other_rows(pos) for pos in range(81)]  # worked out just once


class Solution:
    def solveSudoku(self, board: Board) -> None:
        """Fill the board in place, or raise ValueError and leave it as it was."""
        self._check(board)
        if not self.helper(board, 0):
            raise ValueError("the board has no solution")

    def helper(self, board: Board, pos: int) -> bool:
        """Fill the cells from pos on, counted 0..80 in reading order. Say if that worked."""
        if pos == 81:
            return True
        row, col = divmod(pos, 9)
        if board[row][col] != BLANK:
            return self.helper(board, pos + 1)
        for candidate in DIGITS:
            if self.isValid(board, pos, candidate):
                board[row][col] = candidate
                if self.helper(board, pos + 1):
                    return True
                board[row][col] = BLANK  # undo, or it would pass for a clue
        return False

    def isValid(self, board: Board, pos: int, candidate: str) -> bool:
        """Say if the candidate is still missing from the row, column and box of pos."""
        if candidate in board[pos // 9]:
            return False
        for row, col in PEERS_IN_OTHER_ROWS[pos]:
            if board[row][col] == candidate:
                return False
        return True

    def _check(self, board: Board) -> None:
        """Refuse a wrong shape, a wrong cell or clashing clues: helper trusts all three."""
        if not isinstance(board, list) or len(board) != 9:
            raise ValueError("the board must be a list of 9 rows")
        for row, line in enumerate(board):
            if not isinstance(line, list) or len(line) != 9:
                raise ValueError(f"row {row + 1} must be a list of 9 cells, not {line!r}")
            if any(line is earlier for earlier in board[:row]):
                raise ValueError(f"row {row + 1} is the same list as an earlier row")
        seen: dict[tuple[str, str], str] = {}  # (unit, digit): the first cell that holds it
        for pos in range(81):
            row, col = divmod(pos, 9)
            clue, name = board[row][col], f"r{row + 1}c{col + 1}"
            if clue == BLANK:
                continue
            if clue not in DIGITS:
                raise ValueError(f"{name} must be {BLANK!r} or one of {DIGITS}, not {clue!r}")
            for unit in f"row {row}", f"column {col}", f"box {row // 3} {col // 3}":
                first = seen.setdefault((unit, clue), name)
                if first != name:
                    raise ValueError(f"clues clash: {first} and {name} both hold {clue}")
