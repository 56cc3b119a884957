"""The reader: real files, any puzzle in any form, and damage."""

import json
import tracemalloc
from io import BufferedReader, BytesIO
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sudoku_kata.variants.bitboard import solutions

from sudoku_kata import InputError
from sudoku_kata.boards import to_board
from sudoku_kata.catalog import CASES
from sudoku_kata.display.grids import boxed as our_grid
from sudoku_kata.reader import read_puzzles
from sudoku_kata.reader.decode import MAX_LINE

SAMPLES = Path(__file__).parent / "formats"
A, ANSWER = CASES["leetcode-example"].puzzle, CASES["leetcode-example"].answer
B = CASES["leetcode-slow"].puzzle  # its first, sixth and last rows are blank


def stream(data):
    data = data.encode() if isinstance(data, str) else data
    return read_puzzles(BufferedReader(BytesIO(data), 8192), "file", "file")


def read(data):
    return [puzzle.cells for puzzle in stream(data)]


def rows(puzzle, separator="", blank="."):
    return [separator.join(blank if c == "." else c for c in row) for row in to_board(puzzle)]


def text(*lines):
    return "".join(line + "\n" for line in lines)


def ints(puzzle):
    return [list(map(int, row)) for row in rows(puzzle, "", "0")]


def boxed(puzzle, blank, bar="|", rule="+-------+-------+-------+"):
    lines = [
        f"{bar} {row[:5]} {bar} {row[6:11]} {bar} {row[12:]} {bar}"
        for row in rows(puzzle, " ", blank)
    ]
    return text(rule, *lines[:3], rule, *lines[3:6], rule, *lines[6:], rule)


def banded(puzzle, blank):
    lines = rows(puzzle, " ", blank)
    return text(*lines[:3], "", *lines[3:6], "", *lines[6:])


FORMS = {
    "line": lambda p, blank: text(p.replace(".", blank)),
    "rated line": lambda p, blank: text(f"Puzzle #7: {p.replace('.', blank)} ED=2.3/1.2 (easy)"),
    "line of commas": lambda p, blank: text(",".join(p.replace(".", blank))),
    "line of rows": lambda p, blank: text("/".join(rows(p, "", blank))),
    "grid": lambda p, blank: text(*rows(p, "", blank)),
    "double spaced": lambda p, blank: text(*(row + "\n" for row in rows(p, " ", blank))),
    "banded": banded,
    "boxed": boxed,
    "box drawing": lambda p, blank: boxed(p, blank, "│", "├───────┼───────┼───────┤"),
    "boxed, spaces": lambda p, blank: boxed(p, " "),
    "our own grid": lambda p, blank: text(*our_grid([cell + " " for cell in p])),
    "markdown": lambda p, blank: text("|-" * 9 + "|", *(f"| {r} |" for r in rows(p, " | ", " "))),
    "csv": lambda p, blank: text(*rows(p, ",", "")),
    "csv, quoted": lambda p, blank: text(*(f'"{row}"' for row in rows(p, '","', ""))),
    "csv, floats": lambda p, blank: text(*(",".join(f"{n}.0" for n in row) for row in ints(p))),
    "csv, margin": lambda p, blank: text(*(f";{row}" for row in rows(p, ";", blank))),
    "tsv": lambda p, blank: text(*rows(p, "\t", "")),
    "json": lambda p, blank: text(json.dumps(to_board(p.replace(".", blank)))),
    "json, indented": lambda p, blank: text(json.dumps({"id": 1, "board": ints(p)}, indent=2)),
    "json, null": lambda p, blank: text(json.dumps([[n or None for n in r] for r in ints(p)])),
    "json, flat": lambda p, blank: text(json.dumps(sum(ints(p), []), indent=1)),
    "json, strings": lambda p, blank: text(json.dumps(rows(p, "", blank))),
    "json, object": lambda p, blank: text(json.dumps({"name": "a", "puzzle": p}, indent=1)),
    "printed rows": lambda p, blank: text(*map(str, ints(p))),
    "numpy": lambda p, blank: text("[[" + "]\n [".join(rows(p, " ", "0")) + "]]"),
    "tuples": lambda p, blank: text(f"board = {tuple(map(tuple, ints(p)))}"),
    "c": lambda p, blank: text(
        "int g[9][9] = {", *(f"{{{r}}}, // row" for r in rows(p, ",", "0")), "};"
    ),
}
SCRAPS = [*'019.x*|,;\t\n "[]{}()#-aé５\x1b', "null", "\n\n", A, A[:9] + "\n", "1,,,,,,,,2\n" * 4]
TITLES = ["", "Grid 01\n", "# saved 2026-03-08\n", "Énigme n° 3 (2.5 stars)\n\n", "[Puzzle]\n"]


