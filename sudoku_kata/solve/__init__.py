"""`solve` and `generate`."""
