"""In a worker: keep edited text from reaching outside by accident. It is no sandbox."""

import builtins
import io
import logging
import os
import sys
from typing import Any

from sudoku_kata.cases.harness.loader import Solver, prelude_names

# Python announces each reach outside the process as an event. These do not reach outside.
HARMLESS_EVENTS = ("compile", "exec", "import", "builtins.id", "os.listdir", "marshal.loads")
HARMLESS_MODULES = (
    "object",
    "sys",
    "code",
    "function",
    "array",
    "time",
    "cpython",
    "pickle",
    "pdb",
)
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC

real_open = open


def refuse_harm(event: str, arguments: tuple[Any, ...]) -> None:
    if event in HARMLESS_EVENTS or event.partition(".")[0] in HARMLESS_MODULES:
        return
    if event != "open" or (arguments[2] & WRITING and arguments[0] != os.devnull):
        raise PermissionError(f"a trial may not use {event}")


def open_harmlessly(file: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
    """A file that keeps a log still runs, but the log goes nowhere."""
    is_writing = set(mode) & set("wax+")
    return real_open(os.devnull if is_writing else file, mode.replace("x", "w"), *args, **options)


def install_guard(_: Solver) -> None:
    """It holds for as long as the process lives."""
    if builtins.open is real_open:
        builtins.open = io.open = prelude_names()["open"] = open_harmlessly
        logging.disable()  # its handlers outlive the load that opened them
        prelude_names()["print"] = lambda *_, **__: None
        sys.dont_write_bytecode = True
        sys.modules["_posixsubprocess"] = None  # type: ignore[assignment]  # it announces nothing
        sys.addaudithook(refuse_harm)
