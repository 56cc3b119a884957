"""A worker for a solver that a user names: one of ours, a file, or the rules with only a few on."""

from functools import partial

from sudoku_kata.cases.harness.loader import Solver
from sudoku_kata.cases.harness.worker import Worker
from sudoku_kata.solvers.wrapper import class_round, with_wrapper


def worker_for(solver: str, time_limit: float) -> Worker:
    return Worker(solver, time_limit, with_wrapper)


def worker_with_first_rules(count: int, time_limit: float) -> Worker:
    return Worker("rules", time_limit, adapt=partial(with_first_rules, count))


def with_first_rules(count: int, solver: Solver) -> Solver:
    call = f"board[:] = next(solutions(board, RULES[:{count}]), board)"
    return solver._replace(wrapper=class_round([call]))


def rule_names(solver: Solver) -> list[str]:
    """A job for the worker of the rules."""
    return [rule.__name__ for rule in solver.names["RULES"]]