@pytest.mark.parametrize("path", sorted((SAMPLES / "good").iterdir()), ids=lambda path: path.name)
def test_a_good_sample(path):
    expected = (SAMPLES / "solutions.txt").read_text().split()[: int(path.name[0])]
    assert [next(solutions(to_board(p))) for p in read(path.read_bytes())] == [
        *map(to_board, expected)
    ]


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("eight-rows.txt", ", line 1: the grid that starts here has 8 rows, not 9"),
        ("empty.txt", ": no puzzle found; it takes 81 cells, or 9 rows of 9"),
        ("four-by-four.txt", ", line 1: 4 cells in '1..4', but a row has 9"),
        ("letter-in-cell.txt", ", line 3: cell 1 is 'q', not a digit 1-9 or a blank"),
        ("line-of-80.txt", ", line 1: 80 cells, but a puzzle has 81"),
        ("line-of-82.txt", ", line 1: 82 cells, but a puzzle has 81"),
        ("ragged.json", ", line 1: 8 cells in '........', but a row has 9"),
        ("row-of-ten.txt", ", line 5: 10 cells in '4.5...6.8.', but a row has 9"),
        ("second-line-short.txt", ", line 2: 79 cells, but a puzzle has 81"),
        ("ten-in-cell.csv", ", line 9: cell 1 is '10', not a digit 1-9 or a blank"),
    ],
)
def test_a_bad_sample(name, message):
    with pytest.raises(InputError) as error:
        read((SAMPLES / "bad" / name).read_bytes())
    assert str(error.value) == "file" + message


