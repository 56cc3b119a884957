"""LeetCode 37, Sudoku Solver, as a person does it: deduce by rules, guess only when stuck.

cell        one of the 81 squares, as (row, col); it is open until a digit is placed in it
unit        a row, a column or a box: nine cells that hold each digit once
peers       the 20 other cells of a cell's three units
marks       what a person pencils in: each open cell's candidates, the digits that it may take
rule        a function that looks at the marks, changes nothing, and yields steps: Place or Remove
dead end    marks that cannot lead to a solution: some guess so far, or the puzzle, is wrong

To start reading, see Search.helper: it is the recursion of solution.py, with deduction first.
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

CELLS = [(row, col) for row in range(9) for col in range(9)]
ROWS = [[(row, col) for col in range(9)] for row in range(9)]
COLUMNS = [[(row, col) for row in range(9)] for col in range(9)]
BOXES = [
    [(top + down, left + across) for down in range(3) for across in range(3)]
    for top in (0, 3, 6)
    for left in (0, 3, 6)
]
UNITS = ROWS + COLUMNS + BOXES
UNITS_OF = {cell: [unit for unit in UNITS if cell in unit] for cell in CELLS}
PEERS = {cell: {peer for unit in UNITS_OF[cell] for peer in unit} - {cell} for cell in CELLS}
NAME = {(row, col): f"r{row + 1}c{col + 1}" for row, col in CELLS}


class Place(NamedTuple):
    digit: str
    cell: Cell
    evidence: list[Cell]  # the cells that justify the step: for display only


class Remove(NamedTuple):
    digits: set[str]
    cells: set[Cell]  # it does no harm to name cells that are not open, or lack the digits
    evidence: list[Cell]


Step = Union[Place, Remove]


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
    """A digit must take one of its places in a unit, so any peer of them all loses it.

    This is the usual picture of a box that crosses a line (a row or a column). If the places all
    lie in the crossing, their common peers are the rest of the box and the rest of the line.
    """
    for unit in UNITS:
        for digit, cells in places(marks, unit).items():
            if 1 <= len(cells) <= 3:  # a crossing has just 3 cells
                common_peers = set.intersection(*[PEERS[cell] for cell in cells])
                yield Remove({digit}, common_peers, evidence=cells)


def hidden_pair(marks: Marks) -> Iterator[Step]:
    """Two digits have the same two places in a unit, so those cells lose all other digits."""
    for unit in UNITS:
        where = places(marks, unit)
        for first, second in combinations(DIGITS, 2):
            cells = where[first]
            if len(cells) == 2 and cells == where[second]:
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
    for cell in losers:
        marks[cell] = marks[cell] - step.digits
    return bool(losers)


def candidates_in(unit: list[Cell], marks: Marks) -> list[set[str]]:
    return [marks[cell] for cell in unit if cell in marks]


def has_enough_digits(candidate_sets: list[set[str]]) -> bool:
    """Say if cells with these candidates have, among them, a digit for each."""
    return len(set().union(*candidate_sets)) >= len(candidate_sets)


def can_be_filled(candidate_sets: list[set[str]]) -> bool:
    """Say if cells with these candidates can each take a different digit, by trying each way."""
    if not candidate_sets:
        return True
    fewest, *others = sorted(candidate_sets, key=len)
    for digit in fewest:
        if can_be_filled([other - {digit} for other in others]):
            return True
    return False


class Search:
    def __init__(self) -> None:
        self.dead_ends = dict.fromkeys(CELLS, 0)  # how many each cell has been part of

    def helper(self, marks: Marks, placed: Placed, rules: list[Rule]) -> Iterator[Placed]:
        """Yield each way to fill the open cells: deduce, then try each candidate of one cell."""
        self.deduce(marks, placed, rules)
        if not marks:
            yield placed
            return
        if self.meets_dead_end(marks):
            return
        cell = self.cell_to_guess(marks)
        quick_rules = [rule for rule in rules if rule in QUICK_RULES]
        for candidate in sorted(marks[cell]):
            guess = Place(candidate, cell, evidence=[cell])
            trial_marks, trial_placed = dict(marks), dict(placed)  # copies, so there is no undo
            apply(guess, trial_marks, trial_placed)
            self.report("guess", guess, trial_marks)
            yield from self.helper(trial_marks, trial_placed, quick_rules)
            self.report("back_up", guess, marks)

    def deduce(self, marks: Marks, placed: Placed, rules: list[Rule]) -> None:
        """Take steps until the board is full, a cell has no candidate, or no rule helps."""
        while marks and all(marks.values()):
            if not self.take_step(marks, placed, rules):
                return

    def take_step(self, marks: Marks, placed: Placed, rules: list[Rule]) -> bool:
        """Apply the simplest step that changes anything. Say if there was one."""
        for rule in rules:
            for step in rule(marks):
                if apply(step, marks, placed):
                    self.report(rule.__name__, step, marks)
                    return True  # at once: the rule must not go on over marks that have changed
        return False

    def meets_dead_end(self, marks: Marks) -> bool:
        """Say if the marks are seen to be a dead end, and count it against the cells at fault."""
        culprits = [cell for cell in marks if not marks[cell]]  # cells with no candidate
        if not culprits:
            culprits = [cell for cell in self.stuck_unit(marks) if cell in marks]
        if not culprits:
            return False
        for cell in culprits:
            self.dead_ends[cell] += 1
        self.report("dead_end", culprits, marks)
        return True

    def stuck_unit(self, marks: Marks) -> list[Cell]:
        """The first unit whose open cells are seen to be impossible to fill, or []."""
        next_guess = self.cell_to_guess(marks)
        for unit in UNITS:
            candidate_sets = candidates_in(unit, marks)
            if not has_enough_digits(candidate_sets):
                return unit
            # This test sees more, but is slow: only the three units of the next guess get it.
            if next_guess in unit and not can_be_filled(candidate_sets):
                return unit
        return []

    def cell_to_guess(self, marks: Marks) -> Cell:
        """Where candidates are few and dead ends were many: a wrong path fails sooner there."""
        return min(marks, key=lambda cell: len(marks[cell]) / (1 + self.dead_ends[cell]))

    def report(self, event: str, detail: Union[Step, list[Cell]], marks: Marks) -> None:
        """Does nothing here. `sudoku-kata explain` watches its calls, to tell each event."""


def check(board: Board) -> None:
    """Refuse a wrong shape, a wrong cell or clashing clues."""
    if not isinstance(board, list) or len(board) != 9:
        raise ValueError("the board must be a list of 9 rows")
    for row, line in enumerate(board):
        if not isinstance(line, list) or len(line) != 9:
            raise ValueError(f"row {row + 1} must be a list of 9 cells, not {line!r}")
        if any(line is earlier for earlier in board[:row]):
            raise ValueError(f"row {row + 1} is the same list as an earlier row")
    clues = clues_of(board)
    for cell, clue in clues.items():
        if clue not in DIGITS:
            raise ValueError(f"{NAME[cell]} must be {BLANK!r} or one of {DIGITS}, not {clue!r}")
    for unit in UNITS:
        taken = [clues[cell] for cell in unit if cell in clues]
        if len(set(taken)) < len(taken):
            repeated = min(digit for digit in taken if taken.count(digit) > 1)
            holders = [NAME[cell] for cell in unit if clues.get(cell) == repeated]
            raise ValueError(f"clues clash: {holders[0]} and {holders[1]} both hold {repeated}")


def clues_of(board: Board) -> Placed:
    return {(row, col): board[row][col] for row, col in CELLS if board[row][col] != BLANK}


def opening_marks(clues: Placed) -> Marks:
    """Each open cell may take any digit that none of its peers holds."""
    marks = {cell: set(DIGITS) for cell in CELLS if cell not in clues}
    for cell, clue in clues.items():
        for peer in PEERS[cell]:
            if peer in marks:
                marks[peer].discard(clue)
    return marks


def candidates(board: Board, rules: Iterable[Rule] = RULES) -> dict[Cell, Union[str, set[str]]]:
    """{(row, col): digit or set of candidates} once the rules can do no more, with no guess."""
    check(board)
    placed = clues_of(board)
    marks = opening_marks(placed)
    Search().deduce(marks, placed, list(rules))
    enough_digits = all(has_enough_digits(candidates_in(unit, marks)) for unit in UNITS)
    if not enough_digits or not all(marks.values()):
        raise ValueError("the board has no solution")
    return {cell: marks[cell] if cell in marks else placed[cell] for cell in CELLS}


def solutions(board: Board, rules: Iterable[Rule] = RULES) -> Iterator[Board]:
    """Every solution, each a new board, found as it is asked for. A bad board raises at once."""
    check(board)
    clues = clues_of(board)
    found = Search().helper(opening_marks(clues), clues, list(rules))
    return (board_of(placed) for placed in found)


def board_of(placed: Placed) -> Board:
    return [[placed[cell] for cell in row] for row in ROWS]


class Solution:
    def solveSudoku(self, board: Board) -> None:
        """Fill the board in place, or raise ValueError and leave it as it was."""
        solved = next(solutions(board), None)
        if solved is None:
            raise ValueError("the board has no solution")
        for line, solved_line in zip(board, solved):
            line[:] = solved_line
