"""`trace`, `explain` and `replay`. The page of a replay is in page/."""
