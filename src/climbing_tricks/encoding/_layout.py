"""How an observation is laid out, and the pen that fills one."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Final, TypeAlias, TypeVar

import attrs
import numpy as np
from numpy.typing import NDArray

import climbing_tricks as ct

Number = TypeVar("Number", bound=np.generic)
Part: TypeAlias = tuple[str, tuple[int, ...], str]
"""A segment's name, shape and meaning."""

CARDS: Final = len(ct.ALL_CARDS)
SUITS: Final = tuple(ct.Suit)
_PLACES: Final = {card: place for place, card in enumerate(ct.ALL_CARDS)}


@attrs.frozen
class Segment:
    """A named part of an observation."""

    start: int
    """The index of its first number."""
    shape: tuple[int, ...]
    """Its shape, which is stored row by row."""
    meaning: str
    """What its numbers say."""

    @property
    def stop(self) -> int:
        """The index after its last number."""
        return self.start + math.prod(self.shape)

    def read(self, observation: NDArray[Number]) -> NDArray[Number]:
        """Return this part of an observation, or of each in a batch, in its own shape."""
        return observation[..., self.start : self.stop].reshape(observation.shape[:-1] + self.shape)


def lay_out(parts: Iterable[Part]) -> dict[str, Segment]:
    """Put segments end to end."""
    segments, start = {}, 0
    for name, shape, meaning in parts:
        segments[name] = Segment(start, shape, meaning)
        start = segments[name].stop
    return segments


class Pen:
    """Fills one observation. Players go in as their seats, counted from the viewer's."""

    def __init__(self, segments: Mapping[str, Segment], size: int, ring: Sequence[int]) -> None:
        self.array = np.zeros(size, np.float32)
        self._segments = segments
        self._ring = ring

    def put(self, name: str, index: int, value: float = 1, *, player: int | None = None) -> None:
        """Set one number, in a player's row if the segment has rows."""
        self.array[self._start(name, player) + index] = max(-1, min(value, 1))

    def cards(self, name: str, cards: Iterable[ct.Card], *, player: int | None = None) -> None:
        """Mark cards."""
        start = self._start(name, player)
        for card in cards:
            self.array[start + _PLACES[card]] = 1

    def players(self, name: str, *players: int | None) -> None:
        """Mark seats."""
        for player in players:
            if player is not None:
                self.put(name, self._ring.index(player))

    def each(self, name: str, values: Mapping[int, float]) -> None:
        """Set a number for each of some players."""
        for player, value in values.items():
            self.put(name, self._ring.index(player), value)

    def _start(self, name: str, player: int | None) -> int:
        segment = self._segments[name]
        return segment.start + (
            0 if player is None else self._ring.index(player) * segment.shape[1]
        )
