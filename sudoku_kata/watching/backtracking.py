"""Watch a solver that works on the board. Of the naive one, also its calls and its refusals."""

from __future__ import annotations

import ast
import sys
from contextlib import nullcontext
from typing import Any

from sudoku_kata.boards import Board, digits_that_fit, holders, with_cell
from sudoku_kata.running.jobs import attempt
from sudoku_kata.running.loading import Solver
from sudoku_kata.running.results import Ending, Run
from sudoku_kata.watching.calls import counting_calls
from sudoku_kata.watching.records import Record, Recorder
from sudoku_kata.watching.writes import BoardWatcher, Step, shown

MOST_STEPS = 150_000  # that are kept, for a diagnosis or a replay
SHAPE = {"helper": 3, "isValid": 4}  # the naive solver's methods, and their numbers of arguments


def function_named(name: str, source: str) -> ast.FunctionDef | None:
    functions = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.FunctionDef))
    return next((function for function in functions if function.name == name), None)


def is_naive(solver: Solver) -> bool:
    """Once edited out of shape, solution.py is watched like any other file."""
    methods = ((function_named(name, solver.source), count) for name, count in SHAPE.items())
    return solver.name == "naive" and all(f and len(f.args.args) == count for f, count in methods)


def lines_of_helper(source: str) -> dict[str, int]:
    """The line for each step that no write or call points to. By syntax, since names may change."""
    lines: dict[str, int] = {}
    for node in ast.walk(function_named("helper", source) or ast.Pass()):
        if isinstance(node, ast.For):
            lines.setdefault("blank", node.lineno)
        elif isinstance(node, ast.Return) and isinstance(node.value, ast.Call):
            lines.setdefault("clue", node.lineno)
        elif isinstance(node, ast.Return) and isinstance(node.value, ast.Constant):
            lines.setdefault("solved" if node.value.value else "dead_end", node.lineno)
    return lines


def watched_naive(solver: Solver, watcher: BoardWatcher) -> Any:
    recorder, counts, naive = watcher.recorder, watcher.counts, solver.namespace["Solution"]()
    helper, is_valid, lines = naive.helper, naive.isValid, lines_of_helper(solver.source)
    depth = 0

    def add(kind: str, pos: int, digit: str = "", holder: int = 0) -> None:
        line = recorder.line_at(sys._getframe()) if kind == "refuse" else lines.get(kind, 0)
        recorder.add(Step(kind, pos, digit, line, len(watcher.trail), holder))

    def counted_helper(board: Board, pos: int) -> Any:
        nonlocal depth
        depth += 1
        counts["calls"] += 1
        if depth > counts["depth"]:
            counts["depth"] = depth
        worked = helper(board, pos)
        depth -= 1
        return worked

    def watched_helper(board: Board, pos: int) -> Any:
        kind = "solved" if pos > 80 else "blank" if watcher.values[pos] == "." else "clue"
        add(kind, min(pos, 81))
        if not (worked := counted_helper(board, pos)) and kind == "blank":
            add("dead_end", pos)
        return worked

    def watched_is_valid(board: Board, pos: int, candidate: str) -> Any:
        if not (valid := is_valid(board, pos, candidate)):
            peers = holders("".join(map(shown, watcher.values)), pos, shown(candidate))
            add("refuse", pos, shown(candidate), peers[0] if peers else -1)
        return valid

    naive.helper = watched_helper if recorder.sends_steps else counted_helper
    naive.isValid = watched_is_valid if recorder.sends_steps else is_valid
    return naive


def watch_board(solver: Solver, sends_steps: bool, limit: float, puzzle: str) -> Record:
    recorder = Recorder(solver, sends_steps, limit)
    watcher = BoardWatcher(recorder, puzzle)
    naive = watched_naive(solver, watcher) if is_naive(solver) else None

    def solve(board: Board) -> Any:
        try:
            return (naive or solver.namespace["Solution"]()).solveSudoku(board)
        finally:
            sys.settrace(None)
            watcher.note_changes()
            watcher.add("end", 81, "")

    def watched_run() -> Run:
        with nullcontext() if naive else counting_calls(solver, recorder.counts):
            run = attempt(solver, puzzle, watcher.board, solve)
        if run.is_over and solver.name in ("naive", "fewest"):
            lucky = lucky_guesses(puzzle, run.cells, watcher) if run.ending is Ending.SOLVED else 0
            recorder.counts["guesses"] = recorder.counts["retries"] + lucky
        return run

    return recorder.record(watched_run)


def lucky_guesses(cells: str, answer: str, watcher: BoardWatcher) -> int:
    """The digits that stayed although a later one fitted too, and so was never tried."""
    count = 0
    for pos in watcher.trail:
        count += digits_that_fit(cells, pos)[-1:] != [answer[pos]]
        cells = with_cell(cells, pos, answer[pos])
    return count
