"""Plays that let their player be rid of more cards."""

from __future__ import annotations

from collections.abc import Iterator, Set

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.daifugo.rare.parts import give_cards, opponents
from climbing_tricks.daifugo.rare.triggers import OnRanks, ranks_option

__all__ = ["NineBack"]


@attrs.frozen
class NineBack(OnRanks):
    """For each nine played, you may give a card to the player before you, unseen by the others.

    Example: after ``9S``, the card of ``give 3D`` goes to the last player.

    ::

        hands 9S 3D 4D | 5H | 7C
        0: 9S; 0: give 3D; hand 2 3D 7C

    Source: statiolake/rich-rich-daifugo.
    """

    id = "nine-back"
    title = ct.Text("Nine back", "9 돌려주기", "9戻し")
    summary = ct.Text(
        "Playing {ranks} lets you give up to as many cards to the player before you.",
        "{ranks}을(를) 내면 낸 장수까지 앞사람에게 카드를 건넬 수 있습니다.",
        "{ranks}を出すと、その枚数まで前の人にカードを渡せます。",
    )
    listing = ct.Listing("moving-cards", "rare", "kyū-modoshi", "9-back")

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.NINE)
    exactly: bool = ct.option(
        False, ct.Text("Exactly as many as were played", "반드시 낸 장수만큼", "必ず出した枚数だけ")
    )

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        if self.exactly:
            usual = ct.Text(
                "After playing {ranks} you must give as many cards to the player before you.",
                "{ranks}을(를) 내면 낸 장수만큼 앞사람에게 카드를 건네야 합니다.",
                "{ranks}を出すと、その枚数だけ前の人にカードを渡します。",
            )
        yield usual

    def afterwards(self, game: daifugo.Context, count: int) -> Iterator[daifugo.Effect]:
        yield from give_cards(game, opponents(game)[-1], count, least=count if self.exactly else 0)
