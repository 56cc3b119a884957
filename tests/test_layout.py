"""Imports point down, and the uses of the tools do not import each other."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
LAYERS = ["reader", "watching", "solvers", "output", "options", "cases"]  # from the top
USES = ["solve", "judge", "study", "compare"]


@pytest.mark.parametrize("folder", USES + LAYERS[:4])
def test_imports_point_down(folder):
    text = "".join(path.read_text("utf-8") for path in ROOT.glob(f"sudoku_kata/{folder}/*.py"))
    if folder == "study":
        text = text.replace("sudoku_kata.judge.diagnosis", "")  # the judge's one entry point
    imported = set(re.findall(r"(?:from|import) sudoku_kata\.(\w+)", text)) - {folder}
    below = LAYERS if folder in USES else LAYERS[LAYERS.index(folder) :]
    assert imported and imported <= set(below)
