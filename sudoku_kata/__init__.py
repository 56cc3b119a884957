"""Study tools for the two solvers. The command line is the interface: every module is private."""


class InputError(Exception):
    """Input that cannot be used. The message is one line that names the place and the cause."""
