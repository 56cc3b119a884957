"""What a solver may use. The cut-off for `slow` moves with the machine: see yardstick.py."""

import signal
import sys
from contextlib import suppress
from pathlib import Path

TIME_LIMIT = 10.0  # seconds to load a file, and in the tools for a puzzle, unless one is given
LEAST_LOADING_LIMIT = 5.0  # seconds, however short the limit for a puzzle
EASY_LIMIT = 3.0  # seconds of CPU time for an easy board. The slowest right solver tried needs 0.05
MEMORY_LIMIT_GB = 1
FILE_LIMIT_MB = 100  # for each file that it writes
SHOWN_LINES, SHOWN_BYTES = 20, 2000  # of what it prints


def limit_memory_and_files() -> None:
    """In a worker, on Linux. Elsewhere only the watchdog looks at the memory."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        # This limit counts what is merely reserved, and a free-threaded Python starts with 1 GB.
        data_pages = int(Path("/proc/self/statm").read_text().split()[5])
        ceiling = data_pages * resource.getpagesize() + MEMORY_LIMIT_GB * 2**30
        resource.setrlimit(resource.RLIMIT_DATA, (ceiling, ceiling))
        resource.setrlimit(resource.RLIMIT_FSIZE, (FILE_LIMIT_MB * 2**20,) * 2)


def is_memory_nearly_full() -> bool:
    """At the very limit, Python cannot even unwind a deep recursion."""
    if sys.platform == "win32":
        return False
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit
    return peak > 0.9 * MEMORY_LIMIT_GB * 2**30


def limit_cpu_time(seconds: float) -> None:
    """Have the system end this process, even in a long call in C. With 0, the limit is lifted."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, seconds)


def was_ended_by_cpu_limit(exit_code: int) -> bool:
    return sys.platform != "win32" and exit_code == -signal.SIGPROF
