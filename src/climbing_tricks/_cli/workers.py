"""Processes for the arena, which Ctrl-C stops at once and in silence."""

from __future__ import annotations

import multiprocessing
import signal
from collections.abc import Callable
from concurrent.futures import Executor, Future
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class Workers(Executor):
    """A pool that can drop its work. ``ProcessPoolExecutor`` has no such way before Python 3.14."""

    def __init__(self, count: int) -> None:
        self._pool = multiprocessing.Pool(count, signal.signal, (signal.SIGINT, signal.SIG_IGN))

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        """Queue a call."""
        future = Future[T]()
        future.set_running_or_notify_cancel()  # a cancelled future would refuse its result
        self._pool.apply_async(fn, args, kwargs, future.set_result, future.set_exception)
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Stop the processes, whatever they are doing."""
        self._pool.terminate()
