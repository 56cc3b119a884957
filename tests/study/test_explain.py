"""Every sentence of `sudoku-kata explain`, read back and replayed on the plain model."""

import re
from collections import Counter
from itertools import combinations
from math import inf

import model
import pytest
from rich.console import Console
from sudoku_kata.cases import CASES

from sudoku_kata.output.terminal import width
from sudoku_kata.reader.sources import puzzles_from
from sudoku_kata.solvers.by_name import worker_with_first_rules
from sudoku_kata.study.explain import Teller
from sudoku_kata.watching.recorder import watch
from sudoku_kata.watching.rule_steps import RulesRecorder

UNIT = r"(?:row|column|box) \d"


def cells_in(text):
    return [(int(row) - 1, int(col) - 1) for row, col in re.findall(r"r(\d)c(\d)", text)]


def digits_in(text):
    return set(re.findall(r"\b\d\b", re.sub(UNIT, "", text)))


def steps_in(output):
    """(depth, effect, kind, reason) for each step, with wrapped lines joined."""
    steps = []
    for line in output.splitlines():
        folded, bars, text = re.fullmatch(r"(?:\+(\d+) )?((?:\| )*)(.*)", line).groups()
        if text.startswith(" "):
            steps[-1][1] += " " + text.strip()
        else:
            steps.append([int(folded or 0) + len(bars) // 2, text])
    return [(d, *re.fullmatch(r"(.*\d|) *([a-z ]+): (.*)", text).groups()) for d, text in steps]


def losses(marks, cells, digits):
    return {(cell, d) for cell in model.open_cells(marks, cells) for d in marks[cell] & digits}


def justified(marks, kind, reason):
    """Check the reason against the marks. Return the eliminations that follow from it."""
    cells, digits = cells_in(reason), digits_in(reason)
    units = [model.UNITS[name] for name in re.findall(UNIT, reason)]
    if kind == "naked pair":
        assert marks[cells[0]] == marks[cells[1]] == digits and len(digits) == 2
        assert all(set(cells) < set(unit) for unit in units)
        return losses(marks, {cell for unit in units for cell in unit} - set(cells), digits)
    assert all(model.places(marks, units[0], digit) == cells for digit in digits)
    if kind == "hidden pair":
        assert len(cells) == len(digits) == 2
        return losses(marks, cells, model.DIGITS - digits)
    assert kind == "locked candidates" and set(cells) < set(units[1])
    return losses(marks, set(units[1]) - set(units[0]), digits)


def check_placement(marks, cell, digit, kind, reason):
    assert isinstance(marks[cell], set) and digit in marks[cell]
    if where := re.fullmatch(rf"the only place for {digit} in ({UNIT})", reason):
        assert model.places(marks, model.UNITS[where[1]], digit) == [cell]
    elif kind == "guess":
        left, _, failed = reason.partition(", now that")
        assert digits_in(failed) == {other for other in marks[cell] if other < digit}
        assert digits_in(left) == marks[cell] - digits_in(failed) and digit != max(marks[cell])
    elif kind == "last try":
        assert digit == max(marks[cell]) != min(marks[cell])
    else:
        assert (kind, marks[cell]) == ("naked single", {digit})


def simplest_rule(marks, rules):
    helping = (rule for rule in rules if any(new != marks[cell] for cell, new in rule(marks)))
    return next((rule.__name__.replace("_", " ") for rule in helping), None)


def has_pigeonhole(marks, unit):
    cells = model.open_cells(marks, unit)
    groups = (group for size in range(1, 10) for group in combinations(cells, size))
    return any(len(set().union(*map(marks.get, group))) < len(group) for group in groups)


def check_dead_end(marks, reason):
    if "cannot each" in reason:
        assert has_pigeonhole(marks, model.UNITS[re.search(UNIT, reason)[0]])
    elif unit := re.search(UNIT, reason):
        (digit,) = digits_in(reason)
        assert not any(digit in marks[cell] for cell in model.UNITS[unit[0]])
    else:
        assert [cell for cell in marks if not marks[cell]] == cells_in(reason)


def replay(puzzle, output):
    marks, guesses, kinds = model.start(puzzle), [], []
    for depth, effect, kind, reason in steps_in(output):
        if kind == "back up":
            marks, guessed = guesses.pop()
            assert kinds[-1] in ("dead end", "back up") and effect == guessed.replace("=", "is not")
        elif kind == "dead end":
            check_dead_end(marks, reason)
        else:
            assert all(marks.values())  # or the step before would have been a dead end
            if len(kinds) < 70:  # the model is slow
                simplest = simplest_rule(marks, model.RULES[:3] if guesses else model.RULES)
                assert simplest == (None if kind in ("guess", "last try") else kind)
        assert depth == len(guesses)
        if "=" in effect:
            if kind in ("guess", "last try"):
                guesses.append((marks, effect))
            check_placement(marks, cells_in(effect)[0], effect[-1], kind, reason)
            marks = model.put(marks, cells_in(effect)[0], effect[-1])
        elif "lose" in effect:
            parts = effect.split(";")
            lost = {(c, d) for part in parts for c in cells_in(part) for d in digits_in(part)}
            assert lost == justified(marks, kind, reason)
            for cell, digit in lost:
                marks = model.put(marks, cell, marks[cell] - {digit})
        kinds.append(kind)
    return marks, Counter(kinds)


@pytest.fixture(scope="module")
def worker():
    with worker_with_first_rules(5, 60) as worker:
        yield worker


@pytest.fixture
def check(worker, capsys, monkeypatch):
    monkeypatch.setattr("sudoku_kata.output.terminal.console", lambda: Console(width=80))
    width.cache_clear()

    def check(puzzle):
        record = watch(worker, RulesRecorder, puzzle, inf, Teller(False))
        out = capsys.readouterr().out
        marks, kinds = replay(puzzle, out)
        assert (not record.run.message) == (not model.open_cells(marks, model.CELLS))
        assert max(map(len, out.splitlines()), default=0) <= 80
        assert all(record.counts[kind.replace(" ", "_")] == kinds[kind] for kind in kinds)
        assert watch(worker, RulesRecorder, puzzle).counts == record.counts  # with no step told

    return check


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(
            name, marks=[pytest.mark.thorough] * bool(re.match(r"trap|proof|.*-[2-5]$", name))
        )
        for name, case in CASES.items()
        if case.verdict != "conflict"
    ],
)
def test_every_sentence_is_true(check, name):
    check(CASES[name].puzzle)