@pytest.mark.parametrize("form", FORMS)
@settings(max_examples=12)
@given(
    puzzles=st.lists(
        st.sampled_from([case.puzzle for case in CASES.values()] + [B] * 9), min_size=1, max_size=3
    ),
    blank=st.sampled_from(".0Xx_*"),
    title=st.sampled_from(TITLES),
    newline=st.sampled_from(["\n", "\r\n", "\r"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"]),
)
def test_any_puzzle_in_any_form_reads_back(form, puzzles, blank, title, newline, encoding):
    content = "".join(title + FORMS[form](puzzle, blank) for puzzle in puzzles)
    assert read(content.replace("\n", newline).encode(encoding)) == puzzles


@settings(max_examples=150)
@given(st.binary() | st.lists(st.sampled_from(SCRAPS), min_size=5).map("".join))
def test_any_text_gives_puzzles_or_the_readers_error(data):
    try:
        assert all(len(cells) == 81 and set(cells) <= set(".123456789") for cells in read(data))
    except InputError as error:
        assert str(error).startswith("file") and str(error).isprintable()


@pytest.mark.parametrize("form", ["line", "grid", "banded", "boxed", "csv", "json", "printed rows"])
@settings(max_examples=25)
@given(st.data())
def test_damage_is_never_skipped_padded_or_joined(form, data):
    lines = FORMS[form](A, ".").splitlines()
    number = data.draw(st.sampled_from([n for n, line in enumerate(lines) if {*line} & {*ANSWER}]))
    line = lines[number]
    at = data.draw(st.sampled_from([n for n, character in enumerate(line) if character in ANSWER]))
    damaged = [line[:at] + new + line[at + 1 :] for new in ("q", "?", "10", "easy")]
    # Two cuts cannot be seen at once: one that leaves nine fields, and one before a second cell.
    if not (form == "csv" and at == len(line) - 1) and not (form == "json" and at < 9):
        damaged.append(line[: max(at, 1)])
    if len(lines) > 1:
        damaged += [None, f"{line}\n{line}"]
    lines[number] = data.draw(st.sampled_from(damaged))
    gap, whole = data.draw(st.sampled_from(["", "\n", "Next\n"])), FORMS[form](B, ".")
    found = []
    with pytest.raises(InputError, match="line"):
        found.extend(stream(whole + gap + text(*filter(None, lines)) + gap + whole))
    assert [puzzle.cells for puzzle in found] in ([], [B])


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (f"{A},{ANSWER}", [A]),
        (f"{ANSWER},{A}", [A]),
        (f"{A} {B}", [A, B]),
        (f"{B} {ANSWER}", [B, ANSWER]),
        (text(A, ANSWER), [A, ANSWER]),
        (json.dumps({"board": ints(A), "solution": ints(ANSWER)}), [A]),
        (json.dumps([ints(A), ints(B)]), [A, B]),
        (json.dumps([A, B], indent=1), [A, B]),
        (text(f"# {A}", B), [B]),
        (text("1.", A, "2.", B), [A, B]),
        (text("2026-03-08", "*" * 30, *rows(A)), [A]),
        (text("Title,,,,,,,,", "," * 8, *rows(A, ",", ""), "," * 8), [A]),
        (text(*[*rows(A, ",", ""), "," * 8] * 9), [A] * 9),
        (text("A,B,C,D,E,F,G,H,I", *rows(B, ",", "")), [B]),
        (text(*rows(A) * 250), [A] * 250),
        (("Énigme\n" + text(*rows(A, "", "·"))).encode("cp1252"), [A]),
        (("数独パズルー\n" + A).encode("shift_jis"), [A]),
        (("Судоку 12\n" + text(*rows(A))).encode("cp1251"), [A]),
    ],
    ids=lambda value: "",
)
def test_what_stands_beside_a_puzzle(content, expected):
    assert read(content) == expected


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (text(*rows(A)[:8], "", *rows(B), rows(B)[1]), "line 1: the grid .* has 8 rows"),
        (text(*rows(A)[:6], "", *rows(B), "", *rows(A)[:3]), "line 1: the grid .* has 6 rows"),
        (text(*rows(A), rows(A)[0]), "line 1: the grid .* has 10 rows"),
        (text(A, "53"), "line 2: '53' is too short"),
        (text(A, "1004", "2010", "3300", "2003", B), "line 2"),
        (text(A, *(f"row: {row}" for row in rows(A))), "line 2: these lines look like rows"),
        (text(A, "easy " + " ".join(B)), "line 2: cells are mixed with other text"),
        (text(A, "Puzzle #7: " + A[:15]), "line 2: cells are mixed with other text"),
        (text(A, json.dumps({"puzzle": A[:15]})), "line 2: cells are mixed with other text"),
        (text(*rows(B, ",", ""), "easy,,,1,9,5,,,"), "line 10: cell 1 is 'easy'"),
        (text("5 3 . . easy . . . .", *rows(A, " ")[1:]), "line 1: cell 5 is 'easy'"),
        (text(*rows(B, ",", ""), "5,3,,,7,,,,", "6"), "line 11: '6' is not row 2"),
        (text(*rows(A, ",", "0")[:8], "0,0,0,0,8,0,0,7,"), "line 9: 8 cells"),
        (text(*rows(A, ",", "0")[:8], "6.0,0.0,0.0,"), "line 9: 3 fields"),
        (text(*rows(A, "|", " ")[:8], "| 6 |   |   |"), "line 9: 3 fields"),
        (text(*rows(A)[:8], "| 5 3   |   "), "line 9"),
        (text('[["5","3",', json.dumps(ints(B))), "line 1: a bracket opens here"),
        (text("," * 8, *rows(B, ",", ""), "," * 8), "line 1: cannot tell empty rows"),
        (json.dumps([ints(A)[:8], [*ints(B), [0] * 9]]), "line 1: the grid .* has 8 rows"),
        (json.dumps(ints(A))[:-1], "line 1: a bracket opens here and is never closed"),
        ("[" * 100_000, "line 1: brackets are nested more than 20 deep"),
        ("1" * (MAX_LINE + 1), "line 1: the line is longer than 2,000,000 characters"),
        (b"PK\3\4\x14\0\6\0\x08" + bytes(range(256)), "line 1: this is a binary file"),
    ],
    ids=lambda value: "",
)
def test_refusals(content, message):
    with pytest.raises(InputError, match=message):
        read(content)


def test_names():
    names = [puzzle.name for puzzle in stream(text("Grid 01", *rows(A), "", *rows(A), A))]
    assert names == ["Grid 01", "file:12", "file:21"]


@pytest.mark.parametrize("form", ["line", "grid"])
def test_memory_does_not_grow_with_the_file(form):
    def peak(count):
        puzzles = stream(FORMS[form](A, ".") * count)
        tracemalloc.start()
        assert sum(1 for _ in puzzles) == count
        size = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return size

    assert peak(1200) < peak(120) + 30_000  # bytes: a thousand puzzles kept would be 200,000
