"""A comparison as a picture for a slide."""

from itertools import cycle
from math import atan, ceil, degrees, floor, log10
from typing import Any

from matplotlib.figure import Figure

from sudoku_kata.cases.words import duration, rounded
from sudoku_kata.compare.summary import Data, at_least, timed
from sudoku_kata.output.terminal import short

MOST_NAMED = 20  # puzzles; more are only numbered
COLOURS = ["#d55e00", "#0072b2", "#009e73", "#cc79a7", "#333333", "#e69f00"]  # Okabe and Ito's
SHAPES = "osD^vPX"
TIME = "Median CPU time, log scale"


def draw(comparison: Data, labels: dict[str, str]) -> Figure:
    figure = Figure(figsize=(12.8, 6.4), layout="constrained")
    by_puzzle, by_digits = figure.subplots(1, 2)
    puzzles, summary = timed(comparison["puzzles"]), comparison["summary"]
    if len(puzzles) > MOST_NAMED:
        last = [*labels][-1]
        puzzles.sort(key=lambda puzzle: at_least(puzzle["solvers"][last]))
        by_puzzle.set_ylabel(f"Puzzles, by the time of {short(labels[last])}")
    else:
        by_puzzle.set_yticks(range(len(puzzles)), [short(p["name"], 24) for p in puzzles])
    keys, texts = [], []
    for index, (name, colour, shape) in enumerate(zip(labels, cycle(COLOURS), cycle(SHAPES))):
        style = {"color": colour, "marker": shape, "markersize": 7, "linestyle": ""}
        offset = 0.5 * ((index + 0.5) / len(labels) - 0.5)  # so that equal times do not hide
        runs = {row + offset: puzzle["solvers"][name] for row, puzzle in enumerate(puzzles)}
        draw_solver(by_puzzle, by_digits, runs, style)
        keys += by_puzzle.plot([], [], **style)
        texts.append(short(labels[name]) + caveat(summary[name]))
    if any(totals["timeouts"] for totals in summary.values()):
        keys += by_puzzle.plot([], [], "o", color="grey", fillstyle="none")
        texts.append(f"hollow, with an arrow: over {comparison['time_limit']:g} s, digits unknown")
    # Some versions leave out a label that starts with "_". A space before it is not seen.
    texts = [f" {text}" for text in texts]
    figure.legend(keys, texts, loc="outside lower center", ncols=min(5, len(keys)), frameon=False)

    by_puzzle.set(title="Time for each puzzle", xscale="log", ylim=(len(puzzles) - 0.4, -0.6))
    by_puzzle.set_xlabel(f"{TIME}; a line spans the rounds")
    by_digits.set(title="Fewer tries, or cheaper steps?", xscale="log", yscale="log")
    by_digits.set(xlabel="Digits written, log scale", ylabel=TIME)
    by_digits.xaxis.set_major_formatter(lambda digits, _: rounded(digits))
    for axis in by_puzzle.xaxis, by_digits.yaxis:
        axis.set_major_formatter(lambda seconds, _: duration(seconds))
    for axes in by_puzzle, by_digits:
        axes.grid(color="#e6e6e6")
        axes.minorticks_off()
        axes.tick_params("x", labelrotation=30)  # level, eight decades of labels would touch
    for limits in by_puzzle.set_xlim, by_digits.set_xlim, by_digits.set_ylim:
        low, high = limits()  # whole decades: a narrow log scale would have no tick to read
        limits(10 ** floor(log10(low)), 10 ** ceil(log10(high)))
    draw_equal_costs(by_digits)
    return figure


def caveat(totals: Data) -> str:
    if totals["status"] == "wrong":
        return " (wrong answers left out)"
    return " (digits unknown)" if totals["digits"] is None else ""


def draw_solver(by_puzzle: Any, by_digits: Any, runs: dict[float, Data], style: Data) -> None:
    for row, run in runs.items():
        if run["status"] == "finished":
            by_puzzle.plot(run["seconds"], row, **style)
            by_puzzle.hlines(row, run["min_seconds"], run["max_seconds"], color=style["color"])
        elif run["status"] == "timeout":
            by_puzzle.plot(run["min_seconds"], row, fillstyle="none", **style)
            by_puzzle.annotate(" →", (run["min_seconds"], row), color=style["color"], va="center")
        if run["digits"]:
            by_digits.plot(run["digits"], run["seconds"], alpha=0.8, **style)


def draw_equal_costs(axes: Any) -> None:
    """Along a diagonal, a digit costs the same: left is fewer tries, and below is cheaper steps."""
    (left, right), (bottom, top) = axes.get_xlim(), axes.get_ylim()
    for microseconds in 1, 10, 100:
        cost = microseconds / 1e6
        start, end = max(left, bottom / cost), min(right, top / cost)
        if start < end:
            axes.plot([start, end], [start * cost, end * cost], ":", color="grey", zorder=1)
            slope = {"rotation": degrees(atan(cost)), "transform_rotates_text": True}
            style = {"rotation_mode": "anchor", "va": "bottom", "color": "#555", "size": 10}
            label = f"{microseconds} µs a digit"
            axes.text(1.4 * start, 1.4 * start * cost, label, **slope, **style)
