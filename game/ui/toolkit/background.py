"""Slow work is done on another thread, in order, and its results are handed to the loop."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent import futures
from contextlib import contextmanager
from threading import Event, current_thread, main_thread
from typing import Any, TypeVar

T = TypeVar("T")

_worker = futures.ThreadPoolExecutor(1, "background")
_jobs: deque[tuple[futures.Future[Any], Callable[[Any], None], bool]] = deque()
_is_between_frames = Event()
_is_between_frames.set()


@contextmanager
def holding_back() -> Iterator[None]:
    """Two busy threads hand the interpreter to and fro, which can double a frame's time."""
    _is_between_frames.clear()
    try:
        yield
    finally:
        _is_between_frames.set()


def give_way() -> None:
    """For long work to call between its parts."""
    if current_thread() is not main_thread():
        _is_between_frames.wait()


def start(work: Callable[[], T], then: Callable[[T], None], *, shows: bool = True) -> None:
    """`work` must touch no table and no window. `then` may, since the loop runs it."""
    _jobs.append((_worker.submit(work), then, shows))


def hand_over() -> bool:
    """Whether anything that shows had finished. What went wrong in the work is raised here."""
    has_finished = False
    while _jobs and _jobs[0][0].done():
        job, then, shows = _jobs.popleft()
        then(job.result())
        has_finished |= shows
    return has_finished


def wait() -> bool:
    """Blocks until all the work is done. Whether there is any to hand over."""
    futures.wait([job for job, *_ in _jobs])
    return bool(_jobs)


def abandon() -> None:
    while _jobs:
        _jobs.pop()[0].cancel()
