"""Plays that bring cards back from the pile."""

from __future__ import annotations

from collections.abc import Iterator, Set

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.daifugo.rare.parts import take_cards
from climbing_tricks.daifugo.rare.triggers import OnGroup, ranks_option

__all__ = ["Satan"]


@attrs.frozen
class Satan(OnGroup):
    """After three sixes, take a card of your choice from the pile.

    Example: ``6S 6H 6D``, then ``take 2S``.

    ::

        hands 2S 6S 6H 6D 3D | 4H
        0: 2S; 1: pass; 0: 6S 6H 6D; 0: take 2S; hand 0 3D 2S

    Source: statiolake/rich-rich-daifugo and corrupt952/Daifugo.
    """

    id = "satan"
    title = ct.Text("Satan", "사탄", "サタン")
    summary = ct.Text(
        "After a group of {size} {ranks}, take a card of your choice from the pile.",
        "{ranks}을(를) {size}장 내면 버린 더미에서 원하는 카드 1장을 가져옵니다.",
        "{ranks}を{size}枚出すと、捨て札から好きなカードを1枚手札に加えます。",
    )
    listing = ct.Listing("moving-cards", "rare")

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.SIX)

    def afterwards(self, game: daifugo.Context, count: int) -> Iterator[daifugo.Effect]:
        yield from take_cards(game)
