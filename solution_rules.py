"""LeetCode 37, Sudoku Solver, as a person does it: deduce by rules, guess only when stuck.

cell       one of the 81 squares, as (row, col)
unit       a row, a column or a box: nine cells that hold each digit once
candidate  a (cell, digit) that may be part of the solution
question   nine candidates, its answers, of which exactly one is true. 81 questions ask
           "which digit is in this cell?", 243 "where in this unit is this digit?".
           So each candidate answers four: its cell's, its row's, its column's, its box's
rivals     two candidates that answer the same question: they cannot both be true

The whole state is one integer, with ten bits for each of the 324 questions:

      which digit in r1c1?   which digit in r1c2?         where in box 9 is 9?
         1 000100101            0 001000000        ...        1 000000110
         | |                    | |                           | |
      open 1, 3 or 6       closed 7                        open its 2nd or 3rd cell

The top bit is the question's flag, set while it is open. Below it, from the right, are its
answers 0..8, set while they are possible. A question goes by the position of its lowest bit,
so `question + answer` is the bit of an answer. A mask is any integer with this layout.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain

__all__ = ["RULES", "Solution", "candidates", "solutions"]  # all other names are private

BLANK, DIGITS = ".", list("123456789")  # EDIT for a judge of ints: 0, list(range(1, 10))

Board = list[list[str]]
Cell = tuple[int, int]
Candidate = tuple[Cell, str]
Deduction = tuple[int, Sequence[int]]  # the new state, and the questions that are its evidence
Rule = Callable[[int], Deduction]

# ---- The board and its questions

CELLS = [(row, col) for row in range(9) for col in range(9)]
ROWS = [tuple((row, col) for col in range(9)) for row in range(9)]
COLUMNS = [tuple((row, col) for row in range(9)) for col in range(9)]
BOXES = [tuple(c for c in CELLS if c[0] // 3 * 3 + c[1] // 3 == box) for box in range(9)]
UNITS = ROWS + COLUMNS + BOXES

WIDTH, FLAG, NINE_ANSWERS = 10, 0b1_000000000, 0b0_111111111
positions = reversed(range(0, 324 * WIDTH, WIDTH))  # r1c1 on top, where every scan starts
WHICH = {cell: next(positions) for cell in CELLS}  # which digit is in this cell?
WHERE = {(unit, digit): next(positions) for unit in UNITS for digit in DIGITS}  # where is it?

CANDIDATES_OF = {WHICH[cell]: [(cell, digit) for digit in DIGITS] for cell in CELLS}
CANDIDATES_OF |= {WHERE[unit, digit]: [(cell, digit) for cell in unit] for unit, digit in WHERE}
UNITS_OF = {WHICH[r, c]: {ROWS[r], COLUMNS[c], BOXES[r // 3 * 3 + c // 3]} for r, c in CELLS}
UNITS_OF |= {WHERE[unit, digit]: {unit} for unit, digit in WHERE}

# ---- Masks

CELL_FLAGS = sum(FLAG << question for question in WHICH.values())
DIGIT_FLAGS = sum(FLAG << question for question in WHERE.values())
BOX_FLAGS = sum(FLAG << WHERE[box, digit] for box in BOXES for digit in DIGITS)
FLAGS = CELL_FLAGS | DIGIT_FLAGS
ONES = FLAGS >> 9  # answer 0 of every question: ONES * pattern repeats a pattern in them all
ANSWERS = ONES * NINE_ANSWERS
EMPTY_BOARD, DEAD_END = FLAGS | ANSWERS, 0  # two states: all is possible, and nothing is

BITS: dict[Candidate, int] = {}  # BITS[cell, digit]: that candidate's four bits
RIVALS = [0] * 324 * WIDTH  # RIVALS[question + answer]: all the bits of that candidate's rivals
PLACE = [0] * 324 * WIDTH  # state & PLACE[question + answer]: its rivals go, its questions close


def build_masks() -> None:
    """Fill BITS, RIVALS and PLACE, once, as the file loads."""
    appearances: dict[Candidate, list[tuple[int, int]]] = {}
    for question, nine in CANDIDATES_OF.items():
        for answer, candidate in enumerate(nine):
            appearances.setdefault(candidate, []).append((question, answer))
    for candidate, four in appearances.items():
        BITS[candidate] = sum(1 << (question + answer) for question, answer in four)
    all_nine = {question: sum(BITS[c] for c in nine) for question, nine in CANDIDATES_OF.items()}
    for candidate, four in appearances.items():
        rivals = flags = 0
        for question, _ in four:
            rivals |= all_nine[question]
            flags |= FLAG << question
        rivals ^= BITS[candidate]  # it is not its own rival
        place = EMPTY_BOARD ^ rivals ^ flags
        for question, answer in four:
            RIVALS[question + answer], PLACE[question + answer] = rivals, place


build_masks()

# ---- Looking at a state


def at_most(count: int, state: int, among: int = FLAGS) -> int:
    """The flags of the open questions, among these, that have at most `count` answers left."""
    rest = state & ANSWERS
    while count:
        # x & (x - 1) drops the lowest bit of x: 0110 & 0101 is 0100. This does it to every
        # question at once. One that has run out borrows from its flag, not from its neighbour.
        rest &= (rest | FLAGS) - ONES
        count -= 1
    return state & among & (FLAGS - rest)  # a flag survives only if nothing is taken from it


def each(flags: int) -> Iterator[int]:
    """The question of each flag, from the top."""
    while flags:
        question = flags.bit_length() - WIDTH
        yield question
        flags ^= FLAG << question


ANSWERS_IN = [tuple(i for i in range(9) if bits >> i & 1) for bits in range(FLAG)]


def answers(state: int, question: int) -> tuple[int, ...]:
    """The answers 0..8 that a question has left: 0b000100101 gives (0, 2, 5)."""
    return ANSWERS_IN[state >> question & NINE_ANSWERS]


# ---- The rules. Each returns the new state and its evidence, or (state, ()) if it cannot help.


def singles(state: int, among: int = FLAGS) -> Deduction:
    """A question with one answer left takes it. Goes on until none does, or one has run out."""
    answered: list[int] = []
    while pending := at_most(1, state, among):
        while pending:
            question = pending.bit_length() - WIDTH
            left = ANSWERS_IN[state >> question & NINE_ANSWERS]
            if not left:
                return state, answered
            place = PLACE[question + left[0]]
            state &= place
            pending &= place
            answered.append(question)
    return state, answered


def pairs(state: int, among: int) -> Deduction:
    """Twins, two questions of a unit with the same two answers, take one answer each."""
    seen: dict[int, list[int]] = {}
    for question in each(at_most(2, state, among)):
        left = state >> question & NINE_ANSWERS
        alike = seen.setdefault(left, [])
        for twin in alike:
            if UNITS_OF[twin] & UNITS_OF[question] and len(ANSWERS_IN[left]) == 2:
                doomed = 0
                for answer in ANSWERS_IN[left]:  # whichever twin takes it, their common rivals lose
                    doomed |= state & RIVALS[twin + answer] & RIVALS[question + answer]
                if doomed:
                    return state ^ doomed, (twin, question)
        alike.append(question)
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


# A box and a line cross in three cells: a third of any unit, or a column of a box.
CROSSINGS = [
    (among, (a, b, c), EMPTY_BOARD ^ (ONES << a | ONES << b | ONES << c))
    for among, thirds in [
        (DIGIT_FLAGS, [(0, 1, 2), (3, 4, 5), (6, 7, 8)]),
        (BOX_FLAGS, [(0, 3, 6), (1, 4, 7), (2, 5, 8)]),
    ]
    for a, b, c in thirds
]


def locked_candidates(state: int) -> Deduction:
    """A digit's places in a unit all lie where another crosses it: the rest of that loses it."""
    for among, (a, b, c), elsewhere in CROSSINGS:
        for question in each(at_most(0, state & elsewhere, among)):
            doomed = state & RIVALS[question + a] & RIVALS[question + b] & RIVALS[question + c]
            if doomed:
                return state ^ doomed, (question,)
    return state, ()


