"""The boards that a learner's solver gets, in order. To add one, name a case of cases.tsv here.

As on LeetCode, each is valid and has one solution. All but the last are quick for a plain search.
"""

from ..catalog import CASES

# 1 to 8 blanks. Each needs one more idea than those before it.
LADDER = [case for case in CASES.values() if case.needs != "-"]
# Full-sized, but singles alone solve them.
PROOF = [case for case in CASES.values() if case.name.startswith("proof-")]
EASY = LADDER + PROOF

# These fail a solver that lacks an idea: it never guesses, caps its search, or has an unsound rule.
PROBING = [
    CASES["hidden-pair-2"],
    CASES["locked-candidates-1"],
    CASES["guess-4"],
    CASES["three-candidates"],
    CASES["deep-guesses"],
]
TIMED = CASES["leetcode-slow"]

BOARDS = [*EASY, *PROBING, CASES["leetcode-example"], TIMED]
