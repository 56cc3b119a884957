"""A comparison as a picture for a slide."""

from __future__ import annotations

from itertools import cycle
from math import atan, ceil, degrees, floor, log10
from typing import Any

from matplotlib.figure import Figure

from sudoku_kata.display.comparison import Comparison
from sudoku_kata.display.terminal import short
from sudoku_kata.running.timing import Entry
from sudoku_kata.words import duration, rounded

MOST_NAMED = 20  # puzzles; more are only numbered, and show no range
COLOURS = ["#d55e00", "#0072b2", "#009e73", "#cc79a7", "#333333", "#e69f00"]  # Okabe and Ito's
SHAPES = "osD^vPX"


def draw(comparison: Comparison) -> Figure:
    figure = Figure(figsize=(12.8, 6.4), layout="constrained")
    by_puzzle, by_digits = figure.subplots(1, 2)
    entries = comparison.timed()
    if len(entries) > MOST_NAMED:
        by_puzzle.set_xlabel("Median time, log scale")
        entries.sort(key=lambda entry: entry.timings[comparison.base].span.middle)
        by_puzzle.set_ylabel(f"Puzzles, by the time of {comparison.labels[comparison.base]}")
    else:
        by_puzzle.set_xlabel("Median time, log scale; a line spans the rounds")
        names = [short(entry.puzzle.name, 24) for entry in entries]
        by_puzzle.set_yticks(range(1, len(entries) + 1), names)
    size = 8 if len(entries) <= MOST_NAMED else 5
    keys, labels = [], [short(label) for label in comparison.labels.values()]
    for index, (name, colour, shape) in enumerate(
        zip(comparison.labels, cycle(COLOURS), cycle(SHAPES))
    ):
        style = {"color": colour, "marker": shape, "markersize": size, "linestyle": ""}
        offset = 0.5 * ((index + 0.5) / len(labels) - 0.5)  # so that equal times do not hide
        keys.append(draw_solver(by_puzzle, by_digits, entries, name, offset, style))
        if comparison.is_wrong(name):
            labels[index] += " (wrong answers left out)"
        finished = [timing for timing in comparison.timings(name) if not timing.failure]
        if finished and not any("digits" in timing.counts for timing in finished):
            labels[index] += " (digits unknown)"
    if any(t.span.at_least and not t.is_wrong for e in entries for t in e.timings.values()):
        keys += by_puzzle.plot([], [], "o", color="grey", fillstyle="none", markersize=size)
        labels.append(f"hollow, with an arrow: over {comparison.time_limit:g} s, digits unknown")
    figure.legend(keys, labels, loc="outside lower center", ncols=min(5, len(keys)), frameon=False)

    by_puzzle.set(title="Time for each puzzle", xscale="log", ylim=(len(entries) + 0.6, 0.4))
    by_digits.set(title="Fewer tries, or cheaper steps?", xscale="log", yscale="log")
    by_digits.set(xlabel="Digits written, log scale", ylabel="Median time, log scale")
    by_digits.xaxis.set_major_formatter(lambda digits, _: rounded(digits))
    for axis in by_puzzle.xaxis, by_digits.yaxis:
        axis.set_major_formatter(lambda seconds, _: duration(seconds))
    for axes in by_puzzle, by_digits:
        axes.grid(color="#e6e6e6")
        axes.minorticks_off()
    by_puzzle.tick_params("x", labelrotation=30)  # level, eight decades of labels would touch
    span_whole_decades(by_puzzle, by_digits)
    draw_equal_costs(by_digits)
    return figure


def draw_solver(
    by_puzzle: Any, by_digits: Any, entries: list[Entry], name: str, offset: float, style: Any
) -> Any:
    """Give its key for the legend."""
    rows = {row + offset: entry.timings[name] for row, entry in enumerate(entries, 1)}
    spans = {row: timing.span for row, timing in rows.items() if not timing.failure}
    late = {row: t.span.middle for row, t in rows.items() if t.failure and not t.is_wrong}
    if len(entries) <= MOST_NAMED:
        for row, span in spans.items():
            by_puzzle.hlines(row, span.low, span.high, color=style["color"], linewidth=1.2)
    by_puzzle.plot(list(late.values()), list(late), fillstyle="none", **style)
    for row, limit in late.items():
        by_puzzle.annotate(" →", (limit, row), color=style["color"], va="center")
    counted = [timing for timing in rows.values() if timing.counts["digits"]]
    times = [timing.span.middle for timing in counted]
    by_digits.plot([timing.counts["digits"] for timing in counted], times, alpha=0.8, **style)
    return by_puzzle.plot([span.middle for span in spans.values()], list(spans), **style)[0]


def span_whole_decades(by_puzzle: Any, by_digits: Any) -> None:
    """A narrow log scale would have no tick to read."""
    for limits in by_puzzle.set_xlim, by_digits.set_xlim, by_digits.set_ylim:
        low, high = limits()
        limits(10 ** floor(log10(low)), 10 ** ceil(log10(high)))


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
            axes.text(
                1.4 * start, 1.4 * start * cost, f"{microseconds} µs a digit", **slope, **style
            )