# To add a rule, write its function above and list it here.
RULES: tuple[Rule, ...] = (naked_single, hidden_single, naked_pair, locked_candidates, hidden_pair)
# After the first guess, only these save more time than they take.
QUICK_RULES = {singles, naked_single, hidden_single, naked_pair}

# ---- The search

PATIENCE = 50  # dead ends before the search first starts over


class Search:
    """Deduce until stuck, guess, deduce again, and back up at a dead end."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        self.rules = list(rules)
        if naked_single in self.rules and hidden_single in self.rules:  # one scan finds both
            self.rules.remove(hidden_single)
            self.rules[self.rules.index(naked_single)] = singles
        self.guesses: list[tuple[int, int, int]] = []  # in force: (state before, question, answer)
        self.dead_ends: dict[int, int] = {}  # how often each question has run out of answers
        self.patience: float = PATIENCE

    def solutions(self, state: int) -> Iterator[int]:
        """Yield each solved state that this one leads to."""
        state = self.deduce(state, self.rules)
        quick_rules: list[Rule] = [rule for rule in self.rules if rule in QUICK_RULES]
        while True:
            if state & FLAGS:
                state = self.guess(state)
            else:
                if state != DEAD_END:
                    yield state
                    self.patience = float("inf")  # starting over would find it twice
                if not self.guesses:
                    return
                state = self.back_up()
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
                state, evidence = rule(state)
                if evidence:
                    self.report(rule.__name__, state, evidence)
                    break
            else:
                break  # stuck
        return state

    def choose(self, state: int) -> int:
        """The question to guess at: most dead ends for each answer left, else fewest answers."""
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
        state &= PLACE[question + answer]
        self.report("guess", state, (question,))
        return state

    def back_up(self) -> int:
        """Take back the last guess and rule it out. After many dead ends, take them all back."""
        if sum(self.dead_ends.values()) >= self.patience:
            # The early guesses were blind, and each doubles the work. Choose again, knowing
            # where the trouble is. Patience grows, so one attempt is sure to reach the end.
            self.patience *= 3
            state, question, _ = self.guesses[0]
            self.guesses.clear()
            self.report("start_over", state, (question,))
            return state
        state, question, answer = self.guesses.pop()
        state &= ~BITS[CANDIDATES_OF[question][answer]]
        self.report("back_up", state, (question,))
        return state

    def report(self, event: str, state: int, evidence: Sequence[int]) -> None:
        """Called after every step. Override it to watch a search."""


# ---- Boards in and out

PLACE_CLUE = [dict(zip(DIGITS, PLACE[question : question + 9])) for question in WHICH.values()]
DIGIT_FOR = {1 << answer: digit for answer, digit in enumerate(DIGITS)}


def read(board: Board) -> int:
    """The state with the board's clues placed. A bad board raises ValueError."""
    if not isinstance(board, list) or len(board) != 9:
        raise ValueError("the board must be a list of 9 rows")
    numbers: dict[int, int] = {}
    for number, row in enumerate(board, 1):
        if not isinstance(row, list) or len(row) != 9:
            raise ValueError(f"row {number} must be a list of 9 cells, not {row!r}")
        if numbers.setdefault(id(row), number) != number:
            raise ValueError(f"row {number} is the same list as an earlier row")
    state = EMPTY_BOARD
    try:
        for place, clue in zip(PLACE_CLUE, chain(*board)):
            if clue != BLANK:
                state &= place[clue]
    except (KeyError, TypeError):
        state = DEAD_END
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
    """Write a solved state into the board's blanks, and return the board."""
    for (row, col), question in WHICH.items():
        if board[row][col] == BLANK:
            board[row][col] = DIGIT_FOR[solved >> question & NINE_ANSWERS]
    return board


def pencil_marks(state: int) -> "dict[Cell, str | set[str]]":
    """The state as people see it: a digit in each closed cell, a set in each open one."""
    marks: dict[Cell, str | set[str]] = {}
    for cell, question in WHICH.items():
        digits = [DIGITS[answer] for answer in answers(state, question)]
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
    return (fill([[BLANK] * 9 for _ in range(9)], state) for state in states)


class Solution:
    def solveSudoku(self, board: Board) -> None:
        """Fill the board in place, or raise ValueError and leave it as it was."""
        state = next(Search(RULES).solutions(read(board)), DEAD_END)
        if state == DEAD_END:
            raise ValueError("the board has no solution")
        fill(board, state)
