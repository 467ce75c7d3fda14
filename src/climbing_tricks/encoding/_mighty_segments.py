"""Mighty's part of an observation."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final

from climbing_tricks import mighty
from climbing_tricks.encoding._actions import FRIEND_WORDS
from climbing_tricks.encoding._layout import CARDS, SUITS, Part, Pen

_PHASES: Final = (
    *("deal", "auction", "kitty", "contract", "discard", "friend", "play", "score", "over"),
)
_SIDES: Final = ("declarer", "friend", "defender", "unknown", "out")
_TRUMPS: Final = (*SUITS, None)


def parts(sample: mighty.View) -> Iterator[Part]:
    """Yield the segments."""
    seats = len(sample.seating)
    yield "phase", (len(_PHASES),), ", ".join(_PHASES)
    yield "opener", (seats,), "Who opens the auction"
    yield "bids", (seats, len(_TRUMPS)), "Each seat's latest bid by trump, over the highest bid"
    yield "passed", (seats,), "Whose latest call is a pass"
    yield "contract", (len(_TRUMPS),), "The contract, or else the standing bid, likewise"
    yield "mighty", (CARDS,), "The mighty"
    yield "callers", (CARDS,), "The cards that call a joker"
    yield "friend_cards", (CARDS,), "The cards that the friend call names"
    yield "friend_seat", (seats,), "The seat that it names"
    yield "friend_word", (len(FRIEND_WORDS) + 1,), f"Its word: {', '.join(FRIEND_WORDS)}, another"
    yield "sides", (seats, len(_SIDES)), f"Each seat as the viewer knows it: {', '.join(_SIDES)}"
    yield "points", (seats,), "What each seat has won in tricks, over the game's points"
    yield "tricks", (1,), "The share of the tricks that have been played out"
    yield "trick", (seats, CARDS), "Each seat's card in the open trick"
    yield "leader", (seats,), "Who leads to it"
    yield "suit", (len(SUITS),), "The suit to follow"
    yield "called", (CARDS,), "The joker that its lead called"
    yield "powerless", (CARDS,), "The jokers and the mighty that have no power in it"
    yield "off_suit", (seats, len(SUITS)), "The suits not followed, jokers and the mighty aside"


def fill(pen: Pen, view: mighty.View) -> None:
    """Write the segments."""
    setup = view.setup
    pen.put("phase", _PHASES.index(view.phase))
    pen.players("opener", view.opener)
    for player, call in view.auction:
        if isinstance(call, mighty.Bid):
            level = call.number / setup.highest_bid
            pen.put("bids", _TRUMPS.index(call.trump), level, player=player)
    pen.each("passed", {player: call == mighty.PASS for player, call in view.auction})
    if standing := view.contract or view.bid:
        pen.put("contract", _TRUMPS.index(standing.trump), standing.number / setup.highest_bid)
    pen.cards("mighty", [view.mighty])
    pen.cards("callers", view.callers)
    if (friend := view.friend_call) is not None:
        pen.cards("friend_cards", friend.cards)
        pen.players("friend_seat", friend.player)
        if friend.word is not None:
            pen.put("friend_word", (*FRIEND_WORDS, friend.word).index(friend.word))
    for player, side in enumerate(view.sides):
        pen.put("sides", _SIDES.index(side), player=player)
    pen.each("points", {p: won / max(setup.total, 1) for p, won in enumerate(view.points)})
    tricks = view.tricks
    pen.put("tricks", 0, len(tricks) / setup.tricks)
    if (trick := view.trick) is not None:
        _open_trick(pen, trick)
    for each in tricks if trick is None else (*tricks, trick):
        _off_suit(pen, each)


def _open_trick(pen: Pen, trick: mighty.Trick) -> None:
    for player, play in zip(trick.players, trick.plays, strict=False):
        pen.cards("trick", play.cards, player=player)
    pen.players("leader", trick.leader)
    for suit in trick.suits:
        pen.put("suit", SUITS.index(suit))
    pen.cards("called", trick.called)
    pen.cards("powerless", trick.powerless)


def _off_suit(pen: Pen, trick: mighty.Trick) -> None:
    for player, play in zip(trick.players, trick.plays, strict=False):
        if play.card.suit not in (None, *trick.suits) and play.card != trick.mighty:
            for suit in trick.suits:
                pen.put("off_suit", SUITS.index(suit), player=player)
