"""Rules of thumb for Mighty's tricks. Each card is valued in points, won now or kept for later."""

from __future__ import annotations

import functools
from typing import Final

import climbing_tricks as ct
from climbing_tricks import mighty

HEIGHT: Final[dict[ct.Rank | None, int]] = {
    None: 15,
    **{ct.Rank(rank): height for height, rank in enumerate("23456789TJQKA", 2)},
}
_NONE: Final = ct.CardSet()
_ALONE: Final = {card: ct.CardSet(card) for card in ct.ALL_CARDS}
_AT_LEAST: Final = {
    height: ct.CardSet(card for card in ct.ALL_CARDS if HEIGHT[card.rank] >= height)
    for height in range(2, 17)
}

_KEEP_MIGHTY = 2.6
_KEEP_JOKER = 2.2
_KEEP_TRUMP = 0.7
_KEEP_TOP_TRUMP = 1.4
_KEEP_TOP = 0.3
_KEEP_POINT = 0.5
_KEEP_LONG = 0.07
_LEAD_ATTACK = 0.7
_LEAD_DEFEND = 0.25
_LATER = 0.33
_SPENDS = 0.4
_DRAWS = 1.5
_DEFENDER_DRAWS = -0.8
_CALLS = 1.6
_DECLARERS_TRUMPS = 2.5


def rank_plays(view: mighty.View, trick: mighty.Trick) -> list[mighty.Move]:
    """Return the legal moves of a turn in a trick, best first."""
    return sorted(view.legal_moves, key=_Seat(view, trick).worth, reverse=True)


def kind_of(view: mighty.View, play: mighty.Play) -> object:
    """Return what plays share if they are of one suit and value, with no unseen card between."""
    card = play.card
    if card.suit is None or card == view.mighty or play.call:
        return play
    unseen = view.deck - view.hand - view.discard - view.played
    rivals = (unseen if view.trick is None else unseen | view.trick.cards) & card.suit.cards
    return card.suit, card in view.setup.point_cards, rivals & _AT_LEAST[HEIGHT[card.rank]]


@functools.lru_cache(maxsize=256)
def _beaters(ranking: mighty.Ranking) -> dict[ct.Card, ct.CardSet]:
    """Return the cards that beat each card, if they are played after it."""
    above, beaters = _NONE, {}
    for tier in ranking:
        for card in tier - above:
            beaters[card] = above | (tier & _AT_LEAST[HEIGHT[card.rank] + 1])
        above |= tier
    return dict.fromkeys(ct.ALL_CARDS, above) | beaters


