"""Tools that watch, test and time the solvers. The command line is public; every module is private.

Imports point down this list: cli, commands, display, watching, running, reader, and last the
modules beside this one, which all share. Solvers are only ever loaded in a worker process.
"""


class InputError(Exception):
    """Input that cannot be used. The message is one line that names the place and the cause."""
