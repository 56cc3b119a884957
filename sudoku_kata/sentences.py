"""Put a step of the rule-first solver into words."""

from __future__ import annotations

from collections.abc import Iterable

from sudoku_kata.boards import UNITS, cell_name
from sudoku_kata.recorder import Question, RuleStep


def listing(items: Iterable[str], last: str = " and ") -> str:
    *others, final = items
    return ", ".join(others) + last + final if others else final


def places(step: RuleStep, question: Question) -> list[int]:
    """The cells that a question is still about."""
    if not question.unit:
        return question.cells
    return [pos for pos in question.cells if question.digit in step.before.marks[pos]]


def evidence_cells(step: RuleStep) -> list[int]:
    """The cells that justify a step: a whole unit, if the point is where a digit cannot go."""
    if step.kind in ("hidden_single", "dead_end"):
        return step.evidence[0].cells
    return sorted({pos for question in step.evidence for pos in places(step, question)})


def units_of_effect(step: RuleStep) -> str:
    """The units that hold all of the evidence and some cell that loses a candidate."""
    evidence, losers = set(evidence_cells(step)), step.removed().keys()
    return listing(name for name, unit in UNITS.items() if evidence <= {*unit} and losers & {*unit})


def effect(step: RuleStep) -> str:
    if placed := step.placed():
        return f"{cell_name(placed[0])} = {placed[1]}"
    losers: dict[str, list[str]] = {}
    for pos, digits in step.removed().items():
        losers.setdefault(digits, []).append(cell_name(pos))
    return "; ".join(
        f"{', '.join(cells)} {'loses' if len(cells) == 1 else 'lose'} {', '.join(digits)}"
        for digits, cells in losers.items()
    )


def reason(step: RuleStep) -> str:
    first = step.evidence[0]
    cells = [cell_name(pos) for pos in evidence_cells(step)]
    if step.kind == "naked_single":
        return "the only candidate left in this cell"
    if step.kind == "hidden_single":
        return f"the only place for {first.digit} in {first.unit}"
    if step.kind == "naked_pair":
        digits = listing(step.before.marks[first.cells[0]], " or ")
        return f"{listing(cells)} can only be {digits} in {units_of_effect(step)}"
    if step.kind == "hidden_pair":
        digits = listing(question.digit for question in step.evidence)
        return f"in {first.unit}, {digits} fit only {listing(cells)}"
    if step.kind == "locked_candidates":
        crossing = f"{units_of_effect(step)} ({', '.join(cells)})"
        return f"in {first.unit}, {first.digit} fits only {crossing}"
    if step.kind == "guess" and first.unit:
        return f"one of {len(cells)} places for {first.digit} in {first.unit}"
    if step.kind == "guess":
        return f"it can be {listing(step.before.marks[first.cells[0]], ' or ')}"
    if step.kind == "dead_end" and len(step.evidence) > 1:
        return f"the digits of {first.unit} cannot each have a cell of their own"
    if step.kind == "dead_end" and first.unit:
        return f"no place is left for {first.digit} in {first.unit}"
    if step.kind == "dead_end":
        return f"no candidate is left in {cells[0]}"
    if step.kind == "back_up":
        return "that guess led only to dead ends"
    if step.kind == "start_over":
        return "many dead ends, so every guess is taken back"
    # A rule that a learner added.
    return f"because of {listing(cells)}" if cells else "by that rule"


def sentence(step: RuleStep) -> tuple[str, str]:
    """What changes, which may be nothing, and why."""
    return effect(step), f"{step.kind.replace('_', ' ')}: {reason(step)}"
