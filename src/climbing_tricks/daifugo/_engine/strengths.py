"""Comparing groups where some rule has changed the strengths of cards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from climbing_tricks._core.rules.hooks import call
from climbing_tricks._core.values.cards import Card
from climbing_tricks._core.values.errors import RuleError
from climbing_tricks.daifugo._model.context import Context
from climbing_tricks.daifugo._model.moves import Play

if TYPE_CHECKING:
    from climbing_tricks.daifugo._engine.position import Position


def stronger_groups(position: Position, player: int, top: Play) -> tuple[Play, ...]:
    """Return a player's groups that beat the group on the table."""
    game = Context(position, player)
    to_beat = _strength_of_group(game, top)
    groups = position.groups(player, top.size)
    return tuple([group for group in groups if _strength_of_group(game, group) > to_beat])


def _strength_of_group(game: Context, group: Play) -> float:
    return min(_strength_of_card(game, card) for card in group.cards.naturals or group.cards)


def _strength_of_card(game: Context, card: Card) -> float:
    for rule, strength in game._position.engine.strength:
        if (answer := call(rule, strength, card, game)) is not None:
            if not isinstance(answer, int | float):
                raise RuleError(rule, f"gave a {type(answer).__name__} where a strength belongs")
            return answer
    step = card._index // 4
    return 12 - step if game.is_reversed and not card.is_joker else step
