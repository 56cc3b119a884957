"""Tell what a line of plain text is."""

import re

from sudoku_kata.boards import DIGITS
from sudoku_kata.reader.cells import CELLS, DASHES, MANY_CELLS, NEARLY_NINE, plain, row_or_puzzle
from sudoku_kata.reader.fields import PROSE, WORD, split_csv, split_table, split_words
from sudoku_kata.reader.lines import Damage, Kind, Line
from sudoku_kata.reader.search import DATE, PUZZLE, ROUNDED, find_puzzles

COMMENT = re.compile(r"(?<![,;\t])#|#\s|//")  # but not a sheet's #N/A
NOTE = re.compile(r"\s(?:#|//)\s.*")  # unlike the # of a name
RULE = re.compile(r"(?=.*[-=~+—–─━═])\W*")
NUMBER = re.compile(r"(?:[1-9]\d{0,6}|0\d{0,2})[.:)]?|9\s*[x,; ]\s*9")  # a count, serial or size
ROW_LABEL = re.compile(r"(?i)(?:row ?|r)?\d\W?|[a-j]")
COLUMN_LABELS = re.compile(r"(?i)(?:\W+(?:[a-z]+ ?\d|[a-j])){9}\W*")  # after an empty corner
SURE_CELLS = CELLS - {"?", *DASHES}  # the others are punctuation too


def classify(number: int, typed: str) -> list[Line]:
    text = plain(typed)
    if "\0" in text:
        raise Damage(number, "this is a binary file; save it as text or CSV")
    if not text.strip(" ") or COMMENT.match(text.lstrip()):
        return [Line(number, Kind.GAP)]
    if first := PUZZLE.search(text):
        return find_puzzles(number, text[: first.end()] + NOTE.sub("", text[first.end() :]))
    body = COMMENT.split(text)[0]
    fields = split_table(body) or split_words(body)
    kind = kind_of(body, fields)
    if kind is Kind.ROW and not ROUNDED.search(body):
        return [row_or_puzzle(number, fields, body)]
    if kind is not Kind.GAP or body != text:
        find_puzzles(number, text, MANY_CELLS)  # finds none, but refuses the remains of one
    filled = list(filter(None, split_csv(typed)))  # a sheet adds quotes and empty fields
    return [Line(number, kind, (filled[0] if len(filled) == 1 else typed).strip(" \t,;"))]


def kind_of(text: str, fields: list[str]) -> Kind:
    words, filled = WORD.findall(text), list(filter(None, fields))
    size, sure_cells = sum(map(len, words)), sum(map(SURE_CELLS.__contains__, text))
    if re.fullmatch(DATE, text.strip(" \t,;\"'")) and (size != 9 or "0" in text):
        return Kind.TITLE  # 3.24.1987 may be a row, but no row has both 0 and . for its blanks
    if COLUMN_LABELS.fullmatch(text):
        return Kind.GAP
    if not "".join(words).strip("*_") or (RULE.fullmatch(text) and sure_cells < NEARLY_NINE):
        is_blank_row = len(fields) >= 9 and len(filled) in (0, 9) and CELLS.issuperset(filled)
        return Kind.ROW if is_blank_row else Kind.GAP
    is_labelled = len(fields) > 9 and bool(filled and ROW_LABEL.fullmatch(filled[0]))
    strangers, clues = {*filled[is_labelled:]} - CELLS, {*filled} & {*DIGITS}
    is_slip = len(strangers) == 1 and len(clues) > (1 if PROSE.search(text) else 0)
    if len(fields) >= 9 and (not strangers or is_slip):
        return Kind.ROW
    if NUMBER.fullmatch(text.strip()):
        return Kind.NUMBER
    is_title = PROSE.search(text) or sure_cells < max(0.6 * size, min(NEARLY_NINE, size))
    return Kind.TITLE if is_title else Kind.ROW
