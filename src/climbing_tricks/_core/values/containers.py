"""Small containers: a hashable mapping, and caches that cannot grow without bound."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeAlias, TypeVar

K = TypeVar("K")
V = TypeVar("V")
JsonObject: TypeAlias = dict[str, Any]


class FrozenMap(Mapping[K, V]):
    """A read-only mapping that hashes by value. It takes over the dict that it is given."""

    __slots__ = ("_items",)

    def __init__(self, items: dict[K, V]) -> None:
        self._items = items

    def __getitem__(self, key: K) -> V:
        return self._items[key]

    def __iter__(self) -> Iterator[K]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __hash__(self) -> int:
        return hash(frozenset(self._items.items()))

    def __repr__(self) -> str:
        return repr(self._items)


class Memo(dict[K, V]):
    """``memo[key]`` is ``compute(key)``, kept until the memo is full and starts afresh.

    A hit costs one dict lookup, which is several times less than :func:`functools.lru_cache`.
    """

    __slots__ = ("_compute", "_limit")

    def __init__(self, compute: Callable[[K], V], limit: int = 1 << 14) -> None:
        self._compute = compute
        self._limit = limit

    def __missing__(self, key: K) -> V:
        if len(self) >= self._limit:
            self.clear()
        value = self[key] = self._compute(key)
        return value
