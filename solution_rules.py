"""LeetCode 37, Sudoku Solver, as a person does it: deduce by rules, guess only when stuck.

cell       one of the 81 squares, as (row, col)
unit       a row, a column or a box: nine cells that hold each digit once
candidate  a (cell, digit) that may be part of the solution
question   nine candidates, its answers, of which exactly one is true. 81 questions ask
           "which digit is in this cell?", 243 "where in this unit is this digit?".
           So each candidate answers four: its cell's, its row's, its column's, its box's
rivals     two candidates that answer the same question: they cannot both be true

The whole state is one integer, with ten bits for each of the 324 questions:

    which digit in r1c1?    which digit in r1c2?    ...    where in box 9 is 9?
        1 000100101             0 001000000                    1 000000110
      open: 1, 3 or 6            closed: 7              open: its 2nd or 3rd cell

The left bit is the question's flag: it is open until one of its answers is placed. Then come
answers 9 down to 1, each set while it is possible. Answer 3 is the digit 3, or a unit's 3rd cell.
A question goes by the number of bits to its right, so `state >> question` brings it to the end,
and `question + answer` numbers an answer's bit, counting from 1 as bit_length() does.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, permutations

__all__ = ["RULES", "Solution", "candidates", "solutions"]  # the other names may change

BLANK, DIGITS = ".", list("123456789")  # EDIT if boards hold ints: 0, list(range(1, 10))

Board = list[list[str]]
Cell = tuple[int, int]
Deduction = tuple[int, Sequence[int]]  # the new state, and the questions that are its evidence
Rule = Callable[[int], Deduction]

# ---- The board and its questions

CELLS = [(row, col) for row in range(9) for col in range(9)]
ROWS = [tuple((row, col) for col in range(9)) for row in range(9)]
COLUMNS = [tuple((row, col) for row in range(9)) for col in range(9)]
BOXES = [tuple((r, c) for r, c in CELLS if r // 3 * 3 + c // 3 == box) for box in range(9)]
UNITS = ROWS + COLUMNS + BOXES

WIDTH, FLAG, NINE_ANSWERS = 10, 0b1_000000000, 0b0_111111111
SIZE = 324 * WIDTH
slots = reversed(range(0, SIZE, WIDTH))  # left to right, the order in which rules look
WHICH = {cell: next(slots) for cell in CELLS}  # WHICH[0, 0]: which digit is in r1c1?
WHERE = {(unit, digit): next(slots) for unit in UNITS for digit in DIGITS}  # WHERE[ROWS[0], "7"]
UNITS_OF = {WHICH[r, c]: {ROWS[r], COLUMNS[c], BOXES[r // 3 * 3 + c // 3]} for r, c in CELLS}
UNITS_OF |= {WHERE[unit, digit]: {unit} for unit, digit in WHERE}

# ---- Masks: integers in the layout of a state, which pick out some of its bits

CELL_FLAGS = sum(FLAG << question for question in WHICH.values())
DIGIT_FLAGS = sum(FLAG << question for question in WHERE.values())
BOX_FLAGS = sum(FLAG << WHERE[box, digit] for box in BOXES for digit in DIGITS)
FLAGS = CELL_FLAGS | DIGIT_FLAGS
ONES = FLAGS >> 9  # answer 1 of every question; ONES * 0b101 is answers 1 and 3 of every question
ANSWERS = ONES * NINE_ANSWERS
EMPTY_BOARD, DEAD_END = FLAGS | ANSWERS, 0  # two states: all is possible, and nothing is

FLAG_OF = [0] * SIZE  # FLAG_OF[question]: its flag
ANSWERS_OF = [0] * SIZE  # ANSWERS_OF[question]: its nine answers
BITS = [0] * SIZE  # BITS[question + answer]: that candidate's bits, one in each of its questions
RIVALS = [0] * SIZE  # RIVALS[question + answer]: all the bits of all its rivals
KEEP = [0] * SIZE  # state & KEEP[question + answer] places it: its rivals and its four flags go


def build_masks() -> None:
    """Fill the five lists above, once, as the file loads."""
    fours = []  # each candidate, as the numbers (question + answer) of its four bits
    for cell, which in WHICH.items():
        places = [(unit, unit.index(cell) + 1) for unit in UNITS_OF[which]]
        for answer, digit in enumerate(DIGITS, 1):
            fours.append([which + answer] + [WHERE[unit, digit] + n for unit, n in places])
    for a, b, c, d in fours:
        BITS[a] = BITS[b] = BITS[c] = BITS[d] = (1 << a | 1 << b | 1 << c | 1 << d) >> 1
    all_nine, flag = [0] * SIZE, [0] * SIZE  # of the question that a number belongs to
    for question in range(0, SIZE, WIDTH):
        FLAG_OF[question], ANSWERS_OF[question] = FLAG << question, NINE_ANSWERS << question
        nine = slice(question + 1, question + 10)
        all_nine[nine], flag[nine] = [sum(BITS[nine])] * 9, [FLAG << question] * 9
    for a, b, c, d in fours:
        rivals = (all_nine[a] | all_nine[b] | all_nine[c] | all_nine[d]) ^ BITS[a]  # less itself
        keep = EMPTY_BOARD ^ (rivals | flag[a] | flag[b] | flag[c] | flag[d])
        for number in a, b, c, d:
            RIVALS[number], KEEP[number] = rivals, keep


build_masks()

# ---- Looking at a state

ANSWERS_IN: list[tuple[int, ...]] = [()]  # ANSWERS_IN[0b101] is (1, 3), and so on for nine bits
for top_answer in range(1, 10):
    ANSWERS_IN += [(*lower, top_answer) for lower in ANSWERS_IN]


def answers(state: int, question: int) -> tuple[int, ...]:
    """The answers that a question has left: 000100101 gives (1, 3, 6)."""
    return ANSWERS_IN[state >> question & NINE_ANSWERS]


def at_most(count: int, state: int, among: int = FLAGS) -> int:
    """The flags of the open questions, among these, that have at most `count` answers left."""
    rest = state & ANSWERS
    while count:
        # x & (x - 1) drops the lowest bit of x: 0110 & 0101 is 0100. This does it to every
        # question at once. One that has run out borrows from its flag, not from its neighbour.
        rest &= (rest | FLAGS) - ONES
        count -= 1
    return state & among & (FLAGS - rest)  # subtracting any answer still there clears the flag


def each(flags: int) -> Iterator[int]:
    """The question of each flag, from the left. The rules write this loop out, for speed."""
    while flags:
        question = flags.bit_length() - WIDTH
        yield question
        flags ^= FLAG_OF[question]


# ---- The rules. Each returns the new state and its evidence, or (state, ()) if it cannot help.
# To remove a candidate, clear all four of its bits: BITS and RIVALS hold whole candidates.


def singles(state: int, among: int = FLAGS) -> Deduction:
    """A question with one answer left takes it, again and again."""
    answered: list[int] = []
    while pending := at_most(1, state, among):
        while pending:
            question = pending.bit_length() - WIDTH
            bit = (state & ANSWERS_OF[question]).bit_length()
            if not bit:
                return state, answered  # it has run out: the search will see the dead end
            state &= KEEP[bit]
            pending &= KEEP[bit]  # drop the four questions that this has closed
            answered.append(question)
    return state, answered


def pairs(state: int, among: int) -> Deduction:
    """Twins, two questions about one unit with the same two answers, must take one each."""
    seen: dict[int, list[int]] = {}  # the questions so far, by their answer bits
    pending = at_most(2, state, among)
    while pending:
        question = pending.bit_length() - WIDTH
        pending ^= FLAG_OF[question]
        left = state >> question & NINE_ANSWERS
        if left not in seen:
            seen[left] = [question]
            continue
        for twin in seen[left]:
            if UNITS_OF[twin].isdisjoint(UNITS_OF[question]) or len(ANSWERS_IN[left]) != 2:
                continue
            a, b = ANSWERS_IN[left]  # one twin or the other takes each, so the rivals of both go
            rivals_a = RIVALS[twin + a] & RIVALS[question + a]
            rivals_b = RIVALS[twin + b] & RIVALS[question + b]
            if doomed := state & (rivals_a | rivals_b):
                return state ^ doomed, (twin, question)
        seen[left].append(question)
    return state, ()


def naked_single(state: int) -> Deduction:
    """A cell with one candidate takes it."""
    return singles(state, CELL_FLAGS)


def hidden_single(state: int) -> Deduction:
    """A digit with one place left in a unit goes there."""
    return singles(state, DIGIT_FLAGS)


def naked_pair(state: int) -> Deduction:
    """Two cells of a unit hold the same two candidates: its other cells lose both."""
    return pairs(state, CELL_FLAGS)


def hidden_pair(state: int) -> Deduction:
    """Two digits have the same two places in a unit: those cells lose all other digits."""
    return pairs(state, DIGIT_FLAGS)


def crossing(among: int, a: int, b: int, c: int) -> tuple[int, int, dict[int, int]]:
    """These questions, a mask without their answers a, b and c, and the rivals of all three."""
    outside = EMPTY_BOARD ^ ((ONES << a | ONES << b | ONES << c) >> 1)
    return among, outside, {q: RIVALS[q + a] & RIVALS[q + b] & RIVALS[q + c] for q in each(among)}


# A box and a line share three cells: three in a row of any unit's nine, or a column of a box.
CROSSINGS = [crossing(DIGIT_FLAGS, first, first + 1, first + 2) for first in (1, 4, 7)]
CROSSINGS += [crossing(BOX_FLAGS, first, first + 3, first + 6) for first in (1, 2, 3)]


def locked_candidates(state: int) -> Deduction:
    """Where a box and a line cross: if one has a digit only there, the other loses it elsewhere."""
    for among, outside, common_rivals in CROSSINGS:
        pending = at_most(0, state & outside, among)  # no place outside the crossing
        while pending:
            question = pending.bit_length() - WIDTH
            pending ^= FLAG_OF[question]
            if doomed := state & common_rivals[question]:
                return state ^ doomed, (question,)
    return state, ()


# To add a rule, write its function above and list it here. The first rule that helps is applied.
RULES: tuple[Rule, ...] = (naked_single, hidden_single, naked_pair, locked_candidates, hidden_pair)
# Once guessing has begun, only these run: the others would cost more time than they save.
QUICK_RULES = {singles, naked_single, hidden_single, naked_pair}

# ---- The search

PATIENCE = 100  # dead ends before the search first starts over; few real puzzles have so many


def can_be_filled(state: int, unit: tuple[Cell, ...]) -> bool:
    """Say if each digit can have a cell of its own. Five digits that share four cells cannot."""
    ways = {0}  # each set of cells, as bits, that the digits so far could take up
    for digit in DIGITS:
        places = [1 << place for place in answers(state, WHERE[unit, digit])]
        ways = {taken | place for taken in ways for place in places if not taken & place}
    return bool(ways)


class Search:
    """Deduce until stuck, guess, deduce again, and back up at a dead end."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        self.rules = list(rules)
        if naked_single in self.rules and hidden_single in self.rules:  # one scan finds both
            self.rules.remove(hidden_single)
            self.rules[self.rules.index(naked_single)] = singles
        # The guesses in force, as (state before, question, answer): a recursion's call stack.
        self.guesses: list[tuple[int, int, int]] = []
        self.dead_ends: dict[int, int] = {}  # how often each question has run out of answers
        self.patience: float = PATIENCE

    def solutions(self, state: int) -> Iterator[int]:
        """Yield each solved state that this one leads to."""
        state = self.deduce(state, self.rules)
        quick_rules: list[Rule] = [rule for rule in self.rules if rule in QUICK_RULES]
        while True:
            if state & FLAGS:
                state = self.guess(state)
            else:  # no question is open: solved, or a dead end
                if state != DEAD_END:
                    yield state
                    self.patience = float("inf")  # starting over would find it twice
                if not self.guesses:
                    return
                patient = sum(self.dead_ends.values()) < self.patience
                state = self.back_up() if patient else self.start_over()
            state = self.deduce(state, quick_rules)

    def deduce(self, state: int, rules: list[Rule]) -> int:
        """Apply the first rule that helps, again and again. Return the new state or DEAD_END."""
        while state & FLAGS:
            if run_out := at_most(0, state):
                question = next(each(run_out))
                self.dead_ends[question] = self.dead_ends.get(question, 0) + 1
                self.report("dead_end", state, (question,))
                return DEAD_END
            for rule in rules:
                new_state, evidence = rule(state)
                if new_state != state:
                    state = new_state
                    self.report(rule.__name__, state, evidence)
                    break
            else:
                break  # stuck
        return state

    def choose(self, state: int) -> int:
        """The open question with the highest dead ends / answers, or else the fewest answers."""
        # Going where the trouble is exposes a hopeless corner before the rest is filled in.
        troubled = [question for question in self.dead_ends if state >> question & FLAG]
        if troubled:
            return max(troubled, key=lambda q: self.dead_ends[q] / len(answers(state, q)))
        count = 1
        while not (fewest := at_most(count, state)):
            count += 1
        return next(each(fewest))

    def guess(self, state: int) -> int:
        """Place the first answer of the chosen question, and remember the way back."""
        question = self.choose(state)
        answer = answers(state, question)[0]
        self.guesses.append((state, question, answer))
        state &= KEEP[question + answer]
        self.report("guess", state, (question,))
        return state

    def back_up(self) -> int:
        """Take back the last guess, and rule it out."""
        state, question, answer = self.guesses.pop()
        state ^= BITS[question + answer]
        self.report("back_up", state, (question,))
        return state

    def start_over(self) -> int:
        """Take back every guess: a wrong early one can trap the search below it."""
        self.patience *= 3  # it grows, so some attempt is sure to reach the end
        state, question, _ = self.guesses[0]
        self.guesses.clear()
        self.report("start_over", state, (question,))
        for unit in UNITS:  # or the board was hopeless, in a way that guessing is slow to prove
            if not can_be_filled(state, unit):
                self.report("dead_end", state, [WHERE[unit, digit] for digit in DIGITS])
                return DEAD_END
        return state

    def report(self, event: str, state: int, evidence: Sequence[int]) -> None:
        """Called after every step. The study tools override it to watch a search."""


