"""Work that is shared out among the processor's cores."""

import os
import signal
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from multiprocessing.pool import Pool

MOST_JOBS = 61
"""Windows can wait for no more."""


def core_count() -> int:
    return min(os.cpu_count() or 1, MOST_JOBS)


def pool(jobs: int) -> "Pool":
    """Spawned on every platform, since that is all that Windows has. Ctrl+C is left to us."""
    import multiprocessing

    quiet = (signal.SIGINT, signal.SIG_IGN)
    return multiprocessing.get_context("spawn").Pool(jobs, signal.signal, quiet)
