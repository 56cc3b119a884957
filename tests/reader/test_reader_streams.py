"""Bytes as they arrive: encodings, pipes that stay open, memory and limits."""

import gc
import sys
import tracemalloc
from io import BufferedReader, RawIOBase

import pytest
from reader_forms import ANSWER, FORMS, A, B, read, rows, stream, text
from sudoku_kata.cases.harness import InputError

from sudoku_kata.reader import read_puzzles
from sudoku_kata.reader.decode import MAX_CHARACTERS


class Pipe(RawIOBase):
    """Gives one block a read, and fails the test where a real pipe would wait."""

    def __init__(self, blocks):
        self.blocks = list(blocks)

    def readable(self):
        return True

    def readinto(self, buffer):
        assert self.blocks, "the reader waits for more input"
        block = self.blocks.pop(0)
        buffer[: len(block)] = block
        return len(block)


def piped(*blocks):
    return read_puzzles(BufferedReader(Pipe(blocks)), "pipe", "pipe")


@pytest.mark.parametrize(
    "content",
    [text(A), text(ANSWER, A), text("Énigme", A), text(*rows(A), ""), FORMS["json"](A, ".")],
    ids=lambda value: "",
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_puzzle_comes_without_waiting_for_more(content, encoding):
    assert next(piped(content.encode(encoding))).cells == A


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_block_may_end_inside_a_character(encoding):
    data = text("Énigme", *rows(A, "", "・")).replace("\n", "\r\n").encode(encoding)
    for cut in range(4, 60):
        assert list(piped(data[:cut], data[cut:], b"")) == [("Énigme", A)], cut


@pytest.mark.parametrize(("encoding", "title"), [("utf-8", "Énigme"), ("cp1252", "\ufffdnigme")])
def test_the_first_accent_may_come_late(encoding, title):
    content = text(*[B] * 2000, "Énigme", *rows(A))
    assert list(stream(content.encode(encoding)))[-1] == (title, A)


@pytest.mark.parametrize(
    ("title", "encoding"),
    [
        ("Énigme", "cp1252"),
        ("Судоку 12", "cp1251"),
        ("“Monday” ★", "gbk"),
    ],
)
@pytest.mark.parametrize("form", ["line", "csv"])
@pytest.mark.parametrize("padding", ["", " "])
def test_a_title_in_an_old_encoding_does_no_harm(title, encoding, form, padding):
    assert read((text(title + padding) + FORMS[form](A, ".")).encode(encoding)) == [A]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("title", ["[Puzzle]", "Sudoku 9×9", "Été", "½ ", "Stars •••", "“Monday”"])
def test_a_grid_is_not_mistaken_for_another_encoding(title, encoding):
    for form in "grid", "boxed", "csv, margin", "java":
        for blank in "·•–":
            content = text(title) + FORMS[form](A, blank)
            assert list(stream(content.encode(encoding))) == [(title.strip(), A)]


@pytest.mark.parametrize("form", ["line", "grid", "json, strings"])
def test_memory_does_not_grow_with_the_file(form, monkeypatch):
    monkeypatch.setattr("sudoku_kata.reader.answers.REMEMBERED_PUZZLES", 10)
    monkeypatch.setattr("sudoku_kata.reader.grids.HELD_ROWS", 45)

    def memory_after(count):
        for _ in range(count):
            next(puzzles)
        gc.collect()  # which also empties Python's own stores of small objects
        sys._clear_type_cache()  # each finditer adds to it, up to a fixed size
        return tracemalloc.get_traced_memory()[0]

    puzzles = piped(*[FORMS[form](A, ".").encode()] * 70, b"")
    tracemalloc.start()
    try:
        early = memory_after(10)
        growth = memory_after(50) - early
    finally:
        tracemalloc.stop()
    assert growth < 5_000  # bytes: 50 puzzles kept would be 10,000


@pytest.mark.parametrize(
    "data", [text(A).encode("utf-16-le"), text("数独ー", A).encode("shift_jis")]
)
def test_another_encoding_is_refused_with_those_that_are_read(data):
    with pytest.raises(InputError, match="line 1: this is not text in UTF-8 .* byte-order mark"):
        read(data)


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_either_byte_order_is_read_past_the_first_chunk(encoding):
    assert read(("\ufeff" + text(*[A] * 500)).encode(encoding)) == [A] * 500


def test_a_title_may_be_longer_than_the_csv_module_allows():
    assert read(text("a" * 140_000 + ",b", A)) == [A]


def test_an_endless_line_is_refused():
    with pytest.raises(InputError, match="line 2: the line is longer than 20,000,000 characters"):
        list(piped(text(A).encode(), *[b"1" * 8000] * (MAX_CHARACTERS // 8000 + 1)))


@pytest.mark.parametrize("level", ["[", "[\n", '{"a": '])
def test_endless_brackets_are_refused(level):
    with pytest.raises(InputError, match="no puzzle found"):
        read(level * 2000)


@pytest.mark.parametrize("title", ["9×9", "Ã©", "№ 1", "é", "数独", "§ 2 ± 3", "🙂"])
@pytest.mark.parametrize("form", ["grid", "double spaced", "csv"])
def test_valid_utf_8_is_read_as_utf_8(title, form):
    assert list(stream(text(f"A {title}") + FORMS[form](A, "."))) == [(f"A {title}", A)]
