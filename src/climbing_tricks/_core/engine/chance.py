"""The library's own shuffle, which no change to Python's ``random`` can alter.

Version 1: Fisher-Yates, with rejection sampling over the bytes of keyed BLAKE2b in counter mode.
Each use has a label of its own, so that no result tells anything about another.
"""

from __future__ import annotations

import hashlib
from collections.abc import Iterable, Iterator
from itertools import count
from typing import SupportsIndex, TypeAlias, TypeVar

from climbing_tricks._core.values.arguments import as_int
from climbing_tricks._core.values.errors import SetupError, one

T = TypeVar("T")
Seed: TypeAlias = SupportsIndex | str | bytes
SECRET_BYTES = 32


def make_secret(seed: Seed | None) -> bytes:
    """Return the key of a match's chance: fresh without a seed, else the seed's digest."""
    if seed is None:
        import secrets

        return secrets.token_bytes(SECRET_BYTES)
    if isinstance(seed, str):
        data = b"text:" + seed.encode("utf-8", "surrogatepass")
    elif isinstance(seed, bytes):
        data = b"bytes:" + seed
    elif (number := seed if isinstance(seed, int) else as_int(seed)) is not None:
        data = b"number:" + hex(number).encode()
    else:
        raise SetupError(f"A seed is an int, a str or bytes, not {one(type(seed))}")
    return hashlib.blake2b(data, digest_size=SECRET_BYTES, person=b"climbing-tricks1").digest()


def shuffled(items: Iterable[T], secret: bytes, label: str) -> list[T]:
    """Return up to 256 items in the order that the secret and the label decide."""
    order = list(items)
    stream = _bytes(secret, label)
    for last in range(len(order) - 1, 0, -1):
        fair = 256 - 256 % (last + 1)
        while (byte := next(stream)) >= fair:
            pass
        other = byte % (last + 1)
        order[last], order[other] = order[other], order[last]
    return order


def _bytes(secret: bytes, label: str) -> Iterator[int]:
    for block in count():
        yield from hashlib.blake2b(f"{label}/{block}".encode(), key=secret).digest()
