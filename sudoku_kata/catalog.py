"""The named puzzles of cases/cases.tsv."""

import csv
from importlib.resources import files
from typing import NamedTuple


class Case(NamedTuple):
    name: str
    verdict: str  # unique, several, none or conflict
    grade: str  # if unique: the hardest rule that it needs, or "guess"
    naive: str  # by helper calls: quick (up to 100,000), slow (up to 3,000,000), no (out of reach)
    puzzle: str
    answer: str  # if unique
    origin: str


_lines = (files("sudoku_kata.cases") / "cases.tsv").read_text(encoding="utf-8").splitlines()
CASES = {row["name"]: Case(**row) for row in csv.DictReader(_lines, delimiter="\t")}

# The judge's boards, from the smallest to the hardest.
SMALL = [CASES[name] for name in ("warm-up", "one-screen", "needs-undo", "every-unit")]
ORDINARY = sorted(
    (c for c in CASES.values() if c.verdict == "unique" and c.naive == "quick" and c not in SMALL),
    key=lambda case: case.puzzle.count("."),
)
HARD = [CASES[name] for name in ("leetcode-slow", "seventeen-clues", "anti-backtracking")]
