"""What programs can rely on, as data. Run this file with a release installed to store its results.

Left out, since they may change: times, counts of guesses and digits, the order of steps and of
several solutions, and wording meant for people.
"""

import json
import shlex
from contextlib import suppress
from itertools import combinations
from pathlib import Path

import solution_rules
from sudoku_kata.catalog import CASES

BOARDS = ["guess-2", "needs-hidden-pair", "two-solutions", "dead-end", "twin-ones", "full"]
FILES = {
    "two.txt": f"{CASES['one-screen'].puzzle}\n{CASES['guess-4'].puzzle}\n",
    "short.txt": CASES["one-screen"].puzzle[1:],
    "idle.py": "class Solution:\n    def solveSudoku(self, board): pass\n",
    "broken.py": "class Solution\n",
}
COMMANDS = [
    "solve two.txt --format line",
    "solve two.txt --format json --euler --solver rules",
    "solve two.txt twin-ones --format line --euler --solver naive",
    "solve twin-ones dead-end norvig-impossible full --format json",
    "solve twin-ones dead-end --format line",
    "solve anti-backtracking --solver naive --time-limit 0.1 --format json",
    "solve anti-backtracking --solver naive --time-limit 0.1 --format line",
    "solve one-screen --solver idle.py --format json",
    "solve one-screen --solver broken.py --format json",
    "solve full short.txt --format line",
    "solve two-solutions --format grid",
    "solve gone.txt",
    "solve full --time-limit 0",
    "compare two.txt twin-ones dead-end --json",
    "compare one-screen --json --solver idle.py",
    "compare guess-4 hidden-single-1 --json --by-rule",
    "compare anti-backtracking --json --time-limit 0.2",
    "compare one-screen --by-rule --solver idle.py",
    "trace one-screen --limit 0",
    "trace dead-end",
    "trace anti-backtracking --time-limit 0.1",
    "explain needs-naked-pair --candidates --time-limit 5",
    "explain twin-ones",
    "explain dead-end",
    "replay one-screen -o a.html",
    "replay dead-end --output b.html",
    "replay anti-backtracking --time-limit 0.5",
    "replay one-screen -o two.txt",
    "--version",
    "",
]
MAY_CHANGE = {"seconds", "total_seconds", "ratio", "digits", "guesses", "message"}


def steady(data):
    """JSON in which what may change is reduced to whether it is there."""
    if isinstance(data, dict):
        return {k: v is not None if k in MAY_CHANGE else steady(v) for k, v in data.items()}
    return list(map(steady, data)) if isinstance(data, list) else data


def observe_command(command, run):
    """`run` takes the arguments, and gives the exit code and the standard output."""
    for name, text in FILES.items():
        Path(name).write_text(text)
    code, out = run(*shlex.split(command))[:2]
    if "--json" in command:
        return [code, steady(json.loads(out))]
    if "--format json" in command:
        return [code, [steady(json.loads(line)) for line in out.splitlines()]]
    return [code, out] if "--format line" in command else [code]


def observe_rules(name):
    """For each subset of the rules: what `candidates` and `solutions` give, or raise."""
    puzzle, results = CASES[name].puzzle, {}
    board = [list(puzzle[start : start + 9]) for start in range(0, 81, 9)]
    for size in range(6):
        for subset in combinations(range(5), size):
            rules = [solution_rules.RULES[index] for index in subset]
            try:
                marks = solution_rules.candidates(board, rules=iter(rules))
                assert list(marks) == [divmod(pos, 9) for pos in range(81)]
                shown = " ".join(map(show_mark, marks.values()))
            except ValueError as error:
                shown = str(error)
            with suppress(ValueError):
                found = solution_rules.solutions(board, rules=iter(rules))
                shown += f" -> {sorted(''.join(sum(solved, [])) for solved in found)}"
            results.setdefault(shown, []).append("".join(map(str, subset)))
    return {shown: ",".join(subsets) for shown, subsets in results.items()}


def show_mark(mark):
    return {str: "[{}]", set: "{}"}[type(mark)].format("".join(sorted(mark)))


if __name__ == "__main__":
    import subprocess
    import sys

    def run(*args):
        command = [Path(sys.executable).with_name("sudoku-kata"), *args]
        result = subprocess.run(command, input="", capture_output=True, text=True)
        return result.returncode, result.stdout

    results = {
        "cases": {name: case.puzzle for name, case in CASES.items()},
        "rules": [rule.__name__ for rule in solution_rules.RULES],
        "boards": {name: observe_rules(name) for name in BOARDS},
        "commands": {command: observe_command(command, run) for command in COMMANDS},
    }
    print(json.dumps(results, indent=1))
