from collections import defaultdict


class Solution:
    def solveSudoku(self, board) -> None:
        in_row = defaultdict(set)
        in_col = defaultdict(set)
        in_square = defaultdict(set)

        for r, line in enumerate(board):
            for c, val in enumerate(line):
                if val == ".":
                    continue
                in_row[r].add(val)
                in_col[c].add(val)
                in_square[(r % 3, c % 3)].add(val)

        def solve(r, c):
            if c == 9:
                r, c = r + 1, 0
            if r == 9:
                return True
            if board[r][c] != ".":
                return solve(r, c + 1)

            for val in map(str, range(1, 10)):
                if (val not in in_row[r]
                        and val not in in_col[c]
                        and val not in in_square[(r % 3, c % 3)]):
                    board[r][c] = val
                    in_row[r].add(val)
                    in_col[c].add(val)
                    in_square[(r % 3, c % 3)].add(val)

                    if solve(r, c + 1):
                        return True

                    board[r][c] = "."
                    in_row[r].discard(val)
                    in_col[c].discard(val)
                    in_square[(r % 3, c % 3)].discard(val)
            return False

        solve(0, 0)
