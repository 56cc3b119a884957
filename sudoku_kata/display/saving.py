"""Write a file whole or not at all."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from sudoku_kata import InputError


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
