"""Load a solver without a worker, for tests of solvers that are known to end."""

from functools import cache

from sudoku_kata.cases.harness.loader import read, run_text

from sudoku_kata.solvers.wrapper import with_wrapper


@cache
def load(name, demo_lines=frozenset()):
    solver = with_wrapper(read(name))._replace(demo_lines=demo_lines)
    run_text(solver, solver.without_demo)
    return solver
