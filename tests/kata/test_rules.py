"""solution_rules.py's own interface, and its rules against the plain model."""

from copy import deepcopy
from itertools import combinations

import model
import pytest
from sudoku_kata.cases import CASES, find_fault, to_board, to_cells

import solution_rules
from solution_rules import candidates, solutions

RULES = [getattr(solution_rules, rule.__name__) for rule in model.RULES]  # not one that you add
SOLVABLE = [case for case in CASES.values() if case.verdict in ("unique", "several")]
SUBSETS = [subset for size in range(6) for subset in combinations(RULES, size)]


def name_of(thing):
    return getattr(thing, "name", None) or getattr(thing, "__name__", None)


def is_finished(marks):
    return all(isinstance(mark, str) for mark in marks.values())


def test_the_rules_and_their_order():
    assert [rule for rule in solution_rules.RULES if rule in RULES] == RULES


@pytest.mark.parametrize("case", SOLVABLE, ids=name_of)
def test_every_prefix_agrees_with_the_model_and_gives_the_grade(case):
    marks, finishers = model.start(case.puzzle), []
    for count in range(len(RULES) + 1):
        marks = model.deduce(marks, model.RULES[:count])
        assert candidates(to_board(case.puzzle), RULES[:count]) == marks
        if count and is_finished(marks):
            finishers.append(RULES[count - 1].__name__)
    assert case.verdict == "several" or case.grade == [*finishers, "guess"][0]


@pytest.mark.parametrize("rule", RULES, ids=name_of)
def test_each_rule_has_a_case_that_needs_it(rule):
    board = to_board(CASES["needs-" + rule.__name__.replace("_", "-")].puzzle)
    assert is_finished(candidates(board, RULES))
    assert not is_finished(candidates(board, [other for other in RULES if other is not rule]))


def without(digits, cells):
    return [(cell, digit) for cell in cells for digit in digits]


ROW, BOX = model.UNITS["row 1"], model.UNITS["box 1"]
COLUMN = model.UNITS["column 1"]
A, B = (0, 0), (0, 8)
# (rule, the candidates taken from an empty board, a cell, what the rule leaves in it)
POSITIONS = [
    ("naked_single", without("12345678", [A]), A, "9"),
    ("hidden_single", without("7", ROW[1:]), A, "7"),
    ("hidden_single", without("7", COLUMN[1:]), A, "7"),
    ("hidden_single", without("7", BOX[1:]), A, "7"),
    ("naked_pair", without("1234567", [A, B]), (0, 4), set("1234567")),
    ("locked_candidates", without("7", BOX[3:]), B, set("12345689")),
    ("locked_candidates", without("7", ROW[3:]), (2, 2), set("12345689")),
    ("locked_candidates", without("7", set(BOX) - set(COLUMN)), (8, 0), set("12345689")),
    ("locked_candidates", without("7", COLUMN[3:]), (2, 2), set("12345689")),
    ("hidden_pair", without("12", ROW[1:8]), B, set("12")),
]


def apply_once(name, removed):
    """The map after the rule's first step that has an effect, if any has."""
    marks, placed = model.start("." * 81), {}
    for cell, digit in removed:
        marks[cell].discard(digit)
    before = deepcopy(marks)
    steps = list(getattr(solution_rules, name)(marks))
    assert marks == before and all(step.evidence for step in steps)
    return marks | placed if any(solution_rules.apply(s, marks, placed) for s in steps) else None


@pytest.mark.parametrize(("name", "removed", "cell", "expected"), POSITIONS)
def test_a_rule_fires(name, removed, cell, expected):
    assert apply_once(name, removed)[cell] == expected


@pytest.mark.parametrize(("name", "removed"), [position[:2] for position in POSITIONS])
def test_with_one_more_candidate_it_must_not(name, removed):
    assert apply_once(name, removed[1:]) is None


def test_twins_must_share_a_unit():
    assert apply_once("naked_pair", without("1234567", [A, (4, 4)])) is None
    second_row = model.UNITS["row 2"]
    assert apply_once("hidden_pair", without("1", ROW[1:8]) + without("2", second_row[1:8])) is None


@pytest.mark.parametrize("rules", SUBSETS, ids=lambda rules: "+".join(map(name_of, rules)))
def test_solutions_is_right_with_any_subset(rules):
    def found(puzzle):
        return sorted(map(to_cells, solutions(to_board(puzzle), rules)))

    assert found(CASES["guess-2"].puzzle) == [CASES["guess-2"].answer]
    assert found(CASES["dead-end"].puzzle) == []
    ambiguous = CASES["two-solutions"].puzzle
    first, second = found(ambiguous)
    assert first != second
    assert not find_fault(ambiguous, to_board(first)) and not find_fault(
        ambiguous, to_board(second)
    )


def test_candidates_refuses_a_bad_board():
    with pytest.raises(ValueError, match="r1c1 and r1c2 both hold 1"):
        candidates(to_board(CASES["twin-ones"].puzzle))


def test_candidates_raises_only_if_its_rules_reach_the_contradiction():
    with pytest.raises(ValueError, match="no solution"):
        candidates(to_board(CASES["dead-end"].puzzle))
    assert not is_finished(candidates(to_board(CASES["norvig-impossible"].puzzle), ()))


def test_a_digit_with_no_place_is_a_dead_end_with_no_rule_on():
    board = to_board("...123456" + "9" + "." * 71)  # row 1 has no place for 9
    assert all(model.start(to_cells(board)).values())
    with pytest.raises(ValueError, match="no solution"):
        candidates(board, ())


def test_five_cells_cannot_share_four_digits():
    sets = [set("12"), set("23"), set("34"), set("14"), set("1234"), set("123456789")]
    assert not solution_rules.can_be_filled(sets)
    assert solution_rules.can_be_filled(sets[1:])
