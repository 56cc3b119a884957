"""LeetCode 37, Sudoku Solver, for speed. The whole state is one integer:

    which digit in r1c1?    which digit in r1c2?    ...    where in box 9 is 9?
        1 000100101             0 000000000                    1 000000110
      open: 1, 3 or 6              closed               open: its 2nd or 3rd cell

A Sudoku is 324 questions with nine answers each: 81 ask "which digit is in this cell?", and 243
ask "where in this unit is this digit?". Each has ten bits: a flag, set while it is open, then
answers 9 down to 1, each set while it is possible. A candidate, a digit for a cell, answers four
questions: its cell's, its row's, its column's and its box's. So it has four bits.

Bits are numbered from 1 at the right, as bit_length() counts. A question goes by its flag's number.
"""

from collections.abc import Iterator
from functools import reduce
from itertools import product
from operator import and_, getitem

__all__ = ["Solution", "solutions"]  # the other names may change

BLANK, DIGITS = ".", list("123456789")  # EDIT if boards hold ints: 0, list(range(1, 10))

Board = list[list[str]]

SIZE = 324 * 10
QUESTIONS = range(SIZE, 0, -10)  # from the left: 81 of cells, then of rows, columns and boxes
FLAGS = sum(1 << (question - 1) for question in QUESTIONS)
ANSWERS = FLAGS - (FLAGS >> 9)  # 1_000000000 - 1 is 0_111111111
EMPTY_BOARD = FLAGS | ANSWERS
ROWS = [slice(start, start + 9) for start in range(0, 81, 9)]
ONES_IN = [bin(nine_bits).count("1") for nine_bits in range(512)]

ANSWERS_OF = [0] * (SIZE + 1)  # by question: its nine answers
PLACE = [(0, BLANK, 0)] * SIZE  # by bit: its candidate's pos and digit, and the mask that places it
RULE_OUT = [0] * SIZE  # by bit: the mask that drops its candidate alone
CLUE_MASKS = [{BLANK: 0} for _ in range(81)]  # by pos and digit: the mask that places it


def build_tables() -> None:
    """Placing a candidate clears its four questions, and all bits of all that answer them."""
    candidates = []
    closing = {question: 1 << (question - 1) for question in QUESTIONS}
    for row, col, n in product(range(9), repeat=3):  # n is the digit's index
        box, place = row // 3 * 3 + col // 3, row % 3 * 3 + col % 3
        slots = row * 9 + col, 81 + row * 9 + n, 162 + col * 9 + n, 243 + box * 9 + n
        questions = [QUESTIONS[slot] for slot in slots]
        bits = [question - 9 + answer for question, answer in zip(questions, (n, col, row, place))]
        itself = sum(1 << (bit - 1) for bit in bits)
        for question in questions:
            closing[question] |= itself
        candidates.append((row * 9 + col, DIGITS[n], questions, bits, EMPTY_BOARD ^ itself))
    for pos, digit, (a, b, c, d), bits, rule_out in candidates:
        mask = EMPTY_BOARD ^ (closing[a] | closing[b] | closing[c] | closing[d])
        CLUE_MASKS[pos][digit] = mask
        placing = pos, digit, mask  # one tuple for all four bits is kinder to the cache
        for bit in bits:
            PLACE[bit], RULE_OUT[bit] = placing, rule_out
    for question in QUESTIONS:
        ANSWERS_OF[question] = 0b111111111 << (question - 10)


build_tables()


