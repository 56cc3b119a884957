"""The forms in which people write puzzles, and ways to read them back."""

import json
from io import BufferedReader, BytesIO
from textwrap import fill

from sudoku_kata.cases import CASES, to_board
from sudoku_kata.cases.harness import InputError

from sudoku_kata.reader import read_puzzles

A, ANSWER = CASES["leetcode-example"].puzzle, CASES["leetcode-example"].answer
B, B_ANSWER = CASES["leetcode-slow"].puzzle, CASES["leetcode-slow"].answer  # rows 1, 6, 9 are blank
C, C_ANSWER = CASES["inkala-2012"].puzzle, CASES["inkala-2012"].answer
EMPTY_ROW = "," * 8


def stream(data, *note):
    data = data.encode() if isinstance(data, str) else data
    return read_puzzles(BufferedReader(BytesIO(data)), "file", "file", *note)


def outcome(data):
    """The puzzles that were read, and the notes or the refusal."""
    puzzles, messages = [], []
    try:
        puzzles.extend(puzzle.cells for puzzle in stream(data, messages.append))
    except InputError as error:
        messages.append(str(error))
    return puzzles, messages


def read(data):
    return [puzzle.cells for puzzle in stream(data)]


def read_and_count(data):
    """The puzzles, and the number of answers that were skipped."""
    puzzles, found = stream(data), []
    while True:
        try:
            found.append(next(puzzles).cells)
        except StopIteration as end:
            return found, end.value


def rows(puzzle, separator="", blank="."):
    return [separator.join(blank if c == "." else c for c in row) for row in to_board(puzzle)]


def text(*lines):
    return "".join(line + "\n" for line in lines)


def ints(puzzle, blank=0):
    return [[blank if cell == "." else int(cell) for cell in row] for row in to_board(puzzle)]


def boxes(puzzle, blank, bar="|"):
    return [f"{row[:5]} {bar} {row[6:11]} {bar} {row[12:]}" for row in rows(puzzle, " ", blank)]


def ruled(lines, rule):
    return [*lines[:3], rule, *lines[3:6], rule, *lines[6:]]


def boxed(puzzle, blank, bar="|", rule="+-------+-------+-------+"):
    lines = [f"{bar} {row} {bar}" for row in boxes(puzzle, blank, bar)]
    return text(rule, *ruled(lines, rule), rule)


def labelled(labels, lines, separator):
    return [f"{label}{separator}{line}" for label, line in zip(labels, lines)]


def literal(opening, row_form, closing, cell_form="{}"):
    def form(puzzle, blank):
        cells = [", ".join(map(cell_form.format, row)) for row in ints(puzzle)]
        return text(opening, *(row_form.replace("@", row) for row in cells), closing)

    return form


