"""Load a solver without a worker, for tests of solvers that are known to end."""

from functools import cache

from sudoku_kata.core.loading import read, run_text


@cache
def load(name):
    solver = read(name)
    run_text(solver, solver.source)
    return solver
