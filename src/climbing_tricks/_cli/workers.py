"""Worker processes, which Ctrl-C stops at once and in silence, and whose death is reported."""

from __future__ import annotations

import contextlib
import functools
import multiprocessing
import pickle
import queue
import signal
import traceback
from collections.abc import Callable, Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from multiprocessing import connection
from typing import ParamSpec, TypeVar, cast

import climbing_tricks as ct
from climbing_tricks._cli.custom import load

P = ParamSpec("P")
T = TypeVar("T")
_load_once = functools.cache(load)


class Workers(Executor):
    """Processes that each have a pipe of their own, and a thread here to wait at it.

    ``ProcessPoolExecutor`` cannot drop its work before Python 3.14, and ``multiprocessing.Pool``
    waits for ever for a process that has died.
    """

    def __init__(self, count: int, sources: Sequence[str]) -> None:
        self._workers = [_Worker(sources) for _ in range(count)]
        self._idle = queue.SimpleQueue[_Worker]()
        for worker in self._workers:
            self._idle.put(worker)
        self._threads = ThreadPoolExecutor(count)

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        """Queue a call. If its process dies, the future raises a ``ClimbingTricksError``."""
        return self._threads.submit(self._call, functools.partial(fn, *args, **kwargs))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Stop the processes, whatever they are doing."""
        self._threads.shutdown(wait=False, cancel_futures=True)
        for worker in self._workers:
            worker.process.kill()
        self._threads.shutdown()
        for worker in self._workers:
            worker.process.join()
            worker.pipe.close()

    def _call(self, call: Callable[[], T]) -> T:
        worker = self._idle.get()
        try:
            return worker.call(call)
        finally:
            self._idle.put(worker)


class _Worker:
    """One process, which makes one call at a time."""

    def __init__(self, sources: Sequence[str]) -> None:
        self.pipe, theirs = multiprocessing.Pipe()
        self.process = multiprocessing.Process(target=_serve, args=(theirs, sources), daemon=True)
        with theirs:
            self.process.start()

    def call(self, call: Callable[[], T]) -> T:
        """Return what the call gives over there, or raise what it raises."""
        message = pickle.dumps(call)
        try:
            self.pipe.send_bytes(message)
            answer = self.pipe.recv_bytes()
        except (EOFError, OSError):
            self.process.join()
            raise ct.ClimbingTricksError(_obituary(self.process.exitcode or 0)) from None
        result, error = pickle.loads(answer)
        if error is not None:
            raise error
        return cast("T", result)


def _obituary(status: int) -> str:
    if status >= 0:
        return f"A worker process died: it exited with status {status}"
    hint = ", as when memory runs out" * (status == -9)
    return f"A worker process died: signal {-status} killed it{hint}"


def _serve(pipe: connection.Connection, sources: Sequence[str]) -> None:
    """Answer calls for as long as the command's own process lives."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent is not None
    with contextlib.suppress(EOFError, OSError):
        while parent.sentinel not in connection.wait([pipe, parent.sentinel]):
            pipe.send_bytes(_answer(pipe.recv_bytes(), sources))


def _answer(call: bytes, sources: Sequence[str]) -> bytes:
    """Make a pickled call. A process that was spawned needs the user's classes to unpickle it."""
    try:
        _load_once(tuple(sources))
        return pickle.dumps((pickle.loads(call)(), None))
    except ct.ClimbingTricksError as error:  # whose own class may not survive the way back
        return pickle.dumps((None, ct.ClimbingTricksError(str(error))))
    except Exception as error:
        error.add_note(f"In a worker process:\n{traceback.format_exc()}")
        return pickle.dumps((None, error))
