"""How a Daifugō hand falls into plays, and how hard those will be to get rid of."""

from __future__ import annotations

import functools
import math
from itertools import accumulate
from typing import Final

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo

_RANKS: Final = tuple(rank.cards for rank in daifugo.ORDER)
_MAX_KEPT: Final = 1 << 14
_BEATEN = 1.1
"""How surely an opponent who can beat a play does so."""
_FOLLOWS = (0.0, 1.0, 0.75, 0.35)
"""By size, the chance that a strong group gets to answer somebody's play."""
_CONTROL = 1.25
_CURVE = 1.0
_BASE = 1.5
_JOKER = 0.9


@attrs.frozen(eq=False)
class Unit:
    """A play, with what the rules make of it."""

    play: daifugo.Play
    clears: bool
    revolts: bool
    fouls: tuple[bool, bool]
    """Whether going out on it is a foul: in the usual order, and in a revolution."""


class Planner:
    """Splits hands into plays. What it remembers holds for any view with the same rules."""

    def __init__(self) -> None:
        self._units: dict[daifugo.Play, Unit] = {}
        self._groups: dict[ct.CardSet, Unit] = {}
        self._plans: dict[ct.CardSet, tuple[Unit, ...]] = {}
        self._has_shapes: bool | None = None

    def unit(self, view: daifugo.View, play: daifugo.Play) -> Unit:
        """Return a play with what the rules make of it."""
        if (unit := self._units.get(play)) is None:
            effects = view.effects_of(play)
            usual, revolution = (
                daifugo.Disqualify in view.effects_of(play, is_last=True, is_revolution=order)
                for order in (False, True)
            )
            clears = daifugo.ClearTable in effects and daifugo.KeepTable not in effects
            unit = Unit(play, clears, daifugo.Revolt in effects, (usual, revolution))
            if len(self._units) >= _MAX_KEPT:
                self._units.clear()
            self._units[play] = unit
        return unit

    def plan(self, view: daifugo.View, hand: ct.CardSet) -> tuple[Unit, ...]:
        """Return a hand as few plays. Jokers stay apart, to be spent where they are needed."""
        if (plan := self._plans.get(hand)) is None:
            if len(self._plans) >= _MAX_KEPT:
                self._plans.clear()
            plan = self._plans[hand] = self._split(view, hand)
        return plan

    def _split(self, view: daifugo.View, hand: ct.CardSet) -> tuple[Unit, ...]:
        groups = list(hand.by_rank().values())
        if self._has_shapes is None:
            self._has_shapes = not all(play.is_group for play in view.leads(view.deck.naturals))
        if self._has_shapes and (runs := [p for p in view.leads(hand.naturals) if not p.is_group]):
            saved = [sum(group <= run.cards for group in groups) for run in runs]
            if max(saved) > 1:
                run = runs[saved.index(max(saved))]
                return (self.unit(view, run), *self.plan(view, hand - run.cards))
        groups += map(ct.CardSet, hand.jokers)
        return tuple([self._groups.get(cards) or self._group(view, cards) for cards in groups])

    def _group(self, view: daifugo.View, cards: ct.CardSet) -> Unit:
        unit = self._groups[cards] = self.unit(view, daifugo.Play(cards))
        return unit


@functools.lru_cache(maxsize=8)
def planner_for(rules: ct.RuleSet[daifugo.Move], players: int, is_revolution: bool) -> Planner:
    """Return the planner that all views with these terms share."""
    return Planner()


class Odds(dict[Unit, tuple[float, float]]):
    """For each play, its chance to take a trick, and how many leads it costs to get rid of.

    A sure winner costs less than nothing, since it brings a lead.
    """

    def __init__(self, unseen: ct.CardSet, rivals: list[int], is_reversed: bool) -> None:
        counts = [len(unseen & cards) for cards in _RANKS]
        self._counts = counts if is_reversed else counts[::-1]
        self._jokers = len(unseen.jokers)
        self._unseen = len(unseen) or 1
        self._rivals = rivals
        self._is_reversed = is_reversed
        self._threats: dict[int, tuple[list[float], float]] = {}

    def __missing__(self, unit: Unit) -> tuple[float, float]:
        play = unit.play
        size = play.size if play.is_group else 1
        ways, held = self._threats.get(size) or self._count(size)
        if play.jokers == play.size:
            odds = 1.0, _BASE - 1 - _CONTROL - _JOKER
        else:
            above = max(0, min(12, play.low if self._is_reversed else 12 - play.high))
            stronger = ways[above] / (ways[13] or 1)
            if play.is_group:
                threat, follows = ways[above] * held, _FOLLOWS[size] if size < 4 else 0.1
            else:
                threat, follows = stronger * (max(self._rivals) >= play.size) / play.size, 0.1
            hold = 1.0 if unit.clears else math.exp(-_BEATEN * threat)
            follows *= (1 - stronger) ** _CURVE
            odds = hold, _BASE - follows - _CONTROL * hold * (0.5 + 0.5 * follows)
        self[unit] = odds
        return odds

    def _count(self, size: int) -> tuple[list[float], float]:
        """Return the unseen groups above each rank, and the chance that one is in a single hand."""
        ways = map(_ways(size, self._jokers).__getitem__, self._counts)
        held = sum([math.comb(cards, size) for cards in self._rivals])
        found = self._threats[size] = (
            list(accumulate(ways, initial=math.comb(self._jokers, size))),
            held / (math.comb(self._unseen, size) or 1),
        )
        return found


@functools.lru_cache(maxsize=32)
def _ways(size: int, jokers: int) -> list[float]:
    """By the unseen cards of a rank, the groups that they make. Jokers are spent unwillingly."""
    wild = 0.5 * jokers * (size > 1)
    return [math.comb(cards, size) + wild * math.comb(cards, size - 1) for cards in range(5)]
