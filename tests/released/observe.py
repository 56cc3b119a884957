"""What programs can rely on, as data. Run this file with a release installed to store its results.

Left out, since they may change: times, counts of guesses and digits, the order of steps and of
several solutions, and wording meant for people.
"""

import csv
import json
import shlex
from contextlib import suppress
from itertools import combinations
from pathlib import Path

from sudoku_kata.variants import bitboard, fewest

import solution_rules
from sudoku_kata.boards import to_board
from sudoku_kata.catalog import CASES

BOARDS = ["guess-2", "needs-hidden-pair", "two-solutions", "dead-end", "twin-ones", "full"]
FILES = {
    "two.txt": f"{CASES['one-screen'].puzzle}\n{CASES['guess-4'].puzzle}\n",
    "short.txt": CASES["one-screen"].puzzle[1:],
    "idle.py": "class Solution:\n    def solveSudoku(self, board): pass\n",
    "broken.py": "class Solution\n",
    "right.py": "from sudoku_kata.variants.bitboard import Solution\n",
    "formula.txt": "=1+1\n" + "\n".join(map("".join, to_board(CASES["one-blank"].puzzle))),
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
    "judge right.py",
    "judge idle.py --time-limit 5",
    "judge right.py idle.py broken.py --json",
    "judge gone.py",
    "solve two.txt --format line --solver fewest",
    "solve two.txt --format json --solver bitboard",
    "compare one-screen --all --json",
    "compare formula.txt twin-ones dead-end --csv --solver fewest --solver idle.py",
    "compare one-screen --csv --by-rule",
    "compare anti-backtracking --csv --time-limit 0.2",
    "compare one-screen --csv --json",
    "trace one-screen --solver fewest",
    "trace one-screen --solver idle.py",
    "explain guess-4 --limit 1",
    "replay one-screen --solver fewest",
    "replay one-screen --solver idle.py",
    "--version",
    "",
]
MAY_CHANGE = {
    *("seconds", "min_seconds", "max_seconds", "total_seconds", "total_at_least", "ratio"),
    *("rounds", "noisy", "wins", "worst", "digits", "guesses", "message"),
}


def steady(data):
    """JSON in which what may change is reduced to whether it is there."""
    if isinstance(data, dict):
        return {k: v is not None if k in MAY_CHANGE else steady(v) for k, v in data.items()}
    return list(map(steady, data)) if isinstance(data, list) else data


def steady_rows(table):
    """CSV, with each value under the number and the name of its column: programs use either."""
    rows = []
    for row in csv.DictReader(table.splitlines()):
        values = steady({name: value or None for name, value in row.items()})
        rows.append({f"{number} {name}": values[name] for number, name in enumerate(values)})
    return rows


def observe_command(command, run):
    """`run` takes the arguments, and gives the exit code and the standard output."""
    for name, text in FILES.items():
        Path(name).write_text(text)
    code, out = run(*shlex.split(command))[:2]
    if "--csv" in command:
        return [code, steady_rows(out)]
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


def observe_variants(name):
    """What the bitboard's `solutions` gives or raises, and what each `Solution` leaves."""
    case = CASES[name]
    try:
        found = bitboard.solutions(to_board(case.puzzle))
        results = {"solutions": sorted("".join(sum(solved, [])) for solved in found)}
    except ValueError as error:
        results = {"solutions": str(error)}
    if case.verdict == "unique":
        for variant in bitboard, fewest:
            board = to_board(case.puzzle)
            returned = variant.Solution().solveSudoku(board)
            results[variant.__name__] = [returned, "".join(sum(board, []))]
    return results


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
        "variants": {name: observe_variants(name) for name in BOARDS},
        "commands": {command: observe_command(command, run) for command in COMMANDS},
    }
    print(json.dumps(results, indent=1))
