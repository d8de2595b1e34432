"""Long work, cut into slices so that the window stays responsive while it runs."""

import time
from collections.abc import Generator
from typing import Generic, TypeVar

T = TypeVar("T")

LOADING_PER_FRAME = 0.05
"""A task's default seconds per frame, which suits a task that the player is waiting for."""

Job = Generator[float, None, T]
"""A generator that yields its progress, from 0 to 1, after each slice, and returns a result."""


def complete(job: Job[T]) -> T:
    """Run a job to its end now, and return its result."""
    while True:
        try:
            next(job)
        except StopIteration as stop:
            result: T = stop.value
            return result


def part(job: Job[T], start: float, end: float) -> Job[T]:
    """Run a job as part of a larger one, scaling its progress to lie from `start` to `end`."""
    while True:
        try:
            share = next(job)
        except StopIteration as stop:
            result: T = stop.value
            return result
        yield start + (end - start) * share


class Task(Generic[T]):
    """A job that is run a little at a time, usually once a frame."""

    def __init__(self, job: Job[T]) -> None:
        self._job = job
        self.progress = 0.0
        self.result: T | None = None
        self.is_done = False

    def work(self, seconds: float | None = None) -> T | None:
        """Do at least one slice. Returns the result once there is one."""
        deadline = time.perf_counter() + (LOADING_PER_FRAME if seconds is None else seconds)
        while not self.is_done:
            try:
                self.progress = next(self._job)
            except StopIteration as stop:
                self.progress, self.result, self.is_done = 1.0, stop.value, True
            if time.perf_counter() >= deadline:
                break
        return self.result

    def cancel(self) -> None:
        self._job.close()
