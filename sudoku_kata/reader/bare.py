"""Read rows whose blanks are spaces. Only the rows together show where their cells stand."""

import re

from sudoku_kata.reader.cells import BARE, Piece, PieceKind

# Each c is a cell.
LAYOUTS = [
    "ccccccccc",
    "ccc ccc ccc",
    "c c c c c c c c c",
    "ccc|ccc|ccc",
    "|ccc|ccc|ccc|",
    "|c c c|c c c|c c c|",
    "c c c | c c c | c c c",
    " c c c | c c c | c c c",
    "| c c c | c c c | c c c |",
    "| c  c  c | c  c  c | c  c  c |",
]
FEWEST_BARE = 3  # rows


def with_bare_blanks(block: list[Piece]) -> list[Piece]:
    """A row that does not fit the layout of the others is left as it is, to be refused."""
    bare = [row.text for row in block if BARE.fullmatch(row.text)]
    texts = [text for text in bare if "  " in text or "|" in text]  # "1 2 5" is just numbers
    for layout in LAYOUTS:
        fitting = [text for text in texts if cells_in(text, layout)]
        if len(fitting) >= max(FEWEST_BARE, len(texts) - 1):
            break
    else:
        return block
    rows: list[Piece] = []
    is_trimmed = not any(text.endswith(" ") for text in texts)
    for row in block:
        follows_empty_line = rows and row.line == rows[-1].line + 2
        if follows_empty_line and is_trimmed and "|" not in layout:  # it was a row of blanks
            rows.append(Piece(row.line - 1, PieceKind.ROW, "", [""] * 9))
        rows.append(row._replace(fields=cells_in(row.text, layout) or row.fields))
    return rows


def cells_in(text: str, layout: str) -> list[str]:
    if layout.startswith("|"):
        text = text.strip()
    elif not text.endswith(" "):  # its last spaces were not typed, or an editor took them off
        text = text.ljust(len(layout))
    found = re.fullmatch(re.escape(layout).replace("c", "([1-9 ])"), text)
    blank = "." if "|" in layout else ""  # between bars, a row of blanks cannot be spacing
    return [cell.strip() or blank for cell in found.groups()] if found else []
