"""Turn bytes into numbered lines of text."""

import math
from collections.abc import Iterator
from functools import partial
from io import BufferedReader, TextIOWrapper

from charset_normalizer import from_bytes

from sudoku_kata.reader.cells import Damage

MAX_CHARACTERS = 20_000_000  # in a line: over 50,000 boards as LeetCode writes them
ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]
BUFFER = 65_536  # bytes read at a time; the first of them decide the encoding
NOT_ASCII = bytes(range(128, 256))
NOT_TEXT = (
    "this is not text in UTF-8 or Windows-1252, nor UTF-16 or UTF-32 with a byte-order mark; "
    "save it as UTF-8 text or CSV"
)


def decode_lines(stream: BufferedReader) -> Iterator[tuple[int, str]]:
    """The library names the encoding from what has arrived, and the rest streams."""
    head = stream.peek()
    # The buffer may end in half a character. Only UTF-16 and UTF-32 have zero bytes.
    head = head[: len(head) // 4 * 4] if b"\0" in head else head.rstrip(NOT_ASCII)
    best = from_bytes(head, cp_isolation=ENCODINGS, threshold=math.inf).best()
    if best is None:
        raise Damage(1, NOT_TEXT)
    with TextIOWrapper(stream, best.encoding, "replace") as text:
        lines = iter(partial(text.readline, MAX_CHARACTERS + 1), "")
        for number, line in enumerate(lines, 1):
            line = line.removesuffix("\n")
            if len(line) > MAX_CHARACTERS:
                raise Damage(number, f"the line is longer than {MAX_CHARACTERS:,} characters")
            if "\0" in line:
                raise Damage(number, NOT_TEXT)
            yield number, line.removeprefix("\ufeff")
