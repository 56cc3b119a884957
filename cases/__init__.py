"""Named puzzles, one a line in cases.tsv. sudoku_kata/catalog.py explains the columns."""
