"""What pytest shows of the suite: one short table of times, and no flood of a solver's prints."""

import os
from collections.abc import Generator
from typing import Any, Optional

import pytest

from . import time_limit
from .leetcode import MINE

SHOWN_OUTPUT = 2000  # characters of what a test printed

medians: dict[str, dict[str, float]] = {}  # seconds, by puzzle and solver


def benchmark_flags(config: pytest.Config) -> set[str]:
    """Those of pytest-benchmark that were typed, without their values."""
    words = map(str, config.invocation_params.args)
    return {word.partition("=")[0] for word in words if word.startswith("--benchmark-")}


def pytest_configure(config: pytest.Config) -> None:
    if "--benchmark-min-rounds" not in benchmark_flags(config):
        config.option.benchmark_min_rounds = 1  # not 5: a round may take seconds


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Function]) -> None:
    if config.option.benchmark_only:  # pytest-benchmark would list each other test as skipped
        items[:] = [item for item in items if "benchmark" in item.fixturenames]


def pytest_collection_finish() -> None:
    time_limit.terminal = os.dup(2)  # during a test, pytest captures 2 itself


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport() -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    for index, (title, text) in enumerate(report.sections):
        if len(text) > SHOWN_OUTPUT:
            report.sections[index] = title, f"{text[:SHOWN_OUTPUT]}\n... and more, left out"
    return report


@pytest.hookimpl(tryfirst=True)
def pytest_benchmark_group_stats(config: pytest.Config, benchmarks: Any) -> Optional[list[Any]]:
    """Keep the times. pytest-benchmark's own tables follow only if a flag of its asks for more."""
    for benchmark in benchmarks:
        solver = (benchmark["params"] or {}).get("solver")
        if solver and not benchmark["path"]:  # one with a path is from a saved run
            medians.setdefault(benchmark["group"], {})[solver] = benchmark["median"]
    return None if benchmark_flags(config) - {"--benchmark-only"} else []


@pytest.hookimpl(tryfirst=True)
def pytest_terminal_summary(terminalreporter: Any, config: pytest.Config) -> None:
    if medians:
        terminalreporter.write_sep("-", "median times; the ratio is naive / rules")
        for line in table_of_times():
            terminalreporter.write_line(line)
    skips = [report.longrepr[2] for report in terminalreporter.stats.get("skipped", [])]
    for reason in dict.fromkeys(skip for skip in skips if ".py " in skip):  # those of the guard
        terminalreporter.write_line(reason)
    if config.option.keyword == "mine" and not MINE.exists():
        terminalreporter.write_line("There is no mine.py beside solution.py yet: see README.md")


def table_of_times() -> list[str]:
    solvers = dict.fromkeys(solver for times in medians.values() for solver in times)
    heads = list(dict.fromkeys(["naive", "rules", "ratio", *solvers]))
    rows = [["puzzle", *heads]]
    for puzzle, times in medians.items():
        texts = {solver: duration(seconds) for solver, seconds in times.items()}
        if "naive" in times and "rules" in times:
            texts["ratio"] = f"{two_figures(times['naive'] / times['rules'])}x"
        rows.append([puzzle, *(texts.get(head, "-") for head in heads)])
    name_width, *widths = (max(map(len, column)) + 2 for column in zip(*rows))
    return [name.ljust(name_width) + "".join(map(str.rjust, row, widths)) for name, *row in rows]


def duration(seconds: float) -> str:
    return f"{two_figures(seconds)} s" if seconds >= 1 else f"{two_figures(seconds * 1000)} ms"


def two_figures(number: float) -> str:
    return f"{float(f'{number:.2g}'):,g}"
