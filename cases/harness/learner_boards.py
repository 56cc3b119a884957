"""The boards that a learner's solver gets, in order. To add one, give it a stage in cases.tsv.

As on LeetCode, each is valid and has one solution. All but the last are quick for a plain search.
"""

from ..catalog import CASES, Case


def stage(name: str) -> list[Case]:
    return [case for case in CASES.values() if case.stage == name]


LADDER = stage("ladder")  # 1 to 8 blanks. Each needs one more idea than those before it
PROOF = stage("proof")  # full-sized, but singles alone solve them
PROBING = stage("probing")  # they fail a search that is capped, and a rule that is unsound
(TIMED,) = stage("timed")

EASY = LADDER + PROOF
BOARDS = [*EASY, *PROBING, TIMED]
