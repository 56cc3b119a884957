"""`sudoku-kata generate`."""

import json
import os
import subprocess
import sys
from itertools import islice

import model
import pytest
from sudoku_kata.cases import to_board
from sudoku_kata.cases.boards import with_cell

from solution_rules import solutions

SEED_ONE = [
    "......6..2.4...83..395..4......825.987...9......4.........9.....4.61..8......5.2.",
    ".6.....92..........5.8...7....1.94657...8..1......4....9.41..5...3.9..8...5.....3",
]
PYTHONS = [sys.executable, *os.environ.get("KATA_PYTHONS", "").split()]
MAKE_THE_FIRST = """
from sudoku_kata.solve.new_puzzle import make_puzzle
from tests.in_process import load
print(make_puzzle(load("bitboard"), "1 1", None))
"""


def is_unique(puzzle):
    """By the rule-first solver, which has no part in making puzzles."""
    return len(list(islice(solutions(to_board(puzzle)), 2))) == 1


def test_each_puzzle_has_one_solution_and_no_clue_to_spare(kata):
    code, out, err = kata("generate", 3, "--seed", 5)
    assert (code, len(set(out.split())), err) == (0, 3, "")
    for puzzle in out.split():
        clues = [pos for pos in range(81) if puzzle[pos] != "."]
        assert is_unique(puzzle)
        assert not any(is_unique(with_cell(puzzle, pos, ".")) for pos in clues)


@pytest.mark.parametrize("clues", [23, 40, 81])
def test_a_number_of_clues(kata, clues):
    puzzles = kata("generate", 3, "--seed", 5, "--clues", clues).out.split()
    assert [81 - puzzle.count(".") for puzzle in puzzles] == [clues] * 3
    assert all(map(is_unique, puzzles))


@pytest.mark.parametrize("clues", [0, 16, 20, 82])
def test_a_number_of_clues_out_of_reach(kata, clues):
    message = f"sudoku-kata: --clues {clues}: generate can reach 21 to 81 clues\n"
    assert kata("generate", "--clues", clues) == (2, "", message)


def test_a_seed_gives_the_same_puzzles_and_no_seed_gives_new_ones(kata):
    assert kata("generate", 60, "--seed", 1).out.split()[:2] == SEED_ONE
    assert kata("generate").out != kata("generate").out


@pytest.mark.parametrize("python", PYTHONS)
def test_a_seed_gives_the_same_puzzle_on_every_python(root, python):
    out = subprocess.check_output([python, "-c", MAKE_THE_FIRST], cwd=root, text=True)
    assert out.split() == SEED_ONE[:1]


@pytest.mark.parametrize("grade", ["hidden_single", "naked_pair", "guess"])
@pytest.mark.thorough
def test_puzzles_of_one_grade(kata, grade):
    code, out, _ = kata("generate", 2, "--seed", 1, "--needs", grade)
    assert code == 0 and len(set(out.split())) == 2
    for puzzle in out.split():
        marks, finishers = model.start(puzzle), []
        for count, rule in enumerate(model.RULES, 1):
            marks = model.deduce(marks, model.RULES[:count])
            finishers += [] if model.open_cells(marks, model.CELLS) else [rule.__name__]
        assert [*finishers, "guess"][0] == grade


@pytest.mark.thorough
def test_a_grade_that_is_unknown_or_never_met(kata):
    code, out, err = kata("generate", "--needs", "swordfish")
    assert (code, out) == (2, "") and "naked_single, hidden_single" in err
    code, out, err = kata("generate", 3, "--needs", "guess", "--clues", 80, "--time-limit", 0.3)
    assert (code, out) == (1, "") and "found 0 of 3" in err


@pytest.mark.thorough
def test_numbered_grids_read_back(kata):
    grids = kata("generate", 2, "--seed", 1, "--format", "grid").out
    assert grids.startswith("Puzzle 1\n . . . | . . . | 6 . .\n")
    read = json.loads(kata("compare", "--by-rule", "--json", stdin=grids).out)["puzzles"]
    assert [(p["name"], p["puzzle"]) for p in read] == list(zip(["Puzzle 1", "Puzzle 2"], SEED_ONE))


@pytest.mark.thorough
def test_a_sheet_names_its_grade_and_reads_back(kata):
    command = "generate", 2, "--seed", 1, "--needs", "hidden_single"
    grids = kata(*command, "--format", "grid").out
    read = json.loads(kata("compare", "--no-naive", "--json", stdin=grids).out)["puzzles"]
    assert [p["name"] for p in read] == [f"Puzzle {n} (needs: hidden single)" for n in (1, 2)]
    assert [p["puzzle"] for p in read] == kata(*command).out.split()
