"""Small parts of the sentences that people read."""

import unicodedata
from collections.abc import Iterable
from decimal import ROUND_HALF_EVEN, Context

NEARLY_A_SECOND = 0.995  # it rounds to one
CONTROL_CATEGORIES = {"Cc", "Cs", "Zl", "Zp"}
DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def printable(text: str) -> str:
    """Control characters spelled out, so that no file can send the terminal an escape code."""
    return "".join(
        repr(character)[1:-1] if is_control(character) else character for character in text
    )


def is_control(character: str) -> bool:
    return (
        unicodedata.category(character) in CONTROL_CATEGORIES
        or unicodedata.bidirectional(character) in DIRECTION_CONTROLS
    )


def listing(items: Iterable[str], last: str = " and ") -> str:
    *others, final = items
    return ", ".join(others) + last + final if others else final


def full_stop(text: str) -> str:
    """Add one, unless the text has an end already, as some of Python's own messages do."""
    return text if text.endswith((".", "?", "!")) else f"{text}."


def plural(count: int, noun: str) -> str:
    if count == 1:
        return f"1 {noun}"
    return f"{count:,} {noun}es" if noun.endswith("s") else f"{count:,} {noun}s"


def rounded(number: float, figures: int = 2, rounding: str = ROUND_HALF_EVEN) -> str:
    """With this many significant figures, and never an exponent: 3,400 or 0.072."""
    return f"{Context(figures, rounding).create_decimal(repr(float(number))).normalize():,f}"


def duration(seconds: float, rounding: str = ROUND_HALF_EVEN) -> str:
    value, unit = (seconds, "s") if seconds >= NEARLY_A_SECOND else (round(seconds * 1e3, 9), "ms")
    return f"{rounded(value, 2, rounding)} {unit}"
