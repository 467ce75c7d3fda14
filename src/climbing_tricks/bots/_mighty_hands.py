"""A hand of Mighty as inputs of the expert's networks. Cards are masks, and suits are 0 to 3."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from climbing_tricks._core.values.bits import count

if TYPE_CHECKING:
    from climbing_tricks.bots._network import Pen

HAND_INPUTS: Final = 36
_SPADES: Final = (1 << 52) // 15
_TWOS: Final = 15 << 48
_JOKERS: Final = 3 << 52


def bit(index: int) -> int:
    """Return the mask of one card."""
    one = 1  # the compiler is told that this is 64 bits wide
    return one << index


def suit_of(index: int) -> int:
    """Return the suit of a card, by its index; -1 for a joker."""
    return index & 3 if index < 52 else -1


def cards_of_suit(suit: int) -> int:
    """Return the cards of a suit; none for -1."""
    return _SPADES << suit if suit >= 0 else 0


def above(index: int) -> int:
    """Return the higher cards of a card's suit, in which the two is the lowest."""
    higher = cards_of_suit(suit_of(index)) & ~_TWOS
    return higher if index >= 48 else higher >> index + 1 << index + 1


def holds_top(own: int, unseen: int) -> bool:
    """Say whether no unseen card is above the best of some cards of a suit."""
    for index in range(52):  # noqa: SIM110 - a generator would not compile
        if own >> index & 1 and not unseen & above(index):
            return True
    return False


def beating(cards: int, strengths: tuple[int, ...], index: int) -> int:
    """Return those of some cards that are stronger than a given one."""
    found, strength = 0, strengths[index]
    for other in range(54):
        if cards >> other & 1 and strengths[other] > strength:
            found |= bit(other)
    return found


def longest_suit(hand: int) -> int:
    """Return the suit of which a hand has the most."""
    longest = 0
    for suit in range(1, 4):
        if count(hand & cards_of_suit(suit)) > count(hand & cards_of_suit(longest)):
            longest = suit
    return longest


class Trumps:
    """The parts that cards play under one trump, which is -1 for none."""

    __slots__ = (
        "callers", "mighty", "mighty_suit", "points", "suit", "trumps", "weak_joker", "wild",
    )  # fmt: skip

    def __init__(self, suit: int, mighty: int, callers: int, points: int, jokers: int) -> None:
        self.suit, self.mighty, self.callers, self.points = suit, mighty, callers, points
        self.mighty_suit = suit_of(count(mighty - 1))
        self.wild = mighty | _JOKERS
        self.trumps = cards_of_suit(suit) & ~mighty
        self.weak_joker = bit(52 if 0 < suit < 3 else 53) if jokers > 1 else 0

    def plain(self, suit: int) -> int:
        """Return the cards of a suit, but for the mighty."""
        return cards_of_suit(suit) & ~self.mighty

    def write(self, pen: Pen, hand: int, rivals: int) -> None:
        """Describe a hand, given the cards that it may meet."""
        pen.flag(hand & self.mighty != 0)
        pen.number(count(hand & _JOKERS))
        pen.flag(hand & self.callers != 0 and rivals & _JOKERS != 0)
        trumps = count(hand & self.trumps)
        pen.one_of(trumps if self.suit >= 0 else -1, 8)
        pen.number(trumps / 3)
        pen.number(count(hand & self.trumps & self.points) / 2)
        tops = self._tops(self.suit, hand, rivals)
        for place in range(5):
            pen.flag(tops >> place & 1 != 0)
        pen.number(count(hand & self.points & ~self.trumps & ~self.wild) / 2)
        pen.one_of(count(hand & self.plain(self.mighty_suit)), 3)
        at = pen.space(14)
        for suit in range(4):
            if suit != self.suit:
                length, tops = count(hand & self.plain(suit)), self._tops(suit, hand, rivals)
                winners = count(tops & ~(tops + 1))
                pen.add(at + min(length, 5), 0.5)
                pen.add(at + 6, winners > 0)
                pen.add(at + 7, winners > 1)
                pen.add(at + 8, (winners - 2) / 2)
                pen.add(at + 9, tops & 3 == 2 and length > 1)
                pen.add(at + 10, tops & 7 == 6)
                pen.add(at + 11, (tops >> 2 & 1) / 2)
                pen.add(at + 12, (length - winners) / 4)
                pen.add(at + 13, winners * length / 4)

    def write_card(
        self, pen: Pen, index: int, suit: int, hand: int, unseen: int, called: int
    ) -> None:
        """Describe a card, given the cards of its suit or of the one that it names."""
        card = bit(index)
        is_plain, has_mighty = card & self.wild == 0, suit & self.mighty != 0
        suit &= ~self.mighty
        own, rivals, higher = hand & suit & ~card, unseen & suit, above(index) & suit
        pen.flag(card == self.mighty)
        pen.flag(index >= 52)
        pen.flag(card == self.weak_joker)
        pen.flag(suit & self.trumps != 0)
        pen.flag(card & self.points != 0)
        pen.flag(card & called != 0)
        pen.flag(card & self.callers != 0 and unseen & _JOKERS != 0)
        pen.flag(has_mighty and unseen & self.mighty != 0)
        pen.flag(has_mighty and hand & self.mighty != 0)
        pen.flag(rivals & called != 0)
        pen.one_of(count(rivals & higher) if is_plain else -1, 4)
        pen.number(count(rivals & ~higher) / 4 * is_plain)
        pen.number(count(own & higher) / 2 * is_plain)
        pen.flag(is_plain and own & ~higher == 0)
        pen.one_of(count(own), 4)
        pen.number(count(own & self.points) / 2)
        pen.flag(holds_top(own, rivals))
        pen.one_of(count(rivals) if count(rivals) < 3 else -1, 3)
        pen.number(count(rivals) / 4)
        pen.number(count(rivals & self.points) / 2)

    def _tops(self, suit: int, hand: int, rivals: int) -> int:
        """Return a bit for each live card of a suit from the top down, set if the hand has it."""
        live, tops, place = (hand | rivals) & self.plain(suit), 0, 0
        for step in range(13 if live else 0):
            index = (24 - step) % 13 * 4 + suit
            if live >> index & 1:
                tops |= (hand >> index & 1) << place
                place += 1
        return tops