# ---- Boards in and out

# KEEP_FOR_CLUE[0]["5"] places a 5 in the first cell. A wrong clue is a missing key.
KEEP_FOR_CLUE = [dict(zip(DIGITS, KEEP[q + 1 : q + 10])) for q in WHICH.values()]
ROW_ENDS = [WHICH[row[-1]] for row in ROWS]  # state >> end brings a whole row to the end
THREE_CELLS = (1 << (3 * WIDTH)) - 1  # a mask of the last three questions
DIGITS_IN = {  # of any three closed cells side by side: quicker than cell by cell
    1 << (2 * WIDTH + a) | 1 << (WIDTH + b) | 1 << c: [DIGITS[a], DIGITS[b], DIGITS[c]]
    for a, b, c in permutations(range(9), 3)
}


def read(board: Board) -> int:
    """The state with the board's clues placed. A bad board raises ValueError."""
    if not isinstance(board, list) or len(board) != 9:
        raise ValueError("the board must be a list of 9 rows")
    first_use: dict[int, int] = {}
    for number, row in enumerate(board, 1):
        if not isinstance(row, list) or len(row) != 9:
            raise ValueError(f"row {number} must be a list of 9 cells, not {row!r}")
        if first_use.setdefault(id(row), number) != number:  # as in [row] * 9
            raise ValueError(f"row {number} is the same list as an earlier row")
    state = EMPTY_BOARD
    try:
        for keep, clue in zip(KEEP_FOR_CLUE, chain(*board)):
            if clue != BLANK:
                state &= keep[clue]
    except (KeyError, TypeError):
        state = DEAD_END  # a wrong cell, which check_clues will name
    if at_most(0, state | FLAGS):  # closed questions too: clashing clues erase each other
        check_clues(board)
    return state


