"""The situations of a trick, each with what the rules say there worked out once.

A spot knows the trump, the trick's number, the suit to follow and the call. A hook that reads more
than that leaves ``None`` in the spot, and is then asked every time.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING, Any, Final, TypeAlias, cast

from climbing_tricks._core.rules.hooks import Hook, Partial, awake, collect, expect, fold, probe
from climbing_tricks._core.values.cards import (
    ALL_MASK,
    CARDS,
    JOKERS,
    NO_CARDS,
    CardSet,
    Suit,
    cards_of,
    indexes,
)
from climbing_tricks._core.values.containers import Memo
from climbing_tricks.mighty._cache.plays import HEIGHTS, IN_SUIT, PLAYS
from climbing_tricks.mighty._engine.judge import allowed, context_knowing, foreseen, without_vetoed
from climbing_tricks.mighty._engine.limits import Bars, play_bars
from climbing_tricks.mighty._engine.position import SpotKey, TrickRecord
from climbing_tricks.mighty._model.context import Context, PlayContext
from climbing_tricks.mighty._model.events import TrickWon
from climbing_tricks.mighty._model.moves import FriendCall, Play
from climbing_tricks.mighty._model.trick import Ranking, Trick

if TYPE_CHECKING:
    from climbing_tricks.mighty._engine.engine import Engine

Ways: TypeAlias = tuple[int, Mapping[int, tuple[Play, ...]]]
"""The cards that can be led in special ways, and each one's plays by its bit."""

_WON: Final[Memo[int, list[list[TrickWon]]]] = Memo(
    lambda number: [[TrickWon(None, number, p, points) for points in range(9)] for p in range(8)]
)
"""The events of a trick's end: by its number, its winner and its points."""


class Spot:
    """One situation of a trick."""

    __slots__ = (
        "after_play",
        "after_trick",
        "after_trick_given",
        "bars",
        "following",
        "key",
        "led",
        "offers",
        "plain",
        "powerless",
        "strengths",
        "suit",
        "terms",
        "ways",
        "won",
    )

    def __init__(self, engine: Engine, key: SpotKey) -> None:
        self.key = key
        self.suit = key[3]
        self.won = _WON[key[1]]
        self.led: dict[Suit | None, Spot] = {}
        """The next spot, by the suit that a play with no call sets."""
        terms = _terms(engine, key)
        self.terms = tuple(terms.values())
        self.powerless = foreseen(_powerless, engine, probe(Trick, **terms, powerless=NO_CARDS))
        if self.powerless is not None:
            terms["powerless"] = self.powerless
        trick = probe(Trick, **terms)
        knowing = partial(context_knowing, engine=engine, phase="play", latest_trick=lambda: trick)
        game = knowing()
        self.bars = foreseen(play_bars, game)
        self.offers = awake(engine.offers, game)
        self.plain = None if self.offers else _only_following(self.suit, self.bars)
        """Where following suit is all there is to a turn: its cards, those allowed, its plays."""
        self.after_play = awake(engine.after_play, probe(PlayContext, _position=game._position))
        self.after_trick = awake(engine.after_trick, game)
        self.after_trick_given: Memo[FriendCall | None, tuple[Hook, ...]] = Memo(
            lambda call: awake(self.after_trick, knowing(sides=Partial(call=call))), 64
        )
        self.following: Spot | None = None
        """The next trick's lead, once it is known that no rule comes between."""
        self.strengths = None if key[2] else foreseen(_strengths, engine, trick)
        self.ways: Memo[int, Ways | None] = Memo(partial(foreseen, ways_to_lead, game))
        """By the jokers that have been played."""


def spot_after(engine: Engine, spot: Spot, play: Play, played: int) -> Spot:
    """Return the spot after a play to a trick that has no suit yet."""
    trump, number, _, _, called = spot.key
    if play.call:
        called = called_by(engine, trump, play._bit) & ~played
    after = engine.spots[trump, number, False, play.suit or play.card.suit, called]
    if play._lead is not None:
        spot.led[play._lead] = after
    return after


