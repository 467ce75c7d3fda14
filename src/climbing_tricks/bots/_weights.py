"""The files of learnt weights, which ``python -m training`` writes.

A file is a line of JSON with the shapes of each network's matrices, and then their numbers, row by
row, as little-endian floats of two bytes.
"""

from __future__ import annotations

import functools
import json
import struct
from collections.abc import Mapping, Sequence
from importlib import resources
from typing import TypeAlias

from climbing_tricks.bots._network import Network

Matrices: TypeAlias = Sequence[Sequence[Sequence[float]]]


def pack(networks: Mapping[str, Matrices]) -> bytes:
    """Return the file for some networks, by name."""
    shapes = {name: [(len(m), len(m[0])) for m in each] for name, each in networks.items()}
    numbers = [x for each in networks.values() for matrix in each for row in matrix for x in row]
    return json.dumps(shapes).encode() + b"\n" + struct.pack(f"<{len(numbers)}e", *numbers)


def unpack(data: bytes) -> dict[str, Network]:
    """Return the networks in a file, by name."""
    heading, _, body = data.partition(b"\n")
    at = 0

    def matrix(rows: int, columns: int) -> list[tuple[float, ...]]:
        nonlocal at
        start, at = at, at + 2 * rows * columns
        return list(struct.iter_unpack(f"<{columns}e", body[start:at]))

    return {
        name: Network([matrix(*shape) for shape in shapes])
        for name, shapes in json.loads(heading).items()
    }


@functools.cache
def shipped(game: str) -> Mapping[str, Network]:
    """Return the networks that come with the package for a game."""
    return unpack(resources.files("climbing_tricks.bots").joinpath(f"{game}.weights").read_bytes())
