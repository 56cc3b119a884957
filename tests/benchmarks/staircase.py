"""`make staircase`: the table and the picture of docs/staircase.md. It takes a few minutes."""

import re
import sys
from pathlib import Path
from time import process_time
from typing import NamedTuple

from in_process import load
from matplotlib.figure import Figure
from sudoku_kata.cases import HOME, to_board, to_cells
from sudoku_kata.cases.harness.learner_boards import TIMED
from sudoku_kata.cases.harness.loader import run_text
from sudoku_kata.cases.harness.yardstick import SLOW_SHARE
from sudoku_kata.cases.words import duration, rounded

from sudoku_kata.output.pictures import save_picture
from sudoku_kata.watching.board_steps import BoardRecorder
from sudoku_kata.watching.rule_steps import RulesRecorder

ROUNDS = 3
MASKS = "Bit masks"
LABEL_PLACES = {"solution.py": ((-10, -4), "right"), "Sets": ((0, -20), "center")}  # off the lines
SLOW, QUICK, GREY = "#d55e00", "#0072b2", "#555555"
SETS_TO_MASKS = {
    r": list\[set\[str\]\] = .*": " = [0] * 9",
    r"for unit in .*\n.*": "for table, unit in (rows, row), (cols, col), (boxes, box):\n"
    "                    table[unit] |= 1 << int(board[row][col])",
    r"in_row, in_col, in_box = .*": "taken = rows[row] | cols[col] | boxes[box]",
    r"for digit in DIGITS:\n( +)if .*": r"for digit, bit in BITS:\n\1if not taken & bit:",
    r"in_(row|col)\.\w+\(digit\)": r"\1s[\1] ^= bit",
    r"in_box\.\w+\(digit\)": "boxes[box] ^= bit",
    r"\Z": "BITS = [(digit, 1 << int(digit)) for digit in DIGITS]",
}


class Stair(NamedTuple):
    name: str
    digits: int
    seconds: float

    @property
    def microseconds_a_digit(self):
        return self.seconds / self.digits * 1e6


class DigitCounter(BoardRecorder):
    is_traced = False


def with_bit_masks(sets):
    text = sets.source
    for pattern, replacement in SETS_TO_MASKS.items():
        text, count = re.subn(pattern, replacement, text)
        assert count, pattern
    masks = sets._replace(source=text, names={})
    run_text(masks, text)
    return masks


def seconds_of(solver):
    """A quick solver is repeated, so that the clock's tick and cold caches do not count."""
    start, runs = process_time(), 0
    while process_time() - start < 0.5:
        board, runs = to_board(TIMED.puzzle), runs + 1
        solver.names["Solution"]().solveSudoku(board)
        assert to_cells(board) == TIMED.answer
    return (process_time() - start) / runs


def digits_of(solver):
    recorder = RulesRecorder if solver.name == "rules" else DigitCounter
    return recorder(solver, TIMED.puzzle, 0).record(600).counts["digits"]


def measure():
    """The solvers take turns, and each one's best round counts: a busy host only adds time."""
    solvers = {
        "The textbook scan": load(str(HOME / "cases/harness/textbook_scan.py")),
        "solution.py": load("naive"),
        "Sets": load("sets"),
        MASKS: with_bit_masks(load("sets")),
        "Fewest first": load("fewest"),
        "The rules": load("rules"),
    }
    rounds = [list(map(seconds_of, solvers.values())) for _ in range(ROUNDS)]
    return list(map(Stair, solvers, map(digits_of, solvers.values()), map(min, zip(*rounds))))


def print_table(stairs, cutoff):
    print("| Stair | Digits written | Time for each | Time | Of the cut-off |")
    print("|---|--:|--:|--:|--:|")
    for stair in stairs:
        each, share = rounded(stair.microseconds_a_digit), rounded(stair.seconds / cutoff)
        print(
            f"| {stair.name} | {stair.digits:,} | {each} µs | {duration(stair.seconds)} | {share} |"
        )
    print(f"\nThe cut-off is {duration(cutoff)}.")


def draw(stairs, cutoff):
    figure = Figure(figsize=(11, 6), layout="constrained")
    axes = figure.subplots()
    axes.set(xscale="log", yscale="log", xlim=(20, 5e7), ylim=(0.25, 150))
    axes.set_title(f"Time is the number of steps times the cost of one, on {TIMED.name}")
    axes.set(xlabel="Digits written: fewer steps lie to the left")
    axes.set(ylabel="Microseconds for each: cheaper steps lie lower")
    for axis in axes.xaxis, axes.yaxis:
        axis.set_major_formatter(lambda value, _: rounded(value))
    axes.minorticks_off()
    axes.grid(color="#eeeeee")

    across = [1e4, 1e8]
    border = [cutoff * 1e6 / digits for digits in across]
    axes.plot(across, border, "--", color=SLOW)
    axes.fill_between(across, border, 1e3, color=SLOW, alpha=0.08)
    axes.text(4e7, 110, f"Slow: over the cut-off of {duration(cutoff)}", color=SLOW, ha="right")

    stairs = [stair for stair in stairs if stair.name != MASKS]  # they would hide the sets
    path = [(stair.digits, stair.microseconds_a_digit) for stair in stairs]
    arrow = {"arrowstyle": "-|>", "color": GREY, "shrinkA": 7, "shrinkB": 7}
    for start, end in zip(path, path[1:]):
        axes.annotate("", end, start, arrowprops=arrow)
    for stair, point in zip(stairs, path):
        colour = SLOW if stair.seconds > cutoff else QUICK
        axes.plot(*point, "o", color=colour, markersize=9)
        label = f"{stair.name}: {duration(stair.seconds)}"
        offset, side = LABEL_PLACES.get(stair.name, ((10, 3), "left"))
        axes.annotate(label, point, offset, textcoords="offset points", color=colour, ha=side)
    return figure


def main(picture):
    stairs = measure()
    cutoff = SLOW_SHARE * stairs[0].seconds
    print_table(stairs, cutoff)
    save_picture(lambda: draw(stairs, cutoff), Path(picture))
    print(f"Wrote {picture}")


if __name__ == "__main__":
    main(sys.argv[1])
