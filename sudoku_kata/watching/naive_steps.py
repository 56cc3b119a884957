"""Watch solution.py more closely than other files: its calls, its returns and its refusals."""

from __future__ import annotations

from contextlib import suppress
from types import FrameType
from typing import TYPE_CHECKING, Any

from sudoku_kata.cases import DIGITS, holders
from sudoku_kata.cases.boards import shown
from sudoku_kata.cases.catalog import CASES
from sudoku_kata.cases.harness import InputError
from sudoku_kata.cases.harness.loader import Solver
from sudoku_kata.cases.harness.runs import Ending
from sudoku_kata.watching.board_steps import BoardRecorder, Step, StepKind
from sudoku_kata.watching.recorder import watch

if TYPE_CHECKING:
    from sudoku_kata.cases.harness.worker import Worker

PROBE = CASES["undo"].puzzle
MOST_PROBE_STEPS = 5000


def is_naive(worker: Worker) -> bool:
    """What we say of its next move holds only while solution.py, edited or not, runs as it did."""
    if worker.name != "naive":
        return False
    with worker.muted(), suppress(InputError):  # helper or isValid may have another name
        run, _, steps, *_ = watch(worker, NaiveRecorder, PROBE, MOST_PROBE_STEPS)
        return run.ending is Ending.SOLVED and goes_in_order(steps)
    return False


def goes_in_order(steps: list[Step]) -> bool:
    """Say if there is a call for each pos, and each tries its digits from 1 up."""
    tried: list[str] = []  # by each call that waits
    for step in steps[:-1]:
        if step.kind is StepKind.CALL:
            tried.append("")
        if step.pos != len(tried) - 1:
            return False
        if step.kind in (StepKind.REFUSE, StepKind.WRITE):
            tried[-1] += step.digit
        if not DIGITS.startswith(tried[-1]):
            return False
        if step.kind in (StepKind.RETURN_TRUE, StepKind.RETURN_FALSE):
            tried.pop()
    return True


class NaiveRecorder(BoardRecorder):
    """The detail of a refusal is the pos of a peer that holds the digit, if one does."""

    def __init__(self, solver: Solver, puzzle: str, most_steps: float) -> None:
        super().__init__(solver, puzzle, most_steps)
        self.hook(solver.names["Solution"].helper, self.on_helper)
        if most_steps:
            self.hook(solver.names["Solution"].isValid, self.on_is_valid)
        self.depth = 0

    def add_call(self, kind: StepKind, frame: FrameType, line: int, **more: Any) -> None:
        if self.most_steps:
            pos = frame.f_locals[frame.f_code.co_varnames[2]]  # after self and board
            self.add(Step(kind, pos, line=line, depth=len(self.trail), **more))

    def on_helper(self, frame: FrameType) -> Any:
        frame.f_trace_lines = False
        self.depth += 1
        self.count_call(frame)
        self.counts["depth"] = max(self.counts["depth"], self.depth)
        self.add_call(StepKind.CALL, frame, self.line_at(frame.f_back))
        return self.in_helper

    def in_helper(self, frame: FrameType, event: str, worked: Any) -> None:
        if event == "return" and worked is not None:  # None, where an error passes through
            self.depth -= 1
            self.add_call(
                StepKind.RETURN_TRUE if worked else StepKind.RETURN_FALSE, frame, frame.f_lineno
            )

    def on_is_valid(self, frame: FrameType) -> Any:
        frame.f_trace_lines = False
        return self.in_is_valid

    def in_is_valid(self, frame: FrameType, event: str, valid: Any) -> None:
        if event == "return" and valid is False:
            pos, candidate = (frame.f_locals[name] for name in frame.f_code.co_varnames[2:4])
            peers = holders("".join(map(shown, self.values)), pos, shown(candidate))
            line, holder = self.line_at(frame.f_back), next(iter(peers), None)
            self.add_call(StepKind.REFUSE, frame, line, digit=shown(candidate), detail=holder)
