"""Every sentence of `sudoku-kata explain`, read back and replayed on the plain model."""

import re
from collections import Counter
from itertools import combinations, takewhile

import model
import pytest
from hunt_stalls import effort

import solution_rules
from sudoku_kata.catalog import CASES
from sudoku_kata.sources import puzzles_from

UNIT = r"(?:row|column|box) \d"


def cells_in(text):
    return [(int(row) - 1, int(col) - 1) for row, col in re.findall(r"r(\d)c(\d)", text)]


def digits_in(text):
    return set(re.findall(r"\b\d\b", re.sub(UNIT, "", text)))


def steps_in(output):
    """(depth, effect, kind, reason) for each step, with wrapped lines joined."""
    steps = []
    for line in takewhile(bool, output.splitlines()):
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
    if where := re.search(rf"(the only|one of \d) places? for {digit} in ({UNIT})", reason):
        places = model.places(marks, model.UNITS[where[2]], digit)
        assert cell in places and (kind == "guess") == (len(places) > 1)
        assert where[1] == (f"one of {len(places)}" if kind == "guess" else "the only")
    elif kind == "guess":
        assert marks[cell] == digits_in(reason) != {digit}
    else:
        assert (kind, marks[cell]) == ("naked single", {digit})


def has_pigeonhole(marks, unit):
    cells = model.open_cells(marks, unit)
    groups = (group for size in range(1, 10) for group in combinations(cells, size))
    return any(len(set().union(*map(marks.get, group))) < len(group) for group in groups)


def replay(puzzle, output):
    marks, guesses, kinds = model.start(puzzle), [], []
    for depth, effect, kind, reason in steps_in(output):
        if kind == "start over":
            marks, guesses = guesses[0][0], []
        elif kind == "back up":
            marks, guessed = guesses.pop()
            assert kinds[-1] == "dead end" and effect == guessed.replace("=", "loses")
        assert depth == len(guesses)
        if kind == "dead end" and "cannot each" in reason:
            assert has_pigeonhole(marks, model.UNITS[re.search(UNIT, reason)[0]])
        elif kind == "dead end" and (unit := re.search(UNIT, reason)):
            (digit,) = digits_in(reason)
            assert not any(digit in marks[cell] for cell in model.UNITS[unit[0]])
        elif kind == "dead end":
            assert marks[cells_in(reason)[0]] == set()
        elif "=" in effect:
            if kind == "guess":
                assert guesses or "guess" in kinds or model.deduce(marks, model.RULES) == marks
                guesses.append((marks, effect))
            check_placement(marks, cells_in(effect)[0], effect[-1], kind, reason)
            marks = model.put(marks, cells_in(effect)[0], effect[-1])
        elif kind != "start over":
            parts = effect.split(";")
            lost = {(c, d) for part in parts for c in cells_in(part) for d in digits_in(part)}
            assert lost and (kind == "back up" or lost == justified(marks, kind, reason))
            for cell, digit in lost:
                assert digit in marks[cell]
                marks = model.put(marks, cell, marks[cell] - {digit})
        kinds.append(kind)
    return marks, Counter(kinds)


def check(kata, puzzle):
    code, out, _ = kata("explain", puzzle)
    marks, kinds = replay(puzzle, out)
    assert (code == 0) == (not model.open_cells(marks, model.CELLS))
    assert max(map(len, out.splitlines())) <= 80
    for kind, count in re.findall(r"(?m)^  ([a-z ]+?) +([\d,]+)$", out):
        assert kinds[kind] == int(count.replace(",", ""))
    assert kinds["guess"] == effort(puzzle)[0]  # as many as when no one is watching
    return kinds


@pytest.mark.parametrize("name", [name for name, c in CASES.items() if c.verdict != "conflict"])
def test_every_sentence_is_true(kata, name):
    check(kata, CASES[name].puzzle)


def test_every_sentence_is_true_on_top95(kata, sets):
    for puzzle in puzzles_from([str(sets / "top95.txt")]):
        check(kata, puzzle.cells)


def test_starting_over(kata, monkeypatch):
    monkeypatch.setattr(solution_rules, "PATIENCE", 2)
    assert check(kata, CASES["inkala-2012"].puzzle)["start over"]


def test_pencil_marks_where_the_singles_run_out(kata):
    puzzle = CASES["naked-pair-1"].puzzle
    grid = kata("explain", puzzle, "--candidates").out.split("\n\n")[1]
    marks = model.deduce(model.start(puzzle), model.RULES[:2])
    assert re.findall(r"\d+", grid) == ["".join(sorted(mark)) for mark in marks.values()]
    assert max(map(len, kata("explain", "empty", "--candidates").out.splitlines())) <= 80
