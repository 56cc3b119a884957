"""Text that could be a puzzle, or part of one, is read, refused or noted, with its line."""

import json
import re
from random import Random

import pytest
from reader_forms import (
    ANSWER,
    EMPTY_ROW,
    FORMS,
    A,
    B,
    C,
    ints,
    labelled,
    outcome,
    read,
    rows,
    text,
)
from sudoku_kata.cases import CASES
from sudoku_kata.cases.harness import InputError

SCRAPS = [
    *"019.x*|,;\t\n \"'[]{}()#-aé５\x1b\\",
    "null",
    "\n\n",
    A,
    A[:9] + "\n",
    "1,,,,,,,,2\n" * 4,
]
MARKS = [*".0-?–—oO#+~=@□■/: e", "..", "[]", "-1"]
BARRED = [f"{row[:3]}|{row[3:6]}|{row[6:]}" for row in rows(A, "", " ")]
MARKED = "\a"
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
    for mark in MARKS:
        puzzle = random.choice([A, CASES["seventeen-clues"].puzzle])
        middle = LAYOUTS[layout](random.choice(NAMES), [mark if c == "." else c for c in puzzle])
        before, after = (random.choice(list(FORMS.values()))(C, ".") for _ in range(2))
        puzzles, messages = outcome(before + text(middle) + after)
        assert puzzle in puzzles or messages[0].startswith("file, line"), middle
        assert {*puzzles} <= {puzzle, B, C, ANSWER}, middle


def test_any_text_gives_puzzles_or_the_readers_error():
    random = Random(0)
    for _ in range(120):
        scraps = "".join(random.choices(SCRAPS, k=random.randint(5, 40)))
        try:
            puzzles = read(random.choice([scraps, scraps, scraps, random.randbytes(40)]))
            assert all(len(cells) == 81 and set(cells) <= set(".123456789") for cells in puzzles)
        except InputError as error:
            assert str(error).startswith("file") and str(error).isprintable()


def damaged(lines, random):
    """One line that has a clue is changed, cut short, lost or doubled."""
    number = random.choice([n for n, line in enumerate(lines) if MARKED in line])
    line = lines[number]
    at = random.choice([n for n, character in enumerate(line) if character == MARKED])
    line = line.replace(MARKED, "7")
    changes = [line[:at] + new + line[at + 1 :] for new in ("q", "%", "10", "easy")]
    # Two cuts leave no sign: an emptied last field, and a puzzle that ends in its first row.
    if line[at + 1 :].strip(" ,;\t") and (len(lines) > 1 or MARKED in lines[0][:at]):
        changes.append(line[:at])
    if len(lines) > 1:
        changes += ["", f"{line}\n{line}"]
    return [*lines[:number], *random.choice(changes).splitlines(), *lines[number + 1 :]]


# In the first, a cut row looks like blanks. In the second, a lost line takes the whole puzzle.
@pytest.mark.parametrize("form", sorted({*FORMS} - {"boxed, no border", "json, object"}))
def test_damage_never_gives_a_shifted_grid_or_silence(form):
    random, whole = Random(form), FORMS[form](C, ".")
    for _ in range(4):
        lines = damaged(with_marks(FORMS[form]), random)
        gap = random.choice(["", "\n", "Next\n"])
        content = whole + gap + text(*lines).replace(MARKED, "7") + gap + whole
        puzzles, messages = outcome(content)
        assert {*puzzles} <= {A, C}, content
        assert A in puzzles or "line" in messages[0], content


def with_marks(form):
    """The lines of A, in which the sevens that are clues stand out from labels and the like."""
    pairs = zip(form(A, "."), form(A.replace("7", "8"), "."))
    return "".join(usual if usual == other else MARKED for usual, other in pairs).splitlines()


