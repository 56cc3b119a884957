"""The one short table of times with which pytest ends."""

from statistics import median

from ..words import duration
from .timing import IN_DOUBT, Ratio

# By puzzle, then by solver: the seconds of each turn, and the cut-off of a run that was stopped.
times: dict[str, dict[str, list[float]]] = {}
cutoffs: dict[str, dict[str, float]] = {}


def table_of_times() -> list[str]:
    texts = {puzzle: texts_for(puzzle) for puzzle in times | cutoffs}
    columns = [column for row in texts.values() for column in row]
    first = [column for column in ("naive", "rules", "ratio") if column in columns]
    heads = list(dict.fromkeys([*first, *columns]))
    rows = [["puzzle", *heads]]
    rows += [[puzzle, *(row.get(head, "-") for head in heads)] for puzzle, row in texts.items()]
    name_width, *widths = (max(map(len, column)) + 2 for column in zip(*rows))
    lines = [name.ljust(name_width) + "".join(map(str.rjust, row, widths)) for name, *row in rows]
    if doubted := [puzzle for puzzle, ratio in ratios().items() if ratio.is_in_doubt]:
        lines.append(IN_DOUBT.format(", ".join(doubted)))
    return lines


def ratios() -> dict[str, Ratio]:
    return {
        puzzle: Ratio([list(zip(turns["naive"], turns["rules"]))])
        for puzzle, turns in times.items()
        if "naive" in turns and "rules" in turns
    }


def texts_for(puzzle: str) -> dict[str, str]:
    texts = {solver: duration(median(turns)) for solver, turns in times.get(puzzle, {}).items()}
    for solver, seconds in cutoffs.get(puzzle, {}).items():
        texts[solver] = f"over {duration(seconds)}"
    if ratio := ratios().get(puzzle):
        texts["ratio"] = ratio.text
    return texts
