"""`sudoku-kata explain`: the rule-first solve, a step a line."""

from __future__ import annotations

from argparse import Namespace

from sudoku_kata.commands.study import is_wrong, outcome, puzzle_to_study, show_puzzle
from sudoku_kata.display.grids import pencil_grid
from sudoku_kata.display.sentences import sentence
from sudoku_kata.display.terminal import indent, say, width
from sudoku_kata.running import jobs
from sudoku_kata.running.results import Ending
from sudoku_kata.running.worker import GRACE, Worker
from sudoku_kata.watching.deducing import RuleKind, RuleStep, watch_rules
from sudoku_kata.watching.records import watch
from sudoku_kata.words import plural

SINGLES = ("naked_single", "hidden_single")
RETREATS = (RuleKind.DEAD_END, RuleKind.BACK_UP, RuleKind.LAST_TRY)
STYLES = {
    RuleKind.DEDUCTION: "cyan",
    RuleKind.GUESS: "magenta",
    RuleKind.LAST_TRY: "magenta",
    RuleKind.DEAD_END: "red",
    RuleKind.BACK_UP: "yellow",
}


class Teller:
    """A listener that prints each step."""

    def __init__(self, limit: int, with_candidates: bool) -> None:
        self.limit, self.with_candidates, self.told = limit, with_candidates, 0

    def __call__(self, step: RuleStep) -> bool:
        if step.kind is RuleKind.START:
            if self.with_candidates:
                print(f"{pencil_grid(step.before)}\n")
            return True
        if 0 < self.limit <= self.told:
            return False
        is_single = step.name in SINGLES
        if self.with_candidates and self.told and not is_single and step.kind not in RETREATS:
            print(f"\n{pencil_grid(step.before)}\n")
        self.told += 1
        effect, reason = sentence(step)
        margin = indent(step.depth)
        line = margin + f"{effect}  {reason}".lstrip()
        fits = len(line) <= width() or not effect
        for part in [line] if fits else [margin + effect, f"{margin}    {reason}"]:
            say(part, "" if is_single else STYLES[step.kind], hang=margin + "    ")
        return True


def run(args: Namespace) -> int:
    if not (studied := puzzle_to_study(args.source, args.time_limit)):
        return 1
    puzzle, truth = studied
    with Worker("rules", args.time_limit) as worker:
        rules = worker.call(jobs.rule_names, limit=args.time_limit + GRACE)
        show_puzzle(puzzle)
        record = watch(
            worker, watch_rules, puzzle.cells, listener=Teller(args.limit, args.candidates)
        )
    if record.run.ending is Ending.CUT:  # a hint must not give the rest away
        say(f"... stopped after {plural(args.limit, 'step')}; --limit 0 shows all", "dim")
        if truth.message:
            say(truth.message.capitalize(), "red")
        return 0 if truth.has_solution else 1
    print()
    say(f"{outcome(record.run, truth)}: {plural(record.counts['digits'], 'digit')} written", "bold")
    if is_wrong(record.run, truth):
        say(f"solution_rules.py went wrong: {record.run.message}", "red")
    for kind in [*rules, "guess", "dead_end"]:
        say(f"  {kind.replace('_', ' '):18}{record.counts[kind]:6,}")
    return 0 if record.run.ending is Ending.SOLVED else 1
