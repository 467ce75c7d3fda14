"""Steering a game towards the moments at which a rule fires, by its deal and by its moves."""

from __future__ import annotations

import contextlib
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import islice
from random import Random
from typing import Final, Generic

from climbing_tricks import daifugo, mighty
from climbing_tricks._core.play import legal_moves
from climbing_tricks._core.values.cards import JOKERS, RANKS, SUITS, Card, CardSet, Rank
from climbing_tricks._core.values.moves import M
from climbing_tricks.testing._playing import Style, by_kind, some
from climbing_tricks.testing._shadow import Moment, Shadow
from climbing_tricks.testing._watching import Sign

_STEERED_MOVES: Final = 300
"""After this many moves a game is left to end, however often a rule could still fire."""
_MOVES_TRIED: Final = 3
_STRONGEST: Final = {"daifugo": JOKERS, "mighty": JOKERS | CardSet("AS")}
_ACE_HIGH: Final = (Rank.TWO, *daifugo.ORDER[:-1])
_SHARINGS: Final = ("together", "together", "apart", "round")
"""The named sets of cards all go to the favourite, or each to any player, or round the table."""
_SLICES_TRIED: Final = 12
_SLICE: Final = 12
"""A shape is shown few cards at a time, since its plays may be exponentially many."""


class Steering(Generic[M]):
    """The plan for one game. Each is different, since nobody knows what a rule is waiting for.

    One player, the favourite, is dealt cards that the rule names, and the others may stand back.
    """

    def __init__(
        self, shadow: Shadow[M], named: Sequence[CardSet], favourite: int, rng: Random
    ) -> None:
        self._shadow, self._rng, self._favourite = shadow, rng, favourite
        self._themes = rng.sample(named, min(len(named), rng.choice((1, 2, 3, 5))))
        for _, shape in shadow.watch.shapes.values():
            self._themes[:0] = _a_play_of(shape, shadow.deck, named, rng)
        self._wanted = CardSet(card for theme in self._themes for card in theme)
        self._stands_back = rng.choice((0, 0.5, 1))
        """How often the other players pass."""
        self._saves_up = rng.choice((0, 0.7, 1))
        """How often a player keeps the wanted cards for later, where they do nothing now."""
        self._joins_in = bool(rng.randrange(2))
        """Whether one wanted card on the table draws out the others."""
        self._waits = rng.choice((0, 0, 0, 0.9))
        """How often a player lets a chance to fire go by, which saves it for the finish."""
        self._plays_to_win = rng.random() < 0.4
        """Whether the favourite gets the strongest cards too, and in Mighty makes use of them."""
        self._sharing = "together" if self._plays_to_win else rng.choice(_SHARINGS)
        if self._sharing == "round":
            self._saves_up, self._joins_in = 1, True
        self._heard = Counter[Sign]()

    def deal(self, game: str, sizes: Sequence[int]) -> list[CardSet]:
        """Stack a deal: the named cards go together, and the rest lie by rank or by suit."""
        rng, pack = self._rng, _stacked(self._shadow.deck, self._rng)
        themes = [*self._themes, *[_STRONGEST[game]] * self._plays_to_win]
        if self._plays_to_win and game == "mighty":
            themes.append(rng.choice(SUITS).cards)
            pack.sort(key=_height, reverse=True)
        hands: list[list[Card]] = [[] for _ in sizes]
        if (goes := self._sharing) == "round":  # in Mighty, only a void lets them meet in a trick
            pack.sort(key=_place([suit.cards for suit in SUITS], rng))
        for theme in themes:
            player = self._favourite if goes == "together" else rng.randrange(len(sizes))
            for card in [card for card in pack if card in theme]:
                if len(hands[player]) < sizes[player]:
                    hands[player].append(card)
                    pack.remove(card)
                player = (player + (goes == "round")) % len(sizes)
        for step in range(len(sizes)):
            player = (self._favourite + step) % len(sizes)
            missing = sizes[player] - len(hands[player])
            hands[player], pack = hands[player] + pack[:missing], pack[missing:]
        return [CardSet(hand) for hand in hands]

    def choose(self, now: Moment[M], style: Style) -> M:
        """Try a few moves out, and take the one that makes the rule say what it has said least."""
        rng, moves = self._rng, legal_moves(now.state)
        self._heard.update(now.signs)
        if now.state.move_number >= _STEERED_MOVES or len(moves) == 1:
            return style(moves, rng)
        few = some(moves, 128 if isinstance(moves, tuple) else 4, rng)
        wanted = [move for move in few if move.cards & self._wanted]
        best = self._usual(now, few, wanted, style)
        if rng.random() < self._waits:
            return best
        # Moves that are all of wanted cards come first, and among those the larger tend to.
        wanted.sort(key=lambda m: (len(m.cards - self._wanted), -len(m.cards) * rng.random()))
        opened = [move for move in few if any(self._shadow.watch.uses(move, now.listed))]
        tried = [best, *some(opened, 1, rng), *wanted[: 2 * _MOVES_TRIED]]
        if now.state.turn == self._favourite or not self._stands_back:
            tried += [by_kind(tuple(few), rng) for _ in range(_MOVES_TRIED)]
        distinct = [*dict.fromkeys(tried)]
        if len(distinct) == 1:
            return best
        return max(distinct, key=lambda move: self._promise(now, move))

    def _usual(self, now: Moment[M], moves: list[M], wanted: list[M], style: Style) -> M:
        """Return the move to make if none makes the rule fire."""
        rng = self._rng
        passes = [move for move in moves if isinstance(move, daifugo.Pass | mighty.Pass)]
        if now.state.turn != self._favourite:
            if passes and (self._plays_to_win or rng.random() < self._stands_back):
                return passes[0]
        elif self._plays_to_win and isinstance(now.state, mighty.State):
            hand = now.state.hands[self._favourite]
            moves = _winning([move for move in moves if move not in passes] or moves, hand, rng)
        elif self._stands_back:
            moves = [move for move in moves if move not in passes] or moves
        if wanted and self._joins_in and now.state.zones["table"] & self._wanted:
            moves = wanted
        elif rng.random() < self._saves_up:
            moves = [move for move in moves if not move.cards & self._wanted] or moves
        elif wanted and rng.randrange(2):
            moves = wanted
        return style(tuple(moves), rng)

    def _promise(self, now: Moment[M], move: M) -> float:
        try:
            signs = self._shadow.after(now, move).signs
        except Exception:  # making the move in earnest reports the fault
            return float("inf")
        return sum(sorted((0.2 if s.is_chance else 1) / (1 + self._heard[s]) for s in signs))


