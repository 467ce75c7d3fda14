"""Chance for a stand-in: what was seen to happen, and otherwise anything."""

from __future__ import annotations

from collections.abc import Mapping
from random import Random

from climbing_tricks._core.engine.chance import Chance, Draw
from climbing_tricks._core.engine.position import Position
from climbing_tricks._core.following.facts import Facts
from climbing_tricks._core.values.masks import Mask, indexes


class Luck(Chance):
    """Draws the given lots in order, and the ``wanted`` cards in the game's draw of that number."""

    def __init__(
        self, rng: Random, facts: Facts | None = None, wanted: Mapping[int, Mask] | None = None
    ) -> None:
        self._rng = rng
        self._lots = [*facts.lots] if facts else []
        self._sighted = facts.stated if facts and wanted else 0
        self._wanted = wanted or {}
        self.card_draws: dict[int, Mask] = {}
        """The cards that were drawn, by the draw's number."""

    def draw_cards(self, position: Position, cards: Mask, count: int) -> Draw:
        """Take the wanted cards first, and last those that were seen to go another way."""
        number = len(position.draws)
        now, pack = self._wanted.get(number, 0), indexes(cards)
        pack = self._rng.sample(pack, len(pack))
        pack.sort(key=lambda index: (not now >> index & 1, self._sighted >> index & 1))
        self.card_draws[number] = sum([1 << index for index in pack[:count]])
        return tuple(pack[:count])

    def draw_lots(self, position: Position, count: int) -> Draw:
        """Give the next of the lots, if it is an order of that many things."""
        if self._lots and sorted(given := self._lots.pop(0)) == [*range(count)]:
            return given
        return tuple(self._rng.sample(range(count), count))
