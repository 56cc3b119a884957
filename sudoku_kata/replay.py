"""`sudoku-kata replay`: write both recordings into one HTML file, and open it."""

from __future__ import annotations

import json
import os
import re
import sys
import webbrowser
from argparse import Namespace
from importlib.resources import files
from pathlib import Path
from typing import Any

from sudoku_kata import InputError
from sudoku_kata.recording import record
from sudoku_kata.study import puzzle_to_study
from sudoku_kata.terminal import printable, say

SIGNATURE = b'<meta name="generator" content="sudoku-kata">'


def build_page(recording: dict[str, Any]) -> str:
    folder = files("sudoku_kata") / "page"
    # With no "<" left, nothing in the data can close its script element.
    data = json.dumps(recording, separators=(",", ":")).replace("<", "\\u003c")

    def insert(slot: re.Match[str]) -> str:
        return data if slot[1] == "recording" else (folder / slot[1]).read_text("utf-8")

    return re.sub(r"/\* insert (\S+) \*/", insert, (folder / "replay.html").read_text("utf-8"))


def save(page: str, path: Path) -> None:
    """Overwrites an earlier replay, but no file of the user's own."""
    try:
        if path.is_file() and path.stat().st_size:
            with path.open("rb") as file:
                if SIGNATURE not in file.read(1024):
                    raise InputError(f"{path}: this file is not a replay; choose another with -o")
        path.write_text(page, "utf-8")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None


def has_browser() -> bool:
    """Without a screen, webbrowser would take over the terminal with a text browser."""
    screen = any(map(os.environ.get, ("BROWSER", "DISPLAY", "WAYLAND_DISPLAY")))
    return screen or sys.platform in ("win32", "darwin")


def run(args: Namespace) -> int:
    if not (puzzle := puzzle_to_study(args.source)):
        return 1
    recording, path = record(puzzle, args.time_limit), Path(args.output)
    save(build_page(recording), path)
    print(f"Wrote {printable(str(path))}")
    outcomes = {side: recording[side]["outcome"] for side in ("naive", "rules")}
    for side, outcome in outcomes.items():
        if outcome in ("stopped", "out of time"):
            limit = "its cap" if outcome == "stopped" else "the time limit"
            steps = len(recording[side]["steps"])
            say(f"The {side} recording stops at {limit}, after {steps:,} steps.")
    if has_browser():
        webbrowser.open(path.resolve().as_uri())
    if "no solution" in outcomes.values():
        say("The puzzle has no solution.", "red")
        return 1
    return 1 if outcomes["rules"] == "out of time" and outcomes["naive"] != "solved" else 0
