"""Say what keeps a text from being a row."""

from sudoku_kata.reader.cells import CELLS, CLUES, as_cell
from sudoku_kata.reader.layouts import DELIMITERS, LONGEST_TEXT, WORD, splits
from sudoku_kata.reader.pieces import Piece
from sudoku_kata.reader.placing import RULE_MARKS, steps_between

NEARLY_9 = range(5, 14)  # fields: a row with up to four too few or too many
MOSTLY = 2 / 3  # of a bad row's fields are cells: it has a slip or two, unlike a title
LONGEST_QUOTE = 30  # characters of a user's text in a message


def is_bad_row(skipped: Piece, rows: list[Piece]) -> bool:
    """It is no row, but it stands among rows and is nearly one."""
    step = max(1, *steps_between(rows))
    if not rows[0].line - step <= skipped.line <= rows[-1].line + step:
        return False
    fields = nearest_to_a_row(skipped.text)
    cells = [field for field in fields if field in CELLS]
    is_rule = RULE_MARKS.issuperset(cells)
    return len(fields) in NEARLY_9 and len(cells) >= MOSTLY * len(fields) and not is_rule


def nearest_to_a_row(text: str) -> list[str]:
    """No layout cuts a row that has lost a comma, or a cell of one of its boxes. These do."""
    start = text[:LONGEST_TEXT]
    delimited = [list(map(as_cell, start.split(delimiter))) for delimiter in DELIMITERS]
    characters = list("".join(WORD.findall(start)))
    return min([*splits(text), *delimited, characters], key=lambda fields: abs(len(fields) - 9))


def why_no_row(text: str) -> str:
    fields = nearest_to_a_row(text)
    has_label = len(fields) > 9 and fields[0].isalpha()
    cells = fields[1:] if has_label else fields
    if cause := why_no_cells(cells):
        return cause
    if len(cells) != 9:
        return f"{len(cells)} cells, but a row has 9"
    return f"{text.strip()[:LONGEST_QUOTE]!r} is not set out like the other rows"


def why_no_cells(fields: list[str]) -> str:
    """Nothing, if all are cells."""
    for field in fields:
        if field not in CELLS:
            return f"{field[:LONGEST_QUOTE]!r} is not a digit 1-9 or a blank"
    return ""


def are_pencil_marks(text: str) -> bool:
    """Nine words such as 1 2 3679 34689: the digits of each rise, and some have several."""
    words = WORD.findall(text[:LONGEST_TEXT])
    all_rise = all(list(word) == sorted(CLUES.intersection(word)) for word in words)
    return len(words) == 9 and all_rise and sum(len(word) > 1 for word in words) > 1
