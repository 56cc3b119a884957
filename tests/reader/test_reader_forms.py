"""Any puzzle in any form reads back, whatever stands beside it, and under its own name."""

import json
from random import Random

import pytest
from reader_forms import (
    ANSWER,
    EMPTY_ROW,
    FORMS,
    ROW_1_TO_9,
    A,
    B,
    C,
    ints,
    labelled,
    read,
    rows,
    ruled,
    stream,
    text,
)
from sudoku_kata.cases import CASES, boxed

from sudoku_kata.reader.sources import is_typed_puzzle

# An empty first or last row may be spacing, so those puzzles are tried alone.
PUZZLES = [
    case.puzzle
    for case in CASES.values()
    if case.verdict == "unique"
    and case.puzzle.count(".") > 0
    and "." * 9 not in (case.puzzle[:9], case.puzzle[-9:])
]
IN_ORDER = ANSWER.translate(str.maketrans(ANSWER[:9], "123456789"))
TITLES = ["", "Grid 01\n", "# saved 2026-03-08\n", "Énigme n° 3 (2.5 stars)\n\n", "[Puzzle]\n"]
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-32"]


@pytest.mark.parametrize("form", FORMS)
def test_any_puzzle_in_any_form_reads_back(form):
    random = Random(form)
    # In a nearly full grid, a few spaces are no sign that they are blanks.
    choice = [puzzle for puzzle in PUZZLES if "bare" not in form or puzzle.count(".") > 30]
    if form == "yaml":  # with an empty last column, its dashes may be the first
        choice = [puzzle for puzzle in choice if puzzle[8::9] != "." * 9]
    for blank in random.sample(".0Xx_*-?–·", 3):
        puzzles, title = random.choices(choice, k=random.randint(1, 3)), random.choice(TITLES)
        content = "".join(title + FORMS[form](puzzle, blank) for puzzle in puzzles)
        content = content.replace("\n", random.choice(["\n", "\r\n", "\r"]))
        assert read(content.encode(random.choice(ENCODINGS))) == puzzles, content


@pytest.mark.parametrize("form", sorted({*FORMS} - {"html"}))  # there, <table> stands above it
def test_empty_rows_or_a_clash_read_back_alone(form):
    for puzzle in B, "55" + A[2:]:
        assert read(FORMS[form](puzzle, ".")) == [puzzle]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (f"{A} {B}", [A, B]),
        (("*" * 80 + " ") * 3 + f"Here it is: {A}. {'*' * 80} {B}", [A, B]),
        (f"Daily #1,{A},Daily #2,{B}", [A, B]),
        (f'"#1",{A}', [A]),
        (f"{A} # was {B}", [A]),
        (f"Round # 4: {A} easy # was {B}", [A]),
        (f"a // b,{','.join(A)}", [A]),
        (json.dumps({"name": "Round # 4", "board": ints(A)}), [A]),
        (json.dumps({"in": text(*rows(A, " ")), "out": text(*rows(ANSWER))}), [A]),
        (text(*(f"{row[:3]}|{row[3:6]}|{row[6:]}" for row in rows(C, "", "*"))), [C]),
        (text("__/__/____", "Name: _________") + FORMS["boxed"](A, ".") + "12/03/2026", [A]),
        (text(f"#1 {A}", f"#2: {B}", f"#A3,{C}", f"#{A}"), [A, B, C]),
        (text(A.replace(".", " "), C.replace(".", " ")), [A, C]),
        (
            text(*(row.rstrip() for row in rows(A[:36] + "." * 9 + A[45:], "", " "))),
            [A[:36] + "." * 9 + A[45:]],
        ),
        (text(*labelled(ROW_1_TO_9, rows(A, ", ", "0"), ": ")), [A]),
        (f"'{A[:72]}' '{A[72:]}'", [A]),
        (text(f"('{A[:27]}'", f" '{A[27:54]}'  # band 2", f" '{A[54:]}')"), [A]),
        (f"example.org/play?{A}#top", [A]),
        (f"550e8400-1293-4144-8716-446655440000,2026-03-08T12:30:45.123456Z,{A}", [A]),
        (json.dumps([ints(A), ints(B)]), [A, B]),
        (json.dumps(ints(A)) + json.dumps({"board": ints(B)}), [A, B]),
        (json.dumps([A, B], indent=1), [A, B]),
        (json.dumps({A: "easy"}), [A]),
        (json.dumps(dict(zip("abcdefghi", ints(A)))), [A]),
        (text(json.dumps({"version": 1}), json.dumps({"puzzle": A})), [A]),
        (text("id,board", f'1,"{ints(A)}"', f'2,"{ints(B)}"'), [A, B]),
        (text("puzzles = [", f"  # '{A}',", f"  '{B}',  # Bob's (hard", "]"), [B]),
        (text("{", f"  #1 {A}", f"  Daily #2: {B}", "}"), [A, B]),
        (text(f"# {A}", B, f"// {A}"), [B]),
        (text("1.", A, "2.", B), [A, B]),
        (text("2026-03-08", "*" * 30, *rows(A)), [A]),
        (text("-" * 81, A, "-" * 9, *ruled(rows(B), "---|---|---"), "- " * 9), [A, B]),
        (text(*ruled(rows(A, "", "-"), "-" * 9)), [A]),
        (text("." * 81, "", *rows("." * 81, ",", "0")), ["." * 81] * 2),
        (text("Title,,,,,,,,", EMPTY_ROW, *rows(A, ",", ""), EMPTY_ROW), [A]),
        (text(*[*rows(A, ",", ""), EMPTY_ROW] * 9), [A] * 9),
        (text(*[EMPTY_ROW, *rows(A, ",", ""), EMPTY_ROW] * 90), [A] * 90),
        (text(*(row + "," for row in rows(ANSWER[:80] + ".", ","))), [ANSWER[:80] + "."]),
        (text(*(f'"{row}"' for row in rows(A, ",", "0"))), [A]),
        (text("A,B,C,D,E,F,G,H,I", *rows(B, ",", "")), [B]),
        (text("1,2,3,4,5,6,7,8,9", *rows(A, ",", "")), [A]),
        (text(*labelled("123456789", rows(B, ",", ""), ",")), [B]),
        (text(",".join(f"r{n // 9 + 1}c{n % 9 + 1}" for n in range(81)), ",".join(A)), [A]),
        (text("Answer", *rows(IN_ORDER)), [IN_ORDER]),
        (text(*(f"{row[:3]}|{row[3:6]}|{row[6:]}" for row in rows(A, "", " "))), [A]),
        (text("2026-03-08", *labelled("123456789", rows(A, " "), " ")), [A]),
        (text(*rows(A) * 110), [A] * 110),
        (text(*rows(A, ",", ""), *[EMPTY_ROW] * 1000), [A]),
        (text(*ruled(rows(A, ",", ""), EMPTY_ROW)), [A]),
        (text("Puzzle (easy),,,,,,,,", *rows(C, ",", "")), [C]),
        (text("Level (482915637)", *rows(A)), [A]),
        (text(*rows(A)[:3], "All of it:", *rows(A)), [A]),
        (text("1 2 3 4 5 6 7 8 9", *rows(B, " ", "-")), [B]),
        (text(*rows(A), "", "555 123 456"), [A]),
        (json.dumps({"id": "482915637", "puzzle": rows(A), "solution": rows(ANSWER)}), [A]),
    ],
    ids=lambda value: "",
)
def test_what_stands_beside_a_puzzle(content, expected):
    assert read(content) == expected


