"""Where a solver's time goes, from the function that is running each time the watchdog wakes."""

import ast
import traceback
from collections import Counter
from types import CodeType, FrameType
from typing import NamedTuple

from .loader import Solver, lines_spanned


class Share(NamedTuple):
    function: str
    first_line: int
    last_line: int
    share: float  # of the time, from 0 to 1


class Profile:
    def __init__(self, solver: Solver) -> None:
        self.solver, self.seen = solver, Counter[CodeType]()

    def note(self, innermost: FrameType) -> None:
        """A comprehension, a lambda or a library's code counts for the function that holds it."""
        for frame, _ in traceback.walk_stack(innermost):
            if frame.f_code.co_filename == self.solver.path and frame.f_code.co_name.isidentifier():
                self.seen[frame.f_code] += 1
                return

    def shares(self) -> list[Share]:
        """The largest first."""
        nodes = ast.walk(ast.parse(self.solver.source))
        spans = [lines_spanned(node) for node in nodes if isinstance(node, ast.FunctionDef)]
        functions = {span[0]: span for span in spans}
        total = sum(self.seen.values())
        return [
            Share(code.co_name, lines[0], lines[-1], count / total)
            for code, count in self.seen.most_common()
            if (lines := functions.get(code.co_firstlineno))
        ]
