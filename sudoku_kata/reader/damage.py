"""The error that the reader's steps raise. The reader adds the name of the file."""


class Damage(Exception):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(line, cause)
        self.line, self.cause = line, cause


def quote(text: str) -> str:
    text = text.strip()
    return repr(text) if len(text) <= 30 else f"{text[:30]!r} etc."
