"""Load cases.tsv."""

import csv
from pathlib import Path
from typing import NamedTuple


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


_lines = Path(__file__).with_name("cases.tsv").read_text(encoding="utf-8").splitlines()
CASES = {row["name"]: Case(**row) for row in csv.DictReader(_lines, delimiter="\t", restval="-")}

# The boards for a solver of your own. As on LeetCode, each is valid and has one solution.
LADDER = [case for case in CASES.values() if case.needs != "-"]  # 1 to 8 blanks
PROOF = [case for case in CASES.values() if case.name.startswith("proof-")]  # easy, but full-sized
_quick = [case for case in CASES.values() if case.verdict == "unique" and case.naive == "quick"]
ORDINARY = sorted(
    (case for case in _quick if case not in LADDER + PROOF), key=lambda case: case.puzzle.count(".")
)
