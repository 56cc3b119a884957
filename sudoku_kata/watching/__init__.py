"""The recorder, and all that turns a run into steps and counts."""
