"""How a Daifugō hand falls into plays, and how hard those will be to get rid of."""

from __future__ import annotations

import functools
import math
from collections.abc import Sequence
from typing import Final, TypeAlias, TypeVar

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.bots._masks import JOKERS, cards_in, mask

M = TypeVar("M", bound=ct.Move)

_RANKS: Final = tuple(mask(rank.cards) for rank in daifugo.ORDER)
_PARTS: Final = (*_RANKS, *(mask(ct.CardSet(joker)) for joker in ct.JOKERS))
_ONE_A_RANK: Final = sum(_RANKS) // 15
_MAX_KEPT: Final = 1 << 14
_BIG_HAND: Final = 20
_MOST_LEADS: Final = 500
_MANY_RULES: Final = 50

# The weights are in leads, and were tuned by self-play.
_BURDEN: Final = 1.5  # a play that can only be led, and never takes a trick
_FOLLOWS: Final = (0.1, 1.0, 0.75, 0.35, 0.1)  # a strong one's chance to answer, by its width
_CONTROL: Final = 1.25  # taking a trick later
_JOKER: Final = 0.9  # a joker's other uses
_BEATEN: Final = 1.1  # how readily a play is beaten by those who can


class _Fouls(dict[bool, bool]):
    """Whether going out on a play is a foul, usually and under a revolution. It is seldom read."""

    def __init__(self, view: daifugo.View, play: daifugo.Play) -> None:
        self._view, self._play = view, play

    def __missing__(self, is_revolution: bool) -> bool:
        effects = self._view.effects_of(self._play, is_last=True, is_revolution=bool(is_revolution))
        return self.setdefault(is_revolution, daifugo.Disqualify in effects)


@attrs.frozen(eq=False)
class Unit:
    """A play, with what the rules make of it. Pairs are for the usual order and the reversed."""

    play: daifugo.Play
    cards: int
    width: int
    """A group's size, up to 4; 0 for other shapes."""
    stronger: tuple[int, int]
    """The natural cards that outrank it."""
    clears: bool
    revolts: bool
    fouls: _Fouls


Plan: TypeAlias = tuple[Unit, ...]


class Planner(dict[daifugo.Play, Unit]):
    """Knows the plays of one rule set, and splits hands into them."""

    def __init__(self, rules: ct.RuleSet[daifugo.Move], players: int) -> None:
        self._view = ct.view(daifugo.new_game(rules, players=players, seed=0), None)
        shapes = [shape for _, shape in _shapes(rules, players)]
        self.has_many_rules = len(rules) > _MANY_RULES
        self._has_shapes = bool(shapes)
        self._ignores_suits = any(map(_takes_any_suits, shapes))
        self._groups: dict[int, Unit] = {}
        self._plans: dict[int, Plan] = {}

    def __missing__(self, play: daifugo.Play) -> Unit:
        effects = self._view.effects_of(play)
        unit = Unit(
            play,
            mask(play.cards),
            min(play.size, 4) * play.is_group,
            (sum(_RANKS[play.high + 1 :]), sum(_RANKS[: max(play.low, 0)])),
            daifugo.ClearTable in effects and daifugo.KeepTable not in effects,
            daifugo.Revolt in effects,
            _Fouls(self._view, play),
        )
        return self.setdefault(play, unit)  # units are compared by identity, in any thread

    def plan(self, hand: int) -> Plan:
        """Return a hand as few plays. Jokers stay apart, to be spent where they are needed."""
        if (plan := self._plans.get(hand)) is None:
            if len(self._plans) >= _MAX_KEPT:
                self._plans.clear()
            plan = self._plans[hand] = self._split(hand)
        return plan

    def patched(self, plan: Plan, hand: int) -> Plan:
        """Return a changed hand as the runs that are left of its plan, and groups. It is quick."""
        runs = [unit for unit in plan if not unit.width and not unit.cards & ~hand]
        return (*runs, *self._in_groups(hand & ~sum([unit.cards for unit in runs])))

    def _split(self, hand: int) -> Plan:
        groups = _groups_in(hand)
        best, most = None, 1
        for play in self._leads(hand & ~JOKERS) if self._has_shapes else ():
            if not play.is_group:
                left = hand & ~mask(play.cards)
                if (saved := sum([not group & left for group in groups])) > most:
                    best, most = play, saved
        if best is not None:
            return (self[best], *self.plan(hand & ~mask(best.cards)))
        return self._in_groups(hand)

    def _in_groups(self, hand: int) -> Plan:
        return tuple([self._groups.get(cards) or self._group(cards) for cards in _groups_in(hand)])

    def _leads(self, naturals: int) -> Sequence[daifugo.Play]:
        """Return the leads that may use up whole ranks, leaving out what makes them too many."""
        ranks = [naturals & rank for rank in _RANKS]
        if self._ignores_suits:
            naturals = sum([cards & -cards for cards in ranks])
        elif naturals.bit_count() > _BIG_HAND:
            naturals = sum([cards for cards in ranks if cards.bit_count() <= 2])
        if sum([1 for cards in ranks if cards and not cards & ~naturals]) < 2:
            return ()  # a run is only worth planning if it uses up two ranks
        return self._view.leads(cards_in(naturals))[:_MOST_LEADS]

    def _group(self, cards: int) -> Unit:
        unit = self._groups[cards] = self[daifugo.Play(cards_in(cards))]
        return unit


