"""More solvers, each one file to paste: two stairs of the staircase, and the fastest."""
