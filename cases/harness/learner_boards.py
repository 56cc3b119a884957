"""The boards that a learner's solver gets, in order. To add one, give it a stage in cases.tsv.

As on LeetCode, each is valid and has one solution. A run that does not finish may be a loop or a
slow search. Only the board can tell which, so each board has one job.
"""

from ..catalog import CASES, Case


def stage(name: str) -> list[Case]:
    return [case for case in CASES.values() if case.stage == name]


# Any usual search has a tiny tree on these, so a run that does not finish is wrong.
LADDER = stage("ladder")  # 1 to 8 blanks. Each needs one more idea than those before it
GUESSING = stage("guessing")  # the rules alone do not finish them
PROOF = stage("proof")  # full-sized, but singles alone solve them
SMALL = LADDER + GUESSING + PROOF

# Only LeetCode's own boards say anything of its limit, so only these can make a file slow.
EXAMPLE, TIMED = LEETCODE = stage("leetcode")

# They fail a search that is capped, and a rule that is unsound. But they are quick in reading order
# alone, so a run that does not finish is passed over.
HARD = stage("hard")

BOARDS = [*SMALL, EXAMPLE, *HARD, TIMED]
