"""Watch solution.py more closely than other files: its calls, its returns and its refusals."""

from __future__ import annotations

import ast
import sys
from collections import Counter
from types import FrameType
from typing import Any

from sudoku_kata.cases import DIGITS, Board, holders
from sudoku_kata.running.loading import Solver
from sudoku_kata.watching.steps import Kind, Step
from sudoku_kata.watching.writes import BoardWatcher, shown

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


def counted_solution(solver: Solver, counts: Counter[str]) -> Any:
    """A Solution that counts its calls, and their greatest depth."""
    solution = solver.namespace["Solution"]()
    helper, depth = solution.helper, 0

    def counted_helper(board: Board, pos: int) -> Any:
        nonlocal depth
        depth += 1
        counts["calls"] += 1
        if depth > counts["depth"]:
            counts["depth"] = depth
        worked = helper(board, pos)
        depth -= 1
        return worked

    solution.helper = counted_helper
    return solution


def follow_calls(solver: Solver, watcher: BoardWatcher) -> None:
    """From now on, the interpreter tells us of each call of helper, and of each answer."""
    solution, recorder = solver.namespace["Solution"], watcher.recorder
    helper, is_valid = solution.helper.__code__, solution.isValid.__code__

    def add(kind: Kind, frame: FrameType, line: int, **more: Any) -> None:
        pos = frame.f_locals[frame.f_code.co_varnames[2]]  # after self and board
        recorder.add(Step(kind, pos, line=line, depth=len(watcher.trail), **more))

    def on_call(frame: FrameType, *_: Any) -> Any:
        if frame.f_code is not helper and frame.f_code is not is_valid:
            return None
        frame.f_trace_lines = False
        if frame.f_code is is_valid:
            return in_is_valid
        add(Kind.CALL, frame, recorder.line_at(frame.f_back))
        return in_helper

    def in_helper(frame: FrameType, event: str, worked: Any) -> None:
        if event == "return" and worked is not None:  # None, where an error passes through
            add(Kind.RETURN_TRUE if worked else Kind.RETURN_FALSE, frame, frame.f_lineno)

    def in_is_valid(frame: FrameType, event: str, valid: Any) -> None:
        if event == "return" and valid is False:
            pos, candidate = (frame.f_locals[name] for name in is_valid.co_varnames[2:4])
            digit = shown(candidate)
            peers = holders("".join(map(shown, watcher.values)), pos, digit)
            line = recorder.line_at(frame.f_back)
            add(Kind.REFUSE, frame, line, digit=digit, holder=peers[0] if peers else None)

    sys.settrace(on_call)
