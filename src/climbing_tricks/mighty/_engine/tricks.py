"""Playing the tricks."""

from __future__ import annotations

from typing import Final

from climbing_tricks._core.engine.log import backwards
from climbing_tricks._core.values.cards import JOKER_MASK
from climbing_tricks._core.values.containers import Memo
from climbing_tricks._core.values.errors import RuleError
from climbing_tricks._core.values.events import CardsMoved, LeadGiven
from climbing_tricks.mighty._cache.plays import plays_of
from climbing_tricks.mighty._cache.spots import Spot, judge, ways_to_lead
from climbing_tricks.mighty._engine import ending as scoring
from climbing_tricks.mighty._engine.limits import narrow, play_bars
from climbing_tricks.mighty._engine.position import TAKEN, Position
from climbing_tricks.mighty._model.context import Context, known
from climbing_tricks.mighty._model.events import RestTaken
from climbing_tricks.mighty._model.moves import Play

_ORDERS: Final[Memo[tuple[int, ...], dict[int, tuple[int, ...]]]] = Memo(
    lambda ring: {leader: ring[at:] + ring[:at] for at, leader in enumerate(ring)}, 1024
)


def playable(position: Position, spot: Spot, player: int) -> tuple[Play, ...]:
    """Return a player's plays: by suit from the two up, then the special ways to lead."""
    cards, bars = position.hands[player], spot.bars
    if bars is None:
        bars = play_bars(Context(position, player))
    if bars:
        cards = narrow(cards, bars)
    if position.plays:
        return plays_of(cards)
    gone = position.played & JOKER_MASK
    special, ways = spot.ways[gone] or ways_to_lead(Context(position, player), gone)
    if not cards & special:
        return plays_of(cards)
    moves = plays_of(cards & ~special)
    for bit, plays in ways.items():
        if cards & bit:
            moves += plays
    return moves


def first_lead(position: Position, leader: int | None = None, number: int = 1) -> None:
    """Begin the play."""
    position.phase = "play"
    check_hands(position)
    _begin_trick(
        position, known(position.declarer, "declarer") if leader is None else leader, number
    )


def take_rest(rule: str, player: int, position: Position) -> None:
    """Give a player every card that is left, and score the game."""
    position.spot = None
    position.claimed = (player,) * position.hands[player].bit_count()
    position.note(RestTaken(rule, player))
    for holder in position.active:
        position.transfer(rule, holder, TAKEN[player], position.hands[holder])
    scoring.finish(position)


def check_hands(position: Position) -> None:
    """Refuse to play on if some rule has left the hands uneven."""
    if not position.plays and len(set(map(int.bit_count, position.hands))) == 1:
        return
    done = position.order[: len(position.plays)]
    if len({position.hands[p].bit_count() + (p in done) for p in position.active}) > 1:
        events = backwards(position.log, ())
        movers = (event.rule for event in events if isinstance(event, CardsMoved) and event.rule)
        set_by = position.engine.set_by
        rule = next(movers, None) or set_by.get("tricks") or set_by.get("hand_size", "")
        raise RuleError(rule, "leaves the players with different numbers of cards to play")


def next_card(position: Position) -> None:
    """Go on with a trick once the effects of a play are through."""
    check_hands(position)
    if len(position.plays) < len(position.order):
        position.turn = position.order[len(position.plays)]
    else:
        collect_trick(position, known(position.spot, "trick"))


def collect_trick(position: Position, spot: Spot) -> None:
    """Give a full trick to its winner, and go on."""
    engine, order, plays, key = position.engine, position.order, position.plays, spot.key
    winner, cards = judge(engine, spot, order, plays)
    taken = [*position.taken]
    taken[winner] |= cards
    position.taken = tuple(taken)
    position.played |= cards
    position.tricks += ((key, order, plays, winner),)
    position.plays = ()
    points = 1 if engine.setup.counts_tricks else (cards & engine.point_cards).bit_count()
    position.log = (position.log, None, spot.won[winner][points])
    following = spot.following
    if following is not None and position.hands[winner] and position.leader is None:
        _lead(position, winner, following)
        return
    position.spot = None
    hooks = spot.after_trick_given[position.sides.call] if spot.after_trick else ()
    if hooks or engine.trick_memory:
        position.stage(hooks, winner, _next_trick)
    else:
        _begin_trick(position, winner, key[1] + 1)
        if not spot.after_trick:
            spot.following = position.spot


def _next_trick(position: Position) -> None:
    key, _, _, winner = position.tricks[-1]
    check_hands(position)
    if position.engine.trick_memory:
        position.forget_trick()
    _begin_trick(position, known(winner, "winner"), key[1] + 1)


def _begin_trick(position: Position, leader: int, number: int) -> None:
    engine, contract = position.engine, position.contract
    if position.leader is not None:
        (rule, chosen), position.leader = position.leader, None
        if position.hands[leader] and number <= engine.setup.tricks:
            leader = position.in_turn(chosen)[0]
            position.note(LeadGiven(rule, leader))
    if contract is None or number > engine.setup.tricks or not position.hands[leader]:
        scoring.finish(position)
    else:
        _lead(position, leader, engine.spots[contract.trump, number, True, None, 0])


def _lead(position: Position, leader: int, spot: Spot) -> None:
    position.order = _ORDERS[position.active][leader]
    position.spot, position.turn = spot, leader
    if not spot.offers:
        position.moves = playable(position, spot, leader)