def _groups_in(hand: int) -> list[int]:
    return [cards for part in _PARTS if (cards := hand & part)]


_planners: Final = functools.lru_cache(maxsize=8)(Planner)


def planner_for(rules: ct.RuleSet[daifugo.Move], players: int) -> Planner:
    """Return the planner that games with these terms share, or a new one if it is full."""
    if len(planner := _planners(rules, players)) >= _MAX_KEPT:
        _planners.cache_clear()
    return planner


def added_shapes(rules: ct.RuleSet[M], players: int) -> dict[str, str]:
    """Return the id of the rule behind each shape other than the group."""
    return {shape.name: rule for rule, shape in _shapes(rules, players)}


def _takes_any_suits(shape: daifugo.Shape) -> bool:
    """Say whether a shape takes one card of each rank, of whatever suits."""
    if not isinstance(shape, daifugo.RunShape):
        return False
    return shape.width == 1 and not shape.is_one_suit and not shape.suits_differ


def setup_for(rules: ct.RuleSet[M], players: int) -> daifugo.Setup:
    """Return the setup that some rules agree on."""
    setup = daifugo.Setup(players=players)
    for rule in rules:
        setup = rule.configure(setup) if isinstance(rule, daifugo.Rule) else setup
    return setup


def _shapes(rules: ct.RuleSet[M], players: int) -> list[tuple[str, daifugo.Shape]]:
    setup = setup_for(rules, players)
    ours = [rule for rule in rules if isinstance(rule, daifugo.Rule)]
    return [(rule.id, shape) for rule in ours for shape in rule.shapes(setup) or ()]


class Odds(dict[Unit, tuple[float, float]]):
    """For each play, its chance to take a trick, and how many leads it costs to get rid of.

    A sure winner costs less than nothing, since it brings a lead.
    """

    __slots__ = ("_groups", "_held", "_is_reversed", "_jokers")

    def __init__(self, unseen: int, rivals: tuple[int, ...], is_reversed: bool) -> None:
        a, b = unseen & _ONE_A_RANK, unseen >> 1 & _ONE_A_RANK
        c, d = unseen >> 2 & _ONE_A_RANK, unseen >> 3 & _ONE_A_RANK
        four = a & b & c & d
        three = a & b & (c | d) | c & d & (a | b)
        two = a & b | c & d | (a | b) & (c | d)
        # By width, masks with about one bit for each group that the unseen cards make.
        singles = unseen & ~JOKERS
        self._groups = singles, singles, two | three * 7 | four * 15, three | four * 15, four
        self._jokers = (unseen & JOKERS).bit_count()
        self._held = _held(rivals, unseen.bit_count())
        self._is_reversed = is_reversed

    def __missing__(self, unit: Unit) -> tuple[float, float]:
        if not unit.cards & ~JOKERS:
            return 1.0, _BURDEN - 1 - _CONTROL - _JOKER
        width, jokers = unit.width, self._jokers
        stronger, groups = unit.stronger[self._is_reversed], self._groups[width]
        above: float = (groups & stronger).bit_count()
        total: float = groups.bit_count()
        if width < 2:
            above += jokers
            total += jokers
        elif jokers:  # they fill groups up, but are spent unwillingly
            smaller = self._groups[width - 1]
            above += jokers * (smaller & stronger).bit_count() / 2
            total += jokers * smaller.bit_count() / 2
        hold = 1.0 if unit.clears else math.exp(-_BEATEN * above * self._held[width])
        follows = _FOLLOWS[width] * (1 - above / (total or 1))
        odds = self[unit] = hold, _BURDEN - follows - _CONTROL * hold * (1 + follows) / 2
        return odds


@functools.lru_cache(maxsize=4096)
def _held(rivals: tuple[int, ...], unseen: int) -> tuple[float, ...]:
    """By width, the chance that a given group of unseen cards is in one rival's hand."""
    groups = [
        sum([math.comb(cards, size) for cards in rivals]) / (math.comb(unseen, size) or 1)
        for size in range(1, 5)
    ]
    return groups[2] / 7, *groups
