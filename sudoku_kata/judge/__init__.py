"""`judge`: the verdict, the facts of a failed run, the search for edits, and their words."""
