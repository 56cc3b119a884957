"""Watch solution.py more closely than other files: its calls, its returns and its refusals."""

from __future__ import annotations

import ast
from collections import Counter
from types import FrameType
from typing import Any

from sudoku_kata.cases import DIGITS, holders
from sudoku_kata.cases.boards import shown
from sudoku_kata.cases.harness.loader import Solver
from sudoku_kata.core.board_steps import BoardRecorder, Kind, Step

ARGUMENTS = {"helper": 3, "isValid": 4}
HELPER_STATEMENTS = {ast.If: 4, ast.Return: 4, ast.Assign: 3, ast.For: 1}


def is_naive(solver: Solver) -> bool:
    """What we say of its next move holds only while helper keeps its shape. Names may change."""
    if solver.name != "naive" or DIGITS not in solver.source:
        return False
    nodes = ast.walk(ast.parse(solver.source))
    functions = {node.name: node for node in nodes if isinstance(node, ast.FunctionDef)}
    arguments = {name: len(function.args.args) for name, function in functions.items()}
    if not ARGUMENTS.items() <= arguments.items():
        return False
    parts = list(ast.walk(functions["helper"]))
    statements = Counter(type(part) for part in parts if type(part) in HELPER_STATEMENTS)
    loops_in_order = all(isinstance(p.iter, ast.Name) for p in parts if isinstance(p, ast.For))
    return statements == HELPER_STATEMENTS and loops_in_order


class NaiveRecorder(BoardRecorder):
    """The detail of a refusal is the pos of a peer that holds the digit, if one does."""

    def __init__(self, solver: Solver, puzzle: str, most_steps: float) -> None:
        super().__init__(solver, puzzle, most_steps)
        self.hook(solver.names["Solution"].helper, self.on_helper)
        if most_steps:
            self.hook(solver.names["Solution"].isValid, self.on_is_valid)
        self.depth = 0

    def add_call(self, kind: Kind, frame: FrameType, line: int, **more: Any) -> None:
        if self.most_steps:
            pos = frame.f_locals[frame.f_code.co_varnames[2]]  # after self and board
            self.add(Step(kind, pos, line=line, depth=len(self.trail), **more))

    def on_helper(self, frame: FrameType) -> Any:
        frame.f_trace_lines = False
        self.depth += 1
        self.counts["calls"] += 1
        self.counts["depth"] = max(self.counts["depth"], self.depth)
        self.add_call(Kind.CALL, frame, self.line_at(frame.f_back))
        return self.in_helper

    def in_helper(self, frame: FrameType, event: str, worked: Any) -> None:
        if event == "return" and worked is not None:  # None, where an error passes through
            self.depth -= 1
            self.add_call(Kind.RETURN_TRUE if worked else Kind.RETURN_FALSE, frame, frame.f_lineno)

    def on_is_valid(self, frame: FrameType) -> Any:
        frame.f_trace_lines = False
        return self.in_is_valid

    def in_is_valid(self, frame: FrameType, event: str, valid: Any) -> None:
        if event == "return" and valid is False:
            pos, candidate = (frame.f_locals[name] for name in frame.f_code.co_varnames[2:4])
            peers = holders("".join(map(shown, self.values)), pos, shown(candidate))
            line, holder = self.line_at(frame.f_back), next(iter(peers), None)
            self.add_call(Kind.REFUSE, frame, line, digit=shown(candidate), detail=holder)
