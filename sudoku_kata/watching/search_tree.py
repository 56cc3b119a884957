"""The search tree: a node for each digit written, under the digit that was on trial before it."""

from __future__ import annotations

from typing import NamedTuple

from sudoku_kata.running.results import Ending, Run
from sudoku_kata.running.worker import Worker
from sudoku_kata.watching.backtracking import watch_board
from sudoku_kata.watching.deducing import TRIES, RuleKind, RuleStep, watch_rules
from sudoku_kata.watching.records import watch
from sudoku_kata.watching.steps import Kind, Step

MOST_DIGITS = 150_000  # a larger tree is cut short


class Node(NamedTuple):
    parent: int  # an index into the list of nodes
    depth: int
    pos: int
    digit: str


ROOT = Node(parent=0, depth=0, pos=0, digit="")  # the puzzle itself


class SearchTree(NamedTuple):
    nodes: list[Node]  # the root, then in the order written
    answer_path: list[int]  # from the root down; none unless the run found the answer
    run: Run


class Grower:
    """Its two listeners grow the tree, from the steps of either kind of solver."""

    def __init__(self) -> None:
        self.nodes = [ROOT]
        self.path = [0]  # from the root to the latest digit on trial
        self.guess_depths: list[int] = []

    def on_step(self, step: Step) -> bool:
        if step.changes_board:
            del self.path[step.depth + 1 :]
        return step.kind is not Kind.WRITE or self.add(step)

    def on_rule_step(self, step: RuleStep) -> bool:
        if step.kind in TRIES:
            self.guess_depths.append(len(self.path))
        elif step.kind is RuleKind.BACK_UP:
            del self.path[self.guess_depths.pop() :]
        return not step.writes or self.add(step)

    def add(self, step: Step | RuleStep) -> bool:
        """Say if there was room for it."""
        assert step.pos is not None
        if len(self.nodes) > MOST_DIGITS:
            return False
        self.nodes.append(Node(self.path[-1], len(self.path), step.pos, step.digit))
        self.path.append(len(self.nodes) - 1)
        return True


def grow_tree(solver: str, puzzle: str, time_limit: float) -> SearchTree:
    grower = Grower()
    with Worker(solver, time_limit, quiet=True) as worker:
        if solver == "rules":
            run = watch(worker, watch_rules, puzzle, listener=grower.on_rule_step).run
        else:
            run = watch(worker, watch_board, puzzle, listener=grower.on_step).run
    return SearchTree(grower.nodes, grower.path if run.ending is Ending.SOLVED else [], run)
