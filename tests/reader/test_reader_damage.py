"""Text that could be a puzzle, or part of one, is read or refused with its line."""

import json
from random import Random

import pytest
from reader_forms import ANSWER, FORMS, A, B, ints, labelled, read, rows, stream, text

from sudoku_kata import InputError
from sudoku_kata.catalog import CASES

SCRAPS = [
    *"019.x*|,;\t\n \"'[]{}()#-aé５\x1b\\",
    "null",
    "\n\n",
    A,
    A[:9] + "\n",
    "1,,,,,,,,2\n" * 4,
]
MARKS = [*".0-?–—oO#+~=@□■/: e", "..", "[]", "-1"]
NAMES = ["", "easy", "Daily #2", "No. 7", "a//b", "Bob's", "2026-03-08", "x", "[hard", "数独"]
LAYOUTS = [
    lambda name, cells: f"{name} {''.join(cells)}",
    lambda name, cells: f"{''.join(cells)} {name}",
    lambda name, cells: f"{name}{''.join(cells)}",
    lambda name, cells: f"{name}: {' '.join(cells)}",
    lambda name, cells: f"{name},{''.join(cells)},{ANSWER}",
    lambda name, cells: json.dumps({name: "".join(cells), "other": B}),
    lambda name, cells: json.dumps({name: cells, "other": B}),
    lambda name, cells: repr({name: [cells[n : n + 9] for n in range(0, 81, 9)], "other": B}),
    lambda name, cells: text(name, *("".join(cells[n : n + 9]) for n in range(0, 81, 9))),
    lambda name, cells: text(name, *(",".join(cells[n : n + 9]) for n in range(0, 81, 9))),
]


@pytest.mark.parametrize("layout", range(len(LAYOUTS)))
def test_no_puzzle_is_lost_in_silence(layout):
    random = Random(layout)
    for mark in MARKS * 6:
        puzzle = random.choice([A, CASES["seventeen-clues"].puzzle, CASES["inkala-2012"].puzzle])
        middle = LAYOUTS[layout](random.choice(NAMES), [mark if c == "." else c for c in puzzle])
        if middle.lstrip().startswith(("#", "//")):
            continue
        before, after = (random.choice(list(FORMS.values()))(B, ".") for _ in range(2))
        try:
            assert puzzle in read(before + text(middle) + after), middle
        except InputError as error:
            assert str(error).startswith("file, line ")


def test_any_text_gives_puzzles_or_the_readers_error():
    random = Random(0)
    for _ in range(400):
        scraps = "".join(random.choices(SCRAPS, k=random.randint(5, 40)))
        try:
            puzzles = read(random.choice([scraps, scraps, scraps, random.randbytes(40)]))
            assert all(len(cells) == 81 and set(cells) <= set(".123456789") for cells in puzzles)
        except InputError as error:
            assert str(error).startswith("file") and str(error).isprintable()


