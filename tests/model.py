"""The five rules, as plainly as they can be written, over {(row, col): digit or set of candidates}.

Shares no code with the solver. Each rule yields (cell, value): what that cell should now hold.
"""

from itertools import combinations

DIGITS = set("123456789")
CELLS = [(row, col) for row in range(9) for col in range(9)]
UNITS = {
    **{f"row {n + 1}": [(r, c) for r, c in CELLS if r == n] for n in range(9)},
    **{f"column {n + 1}": [(r, c) for r, c in CELLS if c == n] for n in range(9)},
    **{f"box {n + 1}": [(r, c) for r, c in CELLS if r // 3 * 3 + c // 3 == n] for n in range(9)},
}
PEERS = {cell: {p for u in UNITS.values() if cell in u for p in u} - {cell} for cell in CELLS}
CROSSINGS = [(a, b) for a in UNITS.values() for b in UNITS.values() if len({*a} & {*b}) == 3]


def open_cells(marks, cells):
    return [cell for cell in cells if isinstance(marks[cell], set)]


def places(marks, unit, digit):
    return [cell for cell in open_cells(marks, unit) if digit in marks[cell]]


def naked_single(marks):
    for cell in open_cells(marks, CELLS):
        if len(marks[cell]) == 1:
            yield cell, min(marks[cell])


def hidden_single(marks):
    for unit in UNITS.values():
        for digit in DIGITS:
            if len(cells := places(marks, unit, digit)) == 1:
                yield cells[0], digit


def naked_pair(marks):
    for unit in UNITS.values():
        for a, b in combinations(open_cells(marks, unit), 2):
            if marks[a] == marks[b] and len(marks[a]) == 2:
                for cell in set(open_cells(marks, unit)) - {a, b}:
                    yield cell, marks[cell] - marks[a]


def locked_candidates(marks):
    for unit, other in CROSSINGS:  # a box and a line that cross, either way round
        for digit in DIGITS:
            if (cells := places(marks, unit, digit)) and set(cells) <= set(other):
                for cell in set(open_cells(marks, other)) - set(unit):
                    yield cell, marks[cell] - {digit}


def hidden_pair(marks):
    for unit in UNITS.values():
        where = {digit: places(marks, unit, digit) for digit in DIGITS}
        for a, b in combinations(DIGITS, 2):
            if where[a] == where[b] and len(where[a]) == 2:
                for cell in where[a]:
                    yield cell, marks[cell] & {a, b}


RULES = (naked_single, hidden_single, naked_pair, locked_candidates, hidden_pair)


def put(marks, cell, value):
    """New marks, in which the cell holds the value. A placed digit leaves the cell's peers."""
    marks = marks | {cell: value}
    if isinstance(value, str):
        marks |= {peer: marks[peer] - {value} for peer in open_cells(marks, PEERS[cell])}
    return marks


def start(puzzle):
    marks = {cell: set(DIGITS) for cell in CELLS}
    for cell, clue in zip(CELLS, puzzle):
        if clue != ".":
            marks = put(marks, cell, clue)
    return marks


def deduce(marks, rules):
    while True:
        changes = ((cell, new) for rule in rules for cell, new in rule(marks) if new != marks[cell])
        if not (change := next(changes, None)):
            return marks
        marks = put(marks, *change)
