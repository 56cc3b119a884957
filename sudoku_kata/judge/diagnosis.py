"""The judge's one entry point for study/: the facts of a failed run, and the lines to mend."""

from sudoku_kata.judge.facts import Finding, facts_in, find_facts
from sudoku_kata.judge.search import Mending, find_edits
from sudoku_kata.judge.telling import show_facts

__all__ = ["Finding", "Mending", "facts_in", "find_edits", "find_facts", "show_facts"]
