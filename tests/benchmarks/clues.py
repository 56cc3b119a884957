"""`make clues`: where the rules start to pay, for docs/performance.md. It takes a minute."""

import json
import subprocess
import sys
from itertools import chain
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

from matplotlib.figure import Figure
from sudoku_kata.cases.words import duration, rounded

from sudoku_kata.output.pictures import save_picture

CLUES = [70, 60, 50, 45, 40, 35, 30, 25]
PUZZLES = 30  # for each number of clues
COLOURS = {"naive": "#d55e00", "rules": "#0072b2"}


class Level(NamedTuple):
    """The figures of each puzzle with this many clues."""

    clues: int
    seconds: dict[str, list[float]]  # by solver
    ratios: list[float]  # naive / rules
    digits_a_blank: list[float]  # that naive writes


def kata(*args, piped=""):
    command = [sys.executable, "-m", "sudoku_kata", *map(str, args)]
    return subprocess.check_output(command, input=piped, text=True)


def measure():
    """The levels are dealt out in turn, so that a slow spell of the machine meets all alike."""
    sets = [kata("generate", PUZZLES, "--seed", 1, "--clues", clues).split() for clues in CLUES]
    dealt = "\n".join(chain(*zip(*sets)))
    comparison = json.loads(kata("compare", "--json", "--time-limit", 120, piped=dealt))
    runs = [puzzle["solvers"] for puzzle in comparison["puzzles"]]
    return [level_of(clues, runs[index :: len(CLUES)]) for index, clues in enumerate(CLUES)]


def level_of(clues, runs):
    return Level(
        clues,
        {solver: [run[solver]["seconds"] for run in runs] for solver in COLOURS},
        [run["naive"]["ratio"] for run in runs],
        [run["naive"]["digits"] / (81 - clues) for run in runs],
    )


def middle_half(values):
    low, _, high = quantiles(values)
    return low, high


def with_spread(values, scale=1):
    low, high = (rounded(value * scale) for value in middle_half(values))
    return f"{rounded(median(values) * scale)} ({low}-{high})"


def print_table(levels):
    print("| Clues | Naive, ms | Rules, ms | Ratio | Naive is quicker on | Its digits a blank |")
    print("|--:|--:|--:|--:|--:|--:|")
    for clues, seconds, ratios, digits_a_blank in levels:
        cells = [clues, *(with_spread(times, 1e3) for times in seconds.values())]
        cells += [with_spread(ratios), f"{sum(ratio < 1 for ratio in ratios)} of {len(ratios)}"]
        cells += [rounded(median(digits_a_blank))]
        print(f"| {' | '.join(map(str, cells))} |")


def draw(levels):
    figure = Figure(figsize=(11, 6), layout="constrained")
    axes, clues = figure.subplots(), [level.clues for level in levels]
    for side, (solver, colour) in zip((0.3, -0.3), COLOURS.items()):
        times = [level.seconds[solver] for level in levels]
        for count, seconds in zip(clues, times):  # to one side, so that the two do not hide
            axes.plot([count + side] * len(seconds), seconds, ".", color=colour, alpha=0.35)
        axes.fill_between(clues, *zip(*map(middle_half, times)), color=colour, alpha=0.15, lw=0)
        axes.plot(clues, list(map(median, times)), color=colour, linewidth=2.5, label=solver)
    axes.set(yscale="log", xticks=clues, xlabel="Clues", ylabel="CPU time, log scale")
    axes.set_title("Where the rules start to pay")
    axes.invert_xaxis()
    axes.yaxis.set_major_formatter(lambda seconds, _: duration(seconds))
    axes.minorticks_off()
    axes.grid(color="#eeeeee")
    about = "A dot is a puzzle, a line the median, and a band the middle half"
    axes.legend(title=about, loc="upper left", alignment="left", frameon=False)
    return figure


def main(picture):
    levels = measure()
    print_table(levels)
    save_picture(lambda: draw(levels), Path(picture))
    print(f"Wrote {picture}")


if __name__ == "__main__":
    main(sys.argv[1])
