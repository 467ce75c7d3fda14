"""Which moves are legal on an ordinary turn."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

import attrs

from climbing_tricks._core.engine.questions import offered
from climbing_tricks._core.values.bits import count
from climbing_tricks._core.values.makers import maker_of
from climbing_tricks._core.values.moves import CardChoices
from climbing_tricks.mighty._engine.limits import allowed_cards
from climbing_tricks.mighty._engine.position import Position
from climbing_tricks.mighty._model.moves import Discard, Move, Play

_discard: Final = maker_of(Discard)


def list_moves(position: Position, player: int) -> Sequence[Move]:
    """Return the game's own moves, then those that rules offer."""
    engine = position.engine
    moves: Sequence[Move]
    if position.is_trick_open:
        moves = _plays(position, player)
    elif position.phase == "discard":
        moves = _discards(position, player)
    else:
        moves = engine.calls_open_to(position, player)
    offers = engine.offers.answers(position, player) if engine.offers.hooks else ()
    if not offers:
        return moves
    if isinstance(moves, CardChoices):
        return attrs.evolve(moves, others=tuple(offered(offers)))
    return (*moves, *offered(offers))


def discard_size(position: Position, player: int) -> int:
    """Return how many cards the declarer must bury."""
    return count(position.hand(player)) - position.engine.trick_count


def _plays(position: Position, player: int) -> tuple[Play, ...]:
    """Return a player's plays: by suit from the two up, then the special ways to lead."""
    engine = position.engine
    assert position.terms is not None  # a trick is open
    limits = engine.limits_given(position.terms)
    if limits is None:
        limits = engine.limits_on_play(position, player)
    cards = allowed_cards(position.hand(player), limits, 1)
    if position.plays:
        return engine.plays_of(cards)
    special = engine.special_leads(position, player)
    special_cards = special.cards
    plays = engine.plays_of(cards & ~special_cards)
    if cards & special_cards:
        for card, ways in special.ways.items():
            if cards & card:
                plays += ways
    return plays


def _discards(position: Position, player: int) -> CardChoices[Move]:
    size = max(discard_size(position, player), 1)
    limits = position.engine.limits_on_discard(position, player)
    pool = allowed_cards(position.hand(player), limits, size)
    return CardChoices(pool, range(size, size + 1), _discard)