def search(state: int, cells: list[str], dead_ends: dict[int, int]) -> Iterator[list[str]]:
    """Yield the cells each time they hold a solution. What a failed guess wrote is overwritten."""
    while state:  # 0 once every question is closed
        flags = state & FLAGS
        answers = state ^ flags
        # x & (x - 1) drops the lowest bit of x. Within nine bits, adding 111111111 subtracts 1.
        rest = answers & (answers + ANSWERS)
        # Subtracting whatever is left borrows the flag. So these have one answer, or none.
        if lone := flags & (FLAGS - rest):
            singles = answers & (lone - (lone >> 9))  # their answers
            while singles:
                pos, cells[pos], mask = PLACE[singles.bit_length()]  # writes the digit at pos
                state &= mask
                singles &= mask
            if unanswered := state & lone:  # still open, so they had no answer or lost it
                question = unanswered.bit_length()
                dead_ends[question] = dead_ends.get(question, 0) + 1
                return
        else:
            question = most_troubled(state, dead_ends) or fewest_answers(flags, rest)
            bit = (state & ANSWERS_OF[question]).bit_length()
            pos, cells[pos], mask = PLACE[bit]
            yield from search(state & mask, cells, dead_ends)
            state &= RULE_OUT[bit]
    yield cells


def most_troubled(state: int, dead_ends: dict[int, int]) -> int:
    """The open question with the most dead ends per answer, or 0: it exposes hopeless corners."""
    best, best_score = 0, 0.0
    for question, count in dead_ends.items():
        if count > 2 * best_score and (answers := state & ANSWERS_OF[question]):  # 2 or more
            score = count / ONES_IN[answers >> (question - 10)]
            if score > best_score:
                best, best_score = question, score
    return best


def fewest_answers(flags: int, rest: int) -> int:
    """Drop one more answer from every question, until one has none left."""
    while True:
        rest &= rest + ANSWERS
        if run_out := flags & (FLAGS - rest):
            return run_out.bit_length()


def start(board: Board) -> Iterator[list[str]]:
    """The search from the board's clues. Quick tests pass a good board; check names a fault."""
    if type(board) is not list or len(board) != 9 or len({*map(id, board)}) != 9:
        check(board)
    cells = []
    for line in board:
        if type(line) is not list or len(line) != 9:
            check(board)
        cells += line
    try:
        masks = [*filter(None, map(getitem, CLUE_MASKS, cells))]
    except (KeyError, TypeError):
        check(board)
        raise
    state = reduce(and_, masks, EMPTY_BOARD)
    # Clues that clash share a question, and so leave too many open. % 1023 adds up ten-bit fields.
    if ((state & FLAGS) >> 9) % 1023 != 324 - 4 * len(masks):
        check(board)
    return search(state, cells, {})


def check(board: Board) -> None:
    """Refuse a wrong shape, a wrong cell or clashing clues."""
    if not isinstance(board, list) or len(board) != 9:
        raise ValueError("the board must be a list of 9 rows")
    for number, line in enumerate(board, 1):
        if not isinstance(line, list) or len(line) != 9:
            raise ValueError(f"row {number} must be a list of 9 cells, not {line!r}")
        if any(line is earlier for earlier in board[: number - 1]):
            raise ValueError(f"row {number} is the same list as an earlier row")
    holders: dict[tuple[int, str], list[str]] = {}  # by unit, 0 to 26, and digit
    for row, col in product(range(9), repeat=2):
        clue, name = board[row][col], f"r{row + 1}c{col + 1}"
        if clue != BLANK and clue not in DIGITS:
            raise ValueError(f"{name} must be {BLANK!r} or one of {DIGITS}, not {clue!r}")
        for unit in row, 9 + col, 18 + row // 3 * 3 + col // 3:
            holders.setdefault((unit, clue), []).append(name)
    for (_, clue), names in sorted(holders.items()):
        if clue != BLANK and len(names) > 1:
            raise ValueError(f"clues clash: {names[0]} and {names[1]} both hold {clue}")


def solutions(board: Board) -> Iterator[Board]:
    """Every solution, each a new board, found as it is asked for. A bad board raises at once."""
    return ([cells[row] for row in ROWS] for cells in start(board))


class Solution:
    def solveSudoku(self, board: Board) -> None:
        """Fill the board in place, or raise ValueError and leave it as it was."""
        if not (cells := next(start(board), None)):
            raise ValueError("the board has no solution")
        for line, row in zip(board, ROWS):
            line[:] = cells[row]
