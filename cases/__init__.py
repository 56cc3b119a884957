"""The named puzzles of cases.tsv, and what it takes to try a solver on them.

Imports within this folder are relative, since the tools install it as `sudoku_kata.cases`.
"""

from .boards import DIGITS, PEERS, UNITS, Board, cell_name, holders, to_board, to_cells, units_with
from .catalog import CASES, LADDER, ORDINARY, PROOF, Case
from .checker import find_fault, is_board
from .grids import boxed, marked_grid, numbered
from .leetcode import HOME, SOLVER_FILES, prelude_names, submitted_text

__all__ = [
    "CASES",
    "DIGITS",
    "HOME",
    "LADDER",
    "ORDINARY",
    "PEERS",
    "PROOF",
    "SOLVER_FILES",
    "UNITS",
    "Board",
    "Case",
    "boxed",
    "cell_name",
    "find_fault",
    "holders",
    "is_board",
    "marked_grid",
    "numbered",
    "prelude_names",
    "submitted_text",
    "to_board",
    "to_cells",
    "units_with",
]
