"""The search tree: a node for each digit written, under the digit that was on trial before it."""

from typing import NamedTuple

from sudoku_kata.cases.harness.runs import Ending, Run
from sudoku_kata.cases.harness.worker import Worker
from sudoku_kata.watching.board_steps import BoardRecorder, Step, StepKind
from sudoku_kata.watching.recorder import watch
from sudoku_kata.watching.rule_steps import TRIES, RuleKind, RulesRecorder, RuleStep

MOST_TREE_STEPS = 300_000  # about half as many digits: a larger tree is cut short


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


def grow_tree(worker: Worker, puzzle: str) -> SearchTree:
    nodes, path = [ROOT], [0]  # the path leads from the root to the latest digit on trial
    guess_depths: list[int] = []

    def add(pos: int, digit: str) -> None:
        nodes.append(Node(path[-1], len(path), pos, digit))
        path.append(len(nodes) - 1)

    def on_step(step: Step) -> None:
        if step.changes_board:
            del path[step.depth + 1 :]
        if step.kind is StepKind.WRITE:
            add(step.pos, step.digit)

    def on_rule_step(step: RuleStep) -> None:
        if step.kind in TRIES:
            guess_depths.append(len(path))
        if step.kind is RuleKind.BACK_UP:
            del path[guess_depths.pop() :]
        elif step.pos is not None:
            add(step.pos, step.digit)

    with worker.muted():
        if worker.name == "rules":
            run = watch(worker, RulesRecorder, puzzle, MOST_TREE_STEPS, on_rule_step).run
        else:
            run = watch(worker, BoardRecorder, puzzle, MOST_TREE_STEPS, on_step).run
    return SearchTree(nodes, path if run.ending is Ending.SOLVED else [], run)
