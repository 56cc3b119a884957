"""pytest-benchmark's benchmarks, with the solvers taking turns as timing.py has it.

pytest-benchmark times one solver after the other. But it does not time a round's setup, so in one
benchmark of each group the other solvers take their turns there. The table shows those turns.
"""

import sys
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import pytest

from ..boards import Board, to_board
from . import benchmark_table
from .timing import Prepare, rehearsals, seconds_of, take_turn, with_room_to_recurse


class Contestant(NamedTuple):
    prepare: Prepare
    rounds: int


def solving_all(solution: Any, puzzles: list[str]) -> Prepare:
    """With fresh boards for each round, or a solved board would be timed doing nothing."""

    def solve(boards: list[Board]) -> list[Board]:
        for board in boards:
            solution().solveSudoku(board)
        return boards

    return lambda: partial(solve, [to_board(puzzle) for puzzle in puzzles])


def selected_solvers(request: pytest.FixtureRequest) -> list[str]:
    """Of the tests that pytest is to run, and that differ from this one only in their solver."""
    own = request.node.callspec.params
    items: list[Any] = request.session.items
    twins = [
        item.callspec.params for item in items if getattr(item, "obj", None) is request.function
    ]
    return [twin["solver"] for twin in twins if twin | {"solver": own["solver"]} == own]


def run_benchmark(
    request: pytest.FixtureRequest, solver: str, contestants: dict[str, Contestant]
) -> Any:
    """Time one of the contestants, and give the result of its last call."""
    benchmark = request.getfixturevalue("benchmark")
    prepare, rounds = contestants[solver]
    rounds = max(rounds, request.config.option.benchmark_min_rounds)  # pedantic ignores that flag
    host = min(contestants, key=lambda name: contestants[name].rounds)
    is_host = solver == host and benchmark.enabled
    times: dict[str, list[float]] = {name: [] for name in (contestants if is_host else [solver])}
    results = [None]

    def setup() -> tuple[Any, Any]:
        for name in times:
            if name != solver:
                times[name].append(take_turn(contestants[name].prepare))
        for _ in rehearsals(times[solver][-1]) if times[solver] else []:
            prepare()()
        return [prepare()], {}

    def own_turn(call: Callable[[], Any]) -> None:
        times[solver].append(seconds_of(lambda: results.append(call())))

    tracer = sys.gettrace()  # as of coverage. pytest-benchmark pauses it too, but not in a setup
    sys.settrace(tracer if benchmark.disabled else None)
    try:
        with_room_to_recurse(lambda: benchmark.pedantic(own_turn, setup=setup, rounds=rounds))
    finally:
        sys.settrace(tracer)
    if is_host:  # any later round is for --benchmark-cprofile
        turns = {name: seconds[:rounds] for name, seconds in times.items()}
        benchmark_table.times[benchmark.group] = turns
    return results[-1]
