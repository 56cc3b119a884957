"""Load a solver without a worker, for tests of solvers that are known to end."""

from functools import cache

from sudoku_kata.cases.harness.loader import read, run_here

from sudoku_kata.solvers.wrapper import with_wrapper


@cache
def load(name):
    return run_here(with_wrapper(read(name)))
