"""Noticing that a user has edited a rule while the program runs, as in a notebook."""

from __future__ import annotations

import functools
import inspect
import sys
import types
import weakref
from collections.abc import Iterable
from typing import Final, Protocol


class Cache(Protocol):
    """Anything that holds answers of hooks."""

    def clear(self) -> None:
        """Forget them."""


class Source:
    """The code of some objects' classes as it is now, with all that it names.

    Two are equal only if none of that was replaced in between. The library's own is left out.
    """

    def __init__(self, values: Iterable[object]) -> None:
        # Holding the objects keeps their ids from being used again.
        self._parts: dict[int, object] = {}
        self._ids: list[int] = []
        for value in values:
            if not is_built_in(type(value)):
                self._add(type(value))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Source) and self._ids == other._ids

    def __hash__(self) -> int:
        return hash(tuple(self._ids))

    def __bool__(self) -> bool:
        return bool(self._ids)

    def _add(self, value: object) -> None:
        self._ids.append(id(value))
        if id(value) not in self._parts:
            self._parts[id(value)] = value
            for part in _named_by(value):
                self._add(part)


def is_built_in(value: object) -> bool:
    """Say whether a class or a function is the library's own."""
    return str(getattr(value, "__module__", "")).startswith("climbing_tricks.")


def _named_by(value: object) -> Iterable[object]:
    """Return the attributes of a user's class, or the code and the globals of their function."""
    if isinstance(value, property):
        return [value.fget]
    if isinstance(value, staticmethod | classmethod):
        return [value.__func__]
    if not isinstance(value, type | types.FunctionType) or _is_installed(value):
        return ()
    if isinstance(value, type):
        members = vars(value).items()
        return [*value.__bases__, *(item for name, item in members if not name.startswith("__"))]
    names, known = _names_in(value.__code__), value.__globals__
    found = [known[name] for name in names if name in known]
    modules = [vars(module) for module in found if inspect.ismodule(module)]
    return [value.__code__, *found, *(each[n] for each in modules for n in names if n in each)]


@functools.lru_cache(maxsize=1024)
def _names_in(code: types.CodeType) -> tuple[str, ...]:
    inner = [const for const in code.co_consts if isinstance(const, types.CodeType)]
    return (*code.co_names, *(name for each in inner for name in _names_in(each)))


def _is_installed(value: object) -> bool:
    """Say whether something comes from this library or Python's, which nobody edits."""
    package = str(getattr(value, "__module__", "")).partition(".")[0]
    return package in ("climbing_tricks", "attr", "attrs") or package in sys.stdlib_module_names


class Caches(list[Cache]):
    """The caches of one engine."""

    def clear_after_each_cell(self) -> None:
        """In IPython, forget all after each cell, so that an edit reaches games in progress too."""
        shell = getattr(sys.modules.get("IPython"), "get_ipython", lambda: None)()
        if shell is not None:
            _IN_NOTEBOOK[id(self)] = self
            shell.events.register("post_execute", _clear_all)  # it keeps a callback only once


_IN_NOTEBOOK: Final = weakref.WeakValueDictionary[int, Caches]()


def _clear_all() -> None:
    for caches in [*_IN_NOTEBOOK.values()]:
        for cache in caches:
            cache.clear()
