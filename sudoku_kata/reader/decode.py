"""Turn bytes into numbered lines of text."""

import codecs
from collections.abc import Iterator
from io import BufferedReader, IncrementalNewlineDecoder
from itertools import chain

from sudoku_kata.reader.lines import Damage

MAX_CHARACTERS = 20_000_000  # in a line or a document: over 50,000 boards as LeetCode writes them
ENCODINGS = ["utf_8", "utf_32", "utf_16", "cp1252", "latin_1", "utf_16_le", "utf_16_be"]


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
    """ASCII says nothing of the encoding, so the library is asked at the first other block."""
    blocks = iter(lambda: stream.read1(1 << 16), b"")
    for block in blocks:
        is_wide = b"\0" in block
        if block.isascii() and not is_wide:
            yield block.decode()
            continue
        from charset_normalizer import from_bytes  # takes as long as reading 5,000 puzzles

        # A character that is cut in two would rule out its own encoding.
        whole = len(block) // 2 * 2 if is_wide else codecs.utf_8_decode(block, "ignore")[1]
        fits = from_bytes(block[:whole], threshold=float("inf"), cp_isolation=ENCODINGS)
        # The library ranks by likeness to prose, which tells byte orders apart but misjudges grids.
        best = fits[0] if is_wide else min(fits, key=lambda fit: ENCODINGS.index(fit.encoding))
        yield from codecs.iterdecode(chain([block], blocks), best.encoding, "replace")
