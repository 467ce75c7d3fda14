"""The stake before multipliers, and its cap."""

from __future__ import annotations

from typing import Literal

import attrs

import climbing_tricks as ct
from climbing_tricks.mighty import (
    Context,
    Result,
    Rule,
)


@attrs.frozen
class WinFormula(Rule):
    """Sets the stake of a made contract from the bid B, the points taken P and the minimum bid M.
    The usual risk-reward formula is 2(B − M) + (P − B).

    Example: 15 bid and 17 taken, from a minimum of 13, is 6 by ``risk-reward``, 8 by
    ``risk-reward-plus-two``, 5 by ``low-risk-reward`` (1.5 for 2, rounded down), 6 by ``bid-only``
    (2(B − M + 1)), 2 by ``over-bid`` (P − B), 7 by ``over-ten``, 4 by ``over-thirteen`` or
    ``over-minimum``, one more by a ``plus-one``, and 1,200 by ``league`` (300(B − M) + 200(P − B +
    1)).
    """

    id = "win-formula"
    title = ct.Text("Score for a win", "승리 점수", "成功時の得点")
    summary = ct.Text(
        "A made contract is worth {formula}, for the bid B, the points taken P and the minimum "
        "bid M.",
        "공약을 지켰을 때의 기본 점수: {formula}.",
        "契約成功時の基本点：{formula}。",
    )
    listing = ct.Listing("scoring", "common")
    question = "win-formula"
    priority = -10

    formula: Literal[
        "risk-reward",
        "risk-reward-plus-two",
        "low-risk-reward",
        "bid-only",
        "over-bid",
        "over-bid-plus-one",
        "over-ten",
        "over-thirteen",
        "over-minimum",
        "over-minimum-plus-one",
        "league",
    ] = ct.option("risk-reward", ct.Text("Formula", "계산식", "計算式"))
    at_least: int = ct.option(0, ct.Text("At least", "최저 점수", "最低点"), low=0, high=10_000)

    def base_stake(self, base: int, result: Result, game: Context) -> int:
        if not result.made:
            return base
        points = result.points
        risk, over = result.contract.number - result.minimum, points - result.contract.number
        stakes = {
            "risk-reward": 2 * risk + over,
            "risk-reward-plus-two": 2 * risk + over + 2,
            "low-risk-reward": 3 * risk // 2 + over,
            "bid-only": 2 * risk + 2,
            "over-bid": over,
            "over-bid-plus-one": over + 1,
            "over-ten": points - 10,
            "over-thirteen": points - 13,
            "over-minimum": risk + over,
            "over-minimum-plus-one": risk + over + 1,
            "league": 300 * risk + 200 * (over + 1),
        }
        return max(stakes[self.formula], self.at_least)


@attrs.frozen
class LossFormula(Rule):
    """Sets the stake of a failed contract from the bid B, the points taken P and the minimum bid M.
    The usual one is the shortfall, B − P.

    Example: 15 bid and 11 taken, from a minimum of 13, is 4 by ``shortfall``, 6 by
    ``tooth-for-a-tooth`` (points under M count twice), 9 by ``pay-back`` (B − 10 more), and 1,400
    by ``league`` (300(B − M) + 200(B − P)).
    """

    id = "loss-formula"
    title = ct.Text("Score for a loss", "패배 점수", "失敗時の失点")
    summary = ct.Text(
        "A failed contract costs {formula}, for the bid B, the points taken P and the minimum bid "
        "M.",
        "공약을 못 지켰을 때의 기본 점수: {formula}.",
        "契約失敗時の基本点：{formula}。",
    )
    listing = ct.Listing("scoring", "common")
    question = "loss-formula"
    priority = -10

    formula: Literal["shortfall", "tooth-for-a-tooth", "pay-back", "league"] = ct.option(
        "shortfall", ct.Text("Formula", "계산식", "計算式")
    )

    def base_stake(self, base: int, result: Result, game: Context) -> int:
        if result.made:
            return base
        bid = result.contract.number
        short = bid - result.points
        stakes = {
            "shortfall": short,
            "tooth-for-a-tooth": short + max(result.minimum - result.points, 0),
            "pay-back": short + bid - 10,
            "league": 300 * (bid - result.minimum) + 200 * short,
        }
        return stakes[self.formula]


@attrs.frozen
class StakeCap(Rule):
    """The stake has an upper limit, after all multipliers.

    Example: by the league's formula a stake of 2,300 in a suit is cut to 2,000.
    """

    id = "stake-cap"
    title = ct.Text("Cap", "점수 상한", "得点の上限")
    summary = ct.Text(
        ko="배수를 곱한 뒤의 점수에 상한을 둡니다.", ja="倍率をかけたあとの点に上限を設けます。"
    )
    listing = ct.Listing("scoring", "rare", "score cap")
    priority = 10

    limit: int = ct.option(2000, ct.Text("Highest stake", "상한", "上限"), low=1)
    no_trump_limit: int | None = ct.option(
        None,
        ct.Text("At no-trump, if it differs", "노기루일 때의 상한", "ノートランプの上限"),
        low=1,
    )
    run_pays_cap: bool = ct.option(
        False, ct.Text("A run always pays the cap", "런은 항상 상한 점수", "ランは常に上限")
    )

    def final_stake(self, stake: int, result: Result, game: Context) -> int:
        cap = (result.contract.trump is None and self.no_trump_limit) or self.limit
        return cap if self.run_pays_cap and result.is_run else min(stake, cap)


@attrs.frozen
class LostTwoAgainstTwo(Rule):
    """When a declarer and a friend lose to two defenders, the declarer bears more of it: all, or
    the balance once each defender has got one and a half stakes, rounded up.

    Example: with a stake of 3 the scores are −6, 0, +3, +3; by ``half-more``, −7, −3, +5, +5.
    """

    id = "lost-two-against-two"
    title = ct.Text("Lost two against two", "2 대 2 패배 정산", "2対2で負けたときの精算")
    summary = ct.Text(
        "When a declarer and a friend lose to two defenders, {split}.",
        "2 대 2에서 지면 {split}.",
        "2対2で負けたときは、{split}。",
    )
    listing = ct.Listing("scoring", "rare")

    split: Literal["declarer-pays", "half-more"] = ct.option(
        "declarer-pays", ct.Text("The split", "정산 방식", "精算方法")
    )

    def score(self, scores: tuple[int, ...], game: Context) -> tuple[int, ...]:
        result, stake, paid = game.outcome.result, game.outcome.stake, list(scores)
        if result is None or result.made or (len(result.friends), len(result.defenders)) != (1, 2):
            return scores
        gainers, gain = result.friends, stake
        if self.split == "half-more":
            gainers, gain = result.defenders, (stake + 1) // 2
        for player in gainers:
            paid[player] += gain
            paid[result.declarer] -= gain
        return tuple(paid)
