"""Where a solver's time goes."""

import sys

from in_process import load
from sudoku_kata.cases.harness.time_shares import Profile


def test_time_in_a_comprehension_or_a_library_counts_for_the_function_that_holds_it(tmp_path):
    lines = [
        "@lru_cache",
        "def check(note):",
        "    return [copy.deepcopy(note) for _ in range(3)]",
        "def search(note):",
        "    (lambda: note.__deepcopy__())()",
        "    check(note)",
    ]
    (tmp_path / "mine.py").write_text("\n".join(lines))
    solver = load(str(tmp_path / "mine.py"))
    profile = Profile(solver)

    class Note:
        def __deepcopy__(self, *_):
            profile.note(sys._getframe())

    solver.names["search"](Note())
    assert profile.shares() == [("check", 1, 3, 0.75), ("search", 4, 6, 0.25)]
