"""A comparison as tables for the terminal. A narrow one gets only the first columns."""

from decimal import ROUND_DOWN, ROUND_UP

from sudoku_kata.cases.words import NEARLY_A_SECOND, duration, plural, rounded
from sudoku_kata.compare.summary import COUNTS, Data, at_least, timed
from sudoku_kata.output.terminal import say, short, show_table, width

MOST_LISTED = 12  # puzzles; more are only summed up
MOST_NOTES = 10
NARROW = 70  # columns
STEADY = 1.2  # how many times slower than the quickest round the slowest may be
LEGEND = (
    "Ratio: to the time of rules. Range: the quickest and the slowest round. Digits: all that were"
    " written. Guesses: those with another choice open. Calls: of the recursive function. A dash is"
    " a count that is unknown."
)


def time_text(figures: Data) -> str:
    if figures["status"] == "timeout":
        return f"> {duration(figures['min_seconds'], ROUND_DOWN)}"
    return duration(figures["seconds"])


def range_text(figures: Data) -> str:
    """In the unit of the time beside it. Nothing, where one round was all there was time for."""
    low, high = figures["min_seconds"], figures["max_seconds"]
    scale = 1e3 if at_least(figures) < NEARLY_A_SECOND else 1
    return f"{rounded(low * scale)}-{rounded(high * scale)}" if high and low != high else ""


def ratio_text(figures: Data, base: Data) -> str:
    """Two figures only if both times were steady, or if one would hide who was quicker."""
    if not (figures["seconds"] or base["seconds"]) or base["status"] == "wrong":
        return "?"
    ratio = at_least(figures) / at_least(base)
    if not figures["seconds"]:
        return f"> {rounded(ratio, 1, ROUND_DOWN)}x"
    if not base["seconds"]:
        return f"< {rounded(ratio, 1, ROUND_UP)}x"
    is_steady = all(1 < f["max_seconds"] / f["min_seconds"] <= STEADY for f in (figures, base))
    precision = 2 if is_steady or 0.5 < ratio < 3 else 1
    return "1x" if figures is base else f"~{rounded(ratio, precision)}x"


def count_text(figures: Data, count: str) -> str:
    """A total leaves out the runs that ran out of time."""
    bound = "> " if figures.get("timeouts") else ""
    return "-" if figures[count] is None else f"{bound}{figures[count]:,}"


def total_text(totals: Data) -> str:
    return ("> " if totals["timeouts"] else "") + duration(totals["total_at_least"])


def show_times(puzzles: list[Data], labels: dict[str, str]) -> None:
    rows = []
    for puzzle in puzzles:
        rows.append([short(puzzle["name"], 20)])
        for name, figures in puzzle["solvers"].items():
            cells = ["wrong"]
            if figures["status"] != "wrong":
                ratio = ratio_text(figures, puzzle["solvers"]["rules"])
                cells = [time_text(figures), ratio, range_text(figures)]
                cells += [count_text(figures, count) for count in COUNTS]
            rows.append([f"  {labels[name]}", *cells])
    show_figures(["", "median", "ratio", "range", *COUNTS], rows)


def show_totals(summary: Data, labels: dict[str, str], count: int) -> None:
    rows = []
    for name, totals in summary.items():
        cells = ["wrong"]
        if totals["status"] != "wrong":
            cells = [time_text(totals), ratio_text(totals, summary["rules"]), total_text(totals)]
            cells += [f"{totals['wins']:,}", short(totals["worst"], 20)]
        rows.append([f"  {labels[name]}", *cells])
    show_figures([f"all {count:,}", "median", "ratio", "total", "won", "worst puzzle"], rows)


def show_figures(heads: list[str], rows: list[list[str]]) -> None:
    show_table(heads if width() >= NARROW else heads[:3], rows, heads[:1])


def show_by_rule(summary: Data, labels: dict[str, str]) -> None:
    rows = []
    for name, totals in summary.items():
        cells = [
            count_text(totals, "guess_free"),
            count_text(totals, "guesses"),
            total_text(totals),
        ]
        rows.append([labels[name], *(["wrong"] if totals["status"] == "wrong" else cells)])
    show_table(["rules on", "guess-free", "guesses", "total time"], rows, ["rules on"])


def show_comparison(comparison: Data, labels: dict[str, str], by_rule: bool) -> None:
    puzzles, summary = timed(comparison["puzzles"]), comparison["summary"]
    if puzzles and by_rule:
        show_by_rule(summary, labels)
        say(f"{plural(len(puzzles), 'puzzle')}. Each row adds a rule to those above.", "dim")
    elif puzzles:
        if len(puzzles) <= MOST_LISTED:
            show_times(puzzles, labels)
        if len(puzzles) > 1:
            show_totals(summary, labels, len(puzzles))
        say(LEGEND, "dim", hang="")
    notes = troubles(comparison, labels)
    if len(notes) > MOST_NOTES:
        notes[MOST_NOTES:] = [f"and {len(notes) - MOST_NOTES:,} more: --json lists them all"]
    for note in notes:
        say(note, "red")
    for name, totals in summary.items():
        if late := totals["timeouts"]:
            limit = f"counted as at least {comparison['time_limit']:g} s"
            say(f"{labels[name]} ran out of time on {plural(late, 'puzzle')}, {limit}.", "yellow")


def troubles(comparison: Data, labels: dict[str, str]) -> list[str]:
    notes = []
    for puzzle in comparison["puzzles"]:
        title = short(puzzle["name"])
        if puzzle["message"]:
            notes.append(f"{title}: {puzzle['message']}")
        for name, figures in puzzle["solvers"].items():
            if figures["message"]:
                notes.append(f"{title}: {labels[name]} is wrong: {figures['message']}")
    return notes