@pytest.mark.parametrize(
    "field",
    [
        "Friday [hard",
        'a "}" and a \\',
        "https://example.org/a#b",
        "2026-03-08T12:30:45.123456+00:00",
        "0123456789012345678901234567a901234567890123456789012345678901b3",
        "iVBORw0KGgo" + "A" * 300 + "0AAA3x9" * 40,
        123456789,
        0.8234567890123456,
        [3, 3],
        [],
        list(range(1, 10)),
        [3, 4, 3, 3, 4, 3, 3, 4, 3],
        list(range(100, 300, 7)),
        [[0, 2, 4], [0, 3, 6]] * 20,
        [{"r": 0, "c": 2, "v": 4, "t": 1}] * 9,
        [[cell == "." for cell in row] for row in rows(A)],
        [[[1, 2, 3, 5, 6, 8, 9]] * 9] * 9,
        {"seconds": 12.5, "hints": None, "tags": ["easy", "daily"]},
    ],
    ids=lambda value: "",
)
@pytest.mark.parametrize("write", [json.dumps, repr])
def test_other_fields_beside_a_board(field, write):
    assert read(write({"before": field, "board": ints(A), "after": field})) == [A]


def test_an_untitled_puzzle_is_named_by_its_line():
    document = json.dumps({"note": "[", "box": [3, 3], "a": ints(A), "b": [B]}, indent=1)
    names = [puzzle.name for puzzle in stream(text("Grid 01", *rows(A), "", *rows(A), A, document))]
    assert names == ["Grid 01", "file:12", "file:21", "file:29", "file:130"]


def test_a_field_of_a_document_is_no_title():
    document = json.dumps([{"board": ints(A), "rating": 7}] * 2, indent=1)
    assert [puzzle.name for puzzle in stream(document)] == ["file:4", "file:108"]


@pytest.mark.parametrize(
    "title",
    [
        'Class 5: "Monday"',
        "'Tis ½ done",
        "Family 👨\u200d👩\u200d👧",
        "数独　１２",
        "Puzzle #7",
        "Why so hard???",
        "-" * 30 + " Puzzle 1234 " + "-" * 30,
        "https://example.org/daily/2026-03-08",
        *["20260308", "08032026", "2026-3-8", "8/3/26", "1.12.2026", "2026-03-08 12:30"],
    ],
)
def test_a_title_is_kept_as_typed(title):
    for form in "grid", "pandas", "json":
        assert list(stream(text(title) + FORMS[form](A, "."))) == [(title, A)], form


@pytest.mark.parametrize(
    ("row", "title"),
    [
        ("Sudoku 12;;;;;;;;", "Sudoku 12"),
        ("7;;;;;;;;", "7"),
        ('"Class 5: ""Monday""";;;;;;;;', 'Class 5: "Monday"'),
    ],
)
def test_a_title_loses_what_a_spreadsheet_added(row, title):
    assert list(stream(text(row, *rows(A, ";", "")))) == [(title, A)]


@pytest.mark.parametrize("title", ["Puzzle 1", "name: solved by rules in 1 ms"])
def test_printed_grids_read_back_under_their_titles(title):
    first, second = (boxed([f"{cell} " for cell in puzzle]) for puzzle in (B, ANSWER))
    content = text(title, *first, "", "Puzzle 2", *second)
    assert list(stream(content)) == [(title, B), ("Puzzle 2", ANSWER)]


def test_a_typed_puzzle():
    forms = [form(A, "-") for form in FORMS.values()]
    for argument in A, ANSWER, A[:20], A.replace(".", "o"), *forms:
        assert is_typed_puzzle(argument), argument


@pytest.mark.parametrize(
    "argument",
    ["", "top95", "leetcode-exampel", "../../2026-03-08.txt", "*.txt", "https://example.org/1.txt"],
)
def test_a_mistyped_name_is_no_puzzle(argument):
    assert not is_typed_puzzle(argument)
