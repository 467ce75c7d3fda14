"""All that the bots read of the engine's private parts.

A search can afford neither a view at every turn that it plays, nor a replay of the game for every
deal that it considers. It only ever handles samples of its own making, so it learns no secret here.
"""

from __future__ import annotations

import random
from collections.abc import Iterator, Mapping
from typing import Final, cast

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks._core.cache.engines import engine_in_use
from climbing_tricks._core.engine.chance import Recorded
from climbing_tricks._core.engine.holder import hold
from climbing_tricks._core.engine.leaving import advance_or_resign
from climbing_tricks._core.sampling.placing import Placing, deal_out, possibilities, undo_steps
from climbing_tricks._core.sampling.trail import read_trail
from climbing_tricks._core.state import begin
from climbing_tricks._core.values.zones import Zone
from climbing_tricks.bots._basic import M
from climbing_tricks.bots._daifugo_sight import Sight
from climbing_tricks.bots._daifugo_terms import Terms

_ATTEMPTS: Final = 8


def placings(view: ct.View[M], rng: random.Random) -> Iterator[Mapping[Zone, int]]:
    """Yield places for all the cards, as ``sample_state`` would, but without its replay."""
    engine = engine_in_use(view.rules, len(view.seating))
    trail = read_trail(view, engine)
    possible = possibilities(trail, engine.deck, ())
    attempts = 0
    while possible and (placed := deal_out(possible, engine.deck, rng)):
        attempts += 1
        # A tribute between two others is seldom met by chance, and near enough will do.
        fits = isinstance(undo_steps(trail, possible, {**placed}, rng), Placing)
        if fits or attempts == _ATTEMPTS:
            attempts = 0
            yield placed
    raise ct.SamplingError("No placing of the hidden cards fits this view")


def with_cards(state: daifugo.State, cards: Mapping[Zone, int]) -> daifugo.State:
    """Return a state with other cards in some places. It can be played on, but not replayed."""
    position = state._position.copy()
    for zone, mask in cards.items():
        position.put(zone, mask)
    position.moves = None
    return cast("daifugo.State", hold(position))


def turns_before(state: daifugo.State) -> Iterator[tuple[daifugo.State, daifugo.Move]]:
    """Yield each earlier state of a game, with the move that a player made at their turn."""
    rules, origin, draws, moves = state._record()
    chance = Recorded(draws)
    position = begin(rules, origin, chance)
    for move in moves:
        if not isinstance(move, ct.Resignation):
            yield cast("daifugo.State", hold(position)), move
        position = advance_or_resign(position, move, chance)


def mask_of(cards: ct.CardSet) -> int:
    """Return cards as a mask, without going through them."""
    return cards._mask


def hand_of(state: daifugo.State, player: int) -> int:
    """Return a player's cards as a mask."""
    return state._position.hand(player)


def daifugo_sight(state: daifugo.State, terms: Terms) -> tuple[Sight, list[int]]:
    """Return what the player to move knows, and the hands that are left, in turn from theirs."""
    position = state._position
    assert position.turn is not None
    order = position.in_turn(position.turn, position.active | 1 << position.turn)
    hands = list(map(position.hand, order))
    seen = position.pile | position.table
    for zone in position.turned_up:
        seen |= 0 if isinstance(zone, int) else position.cards_in(zone)
    sight = Sight(
        terms,
        order,
        list(map(int.bit_count, hands)),
        hands[0],
        terms.deck & ~seen,
        position.top,
        position.owner,
        position.waiting & position.active,
        position.sitting_out,
        bool(position.locks),
        position.is_revolution,
        position.is_reversed,
        position.classes,
        len(position.finishers),
    )
    return sight, hands
