"""Tell a line's comment from the rest of it."""

import re

from sudoku_kata.reader.runs import RUN

COMMENT_SIGNS = ("#", "//")
STRING = re.compile(r""""[^"]*"|'[^']*'""")  # "Daily # 2"
BLOCK_COMMENT = re.compile(r"/\*[^*]*\*/")  # /* row 1 */
COMMENT_STARTS = [
    r"#\s",  # 53..7....# row one
    r"\s#\D",  # 53..7.... #row one
    r"\s#\d*$",  # 53..7.... #1, but not the name in "Daily #2: [[5, 3, ..."
    r"(?<!:)//",  # 53..7.... // row one, but not https://
]
COMMENT_START = re.compile("|".join(COMMENT_STARTS))


def split_comment(text: str) -> tuple[str, str]:
    """The text before the comment, and the comment."""
    if text.lstrip().startswith(COMMENT_SIGNS):
        return "", text
    if "#" not in text and "/" not in text:
        return text, ""
    blocks = "".join(BLOCK_COMMENT.findall(text))
    text = BLOCK_COMMENT.sub(" ", text)
    puzzle = RUN.search(text)  # what stands before it is a name, even "C# 2"
    sign = COMMENT_START.search(without_strings(text), puzzle.end() if puzzle else 0)
    start = sign.start() if sign else len(text)
    return text[:start], blocks + text[start:]


def without_strings(text: str) -> str:
    """All else keeps its place."""
    return STRING.sub(lambda string: "s" * len(string[0]), text)
