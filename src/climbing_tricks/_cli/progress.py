"""A progress bar, on the standard error stream and only if that is a terminal."""

from __future__ import annotations

import contextlib
import sys
from collections.abc import Callable, Iterator
from typing import Final

from climbing_tricks._cli.screen import Screen

_LENGTH: Final = 30


@contextlib.contextmanager
def progress_bar(total: int) -> Iterator[Callable[[int, int], object] | None]:
    """Yield what to call with how much is done. The bar is gone afterwards."""
    screen = Screen(sys.stderr)
    if not screen.is_terminal:
        yield None
    elif screen.console is None:
        _draw(0, total)
        try:
            yield _draw
        finally:
            sys.stderr.write("\r" + " " * (len(_bar(total, total)) + 2) + "\r")
    else:
        from rich import progress

        parts = progress.BarColumn(), progress.MofNCompleteColumn(), progress.TimeRemainingColumn()
        # With no thread to refresh it, it is safe to fork workers while it shows.
        bar = progress.Progress(*parts, console=screen.console, transient=True, auto_refresh=False)
        task = bar.add_task("", total=total)
        with bar:
            yield lambda done, _: bar.update(task, completed=done, refresh=True)


def _draw(done: int, total: int) -> None:
    sys.stderr.write("\r" + _bar(done, total))
    sys.stderr.flush()


def _bar(done: int, total: int) -> str:
    return f"[{'#' * (_LENGTH * done // total):.<{_LENGTH}}] {done}/{total}"
