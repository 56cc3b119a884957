"""A stored answer is skipped and counted. Any other full grid is a puzzle."""

import json

import pytest
from reader_forms import ANSWER, C_ANSWER, FORMS, A, B, C, ints, read_and_count, text


@pytest.mark.parametrize("form", FORMS)
def test_answers_after_and_before_in_any_form(form):
    order = [A, ANSWER, C_ANSWER, C]
    assert read_and_count("".join(FORMS[form](grid, ".") for grid in order)) == ([A, C], 2)


@pytest.mark.parametrize(
    ("content", "puzzles", "skipped"),
    [
        (f"{A},{ANSWER}", [A], 1),
        (f"{ANSWER},{A}", [A], 1),
        (f"{ANSWER},{ANSWER}", [ANSWER], 1),
        (json.dumps({"board": ints(A), "solution": ints(ANSWER)}), [A], 1),
        (text(f"Input: board = {ints(A)}", f"Output: {ints(ANSWER)}"), [A], 1),
        (text(A, "Solution") + FORMS["boxed"](ANSWER, "."), [A], 1),
        (ANSWER, [ANSWER], 0),
        (text(ANSWER, ANSWER), [ANSWER, ANSWER], 0),
        (f"{B} {ANSWER}", [B, ANSWER], 0),
        (text(ANSWER, B, A), [ANSWER, B, A], 0),
    ],
    ids=lambda value: "",
)
def test_which_full_grids_are_answers(content, puzzles, skipped):
    assert read_and_count(content) == (puzzles, skipped)


@pytest.mark.parametrize(("between", "is_answer"), [(999, True), (1000, False)])
def test_an_answer_key_may_come_a_thousand_puzzles_later(between, is_answer):
    puzzles, answers = read_and_count(text(A, *[B] * between, ANSWER))
    assert (puzzles[-1], answers) == ((B, 1) if is_answer else (ANSWER, 0))
