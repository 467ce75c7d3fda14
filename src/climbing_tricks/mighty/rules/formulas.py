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
    """Sets the stake when the contract is made. The stake is what each defender pays, before any
    doubling.

    In the formulas, B is the bid, P the points that the declarer's side took, and M the minimum
    bid. The usual formula, ``risk-reward``, is 2(B − M) + (P − B): two for each point bid above the
    minimum, and one for each point taken above the bid.

    Example: the minimum bid is 13, and a side that bid 15 takes 17 points. By ``risk-reward`` the
    stake is 2 × 2 + 2 = 6. By ``over-bid``, which is P − B, it is 2.
    """

    id = "win-formula"
    title = ct.Text("Score for a win", "승리 점수", "成功時の得点")
    summary = ct.Text(
        "A made contract is worth {formula}, where B is the bid, P the points taken and M the "
        "minimum bid.",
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
    ] = ct.option("risk-reward", ct.Text("Formula for the stake", "계산식", "計算式"))
    at_least: int = ct.option(
        0, ct.Text("Lowest stake for a made contract", "최저 점수", "最低点"), low=0, high=10_000
    )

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
    """Sets the stake when the contract fails. The stake is what each defender receives, before any
    doubling.

    In the formulas, B is the bid, P the points that the declarer's side took, and M the minimum
    bid. The usual formula, ``shortfall``, is B − P.

    Example: the minimum bid is 13, and a side that bid 15 takes 11 points. By ``shortfall`` the
    stake is 4. By ``tooth-for-a-tooth`` it is 6, because the two points below the minimum count
    twice.
    """

    id = "loss-formula"
    title = ct.Text("Score for a loss", "패배 점수", "失敗時の失点")
    summary = ct.Text(
        "A failed contract costs {formula}, where B is the bid, P the points taken and M the "
        "minimum bid.",
        "공약을 못 지켰을 때의 기본 점수: {formula}.",
        "契約失敗時の基本点：{formula}。",
    )
    listing = ct.Listing("scoring", "common")
    question = "loss-formula"
    priority = -10

    formula: Literal["shortfall", "tooth-for-a-tooth", "pay-back", "league"] = ct.option(
        "shortfall", ct.Text("Formula for the stake", "계산식", "計算式")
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
        ct.Text(
            "Highest stake at no-trump, if different", "노기루일 때의 상한", "ノートランプの上限"
        ),
        low=1,
    )
    run_pays_cap: bool = ct.option(
        False,
        ct.Text(
            "Taking every point always pays the highest stake",
            "런은 항상 상한 점수",
            "ランは常に上限",
        ),
    )

    def final_stake(self, stake: int, result: Result, game: Context) -> int:
        cap = (result.contract.trump is None and self.no_trump_limit) or self.limit
        return cap if self.run_pays_cap and result.is_run else min(stake, cap)


@attrs.frozen
class LostTwoAgainstTwo(Rule):
    """When a declarer and a friend lose to two defenders, the declarer pays more than the friend.

    By default the declarer pays everything. With ``split="half-more"``, each defender gets one and
    a half stakes, rounded up: the friend pays one stake, and the declarer the rest.

    Example: with a stake of 3, the declarer scores −6, the friend 0 and each defender +3. With
    ``half-more`` they score −7, −3 and +5 each.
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
        "declarer-pays", ct.Text("How the loss is paid", "정산 방식", "精算方法")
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
