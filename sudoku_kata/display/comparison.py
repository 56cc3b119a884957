"""The figures of a comparison, which the tables, the plot and the exports all show."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from decimal import ROUND_DOWN, ROUND_UP
from pathlib import Path
from typing import NamedTuple

from sudoku_kata.running.results import Verdict
from sudoku_kata.running.timing import Entry, Span, Timing, combine
from sudoku_kata.words import duration, printable, rounded

STEADY, NOISY = 1.2, 1.5  # how many times slower than the quickest round the slowest may be


class Comparison(NamedTuple):
    entries: list[Entry]
    labels: dict[str, str]  # by contestant
    base: str  # the contestant whose time the ratios are to
    time_limit: float
    off_board: Collection[str] = ()  # the contestants whose search does not show on the board

    def timed(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.timings]

    def timings(self, name: str) -> list[Timing]:
        return [entry.timings[name] for entry in self.timed()]

    def is_wrong(self, name: str) -> bool:
        return any(timing.is_wrong for timing in self.timings(name))

    def over_set(self, how: Callable[[Sequence[float]], float], name: str) -> Span:
        return combine(how, [timing.span for timing in self.timings(name)])

    def worst(self, name: str) -> Entry:
        return max(self.timed(), key=lambda entry: entry.timings[name].span.middle)

    def total_count(self, name: str, figure: str) -> int | None:
        counts = [t.counts[figure] for t in self.timings(name) if figure in t.counts]
        return sum(counts) if counts else None

    def guess_free(self, name: str) -> int:
        solvable = (e for e in self.timed() if e.truth.verdict is not Verdict.NONE)
        return sum(entry.timings[name].counts.get("guesses") == 0 for entry in solvable)

    def wins(self) -> Counter[str]:
        """How many puzzles each was the quickest on. One that is ever wrong wins none."""
        right = [name for name in self.labels if not self.is_wrong(name)]
        wins: Counter[str] = Counter()
        for entry in self.timed():
            finished = [name for name in right if not entry.timings[name].failure]
            if finished:
                wins[min(finished, key=lambda name: entry.timings[name].span.middle)] += 1
        return wins

    def is_noisy(self) -> bool:
        timings = [timing for entry in self.entries for timing in entry.timings.values()]
        spans = [timing.span for timing in timings if len(timing.times) > 1]
        wide = [span for span in spans if span.high > NOISY * span.low]
        return len(wide) > len(spans) / 3


def labels_of(solvers: list[str]) -> dict[str, str]:
    """A file goes by its name, or by its path where names are alike."""
    names = [Path(solver).name for solver in solvers]
    return {
        solver: printable(name if names.count(name) == 1 else solver)
        for solver, name in zip(solvers, names)
    }


def time_text(span: Span) -> str:
    return f"> {duration(span.middle, ROUND_DOWN)}" if span.at_least else duration(span.middle)


def range_text(span: Span) -> str:
    """In the unit of the time beside it. Nothing, where one round was all there was time for."""
    scale = 1e3 if duration(span.middle).endswith("ms") else 1
    has_range = span.low != span.high and not span.at_least
    return f"{rounded(span.low * scale)}-{rounded(span.high * scale)}" if has_range else ""


def ratio_text(span: Span, base: Span) -> str:
    """Two figures only if both times were steady, or if one would hide who was quicker."""
    if (span.at_least and base.at_least) or not base.middle:
        return "?"
    ratio = span.middle / base.middle
    is_steady = all(s.low < s.high <= STEADY * s.low for s in (span, base))
    figures = 2 if is_steady or 0.5 < ratio < 3 else 1
    if span.at_least:
        return f"> {rounded(ratio, figures, ROUND_DOWN)}x"
    if base.at_least:
        return f"< {rounded(ratio, figures, ROUND_UP)}x"
    return "1x" if span == base else f"~{rounded(ratio, figures)}x"
