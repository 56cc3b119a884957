"""LeetCode 37, Sudoku Solver, to write from memory: solution.py plus two ideas.

1. Keep the digits that each row, column and box still needs in sets, instead of scanning for them.
2. Fill the blank with the fewest candidates first, instead of the next one.

It trusts the board, as LeetCode's statement allows: it checks nothing, and reports no failure.
"""

BLANK, DIGITS = ".", list("123456789")  # EDIT if boards hold ints: 0, list(range(1, 10))


class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        rows, cols, boxes = ([set(DIGITS) for _ in range(9)] for _ in range(3))
        blanks = []
        for pos in range(81):
            row, col = divmod(pos, 9)
            box = row // 3 * 3 + col // 3  # the boxes are counted 0..8 in reading order
            if board[row][col] == BLANK:
                blanks.append((row, col, box))
            for unit in rows[row], cols[col], boxes[box]:
                unit.discard(board[row][col])

        def candidates(blank: tuple[int, int, int]) -> set[str]:
            row, col, box = blank
            return rows[row] & cols[col] & boxes[box]

        def helper(blanks: list[tuple[int, int, int]]) -> bool:
            """Fill these cells. Say if that worked."""
            if not blanks:
                return True
            fewest, *rest = sorted(blanks, key=lambda blank: len(candidates(blank)))
            row, col, box = fewest
            for candidate in sorted(candidates(fewest)):
                board[row][col] = candidate
                for unit in rows[row], cols[col], boxes[box]:
                    unit.remove(candidate)
                if helper(rest):
                    return True
                board[row][col] = BLANK  # undo, on the board and in the sets
                for unit in rows[row], cols[col], boxes[box]:
                    unit.add(candidate)
            return False

        helper(blanks)
