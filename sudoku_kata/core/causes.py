"""Why a learner's file raised an error, where the error shows that for certain."""

import re
import sys
from pathlib import Path

NEEDS_NEWER = "That needs Python"
PYTHON_2 = re.compile(r"'(xrange|raw_input|maxint|has_key|iter(items|values))'")
# By the version that brought it: what an older Python says, followed by the line that it quotes.
NEW_IN = {
    (
        3,
        10,
    ): r"attribute 'bit_count'|name 'pairwise'|zip\(\) takes no key|\n *match .*:|for \|: 'ty",
    (3, 11): r"name 'Self'",
    (3, 12): r"(name|attribute) 'batched'|\n *type \w+ =",
}


def cause_of(error: BaseException, path: str) -> str:
    words = f"{error}\n{error.text}" if isinstance(error, SyntaxError) else str(error)
    if PYTHON_2.search(words) or re.search(r"\n(.*:)? *print +[\w'\"]", words):  # print board
        return "That is Python 2, and the kata is in Python 3"
    for (major, minor), signs in NEW_IN.items():
        if sys.version_info < (major, minor) and re.search(signs, words):
            return f"{NEEDS_NEWER} {major}.{minor} or later, and this is {sys.version.split()[0]}"
    if isinstance(error, SyntaxError) and "__future__" in error.msg:
        return "LeetCode puts its own imports first"
    if isinstance(error, ModuleNotFoundError) and has_sibling(path, error.name or ""):
        return f"LeetCode gets this one file alone: paste the code of {error.name} in"
    return "LeetCode types no input" if isinstance(error, EOFError) else ""


def has_sibling(path: str, module: str) -> bool:
    sibling = Path(path).parent / module
    return sibling.is_dir() or Path(f"{sibling}.py").is_file()
