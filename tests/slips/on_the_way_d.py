class Solution(object):
    def solveSudoku(self, board) -> None:
        """
        Do not return anything, modify board in-place instead.
        """
        rows = {i: set() for i in range(9)}
        cols = {j: set() for j in range(9)}
        grids = {(a, b): set() for a in range(3) for b in range(3)}
        for i in range(9):
            for j in range(9):
                if board[i][j] != ".":
                    rows[i].add(int(board[i][j]))
                    cols[j].add(int(board[i][j]))
                    grids[i // 3, j // 3].add(int(board[i][j]))
        self.backtrack(board, rows, cols, grids)

    def backtrack(self, board, rows, cols, grids):
        for i in range(9):
            for j in range(9):
                if board[i][j] == ".":
                    key = (i // 3, j // 3)
                    for n in range(1, 10):
                        if n not in rows[i] and n not in cols[j] and n not in grids[key]:
                            rows[i].add(n)
                            cols[j].add(n)
                            grids[key].add(n)
                            board[i][j] = str(n)
                            if self.backtrack(board, rows, cols, grids):
                                return True
                            else:
                                board[i][j] = "."
                    return False
        return True
