"""Count what is skipped. No puzzle is lost in silence, since its clues would be counted here."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from sudoku_kata import InputError
from sudoku_kata.reader.causes import are_pencil_marks
from sudoku_kata.reader.cells import BLANKS, CELL_PATTERN, FEWEST_CLUES, count_digits
from sudoku_kata.reader.layouts import LONGEST_TEXT, WORD
from sudoku_kata.reader.pieces import Kind, Piece

SCRAP = re.compile(f"{CELL_PATTERN}{{9,}}")  # 53..7....6..
SCRAP_BLANKS = 0.4  # at least this share of a puzzle's cells are blank; not so in most numbers
PARAGRAPH_GAP = 2  # lines: text with digits that stands this close together is one paragraph


@dataclass
class Stretch:
    """Skipped text, from the first to the last line that has a digit."""

    first: int = 0
    last: int = 0
    digits: int = 0
    has_scrap: bool = False  # a stray row, or the like of a puzzle that was cut short
    first_text: str = ""

    def add(self, piece: Piece, digits: int) -> None:
        if not self.digits or piece.line < self.first:  # rows come late, having waited
            self.first, self.first_text = piece.line, piece.text
        self.last = max(self.last, piece.line)
        self.digits += digits
        self.has_scrap = self.has_scrap or piece.kind is Kind.ROW or looks_cut_short(piece.text)

    def may_hide_a_puzzle(self) -> bool:
        return self.digits >= FEWEST_CLUES or self.has_scrap

    def place(self) -> str:
        return (
            f"line {self.first}" if self.first == self.last else f"lines {self.first}-{self.last}"
        )


def looks_cut_short(text: str) -> bool:
    for run in SCRAP.findall("".join(WORD.findall(text[:LONGEST_TEXT]))):
        if count_digits(run) and max(map(run.count, BLANKS)) >= SCRAP_BLANKS * len(run):
            return True
    return False


def count_skipped(
    pieces: Iterator[Piece], source: str, note: Callable[[str], object]
) -> Iterator[Piece]:
    """Pass on the puzzles and the titles. Note each stretch between puzzles that may hide one."""
    stretch, paragraph = Stretch(), Stretch()
    closest = paragraph  # to a puzzle, in case there is none: the paragraph with the most digits
    has_puzzle = False
    for piece in pieces:
        if piece.kind is Kind.PUZZLE or piece.kind is Kind.GRID:
            has_puzzle = True
            if stretch.digits:
                note_if_needed(stretch, source, note)
                stretch = Stretch()
            yield piece
        elif piece.kind is Kind.TITLE:
            yield piece
        elif piece.text and (digits := count_digits(piece.text)):
            stretch.add(piece, digits)
            if not has_puzzle:
                if piece.line > paragraph.last + PARAGRAPH_GAP:
                    paragraph = Stretch()
                paragraph.add(piece, digits)
                closest = paragraph if paragraph.digits > closest.digits else closest
    if not has_puzzle:
        raise InputError(no_puzzle_found(source, closest))
    note_if_needed(stretch, source, note)


def note_if_needed(stretch: Stretch, source: str, note: Callable[[str], object]) -> None:
    if stretch.may_hide_a_puzzle():
        note(f"{source}, {stretch.place()}: skipped, though this could be a puzzle or part of one")


def no_puzzle_found(source: str, closest: Stretch) -> str:
    if are_pencil_marks(closest.first_text):
        cause = "these look like pencil marks; a cell is one digit or a blank"
        return f"{source}, line {closest.first}: {cause}"
    message = f"{source}: no puzzle found; it takes 81 cells, or 9 rows of 9"
    if not closest.digits:
        return message
    more = f" to line {closest.last}" if closest.last > closest.first else ""
    return f"{message}, and line {closest.first}{more} came closest"
