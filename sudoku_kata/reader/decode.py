"""Turn bytes into numbered lines of text."""

import codecs
from collections.abc import Iterator
from io import BufferedReader, IncrementalNewlineDecoder
from itertools import chain

from charset_normalizer import from_bytes

from sudoku_kata.reader.pieces import Damage

MAX_CHARACTERS = 20_000_000  # in a line: over 50,000 boards as LeetCode writes them
ENCODINGS = ["utf_8", "utf_32", "utf_16", "cp1252", "latin_1", "utf_16_le", "utf_16_be"]
CHUNK = 65_536  # bytes read at a time; the first chunk decides the encoding


def decode_lines(stream: BufferedReader) -> Iterator[tuple[int, str]]:
    newlines = IncrementalNewlineDecoder(None, translate=True)
    number, unfinished = 1, ""
    for text in decode_chunks(stream):
        first, *others = newlines.decode(text.replace("\ufeff", "")).split("\n")
        unfinished += first
        if len(unfinished) > MAX_CHARACTERS:
            raise Damage(number, f"the line is longer than {MAX_CHARACTERS:,} characters")
        *lines, unfinished = unfinished, *others
        yield from enumerate(lines, number)
        number += len(lines)
    yield number, unfinished


def decode_chunks(stream: BufferedReader) -> Iterator[str]:
    """The library names the encoding from the first lines, and the rest streams."""
    chunks = iter(lambda: stream.read1(CHUNK), b"")
    head = next(chunks, b"")
    if not head.rstrip(b"\0").endswith((b"\n", b"\r")):  # half a character would mislead it
        head += stream.readline(16 * CHUNK)
    is_half_a_line_end = len(head) % 2 and head[-1] in b"\r\n\0"  # of UTF-16
    sample = head[:-1] if is_half_a_line_end else head
    fits = from_bytes(sample, threshold=float("inf"), cp_isolation=ENCODINGS)
    # It ranks by likeness to prose, which a grid is not. So lines of text go first, UTF-8 foremost.
    best = max(fits, key=lambda fit: (is_text(str(fit)), fit.encoding == "utf_8"))
    return codecs.iterdecode(chain([head], chunks), best.encoding, "replace")


def is_text(text: str) -> bool:
    return "\0" not in text and any(character in text for character in "\r\n123456789")
