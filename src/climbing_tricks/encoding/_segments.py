"""The segments of an observation, in order. ``_positions/pen.py`` writes them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Final, TypeAlias, TypeVar

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty
from climbing_tricks.encoding._actions import FRIEND_WORDS

M = TypeVar("M", bound=ct.Move)
Part: TypeAlias = tuple[str, tuple[int, ...], str]
"""A segment's name, shape and meaning."""

CARDS: Final = len(ct.ALL_CARDS)
SUITS: Final = tuple(ct.Suit)
TRUMPS: Final = (*SUITS, None)
CLASSES: Final = tuple(daifugo.SocialClass)
SIDES: Final = ("declarer", "friend", "defender", "unknown", "out")
DAIFUGO_PHASES: Final = ("exchange", "play", "over")
MIGHTY_PHASES: Final = (
    *("deal", "auction", "kitty", "contract", "discard", "friend", "play", "score", "over"),
)


def shared_parts(sample: ct.View[M], steps: int) -> Iterator[Part]:
    """Yield the segments that come first."""
    seats = len(sample.seating)
    yield "hand", (CARDS,), "The viewer's cards"
    yield "hand_sizes", (seats,), "How many cards each seat holds, over 54"
    yield "turn", (seats,), "The seat to move"
    yield "played", (seats, CARDS), "The cards that each seat has played"
    yield "known", (seats, CARDS), "The cards that the viewer saw go to, or lie in, another hand"
    yield "face_up", (CARDS,), "The cards that lie face up"
    yield "face_down", (CARDS,), "The cards that the viewer knows to lie face down, in no hand"
    yield "totals", (seats,), "Each seat's match total x, as x / (10 + abs(x))"
    yield "asked_by", (len(sample.rules),), "The rule whose question is waiting"
    yield (
        "bounds",
        (2,),
        "The fewest and the most things that the question lets the player choose, over 54",
    )
    yield "steps", (steps,), "The viewer's steps so far in an unfinished move, by action id"


def daifugo_parts(sample: daifugo.View, shapes: Sequence[str]) -> Iterator[Part]:
    """Yield Daifugō's own segments."""
    seats = len(sample.seating)
    yield "phase", (len(DAIFUGO_PHASES),), ", ".join(DAIFUGO_PHASES)
    yield "order", (3,), "A revolution is in force, low ranks are strong, play goes clockwise"
    yield "table", (CARDS,), "The cards of the play to beat"
    yield "table_shape", (len(shapes),), "Its shape: a group, then those that the rules add"
    yield "table_size", (1,), "Its number of cards, over 54"
    yield "table_ranks", (15,), "The ranks that it spans, from below the 3 to above the 2"
    yield "table_suits", (len(SUITS),), "Its natural and declared suits"
    yield "owner", (seats,), "Who made it"
    yield "trick", (CARDS,), "The cards played to this trick"
    yield "locks", (len(sample.rules),), "The rules whose lock is in force"
    yield "waiting", (seats,), "Who has yet to answer the table"
    yield "sitting_out", (seats,), "Whose pass holds for the rest of the trick"
    yield "active", (seats,), "Who is still in the game"
    yield (
        "finishers",
        (seats,),
        "For those who went out legally, their place, over the number of seats",
    )
    yield "losers", (seats,), "Who was demoted or disqualified"
    yield "classes", (seats, len(CLASSES)), "Each seat's class, from daifugō to daihinmin"


def mighty_parts(sample: mighty.View) -> Iterator[Part]:
    """Yield Mighty's own segments."""
    seats = len(sample.seating)
    yield "phase", (len(MIGHTY_PHASES),), ", ".join(MIGHTY_PHASES)
    yield "opener", (seats,), "Who opens the auction"
    yield "bids", (seats, len(TRUMPS)), "Each seat's latest bid by trump, over the highest bid"
    yield "passed", (seats,), "Whose latest call is a pass"
    yield "contract", (len(TRUMPS),), "The contract, or else the standing bid, likewise"
    yield "mighty", (CARDS,), "The mighty"
    yield "callers", (CARDS,), "The cards that call a joker"
    yield "friend_cards", (CARDS,), "The cards that the friend call names"
    yield "friend_seat", (seats,), "The seat that it names"
    yield "friend_word", (len(FRIEND_WORDS) + 1,), f"Its word: {', '.join(FRIEND_WORDS)}, another"
    yield "sides", (seats, len(SIDES)), f"Each seat as the viewer knows it: {', '.join(SIDES)}"
    yield "points", (seats,), "What each seat has won in tricks, over the game's points"
    yield "tricks", (1,), "The share of the tricks that have been played out"
    yield "trick", (seats, CARDS), "Each seat's card in the open trick"
    yield "leader", (seats,), "Who leads to it"
    yield "suit", (len(SUITS),), "The suit to follow"
    yield "called", (CARDS,), "The joker that its lead called"
    yield "powerless", (CARDS,), "The jokers and the mighty that have no power in it"
    yield "off_suit", (seats, len(SUITS)), "The suits not followed, jokers and the mighty aside"


def fact_parts(sample: ct.View[M]) -> Iterator[Part]:
    """Yield a segment for each public memory that starts as cards, a flag or a number."""
    for rule, value in sample.facts.items():
        if isinstance(value, ct.CardSet):
            yield f"fact:{rule}", (CARDS,), "The cards that the rule remembers"
        elif isinstance(value, bool):
            yield f"fact:{rule}", (1,), "The flag that the rule remembers"
        elif isinstance(value, int | float):
            yield f"fact:{rule}", (1,), "The number x that the rule remembers, as x / (10 + abs(x))"
