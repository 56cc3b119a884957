"""Why a learner's file raised an error, where the error shows that for certain."""

import dis
import re
import sys
from pathlib import Path
from types import TracebackType
from typing import NamedTuple

PYTHON_2_NAMES = {"xrange", "raw_input", "maxint", "has_key", "iteritems", "itervalues"}
NEW_IN = {"bit_count": (3, 10), "pairwise": (3, 10), "batched": (3, 12)}


class Cause(NamedTuple):
    words: str = ""
    is_local: bool = False  # something is lacking here, so the run says nothing of the solver


def cause_of(error: BaseException, path: str, left_out_text: str) -> Cause:
    if isinstance(error, EOFError):
        return Cause("LeetCode types no input")
    if isinstance(error, ModuleNotFoundError) and error.name:
        sibling = Path(path).parent / error.name
        if sibling.is_dir() or Path(f"{sibling}.py").is_file():
            return Cause(f"LeetCode gets this one file alone: paste the code of {error.name} in")
        return Cause(f"The package {error.name} is not installed here", is_local=True)
    needed = (3, 0)
    if isinstance(error, (NameError, AttributeError, ImportError)):
        name = str(failed_instruction(error).argval)
        if name in PYTHON_2_NAMES:
            return Cause("That is Python 2, and the kata is in Python 3")
        if isinstance(error, NameError) and name in re.findall(r"\w+", left_out_text):
            return Cause("A statement that was left out has that name", is_local=True)
        needed = NEW_IN.get(name, needed)
    if isinstance(error, TypeError) and str(error) == "zip() takes no keyword arguments":
        needed = (3, 10)
    if sys.version_info < needed:
        this = sys.version.split()[0]
        return Cause(f"That needs Python 3.{needed[1]} or later, and this is {this}", is_local=True)
    return Cause()


def is_raised_on_purpose(error: BaseException, path: str) -> bool:
    """Say if it came straight from a `raise` or an `assert` of the file. If not, it is a crash."""
    is_own = innermost(error).tb_frame.f_code.co_filename == path
    is_stub = isinstance(error, NotImplementedError)
    return is_own and not is_stub and failed_instruction(error).opname == "RAISE_VARARGS"


def failed_instruction(error: BaseException) -> dis.Instruction:
    place = innermost(error)
    instructions = dis.get_instructions(place.tb_frame.f_code)
    return [each for each in instructions if each.offset <= max(place.tb_lasti, 0)][-1]


def innermost(error: BaseException) -> TracebackType:
    place = error.__traceback__
    assert place
    while place.tb_next:
        place = place.tb_next
    return place
