"""What has a name: the puzzles of cases.tsv, and our solvers."""

import csv
from pathlib import Path
from typing import NamedTuple

HOME = Path(__file__).parent.parent
SOLVER_FILES = {
    "naive": HOME / "solution.py",
    "rules": HOME / "solution_rules.py",
    "sets": HOME / "variants" / "sets.py",
    "fewest": HOME / "variants" / "fewest.py",
    "bitboard": HOME / "variants" / "bitboard.py",
}
MINE = HOME / "mine.py"
# The kata alone has no variants, and mine.py is the learner's to write.
PRESENT_FILES = {
    name: file for name, file in (SOLVER_FILES | {"mine": MINE}).items() if file.exists()
}


class Case(NamedTuple):
    """A line of the file. A column that does not apply holds "-"."""

    name: str
    verdict: str  # unique, several, none or conflict
    grade: str  # if unique: the hardest of the five rules that it needs, or "guess"
    naive: str  # by helper calls: quick (up to 100,000), slow (up to 3,000,000), no (out of reach)
    puzzle: str
    answer: str  # if unique
    origin: str
    needs: str = "-"  # on the ladder: what a solver must do here, and on no board before it
    stage: str = "-"  # if a learner's solver gets it: ladder, proof, probing or timed


_lines = Path(__file__).with_name("cases.tsv").read_text(encoding="utf-8").splitlines()
CASES = {row["name"]: Case(**row) for row in csv.DictReader(_lines, delimiter="\t", restval="-")}
