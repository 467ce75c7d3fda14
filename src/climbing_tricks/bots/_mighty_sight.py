"""A turn of Mighty as the inputs of the expert's networks.

The weights hold only for these very inputs: after any change here, in ``_mighty_hands.py`` or in
``_mighty_policy.py``, run ``python -m training`` again.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Final

from climbing_tricks import mighty
from climbing_tricks._core.values.bits import count
from climbing_tricks.bots._mighty_hands import (
    HAND_INPUTS,
    beating,
    bit,
    cards_of_suit,
    holds_top,
    longest_suit,
    suit_of,
)
from climbing_tricks.bots._mighty_terms import SUIT_NUMBERS
from climbing_tricks.bots._network import Pen

if TYPE_CHECKING:
    from climbing_tricks.bots._mighty_terms import Level, Terms
    from climbing_tricks.mighty._engine.records import TrickRecord

SEATS: Final = 5
"""The networks see so many players, and are blind to any others."""
CALL_INPUTS: Final = HAND_INPUTS + 24
"""The first of a move's inputs are for the moves before the tricks. Those for a card follow."""
CARD_INPUTS: Final = 31
TRICK_INPUTS: Final = 24
_PHASES: Final = {"auction": 0, "contract": 1, "discard": 2, "friend": 3, "play": 4}
_PARTS: Final = {"declarer": 0, "friend": 1, "defender": 2, "unknown": 3, "out": 3}
_NOTHING: Final = [0] * 12
"""A zero for each player, at the largest table."""


