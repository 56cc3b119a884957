"""The steps of the naive solver, and of solvers of other shapes."""

from collections import Counter

import pytest
from sudoku_kata.cases import CASES, PEERS
from sudoku_kata.cases.harness.loader import read
from sudoku_kata.cases.harness.runs import Ending
from sudoku_kata.cases.harness.worker import Worker

from sudoku_kata.watching.board_steps import MOST_STEPS, BoardRecorder, StepKind
from sudoku_kata.watching.counts import GuessCounter, NaiveCounter, count_work
from sudoku_kata.watching.naive_steps import NaiveRecorder
from sudoku_kata.watching.recorder import watch
from sudoku_kata.watching.waiting_calls import CallsRecorder

CASE = CASES["one-screen"]


@pytest.fixture(scope="module")
def naive():
    with Worker("naive", 30) as worker:
        yield worker


@pytest.mark.parametrize("name", ["one-screen", "naked-single-5", "empty"])
def test_the_steps_replay_to_the_answer_and_add_up_to_the_counts(naive, name):
    puzzle = CASES[name].puzzle
    run, counts, steps, *_ = watch(naive, NaiveRecorder, puzzle, MOST_STEPS)
    cells, waiting, guesses = list(puzzle), [], 0
    for step in steps[:-1]:
        if step.kind is StepKind.CALL:
            waiting.append(step.pos)
        assert waiting == list(range(step.pos + 1))
        if step.kind in (StepKind.RETURN_TRUE, StepKind.RETURN_FALSE):
            waiting.pop()
        elif step.kind is StepKind.REFUSE:
            assert step.detail in PEERS[step.pos] and cells[step.detail] == step.digit
        elif step.kind is StepKind.WRITE:
            valid = set("123456789") - {cells[peer] for peer in PEERS[step.pos]}
            assert cells[step.pos] == "." and step.digit in valid
            cells[step.pos] = step.digit
            guesses += step.digit != max(valid)
        elif step.kind is StepKind.UNDO:
            assert cells[step.pos] == step.digit
            cells[step.pos] = "."
    kinds = Counter(step.kind for step in steps)
    assert run.ending is Ending.SOLVED and run.cells == "".join(cells) and not waiting
    assert counts["calls"] == kinds[StepKind.CALL]
    assert (counts["digits"], counts["undos"]) == (kinds[StepKind.WRITE], kinds[StepKind.UNDO])
    assert watch(naive, NaiveRecorder, puzzle).counts == counts
    counted = watch(naive, NaiveCounter, puzzle).counts
    assert (counted["calls"], counted["guesses"]) == (counts["calls"], guesses)


def test_the_calls_of_sets_are_those_that_tracing_finds():
    with Worker("sets", 30) as worker:
        counts = count_work(worker, CASES["every-unit"].puzzle)
        assert counts == watch(worker, GuessCounter, CASES["every-unit"].puzzle).counts


def test_each_step_has_the_line_that_ran_it(naive):
    steps = watch(naive, NaiveRecorder, CASE.puzzle, MOST_STEPS).steps[:-1]
    on_a_clue = "return self.helper(board, pos + 1)"
    assert {(step.kind, read("naive").quote(step.line).split("  #")[0]) for step in steps} >= {
        (StepKind.CALL, "if not self.helper(board, 0):"),
        (StepKind.CALL, "if self.helper(board, pos + 1):"),
        (StepKind.CALL, on_a_clue),
        (StepKind.REFUSE, "if self.isValid(board, pos, candidate):"),
        (StepKind.WRITE, "board[row][col] = candidate"),
        (StepKind.UNDO, "board[row][col] = BLANK"),
        (StepKind.RETURN_FALSE, "return False"),
        (StepKind.RETURN_TRUE, "return True"),
        (StepKind.RETURN_TRUE, on_a_clue),
    }


def test_the_calls_that_wait_in_any_other_file():
    puzzle, calls = CASES["guess-4"].puzzle, []
    with Worker("fewest", 30) as worker:
        steps = watch(worker, CallsRecorder, puzzle, MOST_STEPS).steps[:-1]
    for step in steps:
        calls[step.detail.kept :] = step.detail.moved
        blanks = [puzzle.count(".") - depth for depth in range(step.depth + 1)]
        assert [call.text for call in calls[1:]] == [f"helper(blanks=<{n} long>)" for n in blanks]
        *waiting, running = (worker.solver.quote(call.line) for call in calls)
        assert all("helper(" in text for text in waiting) and running.startswith(
            "board[row][col] ="
        )
    assert any(step.kind is StepKind.UNDO for step in steps)


@pytest.mark.parametrize(
    "line",
    [
        "board[:] = answer",
        "for row, solved in zip(board, answer): row[:] = solved",
        "board[:] = own = deepcopy(board); [*map(setitem, own, repeat(slice(9)), answer)]",
        "copied = deepcopy(board); copied[0][0] = '9'; board[:] = answer",
    ],
)
def test_writes_are_seen_however_they_are_made(write_solver, line):
    with Worker(write_solver(line), 10) as worker:
        run, _, steps, *_ = watch(worker, BoardRecorder, CASE.puzzle, MOST_STEPS)
    assert run.ending is Ending.SOLVED
    assert [(step.pos, step.digit, step.line) for step in steps[:-1]] == [
        (0, "5", 6),
        (7, "1", 6),
        (18, "1", 6),
        (19, "9", 6),
    ]
