"""Load a solver's file as LeetCode does: after imports of the usual modules, so `List` is there."""

import re
import tokenize
from functools import cache
from pathlib import Path
from typing import Any

HOME = Path(__file__).parent.parent
SOLVER_FILES = {
    "naive": HOME / "solution.py",
    "rules": HOME / "solution_rules.py",
    "fewest": HOME / "variants" / "fewest.py",
    "bitboard": HOME / "variants" / "bitboard.py",
}
MINE = HOME / "mine.py"

MODULES = (
    "string", "re", "datetime", "collections", "heapq", "bisect", "copy", "math", "random",
    "statistics", "itertools", "functools", "operator", "io", "sys", "json", "builtins",
)  # fmt: skip
PRELUDE = (
    "".join(f"from {module} import *\n" for module in MODULES)
    + "".join(f"import {module}\n" for module in MODULES)
    + "from typing import *\n"
    + "import os\n"  # LeetCode's driver does that
)
# Editors' plug-ins submit only what lies between "# @lc code=start" and "# @lc code=end".
MARKED = re.compile(r"@lc\s+code=start.*?$(.*?)^[^\n]*@lc\s+code=end", re.MULTILINE | re.DOTALL)


@cache
def prelude_names() -> dict[str, Any]:
    names: dict[str, Any] = {}
    exec(PRELUDE, names)
    return names


def submitted_text(path: Path) -> str:
    """What LeetCode would get of the file. Its lines keep their numbers."""
    with tokenize.open(path) as file:
        text = file.read()
    if marked := MARKED.search(text):
        return "\n" * text.count("\n", 0, marked.start(1)) + marked[1]
    return text


@cache
def solution_class(path: Path) -> Any:
    """A file is loaded once, so what it keeps from one board meets the next, as on LeetCode."""
    __tracebackhide__ = True  # pytest then shows only the solver's own lines
    names = prelude_names() | {"__name__": "__main__", "__file__": str(path)}
    exec(compile(submitted_text(path), path, "exec"), names)
    if not hasattr(names.get("Solution"), "solveSudoku"):
        raise NameError(f"{path.name} has no class Solution with a method solveSudoku")
    return names["Solution"]
