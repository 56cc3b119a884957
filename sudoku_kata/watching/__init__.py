"""A run as a list of steps, and what the steps of a failed run reveal."""
