"""What the plots share. matplotlib is imported only when one is asked for."""

from __future__ import annotations

import os
import sys
import warnings
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sudoku_kata.cases.harness import InputError
from sudoku_kata.output.saving import refuse_if_input, save
from sudoku_kata.output.terminal import command_line

if TYPE_CHECKING:
    from matplotlib.figure import Figure

STYLE: Any = {
    "font.size": 12,
    "xtick.labelsize": 10.5,
    "axes.titlelocation": "left",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "text.parse_math": False,  # a $ in a title is a dollar
    "svg.fonttype": "none",
}


def prepare_picture(path: Path, inputs: list[str]) -> None:
    """Say whatever would stop the picture, before any work is spent on it."""
    if path.suffix.lower() not in (".png", ".svg", ".pdf"):
        raise InputError(f"{path}: a plot's name ends in .png, .svg or .pdf")
    if not path.parent.is_dir():
        raise InputError(f"{path}: there is no folder {path.parent}")
    refuse_if_input(path, inputs)
    os.environ["MPLBACKEND"] = "agg"  # a notebook names a backend that only it has
    try:
        import_module("matplotlib")
    except ImportError:
        install = command_line(*installer(), "matplotlib")
        raise InputError(f"--plot needs matplotlib: {install}") from None


def installer() -> list[str]:
    """The start of a command that adds a package to this environment. One of uv's has no pip."""
    if Path(sys.prefix, "pipx_metadata.json").exists():
        return ["pipx", "inject", Path(sys.prefix).name]
    if find_spec("pip"):
        return [sys.executable, "-m", "pip", "install"]
    return ["uv", "pip", "install", "--python", sys.executable]


def save_picture(draw: Callable[[], Figure], path: Path) -> None:
    from matplotlib import style

    picture = BytesIO()
    # "default" sets a user's matplotlibrc aside: it may ask for LaTeX, or white text.
    with style.context(["default", STYLE]), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # a title in a script that the font lacks
        draw().savefig(picture, format=path.suffix[1:].lower(), dpi=125)
    save(picture.getvalue(), path)
