"""How an observation is laid out."""

from __future__ import annotations

import math
from typing import TypeVar

import attrs
import numpy as np
from numpy.typing import NDArray

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty
from climbing_tricks.encoding import _segments
from climbing_tricks.encoding._actions import Actions

Number = TypeVar("Number", bound=np.generic)
M = TypeVar("M", bound=ct.Move)


@attrs.frozen
class Segment:
    """A named part of an observation."""

    start: int
    """The index in the observation at which the segment starts."""
    shape: tuple[int, ...]
    """The segment's shape as an array. The observation holds it row by row."""
    meaning: str
    """What the segment's numbers mean, in English."""

    @property
    def stop(self) -> int:
        """The index in the observation just after the segment's last number."""
        return self.start + math.prod(self.shape)

    def read(self, observation: NDArray[Number]) -> NDArray[Number]:
        """Return this part of an observation, or of each in a batch, in its own shape."""
        return observation[..., self.start : self.stop].reshape(observation.shape[:-1] + self.shape)


class Layout:
    """The segments of one rule set, with what a pen needs to know in order to fill them."""

    def __init__(self, sample: ct.View[M], actions: Actions) -> None:
        self.players = len(sample.seating)
        self.rules = tuple(rule.id for rule in sample.rules)
        self.steps = actions.steps
        self.shapes = tuple(actions.shape_names)
        self.roles: tuple[tuple[int, int], ...] = ()
        """The masks of the mighty and of the callers, under each trump."""
        self.highest_bid = self.points = self.tricks = 1
        self.open_piles = False
        shared, facts = _segments.shared_parts(sample, self.steps), _segments.fact_parts(sample)
        if isinstance(sample, daifugo.View):
            own = _segments.daifugo_parts(sample, self.shapes)
        else:
            assert isinstance(sample, mighty.View)
            own = _segments.mighty_parts(sample)
            setup = sample.setup
            self.highest_bid, self.points = setup.highest_bid, max(setup.total, 1)
            self.tricks, self.open_piles = setup.tricks, setup.open_piles
            for trump in _segments.TRUMPS:
                strongest = ct.CardSet(setup.mighty_for(trump))
                callers = [caller for _, caller in setup.callers_for(trump)]
                self.roles += ((strongest._mask, ct.CardSet(callers)._mask),)
        self.segments: dict[str, Segment] = {}
        self.size = 0
        for name, shape, meaning in (*shared, *own, *facts):
            self.segments[name] = Segment(self.size, shape, meaning)
            self.size = self.segments[name].stop
        self.facts = tuple(
            (rule, isinstance(first, ct.CardSet), isinstance(first, bool))
            for rule, first in sample.facts.items()
            if f"fact:{rule}" in self.segments
        )
        """Each rule that has a segment, and whether that is of cards, or of a flag."""
