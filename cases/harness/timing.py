"""The one method of timing. docs/performance.md, in a full clone, gives the reasons for it.

In each round, every solver takes a turn. A time is CPU time, and the median of a solver's turns.
A ratio is the median of each round's own ratio, so a slow spell of the machine cancels out.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from decimal import Context
from functools import cache
from statistics import median
from time import perf_counter, process_time
from typing import Any, TypeVar

Result = TypeVar("Result")
Prepare = Callable[[], Callable[[], Any]]  # it runs off the clock, and gives the call to time
Rounds = Sequence[tuple[float, float]]  # on one puzzle: a solver's time and the base's, in each

WARM_UP = 0.005  # seconds: a shorter solve would mostly time cold caches
MOST_REHEARSALS = 3
DOUBTFUL, VERY_STEADY = 1.2, 1.02  # how many times one half's ratio is the other half's
ROUGH_SHARE = 0.1  # of a total: a solve that large, with one round, is not evened out by others
IN_DOUBT = (
    "The two halves of the rounds disagree, so the ratio is in doubt for: {}."
    " Run it again when the machine is less busy."
)


def cpu_time() -> float:
    os.times()  # under a CPU limit, Linux moves the clock below only at a tick, or on this call
    return process_time()


@cache
def finest_clock() -> Callable[[], float]:
    """The wall clock stands in for a CPU clock that seldom ticks: on Windows, every 15.6 ms."""
    readings = {cpu_time() for _ in range(100)}
    return cpu_time if len(readings) > 10 else perf_counter


def with_room_to_recurse(function: Callable[[], Result]) -> Result:
    """Call it so that no solve within it depends on how deep the caller is.

    CPython keeps frames in chunks of 16 KB, and frees a chunk as soon as it is left. So a recursion
    that meets an edge maps and unmaps memory over and over (python/cpython issue 142183). This
    frame claims just over 512 KB. It gets a chunk of twice that, and leaves the rest to the solver.
    """
    return function()


with_room_to_recurse.__code__ = with_room_to_recurse.__code__.replace(co_stacksize=2**16)


def seconds_of(call: Callable[[], object]) -> float:
    clock = finest_clock()
    start = clock()
    call()
    return clock() - start


def rehearsals(seconds: float) -> range:
    """The solves that come before the one that counts, if each takes this long."""
    return range(sum(count * seconds < WARM_UP for count in range(1, MOST_REHEARSALS + 1)))


def take_turn(prepare: Prepare) -> float:
    seconds = seconds_of(prepare())
    for _ in rehearsals(seconds):
        seconds = seconds_of(prepare())
    return seconds


class Ratio(float):
    """A solver's time over the base's, on one puzzle or several, and how well that repeats."""

    halves: list[float]  # the same ratio in each half of the rounds, the lower first
    is_rough: bool  # it rests on one round

    def __new__(cls, puzzles: Sequence[Rounds]) -> Ratio:
        # Each puzzle counts by the base's time on it, which makes this the ratio of the totals.
        weights = [median(base for _, base in rounds) for rounds in puzzles]
        ratio = super().__new__(cls, weighted_ratio(puzzles, weights))
        early = [rounds[: (len(rounds) + 1) // 2] for rounds in puzzles]
        late = [rounds[len(rounds) // 2 :] for rounds in puzzles]
        ratio.halves = sorted([weighted_ratio(early, weights), weighted_ratio(late, weights)])
        total = sum(median(own for own, _ in rounds) for rounds in puzzles)
        timed_once = [rounds[0][0] for rounds in puzzles if len(rounds) == 1]
        ratio.is_rough = max(timed_once, default=0) > ROUGH_SHARE * total
        return ratio

    @property
    def is_in_doubt(self) -> bool:
        return self.halves[1] > DOUBTFUL * self.halves[0]

    @property
    def figures(self) -> int:
        """As many as repeat. Just above 1, the third figure is as fine as the second just below."""
        if self.is_rough or self.is_in_doubt:
            return 1
        return 3 if 1 <= self < 2 and self.halves[1] <= VERY_STEADY * self.halves[0] else 2

    @property
    def text(self) -> str:
        return f"{self.rounded(self)}x"

    def rounded(self, number: float) -> str:
        """To this ratio's figures, of which a last 0 is one too."""
        return f"{Context(self.figures).create_decimal(f'{number:.9f}'):,f}"


def weighted_ratio(puzzles: Sequence[Rounds], weights: list[float]) -> float:
    ratios = [median(own / base for own, base in rounds) for rounds in puzzles]
    return sum(ratio * weight for ratio, weight in zip(ratios, weights)) / sum(weights)
