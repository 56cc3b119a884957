"""Tools that watch, test and time the solvers. The command line is public; every module is private.

solve/, judge/, study/ and compare/ each serve one use. Below them lie reader/, watching/, solvers/
and output/. Solvers are only ever loaded in a worker process.
"""

import os

# An install puts the kata inside this package. In a clone it lies beside it.
if not os.path.isdir(os.path.join(__path__[0], "cases")):
    __path__.append(os.path.dirname(__path__[0]))
