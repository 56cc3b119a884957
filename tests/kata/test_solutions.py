"""`solutions`, which the rules and the bitboard both offer, and the limits on stalls."""

import random
from itertools import islice

import pytest
from hunt_stalls import GUESS_LIMITS, effort, random_board
from sudoku_kata.cases import CASES, to_board, to_cells
from sudoku_kata.variants import bitboard
from symmetry import shuffled

import solution_rules

SOLUTIONS = {"rules": solution_rules.solutions, "bitboard": bitboard.solutions}
TRAPS = [name for name in CASES if name.startswith(("trap-", "norvig-"))]

both_solvers = pytest.mark.parametrize("solver", SOLUTIONS)


@both_solvers
@pytest.mark.parametrize("name", [name for name, case in CASES.items() if case.verdict != "none"])
def test_each_verdict(solver, name):
    try:
        count = len(list(islice(SOLUTIONS[solver](to_board(CASES[name].puzzle)), 2)))
    except ValueError:
        count = 3
    assert ["none", "unique", "several", "conflict"][count] == CASES[name].verdict


def test_both_find_the_same_solutions_and_none_twice():
    board = to_board(CASES["leetcode-example"].puzzle.replace("6", "."))
    board[0][:2] = ".."
    first, second = (sorted(map(to_cells, solutions(board))) for solutions in SOLUTIONS.values())
    assert first == second and len(set(first)) == len(first) > 10


@both_solvers
def test_it_is_lazy_repeatable_and_leaves_the_board_alone(solver):
    board = to_board("." * 81)
    first, again = (list(islice(SOLUTIONS[solver](board), 5)) for _ in range(2))
    assert first == again and board == to_board("." * 81)
    assert len({id(row) for solved in first for row in solved}) == 45


@both_solvers
def test_a_bad_board_is_refused_at_the_call(solver):
    with pytest.raises(ValueError, match="9 rows"):
        SOLUTIONS[solver]([])


def test_of_several_clashes_both_name_the_same():
    rng = random.Random(0)
    for _ in range(50):
        board, messages = to_board("".join(rng.choices("123456789" + "." * 12, k=81))), set()
        for solutions in SOLUTIONS.values():
            with pytest.raises(ValueError, match="clues clash") as error:
                solutions(board)
            messages.add(str(error.value))
        assert len(messages) == 1


@pytest.mark.thorough
@both_solvers
@pytest.mark.parametrize("name", TRAPS)
def test_no_trap_stalls(solver, name):
    rng = random.Random(0)
    for _ in range(2 if solver == "rules" else 10):
        puzzle = shuffled(CASES[name].puzzle, rng)
        assert effort(solver, puzzle)["guesses"] < GUESS_LIMITS[solver], puzzle


@pytest.mark.thorough
@both_solvers
def test_no_sparse_board_stalls(solver):
    rng = random.Random(0)
    guesses = [effort(solver, random_board(rng))["guesses"] for _ in range(50)]
    assert 0 < max(guesses) < GUESS_LIMITS[solver]
