"""Text to append to a solver. Each solve then notes the page faults of calls at every depth.

Where calls cross an edge of CPython's chunks of frames, there is a fault for each of them.
"""

import sys
from pathlib import Path

import pytest

CALLS = 300
NOTING = f"""
import resource

def call_at_each_depth(depth):
    for _ in range({CALLS}):
        (lambda: None)()
    if depth:
        call_at_each_depth(depth - 1)

def solve_and_note(self, board, solve=Solution.solveSudoku):
    before = resource.getrusage(resource.RUSAGE_THREAD).ru_minflt
    call_at_each_depth(400)
    with open("faults", "a") as file:
        print(resource.getrusage(resource.RUSAGE_THREAD).ru_minflt - before, file=file)
    solve(self, board)

Solution.solveSudoku = solve_and_note
"""

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it counts a thread's page faults")


def no_solve_met_an_edge(folder):
    return max(map(int, Path(folder, "faults").read_text().split())) < CALLS / 2
