"""A judgement in words, and its board. pytest and `sudoku-kata judge` both print these."""

from ..grids import marked_grid
from ..words import duration, full_stop, printable
from .learner_boards import BOARDS, LADDER
from .runs import Run
from .verdict import Judgement, Verdict

COLOURS = {
    Verdict.PASS: "green",
    Verdict.SLOW: "yellow",
    Verdict.WRONG: "red",
    Verdict.BROKEN: "red",
}
THE_CUTOFF = "a little over the slowest solution that LeetCode is known to accept"
READ_NEXT = "To read next: docs/recursion.md, on what a search costs"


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
    return list(map(full_stop, tell[judgement.verdict](judgement)))


def credit(judgement: Judgement) -> str:
    return f"It passed {judgement.passed} of {len(BOARDS)} boards"


def grounds_of_pass(judgement: Judgement) -> list[str]:
    return [
        credit(judgement),
        f"It took {duration(judgement.run.seconds)} on {judgement.case.name}",
        f"The cut-off for slow is {duration(judgement.timed.cutoff)} here, {THE_CUTOFF}",
    ]


def grounds_of_slow(judgement: Judgement) -> list[str]:
    return [
        f"{credit(judgement)}, and was right on all that it finished",
        f"{judgement.case.name} is too much for it",
        f"The cut-off for slow is {duration(judgement.timed.cutoff)} here, {THE_CUTOFF}",
        READ_NEXT,
    ]


def grounds_of_wrong(judgement: Judgement) -> list[str]:
    run, case = judgement.run, judgement.case
    fault = run.message if run.is_over else f"it had not finished after {run.seconds:g} s"
    parts = [credit(judgement), f'On "{case.name}", {fault}']
    if judgement.has_leftover_state:
        earlier = "an earlier board" if judgement.passed else "its demo"
        parts.append(f"Loaded afresh, it solves this board: state is left from {earlier}")
    elif case in LADDER:
        parts.append(f"That board needs a solver to {case.needs}; the cause may be something else")
    if judgement.load_error:
        parts.append("Its demo failed too, and was left out")
    return parts


def grounds_of_broken(judgement: Judgement) -> list[str]:
    return [judgement.load_error[0].upper() + judgement.load_error[1:]]


def board_as_left(run: Run, answer: str) -> str:
    """With its caption. Nothing, if the board is not known."""
    if not run.cells:
        return ""
    unlike = [pos for pos, digit in enumerate(answer) if run.cells[pos] != digit]
    legend = ", with brackets where it differs from the answer" if unlike else ""
    return f"The board as it was left{legend}:\n{marked_grid(run.cells, unlike)}"
