from typing import Literal

import attrs

import climbing_tricks as ct
from climbing_tricks import Card, CardSet, Rank, Suit, daifugo


@attrs.frozen
class Kitchen(daifugo.Rule):
    """Has an option of every type.

    Example: nothing
    ever happens.
    """

    id = "club/kitchen"
    title = ct.Text("Kitchen sink", "부엌", "台所")

    flag: bool = False
    count: int = ct.option(2, ct.Text("How many", "장수", "枚数"), low=1, high=4)
    bonus: int = 0
    motto: str = "all-in"
    mode: Literal["at-once", "some-day"] = "at-once"
    rank: Rank = Rank.SIX
    suit: Suit = Suit.SPADES
    card: Card | None = None
    cards: CardSet = CardSet("3S JK")
    ranks: frozenset[Rank] = frozenset({Rank.TWO, Rank.TEN})
    steps: tuple[int, ...] = (2, 1)
    pairs: tuple[tuple[Suit, int], ...] = ((Suit.HEARTS, 1),)
