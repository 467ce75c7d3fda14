"""What everybody at a Mighty table knows during the tricks, kept up to date card by card."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Final, TypeAlias

import climbing_tricks as ct
from climbing_tricks import mighty
from climbing_tricks.bots._masks import BIT, JOKERS, mask

HEIGHT: Final[dict[ct.Rank | None, int]] = {
    None: 15,
    **{ct.Rank(rank): height for height, rank in enumerate("23456789TJQKA", 2)},
}
SUITS: Final[dict[ct.Suit | None, int]] = {None: 0, **{suit: mask(suit.cards) for suit in ct.Suit}}
HIGHER: Final = {
    bit: sum(BIT[other] for other in BIT if HEIGHT[other.rank] > HEIGHT[card.rank])
    for card, bit in BIT.items()
}
Led: TypeAlias = tuple[ct.Suit, ...]
"""The suits that follow a lead: one, both of the colour that a joker named, or none as yet."""
Beaters: TypeAlias = dict[int, int]
"""For each card, those that beat it if they are played after it."""
Rankings: TypeAlias = dict[object, Beaters]
"""What the rules have said about each kind of lead."""


class Table:
    """The public side of a game from some turn on. Sets of cards and of players are masks."""

    def __init__(
        self,
        view: mighty.View,
        trick: mighty.Trick,
        look: Callable[[], mighty.View],
        known: Rankings,
    ) -> None:
        """Start from a view. ``look`` gives a later one, and ``known`` saves asking it."""
        self._look, self._known = look, known
        self.active, self.declarer = view.active, view.declarer
        self.trump, self.mighty = trick.trump, BIT[trick.mighty]
        self.wild = JOKERS | self.mighty
        self.points = 0 if view.setup.counts_tricks else mask(view.setup.point_cards)
        self.called = 0 if view.friend_call is None else mask(view.friend_call.cards)
        self.callers = {caller: BIT[joker] for joker, caller in view.setup.callers_for(self.trump)}
        self.buried = view.zone_sizes["discard"]
        self.unplayed = mask(view.deck)
        self.voids = dict.fromkeys(SUITS, 0)
        for past in *view.tricks, trick:
            for player, play in zip(past.players, past.plays, strict=False):
                self._note(player, BIT[play.card], past.suits)
        self.remaining, self.led = trick.remaining, trick.suits
        self.cards = mask(trick.cards)
        self.waiting = trick.players[len(trick.plays) :]
        """Who has yet to play to the trick, in order."""
        self.winner = winner = view.winner_after()
        self.best = 0 if winner is None else BIT[trick.plays[trick.players.index(winner)].card]
        self._beaters = _beaters(view.ranking()) if self.led else {}

    def beaters(self, play: mighty.Play) -> Beaters:
        """Return how the cards rank once the next player has made that play."""
        if self.led:
            return self._beaters
        key = self.trump, self.remaining, self.cards, led_by(play), play.card.is_joker, play.call
        if (beaters := self._known.get(key)) is None:
            beaters = self._known[key] = _beaters(self._look().ranking(play))
        return beaters

    def add(self, play: mighty.Play) -> int:
        """Take in the next player's card, and return it."""
        player, card = self.waiting[0], BIT[play.card]
        if not self.led:
            self._beaters = self.beaters(play)
            self.led = led_by(play)
        if not self.best or card & self._beaters[self.best]:
            self.winner, self.best = player, card
        self._note(player, card, self.led)
        self.cards |= card
        self.waiting = self.waiting[1:]
        if not self.waiting:
            seat = self.active.index(self.winner)
            self.waiting = self.active[seat:] + self.active[:seat]
            self.winner, self.led = None, ()
            self.cards = self.best = 0
            self.remaining -= 1
        return card

    def _note(self, player: int, card: int, led: Led) -> None:
        self.unplayed &= ~card
        if not card & (following(led) | self.wild):
            for suit in led:
                self.voids[suit] |= 1 << player


@functools.cache
def led_by(play: mighty.Play) -> Led:
    """Return the suits that follow a play, if it is the first to have or to name any."""
    return play.suits if play.card.suit is None else (play.card.suit,)


@functools.cache
def following(led: Led) -> int:
    """Return the cards that follow a lead."""
    return sum([SUITS[suit] for suit in led])


@functools.lru_cache(maxsize=256)
def _beaters(ranking: mighty.Ranking) -> Beaters:
    above = 0
    beaters: Beaters = {}
    for tier in map(mask, ranking):
        beaters |= {card: above | tier & HIGHER[card] for card in HIGHER if card & tier & ~above}
        above |= tier
    return dict.fromkeys(HIGHER, above) | beaters
