"""Read off a learner's text which function solves, how to call it, and which part is a demo."""

from __future__ import annotations

import ast
import re

SOLVING_NAME = re.compile(r"(sudoku_?)?solver?_?(sudoku|board|grid|puzzle)?", re.IGNORECASE)
TO_INTS = ["for row in board:", '    row[:] = [0 if cell == "." else int(cell) for cell in row]']
TO_STRINGS = ["for row in board:", '    row[:] = [str(cell or ".") for cell in row]']


def names_in(node: ast.AST) -> set[str]:
    return {getattr(part, "id", "") or getattr(part, "attr", "") for part in ast.walk(node)}


def calls_in(node: ast.AST) -> set[str]:
    calls = [part for part in ast.walk(node) if isinstance(part, ast.Call)]
    return {call.func.id for call in calls if isinstance(call.func, ast.Name)}


class Outline:
    def __init__(self, source: str) -> None:
        self.source, self.tree = source, ast.parse(source)
        self.functions = {f.name: f for f in self.tree.body if isinstance(f, ast.FunctionDef)}
        self.entry = self.find_entry()

    def reached_from(self, name: str) -> list[ast.AST]:
        """The nodes of a function, and of all the file's functions that it uses."""
        names = [name]
        for user in names:
            names += names_in(self.functions[user]) & self.functions.keys() - set(names)
        return [node for name in names for node in ast.walk(self.functions[name])]

    def find_entry(self) -> str:
        """What LeetCode should call: Solution, or else the likeliest function that fills cells."""
        if any(getattr(node, "name", "") == "Solution" for node in self.tree.body):
            return "Solution"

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
        targets = "\n".join(ast.unparse(part) for node in assignments for part in node.targets)
        return re.findall(r"(\w+)\[.+\]", targets)

    def required_parameters(self, name: str) -> list[str]:
        parameters = self.functions[name].args
        return [p.arg for p in parameters.args[: len(parameters.args) - len(parameters.defaults)]]

    def wrapper(self) -> str:
        """The Solution that runs a plain function on the very board that it is given."""
        if self.entry not in self.functions:
            return ""
        lines = self.call_of_entry()
        if not self.works_on_strings():
            lines = [*TO_INTS, *lines, *TO_STRINGS]
        body = "".join(f"        {line}\n" for line in lines)
        return f"class Solution:\n    def solveSudoku(self, board):\n{body}"

    def call_of_entry(self) -> list[str]:
        """The board is a parameter, or else a global. Other parameters start at 0."""
        parameters, boards = self.required_parameters(self.entry), self.boards_of(self.entry)
        lines, board = [], next((name for name in parameters if name in boards), "")
        text = ast.unparse(self.functions[self.entry])
        shared = [name for name in boards if f"\n{name} = [" in f"\n{self.source}"]
        if not board and shared and (f"{shared[0]}[" in text or not parameters):
            lines.append(f'globals()["{shared[0]}"] = board')
        elif not board and parameters:
            board = parameters[0]
        call = f"{self.entry}({', '.join('board' if p == board else '0' for p in parameters)})"
        if re.search(r"(?m)^    +yield\b", text):
            call = f"next({call}, None)"
        elif not re.search(rf"return (?!True|False|None|{self.entry}\()", text):
            return [*lines, call]
        return [*lines, f"solved = {call}", "if isinstance(solved, list):", "    board[:] = solved"]

    def works_on_strings(self) -> bool:
        settings = [node for node in self.tree.body if isinstance(node, ast.Assign)]
        uses = (ast.Compare, ast.Assign, ast.For, ast.Call)
        nodes = [
            node for node in settings + self.reached_from(self.entry) if isinstance(node, uses)
        ]
        sign = re.compile(r"(=|in|index\() ?'\.'|'123456789'|isdigit")  # == '.'
        return any(sign.search(ast.unparse(node)) for node in nodes)

    def demo_lines(self) -> set[int]:
        """Of the top-level statements that run the solver or read input, and those that follow."""
        signs, lines = {self.entry, "input", "stdin"} - {""}, set[int]()
        solving = {name for name, function in self.functions.items() if name in calls_in(function)}
        for name, function in self.functions.items():
            if names_in(function) & signs or calls_in(function) & solving:
                solving.add(name)
        for statement in self.tree.body:
            if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
                continue
            is_main_block = ast.unparse(statement).startswith("if __name__")
            is_setting = isinstance(statement, (ast.Assign, ast.Import, ast.ImportFrom))
            runs_solver_or_reads = names_in(statement) & signs or calls_in(statement) & solving
            if is_main_block or runs_solver_or_reads or (lines and not is_setting):
                lines.update(range(statement.lineno, (statement.end_lineno or 0) + 1))
                signs.update(*map(names_in, getattr(statement, "targets", [])))
        return lines
