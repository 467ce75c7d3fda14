"""A turn of Daifugō as the inputs of the expert's networks.

The weights hold only for these very inputs: after any change here or in ``_daifugo_hands.py``, run
``python -m training`` again.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from climbing_tricks import daifugo
from climbing_tricks._core.values.bits import count
from climbing_tricks.bots._daifugo_hands import (
    Appraiser,
    Threats,
    best_repeat,
    held_at,
    holds,
    level,
    run_in,
)
from climbing_tricks.bots._network import Pen

if TYPE_CHECKING:
    from climbing_tricks.bots._daifugo_plans import Unit
    from climbing_tricks.bots._daifugo_terms import Terms

SEATS: Final = 5
"""The networks see the mover, the next three players in turn and the last."""


class Sight:
    """What the player to move knows. Sets of cards and of players are masks.

    :param order: The players who are still in the game, in turn from the mover.
    :param sizes: How many cards each of them holds.
    :param unplayed: The cards that are not face up, the hand among them.
    """

    __slots__ = (
        "_appraiser", "_finished", "_hand", "_is_locked", "_is_reversed", "_is_revolution",
        "_order", "_owner", "_pen", "_sitting_out", "_sizes", "_standings", "_table", "_terms",
        "_unseen", "_waiting", "seats",
    )  # fmt: skip

    def __init__(
        self,
        terms: Terms,
        order: list[int],
        sizes: list[int],
        hand: int,
        unplayed: int,
        table: daifugo.Play | None,
        owner: int | None,
        waiting: int,
        sitting_out: int,
        is_locked: bool,
        is_revolution: bool,
        is_reversed: bool,
        standings: tuple[int, ...] | None,
        finished: int,
    ) -> None:
        self._terms, self._order, self._sizes = terms, order, sizes
        self._hand, self._unseen = hand, unplayed & ~hand
        self._table, self._is_locked = table, is_locked
        self._owner = -1 if table is None or owner is None else owner
        self._waiting, self._sitting_out = waiting, sitting_out
        self._is_revolution, self._is_reversed = is_revolution, is_reversed
        self._standings, self._finished = standings, finished
        self.seats = order if len(order) <= SEATS else [*order[: SEATS - 1], order[-1]]
        """The players whom the critic's outputs are for."""
        self._pen = Pen()
        self._appraiser = Appraiser(self._pen, terms.has_runs, terms.clearing, terms.fouls)

    def position(self) -> bytearray:
        """Return the policy's inputs that all the moves share."""
        pen, fewest = self._pen, min(self._sizes[1:] or [0])
        self._write_table()
        self._write_seat(self._order[0])
        for at in range(1, SEATS):
            player = self.seats[at] if at < len(self.seats) else -1
            size = self._cards_of(player)
            self._write_seat(player)
            pen.one_of(size - 1, 9)
            pen.number(size / 6)
        pen.one_of(fewest - 1, 7)
        pen.one_of(self._cards_of(self._owner) - 1, 6)
        for strength in range(13):
            held = held_at(self._unseen, _step(strength, self._is_revolution))
            pen.flag(held == 0)
            pen.flag(held >= 2)
            pen.number(held / 4)
        pen.one_of(count(self._unseen >> 52) - 1, 2)
        pen.flag(self._unseen & 1 != 0)
        pen.number(count(self._unseen) / 20)
        return pen.take()

    def scene(self, hands: list[int]) -> bytearray:
        """Return the critic's inputs, given the hand of each player in ``order``."""
        pen, table = self._pen, self._table
        self._write_table()
        width = 0
        for player in self.seats:
            at, start = self._order.index(player), pen.space(0)
            hand = hands[at]
            self._write_seat(player)
            threats = Threats(hands[:at] + hands[at + 1 :], None)
            self._appraiser.write(hand, threats, self._is_revolution)
            for strength in range(13):
                pen.number(held_at(hand, _step(strength, self._is_revolution)) / 2)
            answers = 0.0 if table is None else self._beaters(Threats([hand], None), table)
            pen.one_of((answers > 0) + (answers > 1) - 1, 2)
            width = pen.space(0) - start
        pen.space(width * (SEATS - len(self.seats)))
        return pen.take()

    def moves(self, moves: Sequence[daifugo.Move]) -> list[bytearray]:
        """Return the policy's inputs for each move: a play, the pass or a gift of cards."""
        sizes = self._sizes
        later, now = Threats([self._unseen], sizes[1:]), None
        if self._sitting_out:
            rivals = zip(self._order[1:], sizes[1:], strict=True)
            answering = [size for rival, size in rivals if not self._sitting_out >> rival & 1]
            now = Threats([self._unseen], answering)
        self._appraiser.write(self._hand, later, self._is_revolution)
        self._pen.take()
        plays, controls, written = self._appraiser.plays, self._appraiser.controls, []
        for move in moves:
            self._write_move(move, later, later if now is None else now, plays, controls)
            written.append(self._pen.take())
        return written

    def _write_table(self) -> None:
        pen, table, terms = self._pen, self._table, self._terms
        for trait in terms.traits:
            pen.number(trait)
        last = terms.players - 1
        pen.number(1 - self._finished / last)
        pen.number((self._finished + len(self._order) - 1) / last)
        pen.one_of(len(self._order) - 2, 5)
        pen.flag(self._is_revolution)
        pen.flag(self._is_reversed != self._is_revolution)
        pen.flag(self._is_locked)
        pen.flag(self._standings is None)
        pen.flag(self._standings is not None and self._standings[0] in self._order)
        pen.flag(table is not None and self._owner not in self._order)
        pen.one_of(0 if table is None else min(table.size, 4) if table.is_group else 5, 6)
        pen.number(0 if table is None else self._strength(table) / 8)
        pen.one_of(-1 if table is None else count(self._waiting) - 1, 4)

    def _write_seat(self, player: int) -> None:
        pen, standings = self._pen, self._standings
        if player < 0:
            pen.space(8)
            return
        last = self._terms.players - 1
        place = -1 if standings is None else standings.index(player)
        pen.one_of(2 if place < 0 else (8 * place + last) // (2 * last), 5)
        pen.flag(player == self._owner)
        pen.flag(self._table is not None and self._waiting >> player & 1 != 0)
        pen.flag(self._sitting_out >> player & 1 != 0)

    def _write_move(
        self, move: daifugo.Move, later: Threats, now: Threats, plays: int, controls: int
    ) -> None:
        pen, appraiser = self._pen, self._appraiser
        unit = self._terms.planner[move] if isinstance(move, daifugo.Play) else None
        cards = self._terms.mask(move.cards) if unit is None else unit.cards
        revolts = unit is not None and unit.revolts
        rest, is_revolution = self._hand & ~cards, self._is_revolution != revolts
        appraiser.write(rest, later, is_revolution)
        for strength in range(13):
            step = _step(strength, is_revolution)
            if not held_at(self._hand, step):
                pen.space(5)
                continue
            pen.one_of(held_at(rest & ~appraiser.in_runs, step) - 1, 3)
            pen.number(held_at(appraiser.in_runs, step))
            pen.number(held_at(cards, step) > 0)
        for suit in range(4):
            pen.flag(rest >> suit & 1 != 0)  # a 3 may open the game
        pen.one_of(max(0, appraiser.plays - plays + 2), 4)
        pen.one_of(controls - appraiser.controls - 1, 2)
        pen.one_of(count(cards), 6)
        pen.flag(cards >> 52 != 0)
        pen.flag(cards != 0 and unit is None)
        first = pen.space(40)
        if unit is not None:
            self._write_play(first, unit, rest, now)

    def _write_play(self, at: int, unit: Unit, rest: int, threats: Threats) -> None:
        pen, appraiser, play, table = self._pen, self._appraiser, unit.play, self._table
        pattern, step, size = self._pattern(play), play.low, play.size
        is_reversed, is_bare = self._is_reversed != unit.revolts, play.jokers == size
        is_alike = table is not None and table.suits == play.suits
        in_suit = free = 0.0
        beats_a_joker = table is not None and table.jokers == table.size
        if not (unit.clears or is_bare or beats_a_joker):
            in_suit = threats.matching(pattern, step, is_reversed)
            free = self._unlocked(threats, play, is_reversed)
        # Where the networks have met runs, they have also met locks on suits.
        threat = in_suit if self._is_locked or (is_alike and self._terms.has_runs) else free
        hold, strength = holds(threat), self._strength(play)
        best = -1 if is_bare else best_repeat(rest, pattern, step, is_reversed)
        is_sure = best >= 0 and threats.matching(pattern, best, is_reversed) == 0
        pen.add(at + level(threat), 1)
        pen.add(at + 7 + level(free), 1)
        pen.add(at + 14, hold)
        pen.add(at + 15, holds(in_suit))
        pen.add(at + 16, hold * appraiser.runs_out)
        pen.add(at + 17, hold * max(0, appraiser.controls + 2 - appraiser.weak) / 2)
        pen.add(at + 18, threat == 0 and appraiser.weak <= 1)
        pen.add(at + 19, threat == 0 and appraiser.weak - count(rest >> 52) <= 1)
        pen.add(at + 20, not play.is_group)
        pen.add(at + 21, unit.clears)
        pen.add(at + 22, unit.revolts)
        pen.add(at + 23, rest == 0 and unit.fouls[self._is_revolution])
        pen.add(at + 24, is_bare)
        pen.add(at + 25, is_bare and size == 1 and self._unseen & 1 != 0)
        pen.add(at + 26, is_alike and not self._is_locked)
        pen.add(at + 27, best >= 0)
        pen.add(at + 28, is_sure)
        pen.add(at + 29, is_sure and (is_alike or self._is_locked))
        pen.add(at + 30, strength / 8)
        pen.add(at + 31, 0 if table is None else (strength - self._strength(table)) / 4)
        pen.add(at + 32, 1 - hold if size in self._sizes[1:] else 0)
        pen.add(at + 33, size > max(self._sizes[1:] or [0]))
        if play.is_group and not is_bare:
            pen.add(at + 34, held_at(rest, max(0, step)) > 0)
            pen.add(at + 35, threats.below(size, step, is_reversed) / 8)
            self._write_comebacks(at + 36, size, strength, rest, threats)

    def _write_comebacks(
        self, at: int, size: int, strength: int, rest: int, threats: Threats
    ) -> None:
        """Write down the stronger groups with which a hand could come back into the trick."""
        pen, clearing = self._pen, self._terms.clearing
        for higher in range(strength + 1, 13):
            step = _step(higher, self._is_reversed)
            if (held := held_at(rest, step)) >= size:
                pen.add(at + (held > size), 0.5)
                pen.add(at + 2, threats.above(size, step, self._is_reversed) == 0)
                pen.add(at + 3, held_at(clearing, step) > 0)

    def _beaters(self, threats: Threats, play: daifugo.Play) -> float:
        if play.jokers == play.size:
            return play.size == 1 and threats.cards & 1 != 0
        if self._is_locked:
            return threats.matching(self._pattern(play), play.low, self._is_reversed)
        return self._unlocked(threats, play, self._is_reversed)

    def _unlocked(self, threats: Threats, play: daifugo.Play, is_reversed: bool) -> float:
        if play.is_group:
            return threats.above(play.size, play.low, is_reversed)
        return threats.runs_above(play.size, play.low, is_reversed)

    def _pattern(self, play: daifugo.Play) -> int:
        """Return a play's cards as they would be from the lowest step."""
        suits = self._terms.suits[play.suits]
        return suits if play.is_group else run_in(suits, play.size)

    def _cards_of(self, player: int) -> int:
        return self._sizes[self._order.index(player)] if player in self._order else 0

    def _strength(self, play: daifugo.Play) -> int:
        if play.jokers == play.size:
            return 13
        return 12 - play.high if self._is_reversed else play.low


def _step(strength: int, is_reversed: bool) -> int:
    return 12 - strength if is_reversed else strength
