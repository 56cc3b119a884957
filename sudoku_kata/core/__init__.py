"""What the uses share: loading a solver, the worker, the recorder, the terminal, saving."""
