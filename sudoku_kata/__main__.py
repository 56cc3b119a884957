"""`python -m sudoku_kata`, which is the same as `sudoku-kata`."""

import os
import sys

if __name__ == "__main__":
    # -m puts the working folder on the path, where a learner's random.py would hide Python's.
    if sys.path[0] == os.getcwd():
        del sys.path[0]

    from sudoku_kata.cli import main

    sys.exit(main())
