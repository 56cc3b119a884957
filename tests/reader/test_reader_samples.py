"""The sample files: each good one gives its puzzles, and each bad one its own message."""

from pathlib import Path

import pytest
from reader_forms import A, B, C, outcome, read
from sudoku_kata.cases import to_board, to_cells
from sudoku_kata.cases.harness import InputError

from solution_rules import solutions

SAMPLES = Path(__file__).parent.parent / "formats"
EULER_1 = "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3.."
WILD_PUZZLES = {
    *(A, B, EULER_1, C),
    "..9...6......6.....5..1..8....952...1........56..8.2...8.12.73....47.5.2.1...3...",
    "...6..3.2...5.....6...1..8..8.1.5....92..3.7.7..8.....4...5.6...1...7.2.2.......3",
    "...26.7.168..7..9.19...45..82.1...4...46.29...5...3.28..93...74.4..5..367.3.18...",
}
# The samples that have puzzles of their own, with the first two rows and the last of each.
OWN_PUZZLES = {
    "1-sheet-beside-its-answer.csv": ["3.4........1...... 1.75..9.."],
    "1-sheet-with-notes.csv": ["5...7.8.237....... .4....3.."],
    "1-spaces-for-blanks.txt": [".12.............6. 4...7...."],
    "1-string-in-two-parts.txt": ["...4..6...8.96.7.. ...6472.."],
    "2-ids-with-hash.csv": ["...1.6237.5....... .1..623.9", "1...4896..7...6... .......87"],
    "3-id-and-81-columns.csv": [
        "83....49...5.613.. 4....69..",
        "3...641.9.1..926.. .24.....7",
        "1.....8........6.7 ..61.....",
    ],
}
MESSAGES = {
    "eight-rows-under-a-title.csv": ", line 2: an empty row may be nine blanks, "
    "or spacing in a grid that lacks one; write 0 for a blank",
    "error-cell.csv": ", line 4: '#N/A' is not a digit 1-9 or a blank",
    "eight-rows.txt": ", line 1: the 8 rows that start here do not make whole grids of 9 rows",
    "empty.txt": ": no puzzle found; it takes 81 cells, or 9 rows of 9",
    "excel-rounded.csv": ", line 3: 8.06E+78 looks like a puzzle that a spreadsheet rounded; "
    "format the column as text and enter it again",
    "four-by-four.txt": ": no puzzle found; it takes 81 cells, or 9 rows of 9, "
    "and lines 1-4 came closest",
    "letter-in-cell.txt": ", line 3: 'q' is not a digit 1-9 or a blank",
    "line-of-80.txt": ", line 1: 80 cells, but a puzzle has 81",
    "line-of-82.txt": ", line 1: 82 cells, but a puzzle has 81",
    "pencil-marks.txt": ": no puzzle found; it takes 81 cells, or 9 rows of 9, "
    "and lines 1-9 came closest; on line 1, '3679' is not a digit 1-9 or a blank"
    "; if these are pencil marks, write a blank",
    "ragged.json": ", line 1: 8 cells, but a row has 9",
    "row-of-ten.txt": ", line 5: 10 cells, but a row has 9",
    "second-line-short.txt": ", line 2: 79 cells, but a puzzle has 81",
    "ten-in-cell.csv": ", line 9: '10' is not a digit 1-9 or a blank",
}
NOTED = {
    "2-appended-rows.txt": "lines 1-9",
    "2-boxed-in-a-string.json": "line 1",
    "2-object-for-each-cell.json": "line 1",
}


def samples(folder):
    """A sample's name starts with the number of its puzzles."""
    paths = sorted((SAMPLES / folder).iterdir())
    return pytest.mark.parametrize("path", paths, ids=lambda path: path.name)


@samples("good")
def test_a_good_sample(path):
    expected = (SAMPLES / "solutions.txt").read_text().split()[: int(path.name[0])]
    puzzles, notes = outcome(path.read_bytes())
    assert all("." in puzzle for puzzle in puzzles) and not notes
    assert [to_cells(next(solutions(to_board(puzzle)))) for puzzle in puzzles] == expected


@samples("wild/read")
def test_puzzles_among_other_text(path):
    puzzles = read(path.read_bytes())
    assert len(puzzles) == int(path.name[0])
    if path.name in OWN_PUZZLES:
        assert [f"{cells[:18]} {cells[72:]}" for cells in puzzles] == OWN_PUZZLES[path.name]
    else:
        assert {*puzzles} <= WILD_PUZZLES


@samples("wild/noted")
def test_what_is_not_read_is_noted(path):
    puzzles, notes = outcome(path.read_bytes())
    assert {*puzzles} <= WILD_PUZZLES
    assert len(puzzles) == 1 and notes[0].startswith(f"file, {NOTED[path.name]}: skipped")


@samples("bad")
def test_a_bad_sample(path):
    with pytest.raises(InputError) as error:
        read(path.read_bytes())
    assert str(error.value) == "file" + MESSAGES[path.name]