R1_TO_R9 = [f"r{n}" for n in range(1, 10)]
ROW_1_TO_9 = [f"Row {n}" for n in range(1, 10)]
FORMS = {
    "line": lambda p, blank: text(p.replace(".", blank)),
    "rated line": lambda p, blank: text(f"Puzzle #7: {p.replace('.', blank)} ED=2.3/1.2 (easy)"),
    "link": lambda p, blank: text(f"https://example.org/?s={p.replace('.', blank)}&d=3"),
    "line of commas": lambda p, blank: text(",".join(p.replace(".", blank))),
    "line of rows": lambda p, blank: text("/".join(rows(p, "", blank))),
    "grid": lambda p, blank: text(*rows(p, "", blank)),
    "double spaced": lambda p, blank: text(*(row + "\n" for row in rows(p, " ", blank))),
    "banded": lambda p, blank: text(*ruled(rows(p, " ", blank), "")),
    "boxed": boxed,
    "box drawing": lambda p, blank: boxed(p, blank, "│", "├───────┼───────┼───────┤"),
    "boxed, spaces": lambda p, blank: boxed(p, " "),
    "boxed, no border": lambda p, blank: text(*ruled(boxes(p, " "), "------+-------+------")),
    "boxes in brackets": lambda p, blank: text(
        *("[" + row.replace(" | ", "] [") + "]" for row in boxes(p, blank))
    ),
    "grid, lettered": lambda p, blank: text(*labelled("ABCDEFGHI", rows(p, " ", blank), ") ")),
    "our own grid": lambda p, blank: text(
        "file:1: solved", *ruled([" " + row for row in boxes(p, ".")], "-------+-------+-------")
    ),
    "boxed, r1 and c1": lambda p, blank: text(
        "    c1 c2 c3   c4 c5 c6   c7 c8 c9",
        *ruled(labelled(R1_TO_R9, boxes(p, blank), "  "), "   -------+-------+-------"),
    ),
    "boxed, numbered": lambda p, blank: text(
        "    1 2 3   4 5 6   7 8 9",
        *ruled(labelled("123456789", boxes(p, blank), " | "), "  +-------+-------+------"),
    ),
    "grid, labelled": lambda p, blank: text(*labelled(ROW_1_TO_9, rows(p, " ", blank), ": ")),
    "bare spaces": lambda p, blank: text(*rows(p, "", " ")),
    "bare spaces, apart": lambda p, blank: text(*rows(p, " ", " ")),
    "bare spaces, in strings": lambda p, blank: text(json.dumps(rows(p, "", " "), indent=1)),
    "bullets": lambda p, blank: text(*(f"- {row}" for row in rows(p))),
    "string in parts": lambda p, blank: text(f's = "{p[:45]}"', f'  + "{p[45:]}";'),
    "markdown": lambda p, blank: text("|-" * 9 + "|", *(f"| {r} |" for r in rows(p, " | ", " "))),
    "markdown, labelled": lambda p, blank: text(
        "|   | " + " | ".join("123456789") + " |",
        "|:-:" * 10 + "|",
        *(f"| {row} |" for row in labelled("ABCDEFGHI", rows(p, " | ", " "), " | ")),
    ),
    "csv": lambda p, blank: text(*rows(p, ",", "")),
    "csv, quoted": lambda p, blank: text(*(f'"{row}"' for row in rows(p, '","', ""))),
    "csv, floats": lambda p, blank: text(*(",".join(f"{n}.0" for n in row) for row in ints(p))),
    "csv, exponents": lambda p, blank: text(*(",".join(f"{n}E+00" for n in r) for r in ints(p))),
    "csv, margin": lambda p, blank: text(*(f";{row}" for row in rows(p, ";", "0"))),
    "csv, labelled": lambda p, blank: text(
        ",A,B,C,D,E,F,G,H,I", *labelled(ROW_1_TO_9, rows(p, ",", ""), ",")
    ),
    "pandas": lambda p, blank: text(
        ",0,1,2,3,4,5,6,7,8", *labelled(range(9), rows(p, ",", ""), ",")
    ),
    "pandas, no index": lambda p, blank: text("0,1,2,3,4,5,6,7,8", *rows(p, ",", "0")),
    "tsv": lambda p, blank: text(*rows(p, "\t", "")),
    "json": lambda p, blank: text(json.dumps(to_board(p.replace(".", blank)))),
    "json, indented": lambda p, blank: text(json.dumps({"id": 1, "board": ints(p)}, indent=2)),
    "json, null": lambda p, blank: text(json.dumps(ints(p, None))),
    "json, -1": lambda p, blank: text(json.dumps(ints(p, -1))),
    "json, flat": lambda p, blank: text(json.dumps(sum(ints(p), []), indent=1)),
    "json, strings": lambda p, blank: text(json.dumps(rows(p, "", blank))),
    "json, one string": lambda p, blank: text(json.dumps({"grid": text(*rows(p, "", blank))})),
    "json, object": lambda p, blank: text(json.dumps({"name": "a", "puzzle": p}, indent=1)),
    "printed rows": lambda p, blank: text(*map(str, ints(p))),
    "numpy": lambda p, blank: text("[[" + "]\n [".join(rows(p, " ", "0")) + "]]"),
    "numpy, flat": lambda p, blank: text(fill("[" + " ".join(rows(p, " ", "0")) + "]", 75)),
    "json, wrapped": lambda p, blank: text(fill(json.dumps(ints(p)), 70)),
    "numpy, repr": literal("array([", "[@],", "], dtype=float32)", "{}."),
    "numpy, savetxt": lambda p, blank: text(*(" ".join(f"{n:.18e}" for n in r) for r in ints(p))),
    "tuples": lambda p, blank: text(f"board = {tuple(map(tuple, ints(p)))}"),
    "c": literal("int g[9][9] = {", "{@}, // row", "};"),
    "c, flat": literal("int g[81] = { /* Bob's */", "@,", "};"),
    "java": literal("char[][] g = new char[][] {", "new char[]{@},", "};", "'{}'"),
    "javascript": literal("const g = { size: 9, rows: [ // [sic", "[@],", "] };"),
    "go": literal("g := [][]byte{", "{@},", "}", "'{}'"),
    "go, strings": lambda p, blank: text("[][]byte{", *(f'[]byte("{r}"),' for r in rows(p)), "}"),
    "rust": literal("let g = vec![", "vec![@],", "];"),
    "kotlin": literal("val g = arrayOf(", "intArrayOf(@),", ")"),
    "yaml": lambda p, blank: text("grid:", *(f'  - "{row}"' for row in rows(p, "", blank))),
    "xml": lambda p, blank: text(*(f"<row>{row}</row>" for row in rows(p, " ", blank))),
    "html": lambda p, blank: text(
        "<table>", *(f"<tr><td>{r}</td></tr>" for r in rows(p, "</td><td>", "")), "</table>"
    ),
    "latex": lambda p, blank: text(*ruled([row + r" \\" for row in rows(p, " & ", "")], r"\hline")),
    "latex, sudoku": lambda p, blank: text(*(f"|{row}|." for row in rows(p, "|", " "))),
    "matlab": lambda p, blank: text(f"g = [{'; '.join(rows(p, ' ', '0'))}];"),
}