def called_by(engine: Engine, trump: Suit | None, bit: int) -> int:
    """Return the jokers whose caller is that card."""
    pairs = engine.setup.callers_for(trump)
    return sum({1 << joker._index for joker, caller in pairs if 1 << caller._index == bit})


def ways_to_lead(game: Context, played: int) -> Ways:
    """Return the leads that name a suit or call a joker, given the jokers that are gone."""
    ways = {joker: [Play(joker, suit) for suit in Suit] for joker in game.deck.jokers}
    calls = [
        Play(caller, call=True)
        for joker, caller in game.setup.callers_for(game.trick.trump)
        if not played >> joker._index & 1
    ]
    for play in (*calls, *allowed(game, Play)):
        ways.setdefault(play.card, [PLAYS[play._index]]).append(play)
    by_bit = {1 << card._index: without_vetoed(game, ways[card]) for card in sorted(ways)}
    return sum(by_bit), by_bit


def make_trick(engine: Engine, record: TrickRecord) -> Trick:
    """Return a recorded trick as rules and players see it."""
    key, players, plays, winner = record
    spot = engine.spots[key]
    powerless, make = spot.powerless, cast(Any, Trick)
    if powerless is None:
        powerless = _powerless(engine, make(*spot.terms, NO_CARDS, players, plays, None))
    return cast(Trick, make(*spot.terms, powerless, players, plays, winner))


def ranking_of(engine: Engine, trick: Trick) -> Ranking:
    """Return the tiers of the cards that can win a trick."""
    suits = [NO_CARDS if suit is None else suit.cards for suit in (trick.trump, trick.suit)]
    ranking = (CardSet(trick.mighty) - trick.powerless, JOKERS - trick.powerless, *suits)
    for hook in engine.ranking:
        ranking = tuple(expect(hook.rule, tier, CardSet) for tier in fold([hook], ranking, trick))
    return ranking


def judge(
    engine: Engine, spot: Spot, players: tuple[int, ...], plays: tuple[Play, ...]
) -> tuple[int, int]:
    """Return who wins a trick so far, and its cards."""
    strengths = spot.strengths
    if strengths is None:
        trick = make_trick(engine, (spot.key, players, plays, None))
        strengths = _strengths(engine, trick, trick.cards._mask)
    cards = best = place = winner = 0
    for play in plays:
        cards |= play._bit
        if strengths[play._index] > best:
            best, winner = strengths[play._index], place
        place += 1  # noqa: SIM113 - faster than enumerate
    return players[winner], cards


def _only_following(suit: Suit | None, bars: Bars | None) -> tuple[int, int, object] | None:
    if suit is None or bars is None or sum(map(len, bars)) > 1:
        return None
    to, cards, *_ = bars[0][0]
    return cards, to, IN_SUIT[suit]


def _terms(engine: Engine, key: SpotKey) -> dict[str, Any]:
    trump, number, is_lead, suit, called = key
    return {
        "number": number,
        "remaining": engine.setup.tricks - number,
        "trump": trump,
        "mighty": engine.roles[trump][0],
        "is_lead": is_lead,
        "suit": suit,
        "called": cards_of(called),
    }


def _powerless(engine: Engine, trick: Trick) -> CardSet:
    mask = 0
    for rule, cards in collect(engine.powerless, trick):
        mask |= expect(rule, cards, CardSet)._mask
    return cards_of(mask)


def _strengths(engine: Engine, trick: Trick, cards: int = ALL_MASK) -> tuple[int, ...]:
    strengths = [0] * len(CARDS)
    for height, tier in enumerate(reversed(ranking_of(engine, trick)), 1):
        for index in indexes(tier._mask & cards):
            strengths[index] = 16 * height + HEIGHTS[index]
    return tuple(strengths)
