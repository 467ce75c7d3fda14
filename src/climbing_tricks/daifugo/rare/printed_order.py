"""Keeping a change of strengths to the comparison of groups."""

from __future__ import annotations

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo

__all__ = ["PrintedOrder"]


@attrs.frozen
class PrintedOrder(daifugo.Rule):
    """Rules that change a card's strength affect only which group beats which, and nothing else.

    The tax, fouls, number locks and the other common rules go by the printed ranks. A save of
    0.1.0 with a ``strength`` rule of your own gets this rule, because it was played that way.

    Example: with the jokers weakest in a revolution, ``JK JR`` still clears as an unbeatable play.

    ::

        with revolution unbeatable-clear jokers.count=2 jokers.weakest_reversed=true
        hands 5S 5H 5D 5C JK JR 3S | 4H 4D 6S
        0: 5S 5H 5D 5C; 1: pass; 0: JK JR; 0 leads

    Source: this library's first release.
    """

    id = "printed-order"
    title = ct.Text("Printed order", "원래 숫자 순서", "本来の数字の順")
    summary = ct.Text(
        ko="카드의 강약을 바꾸는 룰은 어느 묶음이 이기는지에만 적용합니다.",
        ja="カードの強さを変えるルールは、どの組が勝つかにだけ適用します。",
    )
    listing = ct.Listing("order", "rare")
