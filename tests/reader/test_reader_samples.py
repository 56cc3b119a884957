"""The sample files: each good one gives its puzzles, and each bad one its own message."""

from pathlib import Path

import pytest
from reader_forms import read

from solution_rules import solutions
from sudoku_kata import InputError
from sudoku_kata.boards import to_board, to_cells

SAMPLES = Path(__file__).parent.parent / "formats"
MESSAGES = {
    "eight-rows.txt": ", line 1: the grid that starts here has 8 rows, not 9",
    "empty.txt": ": no puzzle found; it takes 81 cells, or 9 rows of 9",
    "excel-rounded.csv": ", line 3: 8.06E+78 looks like a puzzle that a spreadsheet rounded; "
    "format the column as text and enter it again",
    "four-by-four.txt": ", line 1: 4 cells in '1..4', but a row has 9",
    "letter-in-cell.txt": ", line 3: cell 1 is 'q', not a digit 1-9 or a blank",
    "line-of-80.txt": ", line 1: 80 cells, but a puzzle has 81",
    "line-of-82.txt": ", line 1: 82 cells, but a puzzle has 81",
    "pencil-marks.txt": ", line 1: these look like pencil marks; a cell is one digit or a blank",
    "ragged.json": ", line 1: 8 cells in '........', but a row has 9",
    "row-of-ten.txt": ", line 5: 10 cells in '4.5...6.8.', but a row has 9",
    "second-line-short.txt": ", line 2: 79 cells, but a puzzle has 81",
    "ten-in-cell.csv": ", line 9: cell 1 is '10', not a digit 1-9 or a blank",
}


@pytest.mark.parametrize("path", sorted((SAMPLES / "good").iterdir()), ids=lambda path: path.name)
def test_a_good_sample(path):
    expected = (SAMPLES / "solutions.txt").read_text().split()[: int(path.name[0])]
    puzzles = read(path.read_bytes())
    assert all("." in puzzle for puzzle in puzzles)
    assert [to_cells(next(solutions(to_board(puzzle)))) for puzzle in puzzles] == expected


@pytest.mark.parametrize("path", sorted((SAMPLES / "bad").iterdir()), ids=lambda path: path.name)
def test_a_bad_sample(path):
    with pytest.raises(InputError) as error:
        read(path.read_bytes())
    assert str(error.value) == "file" + MESSAGES[path.name]
