"""LeetCode 37, Sudoku Solver, as a person does it: deduce by rules, guess only when stuck.

cell        one of the 81 squares, as (row, col); it is open until a digit is placed in it
unit        a row, a column or a box: nine cells that hold each digit once
peers       the 20 other cells of a cell's three units
marks       what a person pencils in: each open cell's candidates, the digits that it may take
rule        a function that looks at the marks, changes nothing, and yields steps: Place or Remove
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import combinations
from typing import NamedTuple, Optional, Union

__all__ = ["RULES", "Solution", "candidates", "solutions"]  # the other names may change
BLANK, DIGITS = ".", list("123456789")  # EDIT if boards hold ints: 0, list(range(1, 10))

Board = list[list[str]]
Cell = tuple[int, int]
Marks = dict[Cell, set[str]]  # the open cells: {(0, 2): {"1", "2", "4"}, ...}
Placed = dict[Cell, str]  # all the others: {(0, 0): "5", ...}
Step = Union["Place", "Remove"]

CELLS = [(row, col) for row in range(9) for col in range(9)]
ROWS = [CELLS[start : start + 9] for start in range(0, 81, 9)]
COLUMNS = [CELLS[start::9] for start in range(9)]
BOXES = [[cell for cell in CELLS if cell[0] // 3 * 3 + cell[1] // 3 == box] for box in range(9)]
UNITS = ROWS + COLUMNS + BOXES
PEERS = {cell: {peer for unit in UNITS if cell in unit for peer in unit} - {cell} for cell in CELLS}
NAME = {(row, col): f"r{row + 1}c{col + 1}" for row, col in CELLS}


class Place(NamedTuple):
    digit: str
    cell: Cell
    evidence: list[Cell]  # the cells that justify the step: for display only


class Remove(NamedTuple):
    digits: set[str]
    cells: set[Cell]  # it does no harm to name cells that are not open, or lack the digits
    evidence: list[Cell]


def places(marks: Marks, unit: list[Cell]) -> dict[str, list[Cell]]:
    """For each digit, the open cells of the unit that may take it: [] if the unit has it."""
    where: dict[str, list[Cell]] = {digit: [] for digit in DIGITS}
    for cell in unit:
        for digit in marks.get(cell, ()):
            where[digit].append(cell)
    return where


def naked_single(marks: Marks) -> Iterator[Step]:
    """A cell with one candidate takes it."""
    for cell, digits in marks.items():
        if len(digits) == 1:
            yield Place(min(digits), cell, evidence=[cell])  # min takes the only one


def hidden_single(marks: Marks) -> Iterator[Step]:
    """A digit with one place left in a unit goes there."""
    for unit in BOXES + ROWS + COLUMNS:  # boxes first: most are found there
        only_place: dict[str, Optional[Cell]] = {}  # this rule runs often, and places() is slower
        for cell in unit:
            for digit in marks.get(cell, ()):
                only_place[digit] = None if digit in only_place else cell  # None: it has several
        for digit in DIGITS:
            if place := only_place.get(digit):
                yield Place(digit, place, evidence=unit)


def naked_pair(marks: Marks) -> Iterator[Step]:
    """Two peers have the same two candidates. They use up both, so peers of both lose them."""
    with_two = [cell for cell, digits in marks.items() if len(digits) == 2]
    for first, second in combinations(with_two, 2):
        if second in PEERS[first] and marks[first] == marks[second]:
            yield Remove(marks[first], PEERS[first] & PEERS[second], evidence=[first, second])


def locked_candidates(marks: Marks) -> Iterator[Step]:
    """A digit must take one of its places in a unit, so any peer of them all loses it."""
    for unit in UNITS:
        for digit, cells in places(marks, unit).items():
            if 1 <= len(cells) <= 3:  # a box shares just 3 cells with a row or a column
                yield Remove({digit}, set.intersection(*[PEERS[c] for c in cells]), evidence=cells)


def hidden_pair(marks: Marks) -> Iterator[Step]:
    """Two digits have the same two places in a unit, so those cells lose all other digits."""
    for unit in UNITS:
        where = places(marks, unit)
        for first, second in combinations(DIGITS, 2):
            if len(cells := where[first]) == 2 and cells == where[second]:
                yield Remove(set(DIGITS) - {first, second}, set(cells), evidence=cells)


Rule = Callable[[Marks], Iterator[Step]]
# Simplest first. To add a rule, write its function above and list it here.
RULES: tuple[Rule, ...] = (naked_single, hidden_single, naked_pair, locked_candidates, hidden_pair)
# After a guess only these run: there the others cost more time than they save.
QUICK_RULES: tuple[Rule, ...] = (naked_single, hidden_single, naked_pair)


def apply(step: Step, marks: Marks, placed: Placed) -> bool:
    """Carry out a step, and say if that changed anything."""
    if isinstance(step, Place):
        placed[step.cell] = step.digit
        del marks[step.cell]
        for peer in PEERS[step.cell]:
            if peer in marks and step.digit in marks[peer]:
                marks[peer] = marks[peer] - {step.digit}  # not -=: copies of the marks share sets
        return True
    losers = [cell for cell in step.cells if cell in marks and marks[cell] & step.digits]
    marks.update({cell: marks[cell] - step.digits for cell in losers})
    return bool(losers)


def can_be_filled(sets: list[set[str]]) -> bool:
    """Say if cells with these candidates can each take a different digit, by trying each way."""
    first, *rest = sorted(sets, key=len)
    return any(not rest or can_be_filled([other - {digit} for other in rest]) for digit in first)


def dead_end(marks: Marks, next_guess: Optional[Cell] = None) -> list[Cell]:
    """Cells with too few digits to go round, or []. The full test is slow: three units get it."""
    if not all(marks.values()):
        return [cell for cell in marks if not marks[cell]]
    for unit in UNITS:
        sets = [marks[cell] for cell in unit if cell in marks]
        if len(set().union(*sets)) < len(sets) or (next_guess in unit and not can_be_filled(sets)):
            return [cell for cell in unit if cell in marks]
    return []


class Search:
    def __init__(self) -> None:
        self.dead_ends = dict.fromkeys(CELLS, 0)  # how many each cell has been part of

    def helper(self, marks: Marks, placed: Placed, rules: list[Rule]) -> Iterator[Placed]:
        """Yield each way to fill the open cells: deduce, then try each candidate of one cell."""
        self.deduce(marks, placed, rules)
        if not marks:
            yield placed
            return
        # Guess where candidates are few and dead ends were many: a wrong path fails sooner there.
        cell = min(marks, key=lambda cell: len(marks[cell]) / (1 + self.dead_ends[cell]))
        if hopeless := dead_end(marks, next_guess=cell):
            self.report("dead_end", hopeless, marks)
            for culprit in hopeless:
                self.dead_ends[culprit] += 1
            return
        quick_rules = [rule for rule in rules if rule in QUICK_RULES]
        for candidate in sorted(marks[cell]):
            guess = Place(candidate, cell, evidence=[cell])
            trial_marks, trial_placed = dict(marks), dict(placed)  # copies, so there is no undo
            apply(guess, trial_marks, trial_placed)
            self.report("guess", guess, trial_marks)
            yield from self.helper(trial_marks, trial_placed, quick_rules)
            self.report("back_up", guess, marks)

    def deduce(self, marks: Marks, placed: Placed, rules: list[Rule]) -> None:
        """Apply the simplest step that changes anything, again and again."""
        while marks and all(marks.values()):  # until the board is full, or a cell has no candidate
            steps = ((rule, step) for rule in rules for step in rule(marks))
            for rule, step in steps:
                if apply(step, marks, placed):
                    self.report(rule.__name__, step, marks)
                    break  # and start again from the simplest rule
            else:
                return  # no rule helps

    def report(self, event: str, detail: Union[Step, list[Cell]], marks: Marks) -> None:
        """Does nothing here. `sudoku-kata explain` replaces it, to watch each event."""


def read(board: Board) -> tuple[Marks, Placed]:
    """The opening marks and the clues. A bad board raises ValueError."""
    if not isinstance(board, list) or len(board) != 9:
        raise ValueError("the board must be a list of 9 rows")
    for row, line in enumerate(board):
        if not isinstance(line, list) or len(line) != 9:
            raise ValueError(f"row {row + 1} must be a list of 9 cells, not {line!r}")
        if any(line is earlier for earlier in board[:row]):
            raise ValueError(f"row {row + 1} is the same list as an earlier row")
    clues = {(row, col): board[row][col] for row, col in CELLS if board[row][col] != BLANK}
    for cell, clue in clues.items():
        if clue not in DIGITS:
            raise ValueError(f"{NAME[cell]} must be {BLANK!r} or one of {DIGITS}, not {clue!r}")
    for unit in UNITS:
        taken = [clues[cell] for cell in unit if cell in clues]
        if len(set(taken)) < len(taken):
            digit = min(digit for digit in taken if taken.count(digit) > 1)
            first, second, *_ = [NAME[cell] for cell in unit if clues.get(cell) == digit]
            raise ValueError(f"clues clash: {first} and {second} both hold {digit}")
    open_cells = [cell for cell in CELLS if cell not in clues]
    return {cell: set(DIGITS) - {*map(clues.get, PEERS[cell])} for cell in open_cells}, clues


def candidates(board: Board, rules: Iterable[Rule] = RULES) -> dict[Cell, Union[str, set[str]]]:
    """{(row, col): digit or set of candidates} once the rules can do no more, with no guess."""
    marks, placed = read(board)
    Search().deduce(marks, placed, list(rules))
    if dead_end(marks):
        raise ValueError("the board has no solution")
    return {cell: placed.get(cell) or marks[cell] for cell in CELLS}


def solutions(board: Board, rules: Iterable[Rule] = RULES) -> Iterator[Board]:
    """Every solution, each a new board, found as it is asked for. A bad board raises at once."""
    found = Search().helper(*read(board), list(rules))
    return ([[placed[cell] for cell in row] for row in ROWS] for placed in found)


class Solution:
    def solveSudoku(self, board: Board) -> None:
        """Fill the board in place, or raise ValueError and leave it as it was."""
        if not (solved := next(solutions(board), None)):
            raise ValueError("the board has no solution")
        for line, solved_line in zip(board, solved):
            line[:] = solved_line
