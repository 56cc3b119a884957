"""Kinds of value that several commands take."""

from argparse import ArgumentTypeError

SOURCE = "a file, - for piped input, a puzzle typed as 81 cells, or a case's name"


def seconds(text: str) -> float:
    if not 0 < float(text) <= 86_400:
        raise ArgumentTypeError(f"{text} is not above 0 and at most 86400 seconds")
    return float(text)


def whole_number(text: str) -> int:
    if int(text) < 0:
        raise ArgumentTypeError(f"{text} is below 0")
    return int(text)
