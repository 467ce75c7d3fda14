"""A Daifugō hand as the expert's networks see it: its plays, and how readily each is beaten.

A *step* is a rank's place from the 3 up, and a *strength* its place in the order in force.
"""

from __future__ import annotations

import math
from typing import Final

from climbing_tricks._core.values.bits import count
from climbing_tricks.bots._network import Pen

_NATURALS: Final = (1 << 52) - 1
_SPADES: Final = _NATURALS // 15
_BITS: Final = [bits.bit_count() for bits in range(16)]
_WAYS: Final = [math.comb(cards, size) for cards in range(7) for size in range(5)]
_RUN: Final = 3
"""Plays are of four kinds: singles, pairs, larger groups and runs."""


class Threats:
    """How many plays of each sort the rivals are expected to hold.

    :param pools: The cards that they may hold. No play mixes the cards of two pools.
    :param sizes: Their hands' sizes, if they share one pool; none if each pool is a hand.
    """

    __slots__ = ("_below", "_held", "_jokers", "cards", "pools")

    def __init__(self, pools: list[int], sizes: list[int] | None) -> None:
        self.pools, self.cards = pools, 0
        self._held = [1.0] * 6  # by size, the chance that given cards are all in one rival's hand
        self._jokers = [0.0] * 6  # by size, the groups of jokers alone
        self._below = [0.0] * 70  # by size and step, the groups of the lower steps
        for pool in pools:
            self.cards |= pool
        if sizes is not None:
            self._share_out(sizes)
        for pool in pools:
            self._count_groups(pool)
        for size in range(1, 5):
            for at in range(14 * size + 1, 14 * size + 14):
                self._below[at] += self._below[at - 1]

    def _share_out(self, sizes: list[int]) -> None:
        unseen = count(self.cards)
        for size in range(1, 6):
            self._held[size] = 0
        for held in sizes:
            chance = 1.0
            for size in range(1, min(held, unseen, 5) + 1):
                chance *= (held - size + 1) / (unseen - size + 1)
                self._held[size] += chance

    def _count_groups(self, pool: int) -> None:
        jokers = count(pool >> 52)
        self._jokers[1] += jokers * self._held[1]
        self._jokers[2] += (jokers > 1) * self._held[2]
        for step in range(13):
            naturals = held_at(pool, step)
            for size in range(1, min(naturals + jokers, 4) + 1):
                ways = _WAYS[5 * (naturals + jokers) + size] - _WAYS[5 * jokers + size]
                self._below[14 * size + step + 1] += ways * self._held[size]

    def above(self, size: int, step: int, is_reversed: bool) -> float:
        """Count the groups that beat one of that size and step."""
        size, step = max(1, min(size, 4)), max(0, min(step, 12))
        return self.below(size, step, not is_reversed) + self._jokers[size]

    def below(self, size: int, step: int, is_reversed: bool) -> float:
        """Count the groups that one of that size and step beats."""
        first, step = 14 * max(1, min(size, 4)), max(0, min(step, 12))
        if is_reversed:
            return self._below[first + 13] - self._below[first + step + 1]
        return self._below[first + step]

    def matching(self, pattern: int, step: int, is_reversed: bool) -> float:
        """Count the plays that repeat a pattern of cards at a stronger step, in the same suits."""
        found = 0
        for pool in self.pools:
            found += _repeats(pool, pattern, step, is_reversed)
        return found * self._held[min(count(pattern), 5)]

    def runs_above(self, size: int, step: int, is_reversed: bool) -> float:
        """Count the runs in any suit that start at a stronger step."""
        pattern, found = _run(size), 0.0
        for suit in range(4):
            found += self.matching(pattern << suit, step, is_reversed)
        return found


def _repeats(cards: int, pattern: int, step: int, is_reversed: bool) -> int:
    """Count the steps stronger than ``step`` at which cards make a pattern, a joker helping."""
    jokers, size = count(cards >> 52), count(pattern)
    starts = _starts(cards, pattern, jokers > 0 and size > 1)
    return count(starts & _stronger(step, is_reversed)) + (jokers >= size)


def best_repeat(cards: int, pattern: int, step: int, is_reversed: bool) -> int:
    """Return the strongest step beyond ``step`` at which natural cards make a pattern, or -1."""
    starts, best = _starts(cards, pattern, False) & _stronger(step, is_reversed), -1
    while starts and not (is_reversed and best >= 0):
        best, starts = count((starts & -starts) - 1) // 4, starts & starts - 1
    return best


def _starts(cards: int, pattern: int, may_lack_one: bool) -> int:
    """Return a bit for each step from which natural cards make a pattern."""
    whole, one_short, offset = _SPADES, 0, 0
    while pattern >> offset:
        if pattern >> offset & 1:
            held = (cards & _NATURALS) >> offset
            one_short, whole = one_short & held | whole & ~held, whole & held
        offset += 1
    return whole | one_short if may_lack_one else whole


def _stronger(step: int, is_reversed: bool) -> int:
    step = max(0, min(step, 12))
    return _NATURALS >> 52 - 4 * step if is_reversed else ~(_NATURALS >> 48 - 4 * step)


def run_in(suits: int, size: int) -> int:
    """Return the pattern of a run in the first of some suits."""
    return _run(size) * (suits & -suits)


