"""A comparison as tables for the terminal. A narrow one gets only the first columns."""

from decimal import ROUND_DOWN, ROUND_UP

from sudoku_kata.cases.words import NEARLY_A_SECOND, duration, plural, rounded
from sudoku_kata.compare.summary import COUNTS, MOST_LISTED, Data, at_least, timed
from sudoku_kata.output.terminal import say, short, show_table, width

MOST_NOTES = 10
NARROW = 70  # columns
LEGEND = "Times are CPU time, taken in turns. A ratio is to the time of rules."
TIMES_LEGEND = (
    "Range: the quickest and the slowest round. Digits: all that were written. Guesses: those with"
    " another choice open. Calls: of the recursive function. A dash is a count that is unknown."
)
TOTALS_LEGEND = "Halves: the ratio in each half of the rounds, if there were several. Won: puzzles."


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
    """On a puzzle, or of the totals. Where one of the two ran out of time, it is a bound."""
    if figures["ratio"]:
        return "1x" if figures is base else str(figures["ratio"].text)
    if base["status"] == "wrong" or (is_late(figures) and is_late(base)):
        return "?"
    own, other = (each.get("total_at_least") or at_least(each) for each in (figures, base))
    if is_late(figures):
        return f"> {rounded(own / other, 1, ROUND_DOWN)}x"
    return f"< {rounded(own / other, 1, ROUND_UP)}x"


def is_late(figures: Data) -> bool:
    return figures["status"] == "timeout" or bool(figures.get("timeouts"))


def halves_text(totals: Data, base: Data) -> str:
    """Nothing, where one round was all there was time for."""
    ratio = totals["ratio"]
    if totals is base or not ratio or ratio.is_rough or len(set(ratio.halves)) == 1:
        return ""
    return "-".join(map(ratio.rounded, ratio.halves))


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
    rows, base = [], summary["rules"]
    for name, totals in summary.items():
        cells = ["wrong"]
        if totals["status"] != "wrong":
            cells = [total_text(totals), ratio_text(totals, base), halves_text(totals, base)]
            cells += [time_text(totals), f"{totals['wins']:,}", short(totals["worst"], 20)]
        rows.append([f"  {labels[name]}", *cells])
    heads = [f"all {count:,}", "total", "ratio", "halves", "median", "won", "worst puzzle"]
    show_figures(heads, rows)


def show_figures(heads: list[str], rows: list[list[str]]) -> None:
    show_table(heads if width() >= NARROW else heads[:3], rows, heads[:1])


def show_by_rule(summary: Data, labels: dict[str, str]) -> None:
    rows, all_on = [], [*summary.values()][-1]
    for name, totals in summary.items():
        cells = ["wrong"]
        if totals["status"] != "wrong":
            cells = [count_text(totals, "guess_free"), count_text(totals, "guesses")]
            cells += [total_text(totals), ratio_text(totals, all_on)]
        rows.append([labels[name], *cells])
    show_table(["rules on", "guess-free", "guesses", "total time", "ratio"], rows, ["rules on"])


def show_comparison(comparison: Data, labels: dict[str, str], by_rule: bool) -> None:
    puzzles, summary = timed(comparison["puzzles"]), comparison["summary"]
    if puzzles and by_rule:
        show_by_rule(summary, labels)
        say(f"{plural(len(puzzles), 'puzzle')}. Each row adds a rule to those above.", "dim")
    elif puzzles:
        legends = [LEGEND]
        if len(puzzles) <= MOST_LISTED:
            show_times(puzzles, labels)
            legends.append(TIMES_LEGEND)
        if len(puzzles) > 1:
            show_totals(summary, labels, len(puzzles))
            legends.append(TOTALS_LEGEND)
        say(" ".join(legends), "dim", hang="")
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
