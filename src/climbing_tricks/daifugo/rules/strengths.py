"""What "strongest" and "one rank stronger" mean, once rules have changed what cards are worth."""

from __future__ import annotations

import functools
from collections.abc import Iterable
from typing import Final, TypeVar, cast

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.daifugo.rules.deck import Jokers

M = TypeVar("M", bound=ct.Move)

_NATURALS: Final = ct.ALL_CARDS.naturals


def has_strengths(rules: Iterable[ct.Rule[M]]) -> bool:
    """Say whether any of some rules may change a card's strength."""
    return any(map(_sets_strengths, rules))


def follows_strengths(game: daifugo.Context) -> bool:
    """Say whether rules must ask for strengths, and cannot go by the printed ranks."""
    return _follow_strengths(game.rules)


def as_first_released(rules: ct.RuleSet[M]) -> ct.RuleSet[M]:
    """Return rules that play as these did in 0.1.0, where a strength only compared groups."""
    if not has_strengths(rules):
        return rules
    return rules | cast("ct.RuleSet[M]", daifugo.rare.PrintedOrder())


def are_jokers(play: daifugo.Play) -> bool:
    """Say whether a play counts as jokers on their own. One that declares a card does not."""
    return play.is_group and play.rank is None


def has_wild_card(play: daifugo.Play) -> bool:
    """Say whether a play holds a joker, other than a lone one that has become a card."""
    return bool(play.jokers) and not play.size == len(play.stand_ins) == 1


def declared_cards(play: daifugo.Play) -> ct.CardSet:
    """Return the cards that a play's jokers say they are."""
    return ct.CardSet({joker.card for joker in play.stand_ins if joker.card})


def strength_of(game: daifugo.Context, group: daifugo.Play) -> float:
    """Return a group's strength. A top that has taken over a rank has that of the play under it."""
    own = ct.JOKERS if group.rank is None else group.rank.cards
    for play in (group, *reversed(game.trick)):
        if (cards := play.cards.naturals or declared_cards(play) or play.cards) <= own:
            return min(map(game.strength, cards))
    return min(map(game.strength, own))


def is_next(play: daifugo.Play, game: daifugo.Context) -> bool:
    """Say whether a play of the table's shape is exactly one rank stronger than the table."""
    table = game.table
    if table is None or play.shape != table.shape:
        return False
    if not play.is_group or not follows_strengths(game):
        return play.low - table.low == (-1 if game.is_reversed else 1)
    bar = strength_of(game, table)
    above = [strength for strength in map(game.strength, _NATURALS) if strength > bar]
    return not are_jokers(play) and strength_of(game, play) == min(above, default=None)


def jokers_are_strongest(game: daifugo.Context) -> bool:
    """Say whether no natural card is stronger than a joker."""
    tiers = _tiers(game)
    return not tiers or game.strength(min(tiers[0])) <= min(map(game.strength, ct.JOKERS))


def unreversed_tiers(game: daifugo.Context) -> tuple[ct.CardSet, ...]:
    """Return the natural cards from the strongest down, without any revolution or reversal."""
    return _tiers(game, is_revolution=False) or _printed(is_reversed=False)


def current_tiers(game: daifugo.Context) -> tuple[ct.CardSet, ...]:
    """Return the natural cards from the strongest down."""
    return _tiers(game) or _printed(game.is_reversed)


def lasting_tiers(game: daifugo.Context) -> tuple[ct.CardSet, ...]:
    """Return the natural cards from the strongest down, without a reversal that is temporary."""
    return _tiers(game, game.is_revolution) or _printed(game.is_revolution)


def _tiers(game: daifugo.Context, is_revolution: bool | None = None) -> tuple[ct.CardSet, ...]:
    """Sort the natural cards by what the rules say, or return nothing if they have no say."""
    if not follows_strengths(game):
        return ()
    try:
        return game.by_strength(_NATURALS, is_revolution=is_revolution)
    except ct.RuleError:
        if game.table is not None:
            raise
        return ()  # a strength may rest on the play to beat, and then a lead has none


@functools.lru_cache(maxsize=64)
def _follow_strengths(rules: ct.RuleSet[ct.Move]) -> bool:
    return has_strengths(rules) and "printed-order" not in rules


@functools.cache
def _printed(is_reversed: bool) -> tuple[ct.CardSet, ...]:
    return tuple([rank.cards for rank in daifugo.ORDER[:: 1 if is_reversed else -1]])


def _sets_strengths(rule: ct.Rule[M]) -> bool:
    hook = getattr(type(rule), "strength", None)
    if isinstance(rule, Jokers) and hook is Jokers.strength:
        return rule.weakest_reversed
    return hook not in (None, daifugo.Rule.strength)
