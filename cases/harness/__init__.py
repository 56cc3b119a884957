"""Run any solver's file as LeetCode would, and rule on it. pytest and the tools both use this.

A solver runs in a worker: a process of its own, which its parent can kill. worker.py says what
passes between the two, and limits.py what stops a run.

In the parent
    verdict.py          the rule for a verdict; start here
    verdict_words.py    a verdict in sentences
    learner_boards.py   the boards, and the job of each
    worker.py           starts a worker, and sends it jobs

In the worker
    worker_process.py   loads the file, and then runs each job
    top_level.py        runs the file's statements one by one, and sees which are a demo
    watchdog.py         the thread that keeps the limits
    runs.py             a job: solve one board, and check it
    yardstick.py        a job: the same, up to the cut-off for `slow`, which textbook_scan.py sets
    time_shares.py      where the time of that run goes
    contract.py         a job for the tests of our own solvers

In both
    loader.py           from a path to a Solver
    demo.py             which statements a load leaves out
    causes.py           what an error shows of its cause
    limits.py           the figures for time, memory and prints
    timing.py           the method of timing

For pytest alone
    fixtures.py         how a test reaches a solver
    benchmarks.py       solvers that take turns, for benchmark_table.py
    plugin.py           what is printed at the end
"""


class InputError(Exception):
    """Input that cannot be used. The message is one line that names the place and the cause."""


class SolverError(InputError):
    """A solver's file that cannot be run."""

    def __init__(self, path: str, cause: str) -> None:
        self.path, self.cause = path, cause

    def __str__(self) -> str:
        return f"{self.path}: {self.cause}"
