"""The tools' imports point down the list of folders."""

import re
from pathlib import Path

import pytest

TOOLS = Path(__file__).parent.parent / "sudoku_kata"
LAYERS = ["cli", "commands", "display", "watching", "running", "reader"]


def layer(name):
    return LAYERS.index(name) if name in LAYERS else len(LAYERS)


@pytest.mark.parametrize("name", [*LAYERS, "boards", "words"])
def test_imports_point_down(name):
    paths = [*TOOLS.glob(f"{name}.py"), *TOOLS.glob(f"{name}/**/*.py")]
    imported = re.findall(r"from sudoku_kata\.(\w+)", "".join(p.read_text("utf-8") for p in paths))
    assert paths and all(layer(other) >= layer(name) for other in imported)
