"""What doubles the stake. The factors multiply."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final, Literal

import attrs

import climbing_tricks as ct
from climbing_tricks.mighty import (
    Context,
    Result,
    Rule,
)

_ON_A_LOSS: Final = ct.Text("Also applies when the contract fails", "졌을 때도", "失敗時も")


@attrs.frozen
class Run(Rule):
    """A run, which is taking every point, doubles the stake.

    With ``pays="double-if-bid"`` it does so only if the contract was for every point. With
    ``"twenty"`` it makes the stake 20, before any other doubling.

    Example: a contract of 17♥ that takes all 20 points has a stake of 11, which is doubled to 22.
    """

    id = "run"
    title = ct.Text("Run", "런", "ラン")
    summary = ct.Text(
        "Taking every point pays {pays}.",
        "점수를 모두 따내면 {pays}입니다.",
        "全点を取ると{pays}になります。",
    )
    listing = ct.Listing("scoring", "common", "slam")

    pays: Literal["double", "double-if-bid", "twenty"] = ct.option(
        "double", ct.Text("What taking every point pays", "보상", "得点")
    )

    def base_stake(self, base: int, result: Result, game: Context) -> int:
        return 20 if self.pays == "twenty" and result.is_run else base

    def multipliers(self, result: Result, game: Context) -> Iterator[float]:
        if result.is_run and self.pays != "twenty":
            was_bid = result.contract.number >= result.total
            if self.pays == "double" or was_bid:
                yield 2


_SHORT: Final = ct.Text(
    "A failed contract costs double if it is short by {points} or more.",
    "공약에 {points}점 이상 모자라면 두 배입니다.",
    "契約に{points}点以上足りないと2倍になります。",
)
_REACHED: Final = ct.Text(
    "A failed contract costs double if {threshold}.",
    "공약에 실패하고 {threshold}하면 두 배입니다.",
    "契約に失敗し、{threshold}と2倍になります。",
)


@attrs.frozen
class BackRun(Rule):
    """A failed contract costs double if it fails badly: by default, if the defenders take 11 points
    or more.

    The option ``threshold`` gives other tests. The defenders may need as many points as the bid, or
    as the minimum bid. Or the declarer's side may have to fall short by ``points`` or more.

    Example: a contract of 15♥ takes 9 points and leaves the defenders 11. The stake of 6 is doubled
    to 12.
    """

    id = "back-run"
    title = ct.Text("Back run", "백런", "バックラン")
    summary = ct.Text(
        "A failed contract costs double if the defenders' points reach {points}.",
        "공약에 실패하고 야당이 {points}점 이상을 따면 두 배입니다.",
        "契約に失敗し、守備側が{points}点以上を取ると2倍になります。",
    )
    listing = ct.Listing("scoring", "common", "reverse run")

    threshold: Literal["points", "bid", "minimum", "shortfall"] = ct.option(
        "points", ct.Text("Test for a back run", "기준", "基準")
    )
    points: int = ct.option(
        11,
        ct.Text(
            "Number of points in that test, if it has one",
            "야당 점수 또는 모자란 점수",
            "守備側の点、または不足点",
        ),
        low=1,
        high=20,
    )

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        yield {"points": usual, "shortfall": _SHORT}.get(self.threshold, _REACHED)

    def multipliers(self, result: Result, game: Context) -> Iterator[float]:
        bid, reached = result.contract.number, result.defenders_points
        if self.threshold == "shortfall":
            reached = bid - result.points
        needed = {"bid": bid, "minimum": result.minimum}.get(self.threshold, self.points)
        if not result.made and reached >= needed:
            yield 2


_NO_TRUMP_EITHER_WAY: Final = ct.Text(
    "A contract at no-trump doubles the stake, made or not.",
    "노기루는 이기든 지든 두 배입니다.",
    "ノートランプは成功でも失敗でも2倍になります。",
)


@attrs.frozen
class NoTrumpDouble(Rule):
    """A contract at no-trump doubles the stake when it is made.

    Example: a contract of 16NT that takes 18 points has a stake of 8, which is doubled to 16.
    """

    id = "no-trump-double"
    title = ct.Text("No-trump double", "노기루 두 배", "ノートランプ2倍")
    summary = ct.Text(
        ko="노기루로 이기면 두 배입니다.", ja="ノートランプで成功すると2倍になります。"
    )
    listing = ct.Listing("scoring", "common")

    on_loss: bool = ct.option(False, _ON_A_LOSS)

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        yield _NO_TRUMP_EITHER_WAY if self.on_loss else usual

    def multipliers(self, result: Result, game: Context) -> Iterator[float]:
        if result.contract.trump is None and (result.made or self.on_loss):
            yield 2


_ALONE_EITHER_WAY: Final = ct.Text(
    "Announcing no friend makes the stake {percent}% of the usual, win or lose.",
    "노프렌드를 선언하면 이기든 지든 점수가 {percent}%가 됩니다.",
    "ノーフレンドを宣言すると、成功でも失敗でも点が{percent}%になります。",
)


@attrs.frozen
class NoFriendDouble(Rule):
    """A declarer who announces that they play alone, and wins, doubles the stake. Playing alone in
    secret does not.

    Example: after ``friend none``, a contract of 15♥ takes 16 points. The stake of 5 is doubled, so
    the declarer collects 10 from each of the four others.
    """

    id = "no-friend-double"
    title = ct.Text("No-friend factor", "노프렌드 배율", "ノーフレンドの倍率")
    summary = ct.Text(
        "Announcing no friend and winning makes the stake {percent}% of the usual. Playing "
        "alone in secret does not.",
        "노프렌드를 선언하고 이기면 점수가 {percent}%가 됩니다.",
        "ノーフレンドを宣言して成功すると点が{percent}%になります。",
    )
    listing = ct.Listing("scoring", "common", "solo double", "노프렌드 두 배", "ノーフレンド2倍")

    on_loss: bool = ct.option(False, _ON_A_LOSS)
    percent: int = ct.option(
        200,
        ct.Text("Stake when playing alone, in per cent of the usual", "배율(%)", "倍率（%）"),
        low=100,
        high=1000,
    )

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        yield _ALONE_EITHER_WAY if self.on_loss else usual

    def multipliers(self, result: Result, game: Context) -> Iterator[float]:
        if result.alone and (result.made or self.on_loss):
            yield self.percent / 100 if self.percent % 100 else self.percent // 100


_FULL_EITHER_WAY: Final = ct.Text(
    "A contract for every point doubles the stake, made or not, on top of the run.",
    "20 공약은 이기든 지든 두 배입니다.",
    "20の契約は成功でも失敗でも2倍になります。",
)


@attrs.frozen
class FullBidDouble(Rule):
    """A contract for every point doubles the stake when it is made, on top of the run.

    Example: a contract of 20♠ that is made has a stake of 14, which is doubled for the run and
    again for the bid, to 56.
    """

    id = "full-bid-double"
    title = ct.Text("Full-bid double", "풀 공약 두 배", "フルビッド2倍")
    summary = ct.Text(
        ko="20 공약으로 이기면 두 배입니다.", ja="20の契約で成功すると2倍になります。"
    )
    listing = ct.Listing("scoring", "uncommon")

    on_loss: bool = ct.option(False, _ON_A_LOSS)

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        yield _FULL_EITHER_WAY if self.on_loss else usual

    def multipliers(self, result: Result, game: Context) -> Iterator[float]:
        if result.contract.number >= result.total and (result.made or self.on_loss):
            yield 2