def check_clues(board: Board) -> None:
    """Name a wrong cell or two clues that clash, if there are any. Too slow for every board."""
    clues = dict(zip(CELLS, chain(*board)))
    name = {(row, col): f"r{row + 1}c{col + 1}" for row, col in CELLS}
    for cell, clue in clues.items():
        if clue != BLANK and clue not in DIGITS:
            raise ValueError(f"{name[cell]} must be {BLANK!r} or one of {DIGITS}, not {clue!r}")
    for unit, digit in WHERE:
        holders = [name[cell] for cell in unit if clues[cell] == digit]
        if len(holders) > 1:
            raise ValueError(f"clues clash: {holders[0]} and {holders[1]} both hold {digit}")


def fill(board: Board, solved: int) -> Board:
    """Write a solved state into the board's own rows, and return the board."""
    for row, end in zip(board, ROW_ENDS):
        right = solved >> end
        left, middle = right >> (6 * WIDTH) & THREE_CELLS, right >> (3 * WIDTH) & THREE_CELLS
        row[:] = DIGITS_IN[left] + DIGITS_IN[middle] + DIGITS_IN[right & THREE_CELLS]
    return board


def pencil_marks(state: int) -> "dict[Cell, str | set[str]]":
    """The state as people see it: a digit in each closed cell, a set in each open one."""
    marks: dict[Cell, str | set[str]] = {}
    for cell, question in WHICH.items():
        digits = [DIGITS[answer - 1] for answer in answers(state, question)]
        marks[cell] = set(digits) if state >> question & FLAG else digits[0]
    return marks


def candidates(board: Board, rules: Iterable[Rule] = RULES) -> "dict[Cell, str | set[str]]":
    """{(row, col): digit or set of candidates} once the rules can do no more, with no guess."""
    search = Search(rules)
    state = search.deduce(read(board), search.rules)
    if state == DEAD_END:
        raise ValueError("the board has no solution")
    return pencil_marks(state)


def solutions(board: Board, rules: Iterable[Rule] = RULES) -> Iterator[Board]:
    """Every solution, each a new board, found as it is asked for. A bad board raises at once."""
    states = Search(rules).solutions(read(board))
    return (fill([[] for _ in range(9)], state) for state in states)


class Solution:
    def solveSudoku(self, board: Board) -> None:
        """Fill the board in place, or raise ValueError and leave it as it was."""
        state = next(Search(RULES).solutions(read(board)), DEAD_END)
        if state == DEAD_END:
            raise ValueError("the board has no solution")
        fill(board, state)
