"""A process pool, for sharing work among the processor's cores."""

import os
import signal
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from multiprocessing.pool import Pool

MOST_JOBS = 61
"""The most worker processes that Windows can wait for."""


def core_count() -> int:
    return min(os.cpu_count() or 1, MOST_JOBS)


def pool(jobs: int) -> "Pool":
    """A pool of workers that ignore Ctrl+C. All platforms use spawn, as Windows has only that."""
    import multiprocessing

    quiet = (signal.SIGINT, signal.SIG_IGN)
    return multiprocessing.get_context("spawn").Pool(jobs, signal.signal, quiet)
