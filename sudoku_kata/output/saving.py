"""Write a file whole or not at all, and never over an input."""

from __future__ import annotations

import os
import shutil
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from sudoku_kata.cases.harness import InputError


def refuse_if_input(path: Path, inputs: Iterable[str | None]) -> None:
    """The inputs are the sources and solvers that were named. Standard input counts too."""
    for name in {None, *inputs}:
        with suppress(OSError, ValueError, AttributeError):  # one of the two is no file
            status = os.stat(name) if name else os.fstat(sys.stdin.fileno())
            if path.is_file() and os.path.samestat(path.stat(), status):
                raise InputError(f"{path}: this file is an input; choose another to write")


def save(content: bytes, path: Path) -> None:
    """Write beside the file, then rename: a failed write leaves the earlier one as it was."""
    target = Path(os.path.realpath(path))
    draft = target.parent / f".sudoku-kata-{os.getpid()}.tmp"
    try:
        if path.exists() and not path.is_file():  # such as /dev/stdout
            path.write_bytes(content)
            return
        draft.write_bytes(content)
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    finally:
        with suppress(OSError):
            draft.unlink()
