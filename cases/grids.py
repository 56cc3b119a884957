"""Boards as text."""

from collections.abc import Container, Sequence


def boxed(cells: list[str]) -> list[str]:
    """Nine rows in boxes. Each cell's text brings its own padding."""
    rows = [
        "|".join(" " + "".join(cells[start : start + 3]) for start in range(row, row + 9, 3))
        for row in range(0, 81, 9)
    ]
    rule = "+".join("-" * len(box) for box in rows[0].split("|"))
    return [line.rstrip() for line in [*rows[:3], rule, *rows[3:6], rule, *rows[6:]]]


def numbered(cells: list[str]) -> str:
    """With the names of rows and columns, by which sentences point to cells."""
    widths = [max(2, *map(len, cells[col::9])) + 1 for col in range(9)]
    head = boxed([f"c{pos % 9 + 1}".ljust(widths[pos % 9]) for pos in range(81)])[0]
    names = iter(f"r{row} " for row in range(1, 10))
    lines = boxed([cell.ljust(widths[pos % 9]) for pos, cell in enumerate(cells)])
    rows = [("   " if line.startswith("-") else next(names)) + line for line in lines]
    return "\n".join(["   " + head.replace("|", " "), *rows])


def marked_grid(cells: Sequence[str], marked: Container[int] = ()) -> str:
    """With the marked cells in brackets."""
    texts = [f"[{cell}]" if pos in marked else f" {cell}" for pos, cell in enumerate(cells)]
    return numbered(texts)
