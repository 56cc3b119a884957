"""The solvers by name, the wrapper for plain functions, and the truth about a puzzle."""