class Sight:
    """What the player to move knows. Sets of cards are masks.

    :param order: The players who are in the game, in turn from the mover.
    :param level: The contract, or before that the highest bid.
    :param tricks: The engine's records of the tricks, the open one among them.
    :param strengths: Gives each card's strength in the open trick, as it is or after a play.
    """

    __slots__ = (
        "_best", "_bids", "_fed", "_later", "_led", "_passed", "_phase", "_points", "_remaining",
        "_sides", "_standing", "_starved", "_strengths", "_table", "_voids", "_winner", "buried",
        "called", "hand", "level", "order", "pen", "terms", "trumps", "unseen",
    )  # fmt: skip

    def __init__(
        self,
        terms: Terms,
        phase: str,
        order: tuple[int, ...],
        hand: int,
        buried: int,
        auction: tuple[tuple[int, mighty.Bid | mighty.Pass], ...],
        level: Level | None,
        called: int,
        sides: tuple[mighty.Side, ...],
        tricks: tuple[TrickRecord, ...],
        strengths: Callable[[mighty.Play | None], tuple[int, ...]],
    ) -> None:
        self.terms, self._phase, self.order, self._sides = terms, _PHASES[phase], order, sides
        self.hand, self.buried, self.level, self.called = hand, buried, level, called
        self.trumps, self.pen = terms.trumps[None if level is None else level.trump], Pen()
        self.unseen, self._strengths = terms.deck & ~hand & ~buried, strengths
        self._bids: list[mighty.Bid | None] = [None] * len(sides)
        self._passed = 0
        for player, call in auction:
            if type(call) is mighty.Bid:
                self._bids[player] = call
            else:
                self._passed |= 1 << player
        self._points, self._voids = _NOTHING[:], _NOTHING[:]
        self._fed, self._starved = _NOTHING[:], _NOTHING[:]
        self._table = self._led = self._best = self._later = 0
        self._winner, self._remaining = -1, terms.setup.tricks
        self._standing: tuple[int, ...] = ()
        for trick in tricks:
            self._take_in(trick)

    def _take_in(self, trick: TrickRecord) -> None:
        led, table, points = self._following(trick), 0, self.trumps.points
        if trick.winner is None and trick.plays:
            self._standing = self._strengths(None)
        for at in range(len(trick.plays)):
            player, index = trick.players[at], trick.plays[at]._index
            table |= bit(index)
            if not bit(index) & (led | self.trumps.wild):
                self._voids[player] |= led
            if trick.winner is None:
                if at == 0 or self._standing[index] > self._standing[self._best]:
                    self._winner, self._best = player, index
            elif bit(index) & points and player != trick.winner:
                if self._part(trick.winner) < 2:
                    self._fed[player] += 1
                else:
                    self._starved[player] += 1
        self.unseen &= ~table
        if trick.winner is None:
            self._table, self._led = table, led
            self._later = len(trick.players) - len(trick.plays) - 1
            self._remaining -= trick.terms.number
        else:
            self._points[trick.winner] += count(table & points) if points else 1

    def _following(self, trick: TrickRecord) -> int:
        """Return the cards that follow a trick's lead."""
        if trick.terms.suit is None and trick.plays:
            return self._named(trick.plays[0])
        return cards_of_suit(SUIT_NUMBERS[trick.terms.suit])

    def _named(self, play: mighty.Play) -> int:
        cards = 0
        for suit in play.suits:
            cards |= cards_of_suit(SUIT_NUMBERS[suit])
        return cards

    def _part(self, player: int) -> int:
        return _PARTS[self._sides[player]]

    def bury(self, card: int) -> None:
        """Suppose that a card of the hand has been discarded."""
        self.hand &= ~card
        self.buried |= card

    def position(self) -> bytearray:
        """Return the policy's inputs that all the moves share."""
        pen, trumps, attack, defence = self.pen, self.trumps, 0, 0
        for player in self.order:
            attack += self._points[player] * (self._part(player) < 2)
            defence += self._points[player] * (self._part(player) == 2)
        self._write_table(attack, defence, self.buried)
        if self.level is None:
            pen.space(HAND_INPUTS)
        else:
            trumps.write(pen, self.hand, self.unseen)
        pen.one_of(self._part(self.order[0]), 4)
        pen.flag(self._bids[self.order[0]] is not None)
        pen.flag(self.unseen & trumps.mighty != 0)
        pen.number(count(self.unseen >> 52))
        pen.one_of(count(self.unseen & trumps.trumps) if self._phase == 4 else -1, 9)
        pen.number(count(self.unseen & trumps.points) / 8)
        for at in range(1, SEATS):
            if at < len(self.order):
                self._write_other(self.order[at], at)
            else:
                pen.space(14)
        return pen.take()

    def _write_other(self, player: int, at: int) -> None:
        pen, bid, is_play = self.pen, self._bids[player], self._phase == 4
        pen.one_of(self._part(player) if is_play else -1, 4)
        pen.flag(self._phase == 0 and self._passed >> player & 1 != 0)
        pen.flag(bid is not None)
        pen.flag(player == self._winner)
        pen.flag(self._voids[player] & self.trumps.trumps != 0)
        pen.flag(at <= self._later and self._voids[player] & self._led != 0)
        pen.flag(at <= self._later and self._part(player) == 0)
        pen.number(self._points[player] / 3)
        is_unknown = self._part(player) == 3
        pen.number(self._fed[player] * is_unknown)
        pen.number(self._starved[player] * is_unknown)
        pen.flag(self._voids[player] & self.called & self.unseen & ~self.trumps.wild != 0)

    def _write_table(self, attack: int, defence: int, buried: int) -> None:
        """Write what both networks see, given each side's points in tricks."""
        pen, terms, trumps, is_play = self.pen, self.terms, self.trumps, self._phase == 4
        pen.one_of(self._phase, 5)
        pen.one_of(len(self.order) - 2, 5)
        for trait in terms.traits:
            pen.flag(trait)
        if terms.setup.discard_counts:
            attack += count(buried & trumps.points)
        else:
            defence += count(buried & trumps.points)
        if self.level is None:
            pen.space(23)
        else:
            number, total = self.level.number, terms.total
            for stake in terms.stakes(self.level):
                pen.number(stake)
            pen.flag(trumps.suit < 0)
            pen.number((20 * number / total - 10) / 4)
            pen.one_of(max(number - attack, 0) if number - attack < 6 else -1, 6)
            pen.one_of(max(total - number - defence + 1, 0), 7)
            pen.number((number - attack) / 6)
            pen.number(attack / 6)
            pen.number(defence / 4)
        pen.flag(is_play and defence == 0)
        pen.flag(self.called & trumps.mighty != 0)
        pen.flag(self.called >> 52 != 0)
        pen.flag(self.called & trumps.trumps != 0)
        pen.flag(is_play and "unknown" in self._sides)
        pen.one_of(self._remaining if is_play else -1, 10)
        pen.one_of(self._later if is_play else -1, 5)
        pen.number(count(self._table & trumps.points))
        pen.flag(is_play and self._table == 0)
        pen.flag(self._led & trumps.trumps != 0)
        pen.flag(self._table != 0 and bit(self._best) & trumps.wild != 0)
        pen.flag(self._table != 0 and bit(self._best) & trumps.trumps != 0)

    def scene(
        self, hands: tuple[int, ...], buried: int, boss: int, friends: tuple[int, ...]
    ) -> tuple[bytearray, list[int]]:
        """Return the critic's inputs, and the players whom its outputs are for.

        :param boss: The declarer, or else the highest bidder, or else the mover.
        """
        pen, mover, every, attack, defence = self.pen, self.order[0], 0, 0, 0
        hands = (*hands[:mover], self.hand, *hands[mover + 1 :])
        for player in self.order:
            every |= hands[player]
            if player == boss or player in friends:
                attack += self._points[player]
            else:
                defence += self._points[player]
        self._write_table(attack, defence, buried | self.buried)
        seats = self._by_part(hands, boss, friends)
        for player in seats:
            trumps, hand = self.trumps, hands[player]
            if self._phase == 0 and (player != boss or self.level is None):
                trumps = self.terms.by_number[longest_suit(hand)]
            trumps.write(pen, hand, every & ~hand)
            at = self.order.index(player)
            pen.flag(player == mover)
            pen.flag(player in friends)
            pen.flag(player == self._winner)
            pen.flag(self._phase == 0 and self._passed >> player & 1 != 0)
            pen.one_of((at - self.order.index(boss)) % len(self.order) - 1, 4)
            pen.flag(at <= self._later)
            self._write_answers(hand if at <= self._later and self._table else 0)
        pen.space((HAND_INPUTS + 13) * (SEATS - len(seats)))
        return pen.take(), [mover, *seats]

    def _by_part(self, hands: tuple[int, ...], boss: int, friends: tuple[int, ...]) -> list[int]:
        """Return the boss, the friend or the likely one, and then the others."""
        at = self.order.index(boss)
        others = [*self.order[at + 1 :], *self.order[:at]]
        wanted = 0 if self._phase == 4 else self.trumps.mighty
        if hands[boss] & wanted:
            wanted = self.trumps.wild
        for player in others:
            if player in friends or hands[player] & wanted:
                others.remove(player)
                return [boss, player, *others[: SEATS - 2]]
        return [boss, *others[: SEATS - 1]]

    def _write_answers(self, hand: int) -> None:
        """Write what a hand that has yet to play can do in the trick."""
        playable = hand & (self._led | self.trumps.wild) if hand & self._led else hand
        winning = beating(playable, self._standing, self._best) if hand else 0
        self.pen.flag(winning & ~self.trumps.wild != 0)
        self.pen.flag(winning & self.trumps.wild != 0)
        self.pen.flag(playable & self.trumps.points & ~self.trumps.wild != 0)
        self.pen.flag(hand != 0 and playable & ~self.trumps.points & ~self.trumps.wild == 0)

    def plays(self, plays: Sequence[mighty.Play]) -> list[bytearray]:
        """Return the policy's inputs for each play."""
        written = []
        for play in plays:
            index = play._index
            led = self._led or (cards_of_suit(suit_of(index)) or self._named(play))
            self.pen.space(CALL_INPUTS)
            self.write_card(index, cards_of_suit(suit_of(index)) or led * (self._led == 0))
            self._write_trick(index, led, self._standing if self._led else self._strengths(play))
            self.pen.flag(play.call)
            written.append(self.pen.take())
        return written

    def write_card(self, index: int, suit: int) -> None:
        """Describe a card, given the cards of its suit or of the one that it names."""
        pen, trumps, card = self.pen, self.trumps, bit(index)
        trumps.write_card(pen, index, suit, self.hand, self.unseen, self.called)
        suit &= ~trumps.mighty
        ours, theirs = 0.0, 0.0
        for at in range(1, len(self.order)):
            player, bid = self.order[at], self._bids[self.order[at]]
            if bid is not None and suit & cards_of_suit(SUIT_NUMBERS[bid.trump]):
                ours, theirs = ours + self._ally(player), theirs + 1 - self._ally(player)
        pen.number(ours)
        pen.number(theirs)
        is_top = card & trumps.wild == 0 and holds_top(card, self.unseen & suit)
        pen.flag(is_top and holds_top(self.hand & suit & ~card, self.unseen & suit))

    def _ally(self, player: int) -> float:
        """Return the chance that another player is on the mover's side."""
        part = self._part(player)
        attacks = 1.0 / max(self._sides.count("unknown"), 2) if part == 3 else 1.0 * (part < 2)
        return attacks if self._part(self.order[0]) < 2 else 1 - attacks

    def _write_trick(self, index: int, led: int, strengths: tuple[int, ...]) -> None:
        """Write how the trick stands after a card, and how it may go on."""
        pen, trumps = self.pen, self.trumps
        wins = self._table == 0 or strengths[index] > strengths[self._best]
        best, ours = (index, 1.0) if wins else (self._best, self._ally(self._winner))
        threats = beating(self.unseen, strengths, best) if self._later else 0
        higher, ruffs = count(threats & led & ~trumps.wild), count(threats & ~led & ~trumps.wild)
        pen.flag(wins)
        pen.number(0 if wins else ours)
        pen.number(self._ally(self._winner) if wins and self._table else 0)
        pen.flag(self._table != 0 and bit(index) & led == 0)
        pen.flag(bit(index) & trumps.wild != 0 and strengths[index] < 48)  # it is below the trumps
        pen.flag(threats == 0)
        pen.one_of(higher - 1, 3)
        pen.flag(threats & trumps.mighty != 0)
        pen.flag(threats >> 52 != 0)
        pen.flag(threats & self.called != 0)
        at = pen.space(6)
        lacks = max(0.0, 1 - (self._remaining + 1.0) / max(count(self.unseen), 1))
        for place in range(1, min(self._later + 1, len(self.order))):
            player, ally = self.order[place], self._ally(self.order[place])
            has_none, tops = 1.0, 0.0
            if led & ~self._voids[player]:
                has_none, tops = lacks ** count(self.unseen & led), 1 - lacks**higher
            cuts = 0.0 if self._voids[player] & trumps.trumps else has_none * (1 - lacks**ruffs)
            ours += min(tops + cuts, 1.0) * (ally - ours)
            pen.add(at, tops * ally)
            pen.add(at + 1, tops * (1 - ally))
            pen.add(at + 2, cuts * ally)
            pen.add(at + 3, cuts * (1 - ally))
            pen.add(at + 4, cuts * (self._part(player) == 0))
            pen.add(at + 5, has_none * (1 - ally))
        pot, point = count(self._table & trumps.points), bit(index) & trumps.points != 0
        pen.number(ours)
        pen.number(ours * pot)
        pen.number(ours * point)
        pen.number((1 - ours) * point)
        pen.number(ours * (threats & trumps.wild == 0))
