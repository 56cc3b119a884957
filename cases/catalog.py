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


class Traits(NamedTuple):
    """What a solver can do. The defaults are what is expected of a learner's."""

    checks_its_board: bool = False  # it refuses one that is malformed, or has no solution
    searches_on_the_board: bool = True  # so `trace` and `replay` can watch it
    goes_in_reading_order: bool = True  # so the `naive` column tells which cases are quick
    escapes_traps: bool = False  # so no board is known to stall it


DEDUCING = Traits(
    checks_its_board=True,
    searches_on_the_board=False,
    goes_in_reading_order=False,
    escapes_traps=True,
)
TRAITS = {
    "naive": Traits(checks_its_board=True),
    "rules": DEDUCING,
    "sets": Traits(),
    "fewest": Traits(goes_in_reading_order=False),
    "bitboard": DEDUCING,
}


def traits_of(solver: str) -> Traits:
    return TRAITS.get(solver, Traits())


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
    needs: str = "-"  # on the ladder and the guessing boards: what a solver must do here
    stage: str = "-"  # if a learner's solver gets it: see harness/learner_boards.py


_lines = Path(__file__).with_name("cases.tsv").read_text(encoding="utf-8").splitlines()
CASES = {row["name"]: Case(**row) for row in csv.DictReader(_lines, delimiter="\t", restval="-")}
