"""What holds for any board. Seeded in conftest.py."""

from copy import deepcopy
from random import Random

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from in_process import load
from sudoku_kata.cases import CASES, PEERS, SOLVER_FILES, find_fault, to_board, to_cells
from symmetry import shuffled

from sudoku_kata.solvers.truth import Solvability, checked, search

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=25)
settings.load_profile("seeded")

SOLVERS = {name: load(name) for name in SOLVER_FILES}

rngs = st.integers(0, 2**32).map(Random)
answers = st.sampled_from([case.answer for case in CASES.values() if case.verdict == "unique"])


@st.composite
def puzzles(draw, fewest_clues):
    rng = draw(rngs)
    grid = shuffled(draw(answers), rng)
    clues = rng.sample(range(81), draw(st.integers(fewest_clues, 81)))
    return "".join(digit if pos in clues else "." for pos, digit in enumerate(grid))


def classify(puzzle):
    return checked(puzzle, search(SOLVERS["bitboard"], puzzle))[0]


def solved(solver, puzzle):
    board = to_board(puzzle)
    SOLVERS[solver].names["Solution"]().solveSudoku(board)
    return board


@pytest.mark.parametrize(
    ("solver", "fewest_clues"),
    [("naive", 35), ("rules", 0), ("sets", 35), ("fewest", 28), ("bitboard", 0)],
)
@given(data=st.data())
def test_any_subset_of_a_grid_solves(solver, fewest_clues, data):
    puzzle = data.draw(puzzles(fewest_clues))
    assert find_fault(puzzle, solved(solver, puzzle)) == ""


@given(st.sampled_from(list(CASES.values())), rngs)
def test_symmetries_keep_the_verdict(case, rng):
    assert classify(shuffled(case.puzzle, rng)).solvability.value == case.verdict


@given(puzzles(35))
def test_the_solvers_agree_on_unique_puzzles(puzzle):
    assume(classify(puzzle).solvability is Solvability.UNIQUE)
    assert len({to_cells(solved(solver, puzzle)) for solver in SOLVERS}) == 1


@pytest.mark.parametrize("solver", ["naive", "rules", "bitboard"])
@given(puzzles(45), rngs)
def test_a_refused_board_is_untouched(solver, puzzle, rng):
    answer = classify(puzzle).answer
    assume(answer and "." in puzzle)
    pos = rng.choice([pos for pos in range(81) if puzzle[pos] == "."])
    value = rng.choice(
        [value for value in [*"123456789", "", "0", 7, None] if value != answer[pos]]
    )
    board = to_board(puzzle)
    board[pos // 9][pos % 9] = value
    before = deepcopy(board)
    cause = "clash" if any(puzzle[peer] == value for peer in PEERS[pos]) else "no solution|must be"
    with pytest.raises(ValueError, match=cause):
        SOLVERS[solver].names["Solution"]().solveSudoku(board)
    assert board == before


@given(answers, st.integers(0, 80), st.sampled_from("123456789."))
def test_the_checker_sees_any_wrong_cell(answer, pos, value):
    board = to_board(answer)
    board[pos // 9][pos % 9] = value
    assert (find_fault("." * 81, board) == "") == (to_cells(board) == answer)
