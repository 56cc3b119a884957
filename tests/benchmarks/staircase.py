"""`make staircase`: the table and the picture of docs/staircase.md. It takes a few minutes."""

import re
import sys
from pathlib import Path
from statistics import median
from typing import NamedTuple

from in_process import load
from matplotlib.figure import Figure
from sudoku_kata.cases import HOME
from sudoku_kata.cases.harness.benchmarks import solving_all
from sudoku_kata.cases.harness.learner_boards import TIMED
from sudoku_kata.cases.harness.loader import run_here
from sudoku_kata.cases.harness.timing import Ratio, take_turn, with_room_to_recurse
from sudoku_kata.cases.harness.yardstick import EASY_PUZZLE, SLOW_SHARE, TIMES_AS_HARD
from sudoku_kata.cases.words import duration, rounded

from sudoku_kata.output.pictures import save_picture
from sudoku_kata.watching.board_steps import BoardRecorder
from sudoku_kata.watching.rule_steps import RulesRecorder

ROUNDS, EASY_TURNS = 7, 100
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
    of_cutoff: str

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
    return run_here(sets._replace(source=text))


def digits_of(solver):
    recorder = RulesRecorder if solver.name == "rules" else DigitCounter
    record = recorder(solver, TIMED.puzzle, 0).record()
    assert record.run.cells == TIMED.answer
    return record.counts["digits"]


def measure():
    solvers = {
        "The textbook scan": load(str(HOME / "cases/harness/textbook_scan.py")),
        "solution.py": load("naive"),
        "Sets": load("sets"),
        MASKS: with_bit_masks(load("sets")),
        "Fewest first": load("fewest"),
        "The rules": load("rules"),
    }
    turns = [solving_all(solver.names["Solution"], [TIMED.puzzle]) for solver in solvers.values()]
    easy_scan = solving_all(solvers["The textbook scan"].names["Solution"], [EASY_PUZZLE])
    rounds, hardness = [], []

    def play_round():
        """The scan takes seconds, so the easy board is timed on both sides of it."""
        before = [take_turn(easy_scan) for _ in range(EASY_TURNS)]
        scan = take_turn(turns[0])
        after = [take_turn(easy_scan) for _ in range(EASY_TURNS)]
        hardness.append((scan, median(before + after)))
        rounds.append([scan, *map(take_turn, turns[1:])])

    for _ in range(ROUNDS):
        with_room_to_recurse(play_round)
    cutoffs = [SLOW_SHARE * scan for scan, *_ in rounds]
    stairs = []
    for (name, solver), times in zip(solvers.items(), zip(*rounds)):
        share = Ratio([list(zip(times, cutoffs))])
        stairs.append(Stair(name, digits_of(solver), median(times), share.rounded(share)))
    return stairs, Ratio([hardness])


def print_table(stairs, cutoff):
    print("| Stair | Digits written | Time for each | Time | Of the cut-off |")
    print("|---|--:|--:|--:|--:|")
    for stair in stairs:
        each, share = rounded(stair.microseconds_a_digit), stair.of_cutoff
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
    stairs, hardness = measure()
    cutoff = SLOW_SHARE * stairs[0].seconds
    print_table(stairs, cutoff)
    print(f"TIMES_AS_HARD is {TIMES_AS_HARD:,} in yardstick.py, and {hardness.text} as measured.")
    save_picture(lambda: draw(stairs, cutoff), Path(picture))
    print(f"Wrote {picture}")


if __name__ == "__main__":
    main(sys.argv[1])
