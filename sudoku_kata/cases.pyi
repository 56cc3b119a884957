# For mypy: at run time, sudoku_kata.cases is the folder cases/ itself.
from cases import *  # noqa: F403
