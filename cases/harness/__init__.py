"""Run any solver's file as LeetCode would, and rule on it. pytest and the tools both use this.

Start at verdict.py. A solver runs in a worker, which is a process of its own, under limits.py.
"""


class InputError(Exception):
    """Input that cannot be used. The message is one line that names the place and the cause."""
