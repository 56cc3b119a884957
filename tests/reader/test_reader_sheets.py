"""Tables as spreadsheets and pandas save them: what lies round a grid changes nothing."""

import pytest
from reader_forms import ANSWER, EMPTY_ROW, A, B, C, labelled, outcome, read, rows, text
from sudoku_kata.cases.harness import InputError

GRID, OTHER, SOLVED = (rows(puzzle, ",", "") for puzzle in (A, C, ANSWER))
NOTES = ["Level: hard", '"From the paper, 3 May"', "", "Time (min)", *[""] * 5]
MARGIN = [""] * 9
NO_LAST_COLUMN = "".join(row[:8] + "." for row in rows(A))
NAMES = ",".join(f"c{number}" for number in range(81))
LONG_A, LONG_C = (",".join(puzzle.replace(".", "0")) for puzzle in (A, C))


def beside(*tables):
    return [",".join(parts) for parts in zip(*tables)]


def pandas(puzzle, blank):
    floats = [",".join(blank if c == "." else f"{c}.0" for c in row) for row in rows(puzzle)]
    return [",0,1,2,3,4,5,6,7,8", *labelled(range(9), floats, ",")]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (beside(GRID, NOTES), [A]),
        (beside(NOTES, MARGIN, GRID), [A]),
        (beside(GRID, MARGIN, "345334334"), [A]),
        ([GRID[0] + ",easy", *GRID[1:]], [A]),
        (beside(GRID, "345334334"), [A]),
        (beside(GRID, SOLVED), [A]),
        (["Easy" + "," * 10 + "Hard" + EMPTY_ROW, *beside(GRID, MARGIN, OTHER)], [A, C]),
        (["1" + "," * 10 + "2" + EMPTY_ROW, *beside(GRID, MARGIN, OTHER)], [A, C]),
        (
            ["1" + EMPTY_ROW, *GRID, EMPTY_ROW, "12" + EMPTY_ROW, *OTHER[::-1]],
            [A, "".join(rows(C)[::-1])],
        ),
        (['"Sudoku, class 5"' + EMPTY_ROW, "Level,3,,,,,,,", EMPTY_ROW, *GRID], [A]),
        (["Hard" + EMPTY_ROW, EMPTY_ROW, *OTHER], [C]),
        (pandas(B, ""), [B]),
        (pandas(B, "NaN"), [B]),
        (pandas(NO_LAST_COLUMN, ""), [NO_LAST_COLUMN]),
        (beside(pandas(A, "NaN"), ["notes", *["NaN"] * 9]), [A]),
        ([f"id,{NAMES},level", f"7,{LONG_A},2", f"3,{LONG_C},1"], [A, C]),
        ([f"1,{LONG_A}", f"2,{LONG_C}"], [A, C]),
        ([f"#1,{LONG_A},easy", f"#2,{LONG_C},hard"], [A, C]),
        ([f"0,{A},5.34679E+80", f"1,{A},{ANSWER}.0", f"2,{A},{ANSWER[:15]:0<81}"], [A, A, A]),
    ],
    ids=lambda value: "",
)
def test_a_sheet(lines, expected):
    for separator in ",;\t":
        assert outcome(text(*lines).replace(",", separator)) == (expected, []), separator


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        (beside(rows(NO_LAST_COLUMN, ",", ""), OTHER), "line 1: an empty column .* or spacing"),
        (beside([*GRID[:4], GRID[4] + ",", *GRID[5:]], NOTES), "line 5: .* not set out like"),
        ([" ".join(A[at : at + 27]) for at in (0, 27, 54)] * 3, "no puzzle found"),
        (beside(GRID, "345126987"), "line 1: the 10 columns"),
        ([*OTHER[:2], EMPTY_ROW, *OTHER[3:6], EMPTY_ROW, *OTHER[6:]], "line 3: an empty row"),
        (["1" + EMPTY_ROW, *GRID, "2" + EMPTY_ROW, *GRID[1:]], "line 11: this row may be"),
        (["7" + EMPTY_ROW, *GRID[1:], EMPTY_ROW], "line 1: .* may be cells, or a title"),
        (["7" + EMPTY_ROW, *GRID[:8]], "line 1: the clues clash: .* a row is missing"),
        ([*GRID[:4], "#REF!" + EMPTY_ROW, *GRID[5:]], "line 5: '#REF!' is not a digit"),
        ([f"1,{LONG_A}"], "line 1: 82 cells"),
        ([f"id,{NAMES}", f"1,{LONG_A[2:]}"], "line 2: 81 fields, but line 1 has 82"),
        ([f"id,{NAMES}", f"1,#N/A{LONG_A[1:]}"], "line 2: '#N/A' is not a digit"),
    ],
    ids=lambda value: "",
)
def test_a_damaged_sheet(lines, message):
    with pytest.raises(InputError, match=message):
        read(text(*lines))
