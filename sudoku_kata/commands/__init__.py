"""One file a command: options in, text out. Each `run` returns the exit code."""