class _Seat:
    """One player's reckoning at one turn."""

    def __init__(self, view: mighty.View, trick: mighty.Trick) -> None:
        self._view, self._trick = view, trick
        self._unseen = view.deck - view.hand - view.played - view.discard
        self._wild = ct.JOKERS | _ALONE[trick.mighty]
        self._plain = self._unseen - self._wild
        self._later = trick.players[len(trick.plays) + 1 :]
        self._called = _NONE if view.friend_call is None else view.friend_call.cards
        sides = view.sides
        self._attacks = sides[trick.players[len(trick.plays)]] in ("declarer", "friend")
        hidden = 1 / max(sides.count("unknown"), 2)
        attack = [1 if s in ("declarer", "friend") else hidden * (s == "unknown") for s in sides]
        self._ally = attack if self._attacks else [1 - chance for chance in attack]
        self._points = _NONE if view.setup.counts_tricks else view.setup.point_cards
        self._pot = (
            len(trick.cards & self._points)
            + 2 * view.setup.counts_tricks
            + _LATER * len(self._later)
            + (_LEAD_ATTACK if self._attacks else _LEAD_DEFEND) * (not trick.is_last)
        )
        self._voids = self._find_voids() if self._later else set()
        self._shares: dict[ct.Suit | None, list[float]] = {}
        self._rankings: dict[object, dict[ct.Card, ct.CardSet]] = {}
        self._winner = view.winner_after()
        self._losing: float | None = None

    def worth(self, move: mighty.Move) -> float:
        if not isinstance(move, mighty.Play):
            return 100 if isinstance(move, ct.Choice) and move.verb == "claim" else -100
        card, trick = move.card, self._trick
        suit = trick.suit or move.suit or card.suit
        key = None if trick.suit else (suit, move.call, card.is_joker)
        if key not in self._rankings:
            self._rankings[key] = _beaters(self._view.ranking(move))
        beaters, winner = self._rankings[key], self._winner
        if winner is None or card in beaters[best := trick.plays[trick.players.index(winner)].card]:
            ours = self._chance(1, beaters[card], suit)
        elif (ours := self._losing) is None:
            ours = self._losing = self._chance(self._ally[winner], beaters[best], suit)
        worth = ours * (self._pot + (card in self._points)) - self._keeping(card)
        return worth + self._plan_of_lead(move, suit) if trick.is_lead else worth

    def _chance(self, ours: float, beaters: ct.CardSet, suit: ct.Suit | None) -> float:
        """Return the chance that our side takes the trick, from the chance that it is winning."""
        if not self._later or not (beaters & self._unseen):
            return ours
        plain, trump = beaters & self._plain, self._trick.trump
        led = _NONE if suit is None else suit.cards
        higher, ruffs, following = len(plain & led), len(plain - led), len(self._plain & led)
        shares, trumps = self._share(suit), self._share(trump)
        for player in self._later:
            lacks = 1 - shares[player]
            beats = 1 - lacks**higher + lacks**following * (1 - (1 - trumps[player]) ** ruffs)
            ours += beats * (self._ally[player] - ours)
        for card in beaters & self._unseen & self._wild:
            if card in self._called:
                sides = self._view.sides
                holders = sides.count("unknown") + sides.count("friend")
                behind = sum([sides[player] in ("unknown", "friend") for player in self._later])
                ours += _SPENDS * behind / (holders or 1) * (self._attacks - ours)
            else:
                for player in self._later:
                    ours += _SPENDS * self._share(None)[player] * (self._ally[player] - ours)
        return ours

    def _keeping(self, card: ct.Card) -> float:
        """Return what a card should bring in if it is kept."""
        trick, suit = self._trick, card.suit
        if suit is None:  # under most rules a joker is no use in the last trick
            return _KEEP_JOKER if trick.remaining > 1 else -1
        if card == trick.mighty:
            return _KEEP_MIGHTY + _KEEP_POINT
        height = HEIGHT[card.rank]
        top = 0.4 ** len(self._plain & suit.cards & _AT_LEAST[height])
        worth = 0.005 * height + _KEEP_POINT * (card in self._points)
        if suit is trick.trump:
            return worth + _KEEP_TRUMP + _KEEP_TOP_TRUMP * top
        return worth + _KEEP_TOP * top + _KEEP_LONG * len(self._view.hand & suit.cards)

    def _plan_of_lead(self, play: mighty.Play, suit: ct.Suit | None) -> float:
        """Return what a lead does beyond its trick: drawing trumps, or calling a joker."""
        worth, trump = 0.0, self._trick.trump
        if play.call:
            jokers = self._unseen.jokers
            is_theirs = self._attacks != bool(jokers & self._called)
            worth = (_CALLS if is_theirs else -_CALLS) if jokers else -0.01
        if trump is None or suit is not trump:
            return worth
        if not self._attacks:
            return worth + _DEFENDER_DRAWS
        shares, left = self._share(trump), len(self._plain & trump.cards)
        theirs = left * sum([shares[player] * (1 - self._ally[player]) for player in self._later])
        return worth + _DRAWS * (min(theirs, 2) - 0.5) / 1.5

    def _share(self, suit: ct.Suit | None) -> list[float]:
        """Return each player's chance to hold an unseen card of a suit, or else a joker."""
        if (shares := self._shares.get(suit)) is None:
            view = self._view
            room = [
                0.0 if player == view.player or (player, suit) in self._voids else size
                for player, size in enumerate(view.hand_sizes)
            ]
            elsewhere = len(self._unseen) - sum(view.hand_sizes) + len(view.hand)
            if view.declarer is not None and suit in (None, self._trick.trump):
                room[view.declarer] *= _DECLARERS_TRUMPS
                elsewhere -= view.zone_sizes.get("discard", 0)
            total = (sum(room) + max(elsewhere, 0)) or 1
            shares = self._shares[suit] = [size / total for size in room]
        return shares

    def _find_voids(self) -> set[tuple[int, ct.Suit | None]]:
        return {
            (player, trick.suit)
            for trick in (*self._view.tricks, self._trick)
            for player, play in zip(trick.players, trick.plays, strict=False)
            if play.card.suit is not trick.suit and trick.suit and play.card not in self._wild
        }
