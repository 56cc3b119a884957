class Solution:
    def solveSudoku(self, board) -> None:
        rmask, cmask, bmask = [0] * 9, [0] * 9, [0] * 9
        holes = []
        for r in range(9):
            for c in range(9):
                b = (r // 3) * 3 + c // 3
                if board[r][c] == '.':
                    holes.append((r, c, b))
                else:
                    m = 1 << (int(board[r][c]) - 1)
                    rmask[r] |= m
                    cmask[c] |= m
                    bmask[b] |= m

        def rec(n):
            if n == len(holes):
                return True
            r, c, b = holes[n]
            free = ~(rmask[r] | cmask[c] | bmask[b]) & 0x1FF
            while free:
                low = free & -free
                free -= low
                board[r][c] = str(low.bit_length())
                rmask[r] |= low
                cmask[c] |= low
                bmask[b] |= low
                if rec(n + 1):
                    return True
            return False

        rec(0)
