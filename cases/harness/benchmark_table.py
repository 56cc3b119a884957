"""The one short table of times with which pytest ends."""

from ..words import duration, rounded

# By puzzle, then by solver: the median of a benchmark, and the cut-off of a run that was stopped.
medians: dict[str, dict[str, float]] = {}
cutoffs: dict[str, dict[str, float]] = {}


def table_of_times() -> list[str]:
    texts = {puzzle: texts_for(puzzle) for puzzle in medians | cutoffs}
    columns = [column for row in texts.values() for column in row]
    heads = list(dict.fromkeys(["naive", "rules", "ratio", *columns]))
    rows = [["puzzle", *heads]]
    rows += [[puzzle, *(row.get(head, "-") for head in heads)] for puzzle, row in texts.items()]
    name_width, *widths = (max(map(len, column)) + 2 for column in zip(*rows))
    return [name.ljust(name_width) + "".join(map(str.rjust, row, widths)) for name, *row in rows]


def texts_for(puzzle: str) -> dict[str, str]:
    times = medians.get(puzzle, {})
    texts = {solver: duration(seconds) for solver, seconds in times.items()}
    for solver, seconds in cutoffs.get(puzzle, {}).items():
        texts[solver] = f"over {duration(seconds)}"
    if "naive" in times and "rules" in times:
        texts["ratio"] = f"{rounded(times['naive'] / times['rules'])}x"
    return texts
