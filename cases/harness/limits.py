"""What a solver may use. The cut-off for `slow` moves with the machine: see yardstick.py.

A limit on a job is CPU time, so a busy machine gives the same verdict. Three things keep it, since
each can do what the one before cannot:

1. The watchdog, a thread in the worker, can tell where the solver stood. It also stops a solver
   that only waits. But no thread runs during a long call in C, such as sum(range(10**12)).
2. So the system's timer ends the worker GRACE seconds later. But Windows has no such timer.
3. So the parent kills a worker that has not answered after `patience`, by the wall clock.
"""

import os
import signal
import sys
from contextlib import suppress
from functools import cache
from mmap import PAGESIZE

# In seconds.
TIME_LIMIT = 10.0  # to load a file, and in the tools for a puzzle, unless one is given
LEAST_LOADING_LIMIT = 5.0  # however short the limit for a puzzle
BOARD_LIMIT = 3.0  # in a verdict, for each board but LeetCode's own
SECOND_LOOK = 0.5  # for a fresh load, on a board that the solver did not finish
LONGEST_CUTOFF = 30.0  # on the slowest machine
GRACE = 1.0
LONGEST_WAIT = 3.0  # by the wall clock: a solver that does under LEAST_WORK this long is waiting

LEAST_WORK = 0.03  # of a core. A blocked worker uses under 0.01, and one on a busy machine far more
BUSIEST = 10  # how many times its CPU time a job may take by the wall clock, on a busy machine
MEMORY_LIMIT_GB = 1
FILE_LIMIT_MB = 100  # for each file that it writes
SHOWN_LINES, SHOWN_BYTES = 20, 2000  # of what it prints

RESIDENT, RESERVED = 1, 5  # fields of /proc/self/statm


def patience(limit: float) -> float:
    return BUSIEST * limit + LONGEST_WAIT + GRACE


def limit_cpu_time(seconds: float) -> None:
    """Set the system's timer. With 0, it is lifted."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, seconds)


def was_ended_by_cpu_limit(exit_code: int) -> bool:
    return sys.platform != "win32" and exit_code == -signal.SIGPROF


def limit_memory_and_files() -> None:
    """On Linux. On macOS only the watchdog looks at the memory, and on Windows nothing does."""
    if sys.platform == "linux":
        import resource

        # This limit counts what is merely reserved, and a free-threaded Python starts with 1 GB.
        ceiling = own_memory(RESERVED) + MEMORY_LIMIT_GB * 2**30
        with suppress(ValueError):  # a lower limit holds already
            resource.setrlimit(resource.RLIMIT_DATA, (ceiling, ceiling))
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_FSIZE, (FILE_LIMIT_MB * 2**20,) * 2)


def is_memory_nearly_full() -> bool:
    """At the very limit, Python cannot even unwind a deep recursion."""
    used = 0
    if sys.platform == "linux":  # where ru_maxrss would start at the parent's peak
        used = own_memory(RESIDENT)
    elif sys.platform == "darwin":
        import resource

        used = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return used > 0.9 * MEMORY_LIMIT_GB * 2**30


def own_memory(field: int) -> int:
    """In bytes, on Linux."""
    return int(os.pread(statm(), 200, 0).split()[field]) * PAGESIZE


@cache
def statm() -> int:
    """Kept open: at each call into the system, the watchdog must wait for its turn again."""
    return os.open("/proc/self/statm", os.O_RDONLY)
