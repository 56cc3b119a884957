"""Turn bytes into numbered lines of text."""

from __future__ import annotations

import codecs
import unicodedata
from collections.abc import Iterator
from io import BufferedReader, TextIOWrapper

from sudoku_kata.reader.damage import Damage

MAX_LINE = 2_000_000  # characters: some 4,000 boards of JSON with no line break

MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # before UTF-16, whose mark it begins with
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# Byte-order marks left by joining files, zero-width spaces, and the end-of-file mark of DOS.
INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\x1a"))


def as_windows_text(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("sudoku-kata-cp1252", as_windows_text)


def encoding_of(head: bytes) -> str:
    for mark, encoding in MARKS.items():
        if head.startswith(mark):
            return encoding
    for encoding in "utf-16-le", "utf-16-be":  # with no mark, it shows by the cells that come out
        text = head.decode(encoding, "replace")
        if "\0" not in text and sum(map(text.count, "0123456789.xX_*,;\t ")) > len(text) / 10:
            return encoding
    return "utf-8"


def decode_lines(stream: BufferedReader) -> Iterator[tuple[int, str]]:
    """Any line ending will do. Full-width digits and odd spaces come out as plain ones."""
    text = TextIOWrapper(stream, encoding_of(stream.peek(512)[:512]), "sudoku-kata-cp1252")
    try:
        for number, line in enumerate(iter(lambda: text.readline(MAX_LINE + 1), ""), 1):
            line = line.rstrip("\n")
            if "\0" in line:
                raise Damage(number, "this is a binary file; save it as text or CSV")
            if len(line) > MAX_LINE:
                raise Damage(number, f"the line is longer than {MAX_LINE:,} characters")
            if not line.isascii() or "\x1a" in line:
                line = unicodedata.normalize("NFKC", line).translate(INVISIBLE)
            yield number, line
    finally:
        if not stream.closed:
            text.detach()  # the stream is the caller's to close