@pytest.mark.parametrize("lost", [3, 440, 890, 1070])
def test_a_row_lost_from_a_long_block_shifts_no_grid(lost):
    lines = (rows(A) + rows(B)) * 60
    del lines[lost]
    puzzles, (message,) = outcome(text(*lines))
    assert {*puzzles} <= {A, B} and re.search("do not make whole grids|a row is missing", message)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (
            text(*rows(A)[:8], "", *rows(B), rows(B)[1]),
            "line 11: the clues clash: .* a row is missing",
        ),
        (text(*rows(A)[:6], "", *rows(B), "", *rows(A)[:3]), "line 1: the 15 rows"),
        (text("Title", "-" * 9, *rows(A, "", "-")[1:]), "line 2: .* nine blanks, or spacing"),
        (text("-" * 9, *rows(A)[1:]), "line 1: '-' may be a blank or a slip"),
        (text(*rows(A, ",", "")[1:], EMPTY_ROW, *rows(C, ",", "")), "line 9: .* or spacing"),
        (text("|  " * 9 + "|", "|---" * 9 + "|", *rows(A, "|", " ")[1:]), "line 1: .* or spacing"),
        (text(*rows(A), rows(A)[0]), "line 1: the 10 rows"),
        (text(*rows(A, ",", "")[:2], ",,#DIV/0!,,,,,6,"), "line 3, '#DIV/0!' is not a digit"),
        (text(*rows(B, ",", ""), *rows(A, ",", ""), "5,3,,,,,,,"), "line 2: .* missing or extra"),
        (text("," * 8, *rows(B, ",", ""), "," * 8), "line 1: .* write 0 for"),
        (text(*(f",{row[:15]},," for row in rows(A, ","))), "line 1: an empty column .* spacing"),
        (text(*rows(A, ",", "")[:4], "4,,,8,,3,,1", *rows(A, ",", "")[5:]), "line 5: 8 cells"),
        (text("0,1,2,3,4,5,6,7,8", *rows(A, ",", "0")[1:]), "line 1: .* clues, or labels"),
        (text("1 2 3 4 5 6 7 8 9", "=" * 17, *rows(A, " ")[1:]), "line 1: .* clues, or labels"),
        (text(A.replace(".", "0").replace("0", "O", 1)), "line 1: 'O' is not a digit"),
        (text(f"Mine is {A.replace('.', '0')[:80]}."), "line 1: 80 cells"),
        (text(B, f"123456,{A[:75]}"), "line 2: 75 cells"),
        (text(B, f"easy {A[:20]}.{A[20:80]}."), "line 2: 82 cells"),
        (text(B, f"5.3007E+80,{ANSWER}"), "line 2: 5.3007E.80 looks like .* spreadsheet rounded"),
        (text(B, "easy;8,06E+78"), "line 2: 8,06E.78 looks like .* spreadsheet rounded"),
        (json.dumps([B, 8.06e78]), "line 1: 8.06e.78 looks like .* spreadsheet rounded"),
        (text(*["1,2,3679,34689,34689,5,34789,469,3469"] * 9), "line 1, '3679' is not a digit"),
        (text(*["| 1 2 3679 | 34 389 5 | 7 46 9 |"] * 9), "line 1, '3679' is not a digit"),
        (text("5 3 . . easy . . . .", *rows(A, " ")[1:]), "line 1: 'easy' is not a digit"),
        (text(*rows(A, ",", "0")[:8], "0,0,0,0,8,0,0,7,"), "line 9: an empty field may be"),
        (text(*rows(A, "|", " ")[:8], "| 6 |   |   |"), "line 9: 1 cell, but a row has 9"),
        (
            text(*(f"|{row}|" for row in rows(A, "|", " ")[:8]), "| 6 |" + "   |" * 6),
            "line 9: this row is not set out like",
        ),
        (text(*labelled("123456798", rows(A, " "), " ")), "line 1: the 10 columns"),
        (json.dumps([ints(A)[:8], [*ints(B), [0] * 9]]), "line 1: the 8 rows"),
        (json.dumps([ints(A), [*ints(B)[:8], [0] * 8]], indent=0), "line 192: 8 cells"),
        (json.dumps([A, rows(B)[:8]]), "line 1: 72 cells"),
        (text(*(f"{a} {b}" for a, b in zip(ints(A), ints(B)))), "line 1: the clues clash"),
        (text("Page 1", "", "", *rows(A, "", "o"), "", "", "2"), "on line 4, 'o' is not a digit"),
        (text("753 | 7 |   ", *BARRED[1:]), "line 1: 4 cells"),
        (text(*rows(A, " & ", "")[:8], "& & & & 8 & & & #N/A & 9"), "line 9: '#N/A' is not"),
        (text(*rows(B, ",", "")[:5], *rows(B, ",", "")[4:8], EMPTY_ROW), "line 1: an empty row"),
        (text(",".join(A) + ","), "line 1: 82 cells"),
        (b"PK\3\4\x14\0\6\0\x08" + bytes(range(256)), "line 1: this is not text in UTF-8"),
    ],
    ids=lambda value: "",
)
def test_refusals(content, message):
    with pytest.raises(InputError, match=message):
        read(content)


@pytest.mark.parametrize(
    ("skipped", "place"),
    [
        (text(*rows(A, "", "o")), "lines 2-10"),
        (text(*rows(A)[:3]), "lines 2-4"),
        (text("Puzzle #7: " + A[:15]), "line 2"),
        (text(f"# {A}"), "line 2"),
        (text(A + ANSWER), "line 2"),
        (text(*["| 1 2 3679 | 34 389 5 | 7 46 9 |"] * 9), "lines 2-10"),
        (text(f"[5, 3,  # {A}", " 0, 0]"), "line 2"),
        (text("[5, 3,", f" # {A}", " 0, 0]"), "lines 2-3"),
        (text("[5, 3,", f" 0, 0]  # {A}"), "lines 2-3"),
        (text(*(f'"{row}"' for row in rows(A, ",", ""))), "lines 2-10"),
        (text(",".join(A + ANSWER)), "line 2"),
    ],
    ids=lambda value: "",
)
def test_what_may_hide_a_puzzle_gets_a_note(skipped, place):
    note = f"file, {place}: skipped, though this could be a puzzle or part of one"
    assert outcome(text(B) + skipped + text(B)) == ([B, B], [note])


@pytest.mark.parametrize(
    "skipped", ["12", "7.2", "(1)", "12/100", "555-123-4567", "2026-03-08 12:30", "*" * 81]
)
def test_a_few_digits_get_no_note(skipped):
    assert outcome(text(*rows(A), skipped, B, skipped, *rows(A))) == ([A, B, A], [])
