"""`sudoku-kata explain`: the rule-first solve, a step a line."""

from __future__ import annotations

from argparse import Namespace

from solution_rules import RULES
from sudoku_kata.boards import DIGITS, draw
from sudoku_kata.recorder import Position, RuleStep, record_rules
from sudoku_kata.sentences import sentence
from sudoku_kata.study import puzzle_to_study, verdict
from sudoku_kata.terminal import WIDTH, indent, plural, say

SEARCH_STYLES = {"guess": "magenta", "dead_end": "red", "back_up": "yellow", "start_over": "yellow"}
SINGLES = ("naked_single", "hidden_single")
WIDEST_CELL = 7  # nine of these fit 80 columns


def pencil_grid(position: Position) -> str:
    """A lone digit is placed, since no single is left. Eight or nine marks show what is missing."""
    cells = [
        marks or digit if len(marks) <= WIDEST_CELL else missing(marks)
        for digit, marks in zip(position.cells, position.marks)
    ]
    widths = [max(map(len, cells[column::9])) for column in range(9)]
    return draw([cell.ljust(widths[pos % 9] + 1) for pos, cell in enumerate(cells)])


def missing(marks: str) -> str:
    absent = set(DIGITS) - set(marks)
    return f"not-{absent.pop()}" if absent else "any"


def print_step(step: RuleStep, with_candidates: bool) -> None:
    is_single = step.kind in SINGLES
    if with_candidates and not is_single and step.kind not in ("dead_end", "back_up", "start_over"):
        print(f"\n{pencil_grid(step.before)}\n")
    effect, reason = sentence(step)
    margin = indent(step.depth)
    style = "" if is_single else SEARCH_STYLES.get(step.kind, "cyan")
    line = margin + f"{effect}  {reason}".lstrip()
    for part in [line] if len(line) <= WIDTH else [margin + effect, f"{margin}    {reason}"]:
        say(part, style, hang=margin + "    ")


def run(args: Namespace) -> int:
    if not (puzzle := puzzle_to_study(args.source)):
        return 1
    totals = record_rules(
        puzzle.cells, lambda step: print_step(step, args.candidates), args.time_limit
    )
    print()
    say(f"{verdict(totals, args.time_limit)}: {plural(totals.digits, 'digit')} written", "bold")
    for kind in [*(rule.__name__ for rule in RULES), "guess", "dead_end"]:
        say(f"  {kind.replace('_', ' '):18}{totals.steps[kind]:6,}")
    return 0 if totals.outcome == "solved" else 1
