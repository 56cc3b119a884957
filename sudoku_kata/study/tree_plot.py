"""Draw search trees side by side, with the path to the answer strong and the rest thin."""

from __future__ import annotations

import textwrap
from math import inf
from typing import NamedTuple

from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator

from sudoku_kata.cases import cell_name
from sudoku_kata.cases.harness.runs import Ending
from sudoku_kata.cases.words import plural
from sudoku_kata.output.terminal import short
from sudoku_kata.watching.hidden_search import HIDDEN
from sudoku_kata.watching.search_tree import Node, SearchTree

ANSWER, TAKEN_BACK = "#1a5fc4", "#70767f"
SLIDE = (12.8, 7.2)  # inches
ROOM_ACROSS, ROOM_DOWN = 780, 380  # points of the slide that are left for the trees
LABEL_WIDTH, LABEL_HEIGHT = 4.6, 1.9  # of "r1c1=4" and its gaps, in font sizes
SMALLEST_LABEL, LARGEST_LABEL = 7, 15  # points
LEAST_SHARE = 0.4  # of the wider panel's width, so that a bare path still has room for its title
FEW_LEAVES = 12  # a tree with fewer is not spread over its whole panel
MOST_VECTOR_NODES = 5000  # a larger tree goes into an SVG or a PDF as pixels, to keep it small
THICKNESSES = [(500, 1.2), (MOST_VECTOR_NODES, 0.6), (inf, 0.3)]  # points, up to so many nodes


class Panel(NamedTuple):
    solver: str
    tree: SearchTree | None  # none, if the search does not show on the board


def places_across(nodes: list[Node]) -> list[float]:
    """Leaves at 0, 1, 2, ... in order, and each parent midway over its children."""
    children: list[list[int]] = [[] for _ in nodes]
    for index, node in enumerate(nodes[1:], 1):
        children[node.parent].append(index)
    places = [0.0] * len(nodes)
    leaves = [index for index in range(len(nodes)) if not children[index]]
    for place, leaf in enumerate(leaves):
        places[leaf] = place
    for index in reversed(range(len(nodes))):  # children come after their parent
        if children[index]:
            places[index] = (places[children[index][0]] + places[children[index][-1]]) / 2
    return places


def title_of(solver: str, tree: SearchTree, solvable: bool) -> str:
    size = f"{short(solver, 20)}: {plural(len(tree.nodes) - 1, 'digit')}"
    if not tree.run.has_ended:
        cause = "the search goes on" if tree.run.ending is Ending.CUT else tree.run.message
        return f"{size}\ncut short: {cause}"
    if tree.run.ending is Ending.SOLVED:
        return size
    return f"{size}\nnot solved" if solvable else f"{size}\nthe puzzle has no solution"


def draw_tree(axes: Axes, tree: SearchTree, places: list[float]) -> None:
    points = [(place, node.depth) for place, node in zip(places, tree.nodes)]
    edges = [(points[node.parent], point) for node, point in zip(tree.nodes, points)]
    is_large = len(edges) > MOST_VECTOR_NODES
    thickness = next(width for most, width in THICKNESSES if len(edges) <= most)
    axes.add_collection(
        LineCollection(edges, colors=TAKEN_BACK, linewidths=thickness, rasterized=is_large)
    )
    path = [points[index] for index in tree.answer_path]
    axes.add_collection(LineCollection([path] if path else [], colors=ANSWER, linewidths=3.5))


def label_nodes(axes: Axes, tree: SearchTree, places: list[float], size: float) -> None:
    for index, (place, node) in enumerate(zip(places, tree.nodes)):
        is_kept = index in tree.answer_path
        axes.text(
            place,
            node.depth,
            f"{cell_name(node.pos)}={node.digit}" if index else "start",
            color="white" if is_kept else "black",
            fontsize=size,
            horizontalalignment="center",
            verticalalignment="center",
            bbox={
                "boxstyle": "round,pad=0.15",
                "facecolor": ANSWER if is_kept else "white",
                "edgecolor": ANSWER if is_kept else TAKEN_BACK,
            },
        )


def say_hidden(axes: Axes, solver: str) -> None:
    axes.set_title(short(solver, 20), fontsize=17, loc="center")
    text = textwrap.fill(HIDDEN, 40)
    axes.text(0.5, 0.5, text, fontsize=15, ha="center", va="center", transform=axes.transAxes)


def draw(name: str, panels: list[Panel], solvable: bool) -> Figure:
    all_places = [places_across(tree.nodes) if tree else [0.0] for _, tree in panels]
    leaves = [max(places) + 1 for places in all_places]
    widths = [max(count, LEAST_SHARE * max(leaves)) for count in leaves]
    levels = 1 + max(node.depth for _, tree in panels if tree for node in tree.nodes)
    label_size = min(
        LARGEST_LABEL, ROOM_ACROSS / sum(widths) / LABEL_WIDTH, ROOM_DOWN / levels / LABEL_HEIGHT
    )

    figure = Figure(figsize=SLIDE, layout="constrained")
    figure.suptitle(f"Each digit written on {short(name, 50)}", fontsize=19)
    all_axes = figure.subplots(1, len(panels), sharey=True, width_ratios=widths)
    for axes, (solver, tree), places, width in zip(all_axes, panels, all_places, widths):
        span = min(width, max(max(places) + 1, FEW_LEAVES))
        middle, half = max(places) / 2, 0.51 * span
        axes.set(xlim=(middle - half, middle + half), ylim=(levels - 0.4, -0.6), xticks=[])
        axes.spines["bottom"].set_visible(False)
        if not tree:
            say_hidden(axes, solver)
            continue
        axes.set_title(title_of(solver, tree, solvable), fontsize=17, loc="center")
        draw_tree(axes, tree, places)
        if label_size >= SMALLEST_LABEL:
            label_nodes(axes, tree, places, label_size)
    all_axes[0].set_ylabel("digits on trial", fontsize=14)
    all_axes[0].yaxis.set_major_locator(MaxNLocator(integer=True))
    keys = [
        Line2D([], [], color=ANSWER, linewidth=3.5, label="the path to the answer"),
        Line2D([], [], color=TAKEN_BACK, label="other tries, in order from left to right"),
    ]
    figure.legend(handles=keys, loc="outside lower center", ncols=2, frameon=False, fontsize=14)
    return figure
