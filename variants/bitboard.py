"""LeetCode 37, Sudoku Solver, for speed. The whole state is one integer:

    which digit in r1c1?    which digit in r1c2?    ...    where in box 9 is 9?
        1 000100101             0 000000000                    1 000000110
      open: 1, 3 or 6              closed               open: its 2nd or 3rd cell

A Sudoku is 324 questions with nine answers each: 81 ask "which digit is in this cell?", and 243
ask "where in this unit is this digit?". Each has ten bits: a flag, set while it is open, then
answers 9 down to 1, each set while it is possible. A candidate, a digit for a cell, answers four
questions: its cell's, its row's, its column's and its box's. So it has a bit in each.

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

# These tables are filled once, by build_tables. A mask is a state to `&` with: it clears bits.
ANSWERS_OF = [0] * (SIZE + 1)  # by question: its nine answers
PLACE = [(0, BLANK, 0)] * SIZE  # by bit: its candidate's pos and digit, and the mask that places it
RULE_OUT = [0] * SIZE  # by bit: the mask that drops its candidate alone
CLUE_MASKS = [{BLANK: 0} for _ in range(81)]  # by pos and digit: the mask that places it


def answers_given(pos: int, digit_index: int) -> dict[int, int]:
    """The four questions that a candidate answers, each with the number of the answer's bit."""
    row, col = divmod(pos, 9)
    box = row // 3 * 3 + col // 3
    place_in_box = row % 3 * 3 + col % 3
    answers = {
        QUESTIONS[pos]: digit_index,
        QUESTIONS[81 + row * 9 + digit_index]: col,
        QUESTIONS[162 + col * 9 + digit_index]: row,
        QUESTIONS[243 + box * 9 + digit_index]: place_in_box,
    }
    # Answers count from 0 here, and the first lies nine bits below its question's flag.
    return {question: question - 9 + answer for question, answer in answers.items()}


def build_tables() -> None:
    """Placing a candidate closes its four questions, and drops every candidate that answers one."""
    for question in QUESTIONS:
        ANSWERS_OF[question] = 0b111111111 << (question - 10)
    # By question, the bits that go when it is closed: its flag, and its candidates' four bits each.
    closing = {question: 1 << (question - 1) for question in QUESTIONS}
    candidates = {key: answers_given(*key) for key in product(range(81), range(9))}
    for answers in candidates.values():
        four_bits = sum(1 << (bit - 1) for bit in answers.values())
        rule_out = EMPTY_BOARD ^ four_bits
        for question, bit in answers.items():
            closing[question] |= four_bits
            RULE_OUT[bit] = rule_out
    for (pos, digit_index), answers in candidates.items():
        cleared = 0
        for question in answers:
            cleared |= closing[question]
        digit, mask = DIGITS[digit_index], EMPTY_BOARD ^ cleared
        placing = pos, digit, mask  # one tuple for all four bits is kinder to the cache
        for bit in answers.values():
            PLACE[bit] = placing
        CLUE_MASKS[pos][digit] = mask


build_tables()


def search(state: int, cells: list[str], dead_ends: dict[int, int]) -> Iterator[list[str]]:
    """Yield the cells each time they hold a solution. What a failed guess wrote is overwritten."""
    while state:  # 0 once every question is closed
        flags = state & FLAGS
        answers = state ^ flags
        # x & (x - 1) drops the lowest bit of x. Within nine bits, adding 111111111 subtracts 1.
        rest = answers & (answers + ANSWERS)
        # Subtracting a rest borrows the flag. A flag that stands had one answer, or none.
        if lone := flags & (FLAGS - rest):
            singles = answers & (lone - (lone >> 9))  # nine ones under each flag, as ANSWERS
            while singles:
                pos, digit, mask = PLACE[singles.bit_length()]
                cells[pos] = digit
                state &= mask
                singles &= mask
            if unanswered := state & lone:  # still open, so they had no answer or lost it
                question = unanswered.bit_length()
                dead_ends[question] = dead_ends.get(question, 0) + 1
                return
        else:
            question = most_troubled(state, dead_ends) or fewest_answers(flags, rest)
            bit = (state & ANSWERS_OF[question]).bit_length()
            pos, digit, mask = PLACE[bit]
            cells[pos] = digit
            yield from search(state & mask, cells, dead_ends)
            state &= RULE_OUT[bit]
    yield cells


def most_troubled(state: int, dead_ends: dict[int, int]) -> int:
    """The open question with the most dead ends per answer, or 0: it exposes hopeless corners."""
    best, best_score, count_to_beat = 0, 0.0, 0
    for question, count in dead_ends.items():
        if count > count_to_beat and (answers := state & ANSWERS_OF[question]):
            score = count / ONES_IN[answers >> (question - 10)]
            if score > best_score:
                best, best_score = question, score
                count_to_beat = int(2 * score)  # any open question has 2 answers or more
    return best


def fewest_answers(flags: int, rest: int) -> int:
    """Drop one more answer from every question, until one has none left."""
    while True:
        rest &= rest + ANSWERS
        if run_out := flags & (FLAGS - rest):
            return run_out.bit_length()


def start(board: Board) -> Iterator[list[str]]:
    """The search from the board's clues. Where a quick test fails, check raises the error."""
    if type(board) is not list or len(board) != 9:
        check(board)
    cells = []
    for line in board:
        if type(line) is not list or len(line) != 9:
            check(board)
        cells += line
    if len({id(line) for line in board}) != 9:  # two rows are the same list
        check(board)
    # map, filter and reduce run their loops in C, which is felt on an easy puzzle.
    try:
        cell_masks = map(getitem, CLUE_MASKS, cells)  # CLUE_MASKS[pos][cells[pos]], for each pos
        clue_masks = list(filter(None, cell_masks))  # all but the blanks, which give 0
    except (KeyError, TypeError):  # a cell is neither a digit nor a blank
        check(board)
        raise
    state = reduce(and_, clue_masks, EMPTY_BOARD)  # EMPTY_BOARD & mask & mask & ...
    # Each clue closes four questions. Clues that clash share one, and so leave too many open.
    if count_open(state) != 324 - 4 * len(clue_masks):
        check(board)
    return search(state, cells, {})


def count_open(state: int) -> int:
    """The number of open questions, without a loop over them.

    With its flags moved down by 9, the state is a number in base 1024 that has a 1 for each open
    question. Just as % 9 adds up the figures of a number in base 10, % 1023 adds up these.
    """
    return ((state & FLAGS) >> 9) % 1023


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
