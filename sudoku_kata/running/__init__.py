"""Load a solver as the judge does, run it under limits, check it and time it."""