def _winning(moves: list[M], hand: CardSet, rng: Random) -> list[M]:
    """Return the moves of Mighty that make the most of a hand's longest suit, often boldly."""
    longest = max(SUITS, key=lambda suit: len(hand & suit.cards))
    good = longest.cards | _STRONGEST["mighty"]

    trump, is_bold = rng.choice((longest, longest, None)), rng.randrange(2)

    def worth(move: M) -> int:
        if isinstance(move, mighty.Bid | mighty.Contract):
            return (move.trump is trump) * (1 + is_bold * move.number)
        if isinstance(move, mighty.FriendCall):
            return is_bold and not move.cards and move.player is None
        if isinstance(move, mighty.Discard):
            return -len(move.cards & good)
        return sum(map(_height, move.cards & good)) if isinstance(move, mighty.Play) else 0

    best = max(map(worth, moves))
    return [move for move in moves if worth(move) == best]


def _height(card: Card) -> int:
    """Return a card's place in its suit in Mighty, from 1 up."""
    return next((at for at, rank in enumerate(_ACE_HIGH, 1) if card in rank.cards), len(RANKS))


def _a_play_of(
    shape: daifugo.Shape, deck: CardSet, named: Sequence[CardSet], rng: Random
) -> list[CardSet]:
    """Return the cards of one play of a shape, if a short search finds any."""
    for _ in range(_SLICES_TRIED):
        liked = [card for cards in rng.sample(named, min(len(named), 4)) for card in cards & deck]
        pack = [*rng.sample(liked, len(liked) * rng.randrange(2)), *_stacked(deck, rng)]
        cards = CardSet([*dict.fromkeys(pack)][:_SLICE])
        if shape.is_one_suit:
            cards = deck & (rng.choice(SUITS).cards | JOKERS)
        with contextlib.suppress(Exception):  # a game reports a faulty shape, with the deal
            return [rng.choice([*islice(shape.plays(cards), 200)]).cards]
    return []


def _stacked(deck: CardSet, rng: Random) -> list[Card]:
    """Return a pack in which like cards lie together."""
    pack = rng.sample([*deck], len(deck))
    ranks, suits = rng.sample(RANKS, len(RANKS)), rng.sample(SUITS, len(SUITS))
    upwards = rng.choice((daifugo.ORDER, _ACE_HIGH))
    by_suit = _place([suit.cards for suit in suits], rng)
    orders = (
        _place([rank.cards for rank in ranks], rng),
        _place([rank.cards for rank in ranks], rng),
        _place([rank.cards for rank in upwards], rng),
        _place([rank.cards for rank in upwards[::-1]], rng),
        by_suit,
        pack[:].index,
    )
    return sorted(pack, key=rng.choice(orders))


def _place(piles: list[CardSet], rng: Random) -> Callable[[Card], int]:
    """Return what gives the number of a card's pile. The jokers go with any one."""
    places = {card: at for at, pile in enumerate(piles) for card in pile}
    elsewhere = rng.choice((0, rng.randrange(len(piles))))
    return lambda card: places.get(card, elsewhere)
