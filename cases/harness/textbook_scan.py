"""LeetCode 37 as textbooks solve it. It is right but too slow, and the yardstick for `slow`."""


class Solution:
    def solveSudoku(self, board: list[list[str]]) -> None:
        self.helper(board)

    def helper(self, board: list[list[str]]) -> bool:
        """Look for the next blank from the top."""
        for row in range(9):
            for col in range(9):
                if board[row][col] == ".":
                    for digit in "123456789":
                        if self.isValid(board, row, col, digit):
                            board[row][col] = digit
                            if self.helper(board):
                                return True
                            board[row][col] = "."
                    return False
        return True

    def isValid(self, board: list[list[str]], row: int, col: int, digit: str) -> bool:
        """Walk 27 cells."""
        for i in range(9):
            if board[row][i] == digit or board[i][col] == digit:
                return False
            if board[3 * (row // 3) + i // 3][3 * (col // 3) + i % 3] == digit:
                return False
        return True
