"""Turn bytes into numbered lines of text."""

import codecs
import re
from collections.abc import Iterator
from io import BufferedReader, IncrementalNewlineDecoder
from itertools import chain

from charset_normalizer import from_bytes

from sudoku_kata.reader.pieces import Damage

MAX_CHARACTERS = 20_000_000  # in a line: over 50,000 boards as LeetCode writes them
ENCODINGS = ["utf_8", "utf_32", "utf_16", "cp1252", "latin_1", "utf_16_le", "utf_16_be"]
TEXT_LINES = re.compile(r"(?=[^\0]*\Z).*[\r\n1-9]")  # no NUL, and a line end or a digit


def decode_lines(stream: BufferedReader) -> Iterator[tuple[int, str]]:
    newlines = IncrementalNewlineDecoder(None, translate=True)
    number, unfinished = 1, ""
    for text in decode_blocks(stream):
        first, *others = newlines.decode(text.replace("\ufeff", "")).split("\n")
        unfinished += first
        if len(unfinished) > MAX_CHARACTERS:
            raise Damage(number, f"the line is longer than {MAX_CHARACTERS:,} characters")
        *lines, unfinished = unfinished, *others
        yield from enumerate(lines, number)
        number += len(lines)
    yield number, unfinished


def decode_blocks(stream: BufferedReader) -> Iterator[str]:
    """The library names the encoding from the first lines, and the rest streams."""
    blocks = iter(lambda: stream.read1(1 << 16), b"")
    head = next(blocks, b"")
    if not head.rstrip(b"\0").endswith((b"\n", b"\r")):  # half a character would mislead it
        head += stream.readline(1 << 20)
    is_half_a_line_end = len(head) % 2 and head[-1] in b"\r\n\0"  # of UTF-16
    sample = head[:-1] if is_half_a_line_end else head
    fits = from_bytes(sample, threshold=float("inf"), cp_isolation=ENCODINGS)
    # It ranks by likeness to prose, which a grid is not. So lines of text go first, UTF-8 foremost.
    best = min(fits, key=lambda fit: (not TEXT_LINES.match(str(fit)), fit.encoding != "utf_8"))
    return codecs.iterdecode(chain([head], blocks), best.encoding, "replace")