def _run(size: int) -> int:
    return _SPADES >> 4 * (13 - max(1, min(size, 13)))


def held_at(cards: int, step: int) -> int:
    """Count the cards of one step."""
    return _BITS[cards >> 4 * step & 15]


def holds(threat: float) -> float:
    """Return about how often a play takes its trick, since rivals often keep what would beat it."""
    return 1 / (1 + threat * (1.2 + 0.3 * threat))


def level(threat: float) -> int:
    """Sort a threat into one of seven levels. Only no threat at all has level 0."""
    found, bound = 1, 0.25
    while threat > bound and found < 6:
        found, bound = found + 1, bound * 2.3
    return found if threat > 0 else 0


class Appraiser:
    """Writes hands down, and keeps a few figures of the latest.

    :param clearing: The cards that clear the table.
    :param fouls: The cards that it is a foul to go out on, usually and under a revolution.
    """

    __slots__ = (
        "_clearing", "_counts", "_fair", "_fouls", "_has_runs", "_holding", "_is_reversed",
        "_levels", "_pen", "_revolt_fouls", "_second", "_weakest", "_worst", "controls", "in_runs",
        "plays", "runs_out", "weak",
    )  # fmt: skip

    def __init__(self, pen: Pen, has_runs: bool, clearing: int, fouls: tuple[int, int]) -> None:
        self._pen, self._has_runs, self._clearing = pen, has_runs, clearing
        self._fouls, self._revolt_fouls = fouls

    def write(self, hand: int, threats: Threats, is_reversed: bool) -> None:
        """Write what matters about a hand under any rules."""
        pen, jokers = self._pen, count(hand >> 52)
        self._is_reversed, self._levels, self._counts = is_reversed, pen.space(28), pen.space(8)
        self.plays = self.controls = self.weak = self._fair = self.in_runs = 0
        self.runs_out, self._worst, self._holding = 1.0, 1.0, 0.0
        self._weakest = self._second = 13
        left = hand & _NATURALS
        while run := self._best_run(left, 0):
            step = count((run & -run) - 1) // 4
            threat = threats.runs_above(count(run), step, is_reversed)
            self._note(run, _RUN, step, threat, 0)
            left ^= run
            self.in_runs |= run
        for step in range(13):
            if size := held_at(left, step):
                group = (left >> 4 * step & 15) << 4 * step
                threat = 0 if group & self._clearing else threats.above(size, step, is_reversed)
                chances = threats.below(size, step, is_reversed)
                self._note(group, min(size, 3) - 1, step, threat, chances)
        pen.one_of(count(hand), 13)
        pen.number(count(hand) / 6)
        pen.one_of(self.plays, 10)
        pen.number(self.plays / 4)
        pen.one_of(jokers - 1, 2)
        pen.one_of(self.controls - 1, 4)
        pen.one_of(self.weak, 8)
        pen.one_of(max(0, self.weak - self.controls - jokers + 2), 10)
        pen.one_of(self._fair if hand else -1, 3)
        pen.number(self.runs_out)
        pen.number(self._holding / 2)
        pen.number((self.plays - self._holding) / 3)
        pen.number((13 - self._weakest) / 8)
        pen.number((13 - self._second) / 8)
        pen.flag(jokers > 0 and self._best_run(left, 1) != 0)
        pen.flag(hand & 1 != 0 and threats.cards >> 52 != 0)  # the 3 of spades may beat a joker
        pen.flag(jokers > 0 and threats.cards & 1 != 0)

    def _note(self, cards: int, kind: int, step: int, threat: float, chances: float) -> None:
        pen, hold = self._pen, holds(threat)
        pen.add(self._levels + 7 * kind + level(threat), 1)
        pen.add(self._counts + kind, 0.5)
        pen.add(self._counts + 4, chances / (2 + chances) / 2)
        pen.add(self._counts + 5, cards & self._clearing != 0)
        pen.add(self._counts + 6, count(cards) >= 4 + (kind == _RUN))
        pen.add(self._counts + 7, (1 - hold) / (1 + chances))  # it can neither follow nor win
        self.plays += 1
        self.controls += threat == 0
        self.weak += threat > 0
        self._fair += not cards & (self._revolt_fouls if self._is_reversed else self._fouls)
        self._holding += hold
        # The play that holds worst comes last, and need not take its trick.
        self.runs_out *= max(hold, self._worst)
        self._worst = min(hold, self._worst)
        strength = 12 - step if self._is_reversed else step
        if threat > 0:
            self._second = min(self._second, max(strength, self._weakest))
            self._weakest = min(self._weakest, strength)

    def _best_run(self, cards: int, gaps: int) -> int:
        """Return the cards of the run that saves the most plays, if any saves one."""
        if not self._has_runs or not (gaps or cards & cards >> 4 & cards >> 8):
            return 0
        best, most = 0, 1
        for start in range(48):
            if not cards >> start & 1:
                continue
            at, length, missing, emptied = start, 0, 0, 0
            while at < 52 and missing + (not cards >> at & 1) <= gaps:
                missing += not cards >> at & 1
                emptied += (cards >> (at & ~3) & 15) == 1 << (at & 3)
                at, length = at + 4, length + 1
                if length >= 3 and emptied > most:
                    best, most = _run(length) << start & cards, emptied
        return best
