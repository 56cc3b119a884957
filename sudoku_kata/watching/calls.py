"""Count the calls of any solver's recursive function, whatever its name, and wherever it lives.

For one run, each function's code is swapped for a twin that begins by reporting the call. A
profiler would need no twins, but would take three times as long.
"""

from __future__ import annotations

import ast
import gc
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from types import CodeType, FrameType, FunctionType

from sudoku_kata.running.loading import Solver

REPORT = "__report_call__"
CALLS_EXAMINED = 200  # of each function: one that has not called itself by then is taken for plain


@contextmanager
def counting_calls(solver: Solver, counts: Counter[str]) -> Iterator[None]:
    """Keep counts["calls"] at the calls of all functions that were seen to recurse, if any was."""
    calls: defaultdict[int, int] = defaultdict(int)  # functions go by the line of their `def`
    recursive: set[int] = set()

    def report(function: int) -> None:
        if function in recursive:
            counts["calls"] += 1
            return
        calls[function] += 1
        if calls[function] <= CALLS_EXAMINED and is_called_by_itself(sys._getframe(1)):
            recursive.add(function)
            counts["calls"] += calls[function]

    twins = reporting_twins(solver.path, solver.source)
    originals = {function: function.__code__ for function in twins}
    solver.namespace[REPORT] = report
    install(twins)
    try:
        yield
    finally:
        install(originals)


def is_called_by_itself(frame: FrameType) -> bool:
    caller = frame.f_back
    while caller and caller.f_code is not frame.f_code:
        caller = caller.f_back
    return caller is not None


def install(codes: dict[FunctionType, CodeType]) -> None:
    for function, code in codes.items():
        function.__code__ = code


@cache
def reporting_twins(path: str, source: str) -> dict[FunctionType, CodeType]:
    """For each function that the file has made. Those nested in it come with its code."""
    module = ast.parse(source)
    for node in ast.walk(module):
        if isinstance(node, ast.FunctionDef):
            (report,) = ast.parse(f"{REPORT}({node.lineno})").body
            node.body.insert(0, ast.increment_lineno(report, node.lineno - 1))
    codes = codes_within(compile(module, path, "exec", dont_inherit=True))
    twins = {place_of(code): code for code in codes if REPORT in code.co_names}
    functions = [thing for thing in gc.get_objects() if type(thing) is FunctionType]
    return {
        function: twins[place_of(function.__code__)]
        for function in functions
        if place_of(function.__code__) in twins
    }


def codes_within(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from codes_within(constant)


def place_of(code: CodeType) -> tuple[str, int, str]:
    return code.co_filename, code.co_firstlineno, code.co_name
