"""Processes for the arena, which Ctrl-C stops at once and in silence."""

from __future__ import annotations

import functools
import multiprocessing
import pickle
import signal
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, Future
from typing import ParamSpec, TypeVar, cast

import climbing_tricks as ct
from climbing_tricks._cli.custom import load

P = ParamSpec("P")
T = TypeVar("T")
_load_once = functools.cache(load)


class Workers(Executor):
    """A pool that can drop its work. ``ProcessPoolExecutor`` has no such way before Python 3.14."""

    def __init__(self, count: int, sources: Sequence[str]) -> None:
        self._pool = multiprocessing.Pool(count, signal.signal, (signal.SIGINT, signal.SIG_IGN))
        self._sources = sources

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        """Queue a call."""
        future = Future[T]()
        future.set_running_or_notify_cancel()  # a cancelled future would refuse its result
        call = pickle.dumps(functools.partial(fn, *args, **kwargs))
        run = cast("Callable[..., T]", _run)
        self._pool.apply_async(
            run, (self._sources, call), {}, future.set_result, future.set_exception
        )
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Stop the processes, whatever they are doing."""
        self._pool.terminate()


def _run(sources: Sequence[str], call: bytes) -> object:
    """Make a pickled call. A process that was spawned needs the user's classes to unpickle it."""
    try:
        _load_once(tuple(sources))
    except ct.ClimbingTricksError as error:  # whose own class may not survive the way back
        raise ct.ClimbingTricksError(str(error)) from None
    return pickle.loads(call)()