@pytest.mark.parametrize(
    "form", ["line", "grid", "banded", "boxed", "csv", "pandas", "json", "printed rows", "c"]
)
def test_damage_is_never_skipped_padded_or_joined(form):
    random, whole = Random(form), FORMS[form](B, ".")
    for _ in range(120):
        lines = FORMS[form](A, ".").splitlines()
        first = form in ("pandas", "c")  # the line above their rows has digits too
        number = random.choice([n for n in range(first, len(lines)) if {*lines[n]} & {*ANSWER}])
        line = lines[number]
        at = random.choice([n for n, character in enumerate(line) if character in ANSWER])
        damaged = [line[:at] + new + line[at + 1 :] for new in ("q", "%", "10", "easy")]
        # Two cuts leave no sign: one that leaves nine fields, and one before a second cell.
        if not (form in ("csv", "pandas") and at == len(line) - 1 or form == "json" and at < 9):
            damaged.append(line[: max(at, 1)])
        if len(lines) > 1:
            damaged += [None, f"{line}\n{line}"]
        lines[number] = random.choice(damaged)
        gap, found = random.choice(["", "\n", "Next\n"]), []
        content = whole + gap + text(*filter(None, lines)) + gap + whole
        with pytest.raises(InputError, match="line"):
            found.extend(stream(content))
        assert [puzzle.cells for puzzle in found] in ([], [B]), content


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (text(*rows(A)[:8], "", *rows(B), rows(B)[1]), "line 1: the grid .* has 8 rows"),
        (text(*rows(A)[:6], "", *rows(B), "", *rows(A)[:3]), "line 1: the grid .* has 6 rows"),
        (text(*rows(A), rows(A)[0]), "line 1: the grid .* has 10 rows"),
        (
            text(*rows(A, ",", "")[:2], ",,#N/A,,,,,6,"),
            "line 1: .* 2 rows, not 9; line 3 is no row",
        ),
        (text(*rows(A, ",", "")[:2], ",,n/a,,,,,6,"), "line 1: .* 2 rows, not 9; line 3 is no row"),
        (
            text(*rows(B, ",", ""), *rows(A, ",", ""), "5,3,,,,,,,"),
            "line 2: cannot tell empty rows",
        ),
        (json.dumps([B, float(A.replace(".", "0"))]), "line 1: 5.30070000600195e.80 looks like"),
        (text("-" * 9, *rows(A, "", "-")[1:], "53--7----"), "line 1: the grid .* has 10 rows"),
        (text(B, f"123456,{A[:75]}"), "line 2"),
        (text(A, *(f"row: {row}" for row in rows(B, "", "-"))), "line 5: .* look like rows"),
        (text(A, "53"), "line 2: '53' is too short"),
        (text(A, "1004", "2010", "3300", "2003", B), "line 2"),
        (text(A, *(f"row: {row}" for row in rows(A))), "line 5: .* look like rows"),
        (text(A, "easy " + " ".join(B)), "line 2: cell 1 is 'easy'"),
        (text(A, "Puzzle #7: " + A[:15]), "line 2: cells are mixed with other text"),
        (text(A, json.dumps({"puzzle": A[:15]})), "line 2: cells are mixed with other text"),
        (text(B, A.replace(".", "o")), "line 2: cell 3 is 'o'"),
        (text(B, *rows(A, "", "o")), "line 2: cell 3 is 'o'"),
        (text(B, f"5.3007E+80,{ANSWER}"), "line 2: 5.3007E.80 looks like .* spreadsheet rounded"),
        (text(B, "easy;8,06E+78"), "line 2: 8,06E.78 looks like .* spreadsheet rounded"),
        (json.dumps([B, 8.06e78]), "line 1: 8.06e.78 looks like .* spreadsheet rounded"),
        (text(*["1,2,3679,34689,34689,5,34789,469,3469"] * 9), "line 1: .* pencil marks"),
        (text(*["| 1 2 3679 | 34 389 5 | 7 46 9 |"] * 9), "line 1: .* pencil marks"),
        (
            text(B, json.dumps([["1", "2", "3679", "34", "389", "5", "7", "46", "9"]] * 9)),
            "line 2: .* pencil marks",
        ),
        (text(B, json.dumps([[[1, 2], [3], [4, 5, 6]] * 3] * 9)), "line 2: .*pencil marks"),
        (text(B, json.dumps([[1, 0, 0, 4], [0, 0, 1, 0]] * 2)), "line 2"),
        (text(*rows(B, ",", ""), "easy,,,1,9,5,,,"), "line 10: cell 1 is 'easy'"),
        (text("5 3 . . easy . . . .", *rows(A, " ")[1:]), "line 1: cell 5 is 'easy'"),
        (text(*rows(B, ",", ""), "5,3,,,7,,,,", "6"), "line 11: '6' is too short"),
        (text(*rows(A, ",", "0")[:8], "0,0,0,0,8,0,0,7,"), "line 9: 8 cells"),
        (text(*rows(A, ",", "0")[:8], "6.0,0.0,0.0,"), "line 9: 3 cells"),
        (text(*rows(A, "|", " ")[:8], "| 6 |   |   |"), "line 9: this row has fewer bars"),
        (text(*rows(A)[:8], "| 5 3   |   "), "line 9"),
        (text(*labelled("123456798", rows(A, " "), " ")), "line 1: 10 cells"),
        (text('[["5","3",', json.dumps(ints(B))), "line 1: a bracket opens here"),
        (text("," * 8, *rows(B, ",", ""), "," * 8), "line 1: cannot tell empty rows"),
        (json.dumps([ints(A)[:8], [*ints(B), [0] * 9]]), "line 1: the grid .* has 8 rows"),
        (json.dumps([ints(A), [*ints(B)[:8], [0] * 8]], indent=0), "line 192: 8 cells"),
        (json.dumps([A, rows(B)[:8]]), "line 1: the grid .* has 8 rows"),
        (json.dumps([A, [*rows(B)[:8], "1234"]]), "line 1"),
        (json.dumps(ints(A))[:-1], "line 1: a bracket opens here and is never closed"),
        (b"PK\3\4\x14\0\6\0\x08" + bytes(range(256)), "line 1: this is a binary file"),
    ],
    ids=lambda value: "",
)
def test_refusals(content, message):
    with pytest.raises(InputError, match=message):
        read(content)
