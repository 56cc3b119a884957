"""Tools that watch, test and time the solvers. The command line is public; every module is private.

Imports point down this list: cli, commands, display, watching, running, reader, and last the
modules beside this one, which all share. Solvers are only ever loaded in a worker process.
"""

import os

# An install puts cases/ and variants/ inside this package. In a clone they lie beside it.
if not os.path.isdir(os.path.join(__path__[0], "cases")):
    __path__.append(os.path.dirname(__path__[0]))


class InputError(Exception):
    """Input that cannot be used. The message is one line that names the place and the cause."""

    def __init__(self, message: str, lines_to_append: str = "") -> None:
        super().__init__(message)
        self.lines_to_append = lines_to_append  # that make a solver's file usable, if any do
