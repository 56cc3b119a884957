"""What each release did still holds. test_solution.py pins the contract of `Solution`."""

import json
from pathlib import Path

import pytest
from observe import BOARDS, COMMANDS, observe_command, observe_rules, observe_variants

from solution_rules import RULES
from sudoku_kata.catalog import CASES

RELEASES = [json.loads(path.read_text()) for path in sorted(Path(__file__).parent.glob("*.json"))]


def released_part(now, then):
    """A later release may add keys to an object."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: released_part(now[key], then[key]) for key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(released_part, now, then))
    return now


def check(topic, name, now):
    pinned = [release[topic][name] for release in RELEASES if name in release.get(topic, {})]
    assert pinned and [released_part(now, then) for then in pinned] == pinned


def test_the_cases():
    for release in RELEASES:
        assert {name: CASES[name].puzzle for name in release["cases"]} == release["cases"]


def test_the_rules_and_their_order():
    for release in RELEASES:
        assert [rule.__name__ for rule in RULES] == release["rules"]


@pytest.mark.parametrize("name", BOARDS)
def test_candidates_and_solutions_with_every_subset_of_the_rules(name):
    check("boards", name, observe_rules(name))


@pytest.mark.parametrize("name", BOARDS)
def test_the_variants(name):
    check("variants", name, observe_variants(name))


@pytest.mark.parametrize("command", COMMANDS)
def test_a_command(kata, command):
    check("commands", command, observe_command(command, kata))
