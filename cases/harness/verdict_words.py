"""A judgement in words, and its board. pytest and `sudoku-kata judge` both print these."""

from ..grids import marked_grid
from ..words import duration, full_stop, listing, printable, rounded
from .learner_boards import BOARDS, GUESSING, LADDER
from .limits import BOARD_LIMIT
from .runs import Run
from .verdict import Judgement, Verdict

COLOURS = {
    Verdict.PASS: "green",
    Verdict.SLOW: "yellow",
    Verdict.WRONG: "red",
    Verdict.BROKEN: "red",
}
THE_CUTOFF = "the cut-off here, set a little over the slowest solution known to be accepted"
ESTIMATE = 'LeetCode would probably answer "Time Limit Exceeded". That is an estimate'
STAIRCASE = 'The way up is "The staircase" in README.md; a full clone has more in docs/staircase.md'
TO_GUESS = "`Search.helper` in solution_rules.py shows how; a full clone has more in docs/rules.md"
LEAST_SHARE = 0.03  # of the time, that is told


def verdict_lines(file: str, judgement: Judgement) -> list[str]:
    first, *others = grounds(judgement)
    return [printable(line) for line in (f"{file}: {judgement.verdict.value}. {first}", *others)]


def grounds(judgement: Judgement) -> list[str]:
    """Whole sentences."""
    tell = {
        Verdict.PASS: grounds_of_pass,
        Verdict.SLOW: grounds_of_slow,
        Verdict.WRONG: grounds_of_wrong,
        Verdict.BROKEN: grounds_of_broken,
    }
    return list(map(full_stop, tell[judgement.verdict](judgement) + passed_over(judgement)))


def credit(judgement: Judgement) -> str:
    return f"It passed {judgement.passed} of {len(BOARDS)} boards"


def passed_over(judgement: Judgement) -> list[str]:
    names = [f'"{case.name}"' for case in judgement.passed_over]
    if not names:
        return []
    return [
        f"It had not finished {listing(names)} after {BOARD_LIMIT:g} s. That may be a slow order of"
        f" search or an endless loop, so {'those boards were' if names[1:] else 'that board was'}"
        " passed over"
    ]


def grounds_of_pass(judgement: Judgement) -> list[str]:
    seconds, cutoff = judgement.run.seconds, judgement.timed.cutoff
    return [
        credit(judgement),
        f"It took {duration(seconds)} on {judgement.case.name}, and has room to take"
        f" {rounded(max(1, cutoff / seconds))} times as long: {duration(cutoff)} is {THE_CUTOFF}",
    ]


def grounds_of_slow(judgement: Judgement) -> list[str]:
    _, cutoff, shares = judgement.timed
    told = [
        f"{share:.0%} in {function} (lines {first}-{last})"
        for function, first, last, share in shares
        if share >= LEAST_SHARE
    ]
    return [
        f"{credit(judgement)}, and was right on all that it finished",
        f"{ESTIMATE}: on {judgement.case.name} it was stopped at {duration(cutoff)}, {THE_CUTOFF}",
        *([f"Of its time, it spent {listing(told)}"] if told else []),
        STAIRCASE,
    ]


def grounds_of_wrong(judgement: Judgement) -> list[str]:
    run, case = judgement.run, judgement.case
    fault = run.message if run.has_ended else f"it had not finished after {run.seconds:g} s"
    parts = [credit(judgement), f'On "{case.name}", {fault}']
    if judgement.has_leftover_state:
        earlier = "an earlier board" if judgement.passed else "its demo"
        parts.append(f"Loaded afresh, it solves this board: state is left from {earlier}")
    elif case in LADDER + GUESSING and not run.has_waited:
        parts.append(f"That board needs a solver to {case.needs}; the cause may be something else")
        parts += [TO_GUESS] if case in GUESSING else []
    if judgement.obstacle:
        parts.append("Its demo failed too, and was left out")
        parts.append(f"The whole file cannot be run: {judgement.obstacle}")
    return parts


def grounds_of_broken(judgement: Judgement) -> list[str]:
    return [f"It cannot be run: {judgement.obstacle}"]


def board_as_left(run: Run, answer: str) -> str:
    """With its caption. Nothing, if the board is not known."""
    if not run.cells:
        return ""
    unlike = [pos for pos, digit in enumerate(answer) if run.cells[pos] != digit]
    legend = ", with brackets where it differs from the answer" if unlike else ""
    return f"The board as it was left{legend}:\n{marked_grid(run.cells, unlike)}"
