"""Playing the tricks."""

from __future__ import annotations

from typing import Final

from climbing_tricks.core.cards import JOKER_MASK
from climbing_tricks.core.containers import Memo
from climbing_tricks.core.errors import RuleError
from climbing_tricks.core.events import CardsMoved
from climbing_tricks.core.hooks import collect
from climbing_tricks.core.log import backwards
from climbing_tricks.mighty import scoring
from climbing_tricks.mighty.context import Context, known
from climbing_tricks.mighty.events import RestTaken, TrickWon
from climbing_tricks.mighty.limits import narrow, play_bars
from climbing_tricks.mighty.moves import Play
from climbing_tricks.mighty.plays import plays_of
from climbing_tricks.mighty.position import TAKEN, Position
from climbing_tricks.mighty.spots import Spot, judge, ways_to_lead

_WON: Final[Memo[tuple[int, int, int], TrickWon]] = Memo(lambda key: TrickWon(None, *key))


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
    _lead(position, known(position.declarer, "declarer") if leader is None else leader, number)


def take_rest(rule: str, player: int, position: Position) -> None:
    """Give a player every card that is left, and score the game."""
    position.spot = None
    position.claimed = (player,) * position.hands[player].bit_count()
    position.note(RestTaken(rule, player))
    for holder in position.playing:
        position.transfer(rule, holder, TAKEN[player], position.hands[holder])
    scoring.finish(position)


def check_hands(position: Position) -> None:
    """Refuse to play on if some rule has left the hands uneven."""
    done = position.order[: len(position.plays)]
    if len({position.hands[p].bit_count() + (p in done) for p in position.playing}) > 1:
        events = backwards(position.log, ())
        movers = (event.rule for event in events if isinstance(event, CardsMoved) and event.rule)
        rule = next(movers, None) or position.engine.set_by.get("tricks", "")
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
    engine, order, plays, number = position.engine, position.order, position.plays, spot.key[1]
    winner, cards = judge(engine, spot, order, plays)
    taken = [*position.taken]
    taken[winner] |= cards
    position.taken = tuple(taken)
    position.played |= cards
    position.tricks += ((spot.key, order, plays, winner),)
    position.plays, position.spot = (), None
    points = 1 if engine.setup.counts_tricks else (cards & engine.point_cards).bit_count()
    position.log = (position.log, None, _WON[number, winner, points])
    effects = spot.after_trick and collect(spot.after_trick, Context(position, winner))
    if effects or engine.trick_memory:
        position.agenda = (_next_trick,)
        engine.game.perform(position, effects or [], winner)
    else:
        _lead(position, winner, number + 1)


def _next_trick(position: Position) -> None:
    key, _, _, winner = position.tricks[-1]
    check_hands(position)
    if position.engine.trick_memory:
        position.forget_trick()
    _lead(position, known(winner, "winner"), key[1] + 1)


def _lead(position: Position, leader: int, number: int) -> None:
    engine, contract = position.engine, position.contract
    if contract is None or number > engine.setup.tricks or not position.hands[leader]:
        scoring.finish(position)
        return
    at = position.playing.index(leader)
    position.order = position.playing[at:] + position.playing[:at]
    position.spot = spot = engine.spots[contract.trump, number, True, None, 0]
    position.turn = leader
    if not spot.offers:
        position.moves = playable(position, spot, leader)
