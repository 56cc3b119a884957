"""What release 914b2a4 did still holds. test_solution.py pins the contract of `Solution`."""

import json
from pathlib import Path

import pytest
from observe import observe_command, observe_rules

from solution_rules import RULES
from sudoku_kata.catalog import CASES

RELEASED = json.loads(Path(__file__).with_name("914b2a4.json").read_text())


def released_part(now, then):
    """A later release may add keys to an object."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: released_part(now[key], then[key]) for key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(released_part, now, then))
    return now


def test_the_cases():
    assert {name: CASES[name].puzzle for name in RELEASED["cases"]} == RELEASED["cases"]


def test_the_rules_and_their_order():
    assert [rule.__name__ for rule in RULES] == RELEASED["rules"]


@pytest.mark.parametrize("name", RELEASED["boards"])
def test_candidates_and_solutions_with_every_subset_of_the_rules(name):
    assert observe_rules(name) == RELEASED["boards"][name]


@pytest.mark.parametrize(
    ("command", "then"), RELEASED["commands"].items(), ids=RELEASED["commands"]
)
def test_a_command(kata, command, then):
    assert released_part(observe_command(command, kata), then) == then
