"""Put a step of the rule-first solver into words."""

from sudoku_kata.cases import DIGITS, UNITS, cell_name, units_with
from sudoku_kata.cases.words import listing, plural
from sudoku_kata.watching.rule_steps import RuleKind, RuleStep


def sentence(step: RuleStep) -> tuple[str, str]:
    """What changes, which may be nothing, and why."""
    try:
        why = rule_reason(step) if step.kind is RuleKind.DEDUCTION else search_reason(step)
    except (IndexError, ValueError, StopIteration):  # a rule was edited, and kept its name
        why = because(step)
    return effect(step), f"{step.name.replace('_', ' ')}: {why}"


def effect(step: RuleStep) -> str:
    if step.pos is not None:
        return f"{cell_name(step.pos)} {'=' if step.writes else 'is not'} {step.digit}"
    losers: dict[str, list[str]] = {}
    for pos, digits in step.removed.items():
        losers.setdefault(digits, []).append(cell_name(pos))
    return "; ".join(
        f"{', '.join(cells)} {'loses' if len(cells) == 1 else 'lose'} {', '.join(digits)}"
        for digits, cells in losers.items()
    )


def rule_reason(step: RuleStep) -> str:
    cells, units = list(map(cell_name, step.evidence)), units_with(*step.evidence)
    affected = [unit for unit in units if step.removed.keys() & UNITS[unit]]
    if step.name == "naked_single":
        return "the only candidate left in this cell"
    if step.name == "hidden_single":
        return f"the only place for {step.digit} in {units[0]}"
    if step.name == "naked_pair":
        digits = listing(step.before.marks[step.evidence[0]], " or ")
        return f"{listing(cells)} can only be {digits} in {listing(affected)}"
    if step.name == "locked_candidates":
        (digit,) = set(step.removed.values())
        crossing = f"{listing(affected)} ({', '.join(cells)})"
        return f"{unit_confining(step, digit)} has room for {digit} only in {crossing}"
    if step.name == "hidden_pair":
        digits = step.after.marks[step.evidence[0]]
        unit = unit_confining(step, digits)
        return f"{unit} has room for {listing(digits)} only in {listing(cells)}"
    return because(step)


def search_reason(step: RuleStep) -> str:
    if step.kind is RuleKind.GUESS:
        tried = refuted(step)
        left = f"its candidates are {listing(step.before.marks[step.evidence[0]].lstrip(tried))}"
        return f"{left}, now that {listing(tried)} failed" if tried else left
    if step.kind is RuleKind.LAST_TRY:
        return "its other candidates led only to dead ends"
    if step.kind is RuleKind.RAISE:
        return f"line {step.line} raises it, on the way to the next step"
    if step.kind is RuleKind.BACK_UP:
        has_run_out = refuted(step) == step.after.marks[step.evidence[0]]
        more = (
            f", and {cell_name(step.evidence[0])} has run out of candidates" if has_run_out else ""
        )
        return f"that led only to dead ends{more}"
    return dead_end(step)


def refuted(step: RuleStep) -> str:
    """The digits that were guessed in this step's cell, and led nowhere. Guesses go in order."""
    if step.kind is RuleKind.BACK_UP:
        return step.after.marks[step.evidence[0]].partition(step.digit)[0] + step.digit
    is_guess = step.kind is RuleKind.GUESS
    return step.before.marks[step.evidence[0]].partition(step.digit)[0] if is_guess else ""


def because(step: RuleStep) -> str:
    """For a rule that a learner added."""
    return (
        f"because of {listing(map(cell_name, step.evidence))}" if step.evidence else "by that rule"
    )


def unit_confining(step: RuleStep, digits: str) -> str:
    """The unit in which these digits have no place but the evidence."""
    return next(
        unit
        for unit in units_with(*step.evidence)
        if [pos for pos in UNITS[unit] if {*digits} & {*step.before.marks[pos]}] == step.evidence
    )


def dead_end(step: RuleStep) -> str:
    cells, marks = step.before
    if not any(marks[pos] for pos in step.evidence):
        return f"no candidate is left in {listing(map(cell_name, step.evidence))}"
    unit = unit_confining(step, DIGITS)
    possible = "".join(marks[pos] or cells[pos] for pos in UNITS[unit])
    if missing := [digit for digit in DIGITS if digit not in possible]:
        return f"no place is left for {missing[0]} in {unit}"
    return f"the {plural(len(step.evidence), 'open cell')} of {unit} cannot each have a digit"
