"""All that the bots read of the engine's private parts.

A search can afford neither a view at every turn that it plays, nor a replay of the game for every
deal that it considers. It only ever handles samples of its own making, so it learns no secret here.
"""

from __future__ import annotations

import random
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Final, TypeVar, cast

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty
from climbing_tricks._core.cache.engines import engine_in_use
from climbing_tricks._core.engine.chance import Recorded
from climbing_tricks._core.engine.holder import hold
from climbing_tricks._core.engine.leaving import advance_or_resign
from climbing_tricks._core.sampling.placing import Placing, deal_out, possibilities, undo_steps
from climbing_tricks._core.sampling.trail import PUBLIC, read_trail
from climbing_tricks._core.state import begin
from climbing_tricks._core.values.zones import Zone
from climbing_tricks.bots import _mighty_sight, _mighty_terms
from climbing_tricks.bots._basic import M
from climbing_tricks.bots._daifugo_sight import Sight
from climbing_tricks.bots._daifugo_terms import Terms
from climbing_tricks.mighty._engine import sides
from climbing_tricks.mighty._engine.engine import Engine
from climbing_tricks.mighty._engine.records import TrickRecord
from climbing_tricks.mighty._engine.tricks import terms_after

S = TypeVar("S", daifugo.State, mighty.State)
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


def room_for_cards(view: mighty.View) -> dict[Zone, int]:
    """Return the cards that may lie in each hand and each face-down place, as masks."""
    engine = view._engine()
    found = possibilities(read_trail(view, engine), engine.deck, ())
    return {} if found is None else {z: may for z, may in found.final.items() if z != PUBLIC}


def with_cards(state: S, cards: Mapping[Zone, int]) -> S:
    """Return a state with other cards in some places. It can be played on, but not replayed."""
    position = state._position.copy()
    for zone, mask in cards.items():
        position.put(zone, mask)
    position.moves = None
    return cast("S", hold(position))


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


def finishers(state: daifugo.State) -> tuple[int, ...]:
    """Return the players who have gone out legally, in order."""
    return state._position.finishers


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


def sight_of_view(view: mighty.View, terms: _mighty_terms.Terms) -> _mighty_sight.Sight:
    """Return what the viewer knows, on an ordinary turn of theirs."""
    assert view.player is not None
    at, trick = view.active.index(view.player), view._open
    return _mighty_sight.Sight(
        terms,
        view.phase,
        view.active[at:] + view.active[:at],
        view.hand._mask,
        view.discard._mask,
        view.auction,
        view.contract or view.bid,
        view.friend_call.cards._mask if view.friend_call else 0,
        view.sides,
        view._tricks if trick is None else (*view._tricks, trick),
        partial(_strengths, view._engine(), trick),
    )


def sight_of_state(state: mighty.State, terms: _mighty_terms.Terms) -> _mighty_sight.Sight:
    """Return just what :func:`sight_of_view` would for the player to move."""
    position, player = state._position, state.turn
    assert player is not None
    trick, call = position.open_trick(), position.sides.call
    return _mighty_sight.Sight(
        terms,
        position.phase,
        position.in_turn(player),
        position.hand(player),
        position.cards_in("discard") if player == position.declarer else 0,
        position.auction.calls,
        position.contract or position.auction.bid,
        call.cards._mask if call else 0,
        sides.as_seen_by(position, player),
        position.tricks if trick is None else (*position.tricks, trick),
        partial(_strengths, position.engine, trick),
    )


def scene_of(state: mighty.State, sight: _mighty_sight.Sight) -> tuple[bytearray, list[int]]:
    """Return the critic's inputs and the players of its outputs, given the mover's sight."""
    position = state._position
    boss = position.auction.bidder if position.declarer is None else position.declarer
    return sight.scene(
        position.hands(),
        position.cards_in("discard"),
        boss if boss is not None and boss in sight.order else sight.order[0],
        position.sides.friends,
    )


def is_asking(state: mighty.State) -> bool:
    """Say whether a rule's question is waiting for its answer."""
    return state._position.question is not None


def _strengths(
    engine: Engine, trick: TrickRecord | None, play: mighty.Play | None
) -> tuple[int, ...]:
    """Return each card's strength in a trick, or once a play has set its suit."""
    assert trick is not None
    if play is not None:
        terms = terms_after(engine.setup, trick.terms, play, 0)
        trick = TrickRecord(terms, trick.players, (*trick.plays, play), None)
    return engine.strengths_in(trick)


def rearranged(sample: mighty.State, cards: Mapping[Zone, int]) -> mighty.State:
    """Do as :func:`with_cards`, and make a friend of whoever now holds a called card."""
    state = with_cards(sample, cards)
    if is_friend_hidden(state):
        assert state._position.sides.call is not None
        sides.take_call(state._position, state._position.sides.call)
    return state


def is_friend_hidden(state: mighty.State) -> bool:
    """Say whether cards have been called, and nothing has come out yet about who holds them."""
    position = state._position
    call, _, known, _, settled, _ = position.sides
    return bool(call and position.called_cards == call.cards._mask != 0 and not (known or settled))
