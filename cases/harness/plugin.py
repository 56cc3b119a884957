"""What pytest shows of the suite: one short table of times, and at the very end the verdict."""

from __future__ import annotations

import os
import textwrap
from collections.abc import Generator
from typing import Any

import pytest

from ..catalog import MINE
from .benchmark_table import cutoffs, ratios, table_of_times, times
from .fixtures import aftermath, judgements, notes
from .timing import finest_clock
from .verdict import Verdict
from .verdict_words import COLOURS, verdict_lines

NO_BENCHMARKS = "Nothing is timed, for want of a package: pip install pytest-benchmark"


def benchmark_flags(config: pytest.Config) -> set[str]:
    """Those of pytest-benchmark that were given anywhere, without their values."""
    words = [*config.getini("addopts"), *os.environ.get("PYTEST_ADDOPTS", "").split()]
    words += map(str, config.invocation_params.args)
    return {word.partition("=")[0] for word in words if word.startswith("--benchmark-")}


def pytest_configure(config: pytest.Config) -> None:
    if "--benchmark-min-rounds" not in benchmark_flags(config):
        config.option.benchmark_min_rounds = 1  # not 5: a round may take seconds


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Function]) -> None:
    if not config.pluginmanager.hasplugin("benchmark"):
        notes.append(NO_BENCHMARKS)
        items[:] = [item for item in items if "benchmark" not in item.fixturenames]
        return
    benchmarks = [item for item in items if "benchmark" in item.fixturenames]
    if config.option.benchmark_only:  # pytest-benchmark would list each other test as skipped
        items[:] = benchmarks
    if "--benchmark-timer" not in benchmark_flags(config):
        for item in benchmarks:
            item.add_marker(pytest.mark.benchmark(timer=finest_clock()))


@pytest.hookimpl(tryfirst=True, optionalhook=True)
def pytest_benchmark_group_stats(config: pytest.Config) -> list[Any] | None:
    """pytest-benchmark's own tables are shown only if a flag of its asks for more."""
    return None if benchmark_flags(config) - {"--benchmark-only"} else []


@pytest.hookimpl(tryfirst=True)
def pytest_terminal_summary(terminalreporter: Any, config: pytest.Config) -> None:
    if times or cutoffs:
        legend = "; the ratio is naive / rules" if ratios() else ""
        terminalreporter.write_sep("-", f"CPU times, taken in turns{legend}")
        for line in table_of_times():
            terminalreporter.write_line(line)
    for note in dict.fromkeys(notes):
        terminalreporter.write_line(note)
    if config.option.keyword.endswith(MINE.name):
        terminalreporter.write_line("-k takes part of a test's name, not a file: write -k mine")
    if config.option.keyword == "mine" and not MINE.exists():
        terminalreporter.write_line("There is no mine.py beside solution.py yet: see README.md")
    if judgements and judgements[0].verdict is Verdict.SLOW:
        # With only an xfail, pytest's last line is green. A count that it does not know is yellow.
        terminalreporter.stats["slow"] = terminalreporter.stats.get("xfailed", [])


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_sessionfinish(session: pytest.Session) -> Generator[None, None, None]:
    """Round pytest's own summary, so that the verdict has the last word."""
    yield
    for judgement in judgements:
        terminal = session.config.get_terminal_writer()
        for line in verdict_lines(MINE.name, judgement):
            wrapped = textwrap.fill(
                line, terminal.fullwidth, break_on_hyphens=False, break_long_words=False
            )
            terminal.line(wrapped, **{COLOURS[judgement.verdict]: True})
        for part in aftermath(judgement):
            terminal.line(part)
        if not judgement.is_right:  # even if the board that decided was not selected
            session.exitstatus = pytest.ExitCode.TESTS_FAILED
