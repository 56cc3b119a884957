"""LeetCode 37, Sudoku Solver, to write from memory: sets.py plus one idea.

Fill the blank with the fewest candidates first, instead of the next one.

It trusts the board, as LeetCode's statement allows: it checks nothing, and reports no failure.
"""

BLANK, DIGITS = ".", list("123456789")  # EDIT if boards hold ints: 0, list(range(1, 10))


class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        rows: list[set[str]] = [set() for _ in range(9)]
        cols: list[set[str]] = [set() for _ in range(9)]
        boxes: list[set[str]] = [set() for _ in range(9)]
        blanks = []
        for pos in range(81):
            row, col = divmod(pos, 9)
            box = row // 3 * 3 + col // 3  # the boxes are counted 0..8 in reading order
            if board[row][col] == BLANK:
                blanks.append((row, col, box))
            else:
                for unit in rows[row], cols[col], boxes[box]:
                    unit.add(board[row][col])

        def count_candidates(blank: tuple[int, int, int]) -> int:
            row, col, box = blank
            return 9 - len({*rows[row], *cols[col], *boxes[box]})

        def helper(blanks: list[tuple[int, int, int]]) -> bool:
            """Fill these cells. Say if that worked."""
            if not blanks:
                return True
            blanks = sorted(blanks, key=count_candidates)
            row, col, box = blanks[0]
            in_row, in_col, in_box = rows[row], cols[col], boxes[box]
            for digit in DIGITS:
                if digit not in in_row and digit not in in_col and digit not in in_box:
                    board[row][col] = digit
                    in_row.add(digit)
                    in_col.add(digit)
                    in_box.add(digit)
                    if helper(blanks[1:]):
                        return True
                    board[row][col] = BLANK  # undo, on the board and in the sets
                    in_row.remove(digit)
                    in_col.remove(digit)
                    in_box.remove(digit)
            return False

        helper(blanks)
