"""`sudoku-kata explain`: the rule-first solve, a step a line."""

from argparse import ArgumentParser, Namespace
from math import inf

from sudoku_kata.cases import DIGITS, numbered
from sudoku_kata.cases.harness.runs import Ending
from sudoku_kata.cases.harness.worker import Worker
from sudoku_kata.cases.words import plural
from sudoku_kata.options import SOURCE, whole_number
from sudoku_kata.output.terminal import indent, say, width
from sudoku_kata.solvers.by_name import rule_names
from sudoku_kata.study.puzzle import outcome, puzzle_to_study, show_puzzle
from sudoku_kata.study.rule_sentences import sentence
from sudoku_kata.watching.recorder import watch
from sudoku_kata.watching.rule_steps import Position, RuleKind, RulesRecorder, RuleStep

SUMMARY = "tell the rule-first solve step by step"
EXAMPLES = ["explain needs-naked-pair --candidates", "explain puzzle.txt --limit 1"]
WIDEST_MARKS = 6  # nine of these fit 80 columns
SINGLES = ("naked_single", "hidden_single")
RETREATS = (RuleKind.DEAD_END, RuleKind.BACK_UP, RuleKind.LAST_TRY)
STYLES = {
    RuleKind.DEDUCTION: "cyan",
    RuleKind.GUESS: "magenta",
    RuleKind.LAST_TRY: "magenta",
    RuleKind.BACK_UP: "yellow",
}


def add_options(parser: ArgumentParser) -> None:
    option = parser.add_argument
    option("source", nargs="?", metavar="SOURCE", help=SOURCE)
    option("--limit", type=whole_number, default=0, metavar="N", help="steps to tell: 1 is a hint")
    about = "show pencil marks at the start, and wherever the singles run out"
    option("--candidates", action="store_true", help=about)


def pencil_grid(position: Position) -> str:
    """A digit is placed, and (5) is a lone candidate. A long list shows what it lacks instead."""
    return numbered([pencil_marks(marks) or cell for cell, marks in zip(*position)])


def pencil_marks(marks: str) -> str:
    if len(marks) <= WIDEST_MARKS:
        return f"({marks})" if len(marks) == 1 else marks
    absent = "".join(digit for digit in DIGITS if digit not in marks)
    return f"not-{absent}" if absent else "any"


class Teller:
    """A listener that prints each step."""

    def __init__(self, with_candidates: bool) -> None:
        self.with_candidates, self.has_begun = with_candidates, False

    def __call__(self, step: RuleStep) -> None:
        if step.kind is RuleKind.START:
            if self.with_candidates:
                print(f"{pencil_grid(step.before)}\n")
            return
        is_single = step.name in SINGLES
        if self.with_candidates and self.has_begun and not is_single and step.kind not in RETREATS:
            print(f"\n{pencil_grid(step.before)}\n")
        self.has_begun = True
        effect, reason = sentence(step)
        margin = indent(step.depth)
        line = margin + f"{effect}  {reason}".lstrip()
        fits = len(line) <= width() or not effect
        for part in [line] if fits else [margin + effect, f"{margin}    {reason}"]:
            say(part, "" if is_single else STYLES.get(step.kind, "red"), hang=margin + "    ")


def run(args: Namespace) -> int:
    if not (studied := puzzle_to_study(args.source, args.time_limit)):
        return 1
    puzzle, truth = studied
    with Worker("rules", args.time_limit) as worker:
        rules, most_steps = worker.call(rule_names), 1 + (args.limit or inf)  # 1 for the start
        show_puzzle(puzzle)
        record = watch(worker, RulesRecorder, puzzle.cells, most_steps, Teller(args.candidates))
    if record.run.ending is Ending.CUT:  # a hint must not give the rest away
        say(f"... stopped after {plural(args.limit, 'step')}; --limit 0 shows all", "dim")
        if truth.message:
            say(truth.message.capitalize(), "red")
        return 0 if truth.has_solution else 1
    print()
    say(f"{outcome(record.run, truth)}: {plural(record.counts['digits'], 'digit')} written", "bold")
    if truth.shows_wrong(record.run):
        say(f"solution_rules.py went wrong: {record.run.message}", "red")
    for kind in [*rules, "guess", "dead_end"]:
        say(f"  {kind.replace('_', ' '):18}{record.counts[kind]:6,}")
    return 0 if record.run.ending is Ending.SOLVED else 1
