"""Bases for rules that a certain play sets off."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TypeAlias

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.daifugo.rules.triggers import GroupTrigger, RankTrigger, ranks_option

__all__ = [
    "ByRank",
    "OnCards",
    "OnGroup",
    "OnPlay",
    "OnRanks",
    "cards_option",
    "ranks_option",
    "size_option",
]

ByRank: TypeAlias = RankTrigger | GroupTrigger
"""Any rule that is set off by its option ``ranks``. Test with ``isinstance(rule, ByRank)``."""


def size_option(size: int) -> int:
    """Declare the option for how many cards a play needs to set a rule off, with its default."""
    return ct.option(
        size,
        ct.Text("Number of cards needed to trigger the rule", "필요한 장수", "必要な枚数"),
        low=1,
        high=6,
    )


def cards_option(cards: str) -> ct.CardSet:
    """Declare the cards that trigger a rule, as in ``cards_option("5H 5D")``."""
    return ct.option(
        ct.CardSet(cards), ct.Text("Cards that trigger the rule", "발동하는 카드", "発動するカード")
    )


@attrs.frozen
class _Hooks(daifugo.Rule):
    """Declares the further hooks, so that a misspelt one is caught like any other."""

    _declares_hooks = True

    def count_in(self, move: daifugo.Play) -> int:
        """Count the cards of a play that set the rule off. With 0, nothing happens."""
        return 0

    def when_played(self, play: daifugo.PlayContext, count: int) -> Iterable[daifugo.Effect]:
        """Yield what the play causes at once. The context shows the game before the play."""
        return ()

    def afterwards(self, game: daifugo.Context, count: int) -> Iterable[daifugo.Effect]:
        """Yield what follows once the play has landed, such as questions and movements of cards.

        Rules take this step from the lowest rank up. ``game.player`` made the play, and has gone
        out if it was their last.
        """
        return ()


@attrs.frozen
class OnPlay(_Hooks):
    """A base for a rule that certain plays set off.

    Override ``count_in(move)`` to return how many of a play's cards set the rule off, or 0 for
    none. :class:`OnRanks`, :class:`OnGroup` and :class:`OnCards` do this for the usual cases.

    Then yield the rule's effects from either of two hooks, which are given that count.
    ``when_played(play, count)`` is for effects that happen at once. ``afterwards(game, count)`` is
    for what must wait until those are carried out, such as a question.
    """

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        """Call ``when_played`` and queue ``afterwards``, if the play sets the rule off."""
        if count := self.count_in(play.move):
            yield from self.when_played(play, count)
            if type(self).afterwards is not _Hooks.afterwards:
                step = self._lowest_step(play.move)
                yield ct.Later(lambda game: self.afterwards(game, count), order=step)

    def _lowest_step(self, move: daifugo.Play) -> int:
        return move.low


@attrs.frozen(kw_only=True)
class OnRanks(OnPlay, RankTrigger):
    """A base for a rule that is set off by any play of one of its ``ranks``.

    Declare ``ranks`` with :func:`ranks_option`. The rule also has the options ``jokers_count`` and
    ``in_sequences``.
    """

    def count_in(self, move: daifugo.Play) -> int:
        """Count the play's cards of those ranks."""
        return self._count(move)

    def _lowest_step(self, move: daifugo.Play) -> int:
        return min(map(daifugo.ORDER.index, self._hits(move)), default=move.low)


@attrs.frozen(kw_only=True)
class OnGroup(OnPlay, GroupTrigger):
    """A base for a rule that is set off by exactly ``size`` cards of one of its ``ranks``.

    Declare ``ranks`` with :func:`ranks_option`, and ``size`` with :func:`size_option` unless it is
    three. The rule also has the option ``jokers_count``.
    """

    size: int = size_option(3)

    def count_in(self, move: daifugo.Play) -> int:
        """Return the size of such a group, and 0 for any other play."""
        return self.size if self._is_group_of(move, self.size) else 0


@attrs.frozen(kw_only=True)
class OnCards(OnPlay):
    """A base for a rule that is set off by exactly ``size`` cards, all from its ``cards``.

    Declare ``cards`` with :func:`cards_option`, and ``size`` with :func:`size_option` unless it is
    one. A joker counts only if it is among the ``cards``.
    """

    cards: ct.CardSet = cards_option("")
    size: int = size_option(1)

    def count_in(self, move: daifugo.Play) -> int:
        """Return the size of such a play, and 0 for any other."""
        return self.size if move.size == self.size and move.cards <= self.cards else 0
