class Solution:
    def solveSudoku(self, board) -> None:
        self.row = [0] * 9
        self.col = [0] * 9
        self.box = [0] * 9
        for i in range(9):
            for j in range(9):
                if board[i][j] != '.':
                    bit = 1 << int(board[i][j])
                    self.row[i] |= bit
                    self.col[j] |= bit
                    self.box[i // 3 + j // 3] |= bit
        self.dfs(board, 0)

    def dfs(self, board, pos):
        if pos == 81:
            return True
        i, j = divmod(pos, 9)
        if board[i][j] != '.':
            return self.dfs(board, pos + 1)
        used = self.row[i] | self.col[j] | self.box[i // 3 + j // 3]
        for n in range(1, 10):
            bit = 1 << n
            if used & bit:
                continue
            board[i][j] = str(n)
            self.row[i] |= bit
            self.col[j] |= bit
            self.box[i // 3 + j // 3] |= bit
            if self.dfs(board, pos + 1):
                return True
            board[i][j] = '.'
            self.row[i] &= ~bit
            self.col[j] &= ~bit
            self.box[i // 3 + j // 3] &= ~bit
        return False
