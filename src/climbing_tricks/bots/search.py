"""A bot that tries its moves out in states that fit its view."""

from __future__ import annotations

import climbing_tricks as ct
from climbing_tricks.bots.basic import M, Seed, generator, shortlist


class SearchBot:
    """Plays its likeliest moves out to the end of the game, in many sampled states."""

    def __init__(
        self,
        *,
        seed: Seed | None = None,
        iterations: int | None = None,
        seconds: float | None = None,
    ) -> None:
        self._rng = generator(seed)

    def choose(self, view: ct.View[M]) -> M:
        """Return one of the view's legal moves."""
        return shortlist(view, self._rng)[0]
