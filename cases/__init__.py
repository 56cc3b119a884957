"""The named puzzles of cases.tsv, the answer checker, and in harness/ the running of any solver.

Imports within this folder are relative, since the tools install it as `sudoku_kata.cases`.
"""

from .boards import DIGITS, PEERS, UNITS, Board, cell_name, holders, to_board, to_cells, units_with
from .catalog import CASES, HOME, SOLVER_FILES, Case
from .checker import find_fault, is_board
from .grids import boxed, marked_grid, numbered

__all__ = [
    "CASES",
    "DIGITS",
    "HOME",
    "PEERS",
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
    "to_board",
    "to_cells",
    "units_with",
]