def test_every_sentence_is_true_on_top95(check, sets):
    for puzzle in puzzles_from([str(sets / "top95.txt")]):
        check(puzzle.cells)


def test_the_example_is_51_naked_singles(kata):
    code, out, _ = kata("explain", "leetcode-example", columns=80)
    board, steps, totals = out.split("\n\n")
    assert code == 0 and "r1   5  3  . |  .  7  . |" in board
    assert [kind for _, _, kind, _ in steps_in(steps)] == ["naked single"] * 51
    assert totals.split()[:7] == ["Solved:", "51", "digits", "written", "naked", "single", "51"]


def test_a_hint_with_the_opening_marks(kata):
    code, out, _ = kata("explain", "leetcode-example", "--limit", "1", "--candidates")
    _, grid, hint = out.split("\n\n")
    assert code == 0 and grid.splitlines()[6].split()[:7] == [
        "r5",
        "4",
        "25",
        "2569",
        "|",
        "8",
        "(5)",
    ]
    assert hint.splitlines() == [
        "r5c5 = 5  naked single: the only candidate left in this cell",
        "... stopped after 1 step; --limit 0 shows all",
    ]


@pytest.mark.thorough
def test_pencil_marks_where_the_singles_run_out(kata):
    puzzle = CASES["naked-pair-1"].puzzle
    grid = kata("explain", puzzle, "--candidates").out.split("\n\n")[3]
    marks = model.deduce(model.start(puzzle), model.RULES[:2])
    assert re.findall(r"\b\d+", grid) == ["".join(sorted(mark)) for mark in marks.values()]
    assert (
        max(map(len, kata("explain", "empty", "--candidates", columns=80).out.splitlines())) <= 80
    )


def test_a_units_number_does_not_run_into_the_digits(kata):
    out = kata("explain", "needs-hidden-pair").out
    assert "has room for" in out and not re.search(rf"{UNIT}, \d", out)
