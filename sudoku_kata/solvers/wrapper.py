"""Give a file of plain functions the class Solution that LeetCode needs."""

import ast
import re
from collections.abc import Iterable

from sudoku_kata.cases import DIGITS
from sudoku_kata.cases.harness.loader import Solver

SOLVING_NAME = re.compile(r"(sudoku_?)?solver?_?(sudoku|board|grid|puzzle)?", re.IGNORECASE)
TO_INTS = ["for row in board:", '    row[:] = [0 if cell == "." else int(cell) for cell in row]']
TO_STRINGS = ["for row in board:", '    row[:] = [str(cell or ".") for cell in row]']
COPY_BACK = ["if isinstance(solved, list):", "    board[:] = solved"]
# A generator may yield each step on the board, or a board of its own, or only the answer.
UNTIL_SOLVED = """\
def is_solved(grid):
    if any(0 in row or "." in row for row in grid):
        return False
    boxes = [[grid[b // 3 * 3 + i // 3][b % 3 * 3 + i % 3] for i in range(9)] for b in range(9)]
    return all(len(set(unit)) == 9 for unit in [*grid, *zip(*grid), *boxes])
for step in {call}:
    grid = step if isinstance(step, list) and len(step) == 9 else board
    if is_solved(grid):
        board[:] = [list(row) for row in grid]
        break"""


def with_wrapper(solver: Solver) -> Solver:
    """In a worker, before the file runs."""
    outline = Outline(solver.source)
    if outline.has_solution_class() or not (entry := outline.likeliest_entry()):
        return solver
    lines = outline.call_of(entry)
    if not outline.works_on_strings(entry):
        lines = [*TO_INTS, *lines, *TO_STRINGS]
    return solver._replace(wrapper=class_round(lines), entry=entry)


def class_round(lines: list[str]) -> str:
    body = "".join(f"        {line}\n" for line in lines)
    return f"class Solution:\n    def solveSudoku(self, board):\n{body}"


def name_of(node: ast.AST) -> str:
    """Of `solve`, `self.solve` or a call of either: solve."""
    node = node.func if isinstance(node, ast.Call) else node
    return str(getattr(node, "id", getattr(node, "attr", "")))


def names_in(node: ast.AST) -> set[str]:
    return set(map(name_of, ast.walk(node)))


def indexed_names(nodes: Iterable[ast.AST]) -> list[str]:
    """`grid`, for `grid[r][c]`."""
    return [name_of(node.value) for node in nodes if isinstance(node, ast.Subscript)]


def has_string(node: ast.AST, text: str) -> bool:
    return isinstance(node, ast.Constant) and node.value == text


class Outline:
    def __init__(self, source: str) -> None:
        self.tree = ast.parse(source)
        self.functions = {f.name: f for f in self.tree.body if isinstance(f, ast.FunctionDef)}
        self.settings = [node for node in self.tree.body if isinstance(node, ast.Assign)]

    def has_solution_class(self) -> bool:
        names = {getattr(node, "name", "") for node in ast.walk(self.tree)}
        return "Solution" in names | {name_of(setting.targets[0]) for setting in self.settings}

    def reached_from(self, name: str) -> list[ast.AST]:
        """The nodes of a function, and of all the file's functions that it uses."""
        names = [name]
        for user in names:
            names += sorted(names_in(self.functions[user]) & self.functions.keys() - set(names))
        return [node for name in names for node in ast.walk(self.functions[name])]

    def likeliest_entry(self) -> str:
        """Of the functions that fill cells."""

        def likelihood(name: str) -> tuple[bool, ...]:
            others = [function for other, function in self.functions.items() if other != name]
            is_used = any(name in names_in(other) for other in others)
            is_recursive = name in names_in(self.functions[name])
            takes_one = len(self.required_parameters(name)) == 1
            is_named_so = bool(SOLVING_NAME.fullmatch(name))
            return is_named_so and takes_one, takes_one and not is_used, is_named_so, is_recursive

        filling = [name for name in self.functions if self.boards_of(name)]
        return max(reversed(filling), key=likelihood, default="")

    def boards_of(self, name: str) -> list[str]:
        """The names whose cells the function sets: `grid`, for `grid[r][c] = 5`."""
        assignments = [node for node in self.reached_from(name) if isinstance(node, ast.Assign)]
        targets = [target for assignment in assignments for target in assignment.targets]
        return indexed_names(part for target in targets for part in ast.walk(target))

    def required_parameters(self, name: str) -> list[str]:
        parameters = self.functions[name].args
        return [p.arg for p in parameters.args[: len(parameters.args) - len(parameters.defaults)]]

    def call_of(self, entry: str) -> list[str]:
        """The board is a parameter, or else a global. Other parameters start at 0."""
        parameters, boards = self.required_parameters(entry), self.boards_of(entry)
        board = next((name for name in parameters if name in boards), "")
        board = board or self.global_board(entry) or next(iter(parameters), "")
        arguments = ["board" if name == board else "0" for name in parameters]
        lines = self.use_of_result(entry, f"{entry}({', '.join(arguments)})")
        is_global = board and board not in parameters
        return [f'globals()["{board}"] = board', *lines] if is_global else lines

    def global_board(self, entry: str) -> str:
        lists = [s for s in self.settings if isinstance(s.value, (ast.List, ast.ListComp))]
        global_lists = [name_of(setting.targets[0]) for setting in lists]
        board = next((name for name in self.boards_of(entry) if name in global_lists), "")
        looks_into_it = board in indexed_names(ast.walk(self.functions[entry]))
        return board if looks_into_it or not self.required_parameters(entry) else ""

    def use_of_result(self, entry: str, call: str) -> list[str]:
        nodes = list(ast.walk(self.functions[entry]))
        if any(isinstance(node, (ast.Yield, ast.YieldFrom)) for node in nodes):
            return UNTIL_SOLVED.format(call=call).split("\n")
        results = [node.value for node in nodes if isinstance(node, ast.Return) and node.value]
        may_return_board = any(
            not isinstance(result, ast.Constant) and name_of(result) != entry for result in results
        )
        return [f"solved = {call}", *COPY_BACK] if may_return_board else [call]

    def works_on_strings(self, entry: str) -> bool:
        """A "." that is merely printed, as for an empty cell, is no sign of that."""
        for node in [*self.reached_from(entry), *self.settings]:
            parts = list(ast.iter_child_nodes(node))
            uses_value = isinstance(node, (ast.Compare, ast.Assign)) or name_of(node) == "index"
            has_blank = uses_value and any(has_string(part, ".") for part in parts)
            has_digits = any(has_string(part, DIGITS) for part in ast.walk(node))
            if has_blank or has_digits or name_of(node) == "isdigit":
                return True
        return False
