"""Comparing groups card by card, where rules have changed what some cards are worth."""

from __future__ import annotations

from typing import TYPE_CHECKING

from climbing_tricks.daifugo._model.context import Context
from climbing_tricks.daifugo._model.moves import Play

if TYPE_CHECKING:
    from climbing_tricks.daifugo._engine.position import Position


def stronger_groups(position: Position, player: int, top: Play) -> tuple[Play, ...]:
    """Return a player's groups that beat the group on the table."""
    game = Context(position, player)
    to_beat = _strength(game, top._ranked_as or top)
    groups = position.engine.groups(top.size)(position.hand(player))
    return tuple([group for group in groups if _strength(game, group) > to_beat])


def _strength(game: Context, group: Play) -> float:
    """Return the strength of the weakest natural card, or else of what the jokers are."""
    declared = [joker.card for joker in group.stand_ins if joker.card]
    return min(map(game.strength, group.cards.naturals or declared or group.cards))
