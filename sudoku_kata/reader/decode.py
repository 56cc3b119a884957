"""Turn bytes into numbered lines of text."""

from collections.abc import Iterator
from functools import partial
from io import BufferedReader, TextIOWrapper

from sudoku_kata.reader.cells import Damage

MAX_CHARACTERS = 20_000_000  # in a line: over 50,000 boards as LeetCode writes them
ENCODINGS = ["utf-8", "windows-1252", "latin-1"]  # after a byte-order mark. The last fits any bytes
BUFFER = 65_536  # bytes read at a time; the first of them decide the encoding
NOT_ASCII = bytes(range(128, 256))
NOT_TEXT = (
    "this is not text in UTF-8 or Windows-1252, nor UTF-16 or UTF-32 with a byte-order mark; "
    "save it as UTF-8 text or CSV"
)


def decode_lines(stream: BufferedReader) -> Iterator[tuple[int, str]]:
    """The library names the encoding from what has arrived, and the rest streams."""
    from bs4 import UnicodeDammit  # slow to load

    head = stream.peek()
    # The buffer may end in half a character. Only UTF-16 and UTF-32 have zero bytes.
    head = head[: len(head) // 4 * 4] if b"\0" in head else head.rstrip(NOT_ASCII) + b" "
    encoding = UnicodeDammit(head, user_encodings=ENCODINGS).original_encoding
    if encoding == ENCODINGS[-1]:
        raise Damage(1, NOT_TEXT)
    with TextIOWrapper(stream, encoding, "replace") as text:
        lines = iter(partial(text.readline, MAX_CHARACTERS + 1), "")
        for number, line in enumerate(lines, 1):
            line = line.removesuffix("\n")
            if len(line) > MAX_CHARACTERS:
                raise Damage(number, f"the line is longer than {MAX_CHARACTERS:,} characters")
            if "\0" in line:
                raise Damage(number, NOT_TEXT)
            yield number, line.removeprefix("\ufeff")
