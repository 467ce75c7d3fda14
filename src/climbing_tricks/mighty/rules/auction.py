"""The auction."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final, Literal

import attrs

import climbing_tricks as ct
from climbing_tricks.mighty import (
    Bid,
    Context,
    Effect,
    Move,
    NewAuction,
    Pass,
    Result,
    Rule,
    Setup,
)

_MUST_BID: Final = ct.Text(
    "The opener may not pass",
    "첫 번째 사람은 패스할 수 없습니다",
    "最初の人はパスできません",
    code="opener-must-bid",
)


@attrs.frozen
class MinimumBid(Rule):
    """Sets the lowest bid. Without this rule it is 13 for five players.

    Example: with ``number=14``, ``bid 13S`` is refused.
    """

    id = "minimum-bid"
    title = ct.Text("Minimum bid", "최소 공약", "最低ビッド")
    summary = ct.Text(
        "Bids start from {number}.",
        "공약은 {number}부터 부릅니다.",
        "ビッドは{number}から始まります。",
    )
    listing = ct.Listing("auction", "common", "lowest bid", "기본 공약")

    number: int = ct.option(14, ct.Text("Lowest bid", "최소 공약", "最低ビッド"), low=2, high=20)
    scored_as: int | None = ct.option(
        None,
        ct.Text(
            "Minimum bid in the score formulas, if different",
            "점수 계산에 쓰는 최소 공약",
            "得点計算に使う最低ビッド",
        ),
        low=1,
        high=20,
    )

    def configure(self, setup: Setup) -> Setup:
        return attrs.evolve(setup, lowest_bid=self.number, par=self.scored_as)


@attrs.frozen
class MaximumBid(Rule):
    """Allows bids above 20, although a game has only 20 points.

    Example: a declarer who bid 22 makes the contract by taking all 20 points.
    """

    id = "maximum-bid"
    title = ct.Text("Maximum bid", "최대 공약", "最高ビッド")
    summary = ct.Text(
        "Bids go up to {number}.",
        "공약은 {number}까지 부를 수 있습니다.",
        "ビッドは{number}までできます。",
    )
    listing = ct.Listing("auction", "uncommon", "highest bid", "bids above 20", "20 초과 공약")

    number: int = ct.option(25, ct.Text("Highest bid", "최대 공약", "最高ビッド"), low=20, high=30)
    made_by_run: bool = ct.option(
        True,
        ct.Text(
            "Taking every point fulfils any bid",
            "런이면 어떤 공약도 성공",
            "全点取ればどのビッドも成功",
        ),
    )

    def configure(self, setup: Setup) -> Setup:
        return attrs.evolve(setup, highest_bid=self.number)

    def tally(self, result: Result, game: Context) -> Result:
        if self.made_by_run and result.needed > result.total:
            return attrs.evolve(result, needed=result.total)
        return result


_NOT_ALLOWED: Final = ct.Text(
    "No-trump cannot be bid.", "노기루는 부를 수 없습니다.", "ノートランプはビッドできません。"
)


@attrs.frozen
class NoTrump(Rule):
    """Changes how no-trump bids work. Without this rule, no-trump beats a suit bid of the same
    number and has the same minimum.

    The rule can rank no-trump differently, let it be bid one below the minimum, or forbid it. With
    ``scored_lower``, the score formulas count from a minimum bid that is one lower in two cases:
    for every no-trump contract if no-trump counts one more, and for a no-trump contract at the
    usual minimum if ``opens_lower`` is set.

    Example: with ``rank="no-edge"``, 15NT cannot follow 15♠. With ``"one-more"``, 14NT is as high
    as 15♠. ``"one-more-under-top"`` is the same, except that 20♠ still beats 19NT.
    """

    id = "no-trump"
    title = ct.Text("No-trump bids", "노기루 공약", "ノートランプのビッド")
    summary = ct.Text(
        "Against a bid in a suit, no-trump {rank}.",
        "문양 공약과 견줄 때 노기루는 {rank}.",
        "スートのビッドに対して、ノートランプは{rank}。",
    )
    listing = ct.Listing("auction", "common", "노기루", "노기루다", "ノートランプ")

    allowed: bool = ct.option(True, ct.Text("No-trump can be bid", "노기루 허용", "ビッドできる"))
    rank: Literal["wins-ties", "no-edge", "one-more", "one-more-under-top"] = ct.option(
        "wins-ties", ct.Text("No-trump against a bid in a suit", "노기루 우위", "スートとの比較")
    )
    opens_lower: bool = ct.option(
        False,
        ct.Text(
            "No-trump may be bid one below the minimum", "노기루는 1 낮게 시작", "1低く始められる"
        ),
    )
    scored_lower: bool = ct.option(
        False,
        ct.Text(
            "A no-trump contract with a one-point advantage is scored from a minimum that is one "
            "lower",
            "우대받은 노기루는 점수 계산의 최소 공약도 1 낮춤",
            "優遇されたノートランプは得点計算の最低ビッドも1下げる",
        ),
    )

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        yield usual if self.allowed else _NOT_ALLOWED

    def configure(self, setup: Setup) -> Setup:
        return attrs.evolve(setup, no_trump=self.allowed)

    def bid_rank(self, rank: int, bid: Bid) -> int:
        if bid.trump is not None or self.rank == "wins-ties":
            return rank
        if self.rank == "one-more-under-top" and bid.number == 19:
            return rank
        return rank - 1 if self.rank == "no-edge" else rank + 1

    def allows(self, game: Context) -> Iterator[Bid]:
        if self.opens_lower and self.allowed and game.phase == "auction" and game.lowest_bid > 1:
            yield Bid(game.lowest_bid - 1, None)

    def tally(self, result: Result, game: Context) -> Result:
        at_minimum = self.opens_lower and result.contract.number == game.setup.lowest_bid
        favoured = at_minimum or self.rank.startswith("one-more")
        if self.scored_lower and favoured and result.contract.trump is None:
            return attrs.evolve(result, minimum=result.minimum - 1)
        return result


@attrs.frozen
class ReEntry(Rule):
    """A player who has passed may bid again once somebody else has bid.

    Example: player 0 passes, player 1 bids, the other three pass, and player 0 may now bid after
    all.
    """

    id = "re-entry"
    title = ct.Text("Re-entry", "패스 후 재출마", "パス後の再参加")
    summary = ct.Text(
        ko="패스했어도 누가 공약을 부르면 다시 부를 수 있습니다.",
        ja="パスしても、誰かがビッドすれば再びビッドできます。",
    )
    listing = ct.Listing("auction", "uncommon", "재출마")

    def configure(self, setup: Setup) -> Setup:
        return attrs.evolve(setup, pass_is_final=False)


@attrs.frozen
class OpenerMustBid(Rule):
    """The first player of an auction may not pass.

    Example: with a poor hand, the opener still has to bid 13.
    """

    id = "opener-must-bid"
    title = ct.Text("Opener must bid", "선 패스 금지", "最初の人はパス禁止")
    summary = ct.Text(
        ko="처음 부르는 사람은 패스할 수 없습니다.", ja="最初にビッドする人はパスできません。"
    )
    listing = ct.Listing("auction", "rare")

    def forbids(self, game: Context, move: Move) -> ct.Text | None:
        opens = isinstance(move, Pass) and game.bid is None and not game.auction
        return _MUST_BID if opens else None


_ONLY_PASSES: Final = ct.Text(
    "Only passes end the auction, even after a bid that nobody can beat.",
    "더 높은 공약이 없어도 선거는 패스로만 끝납니다.",
    "それ以上のビッドがなくても、競りはパスでのみ終わります。",
)


@attrs.frozen
class AuctionEnd(Rule):
    """A bid of a set number or more wins the auction at once, whatever its trump.

    With ``at=None``, only passes end the auction, even after a bid that nobody can beat.

    Example: after ``bid 20S`` nobody gets to bid 20NT.
    """

    id = "auction-end"
    title = ct.Text("End of the auction", "선거 종료", "競りの終了")
    summary = ct.Text(
        "A bid of {at} or more wins at once, whatever its trump.",
        "{at} 이상을 부르면 바로 주공이 됩니다.",
        "{at}以上のビッドは即落札です。",
    )
    listing = ct.Listing("auction", "uncommon", "즉시 당선")

    at: int | None = ct.option(
        20,
        ct.Text(
            "Lowest bid that wins the auction at once", "즉시 당선되는 공약", "即落札になるビッド"
        ),
        low=2,
        high=30,
    )

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        yield _ONLY_PASSES if self.at is None else usual

    def ends_auction(self, over: bool, game: Context) -> bool:
        if self.at is None or game.bid is None:
            return False
        return over or game.bid.number >= self.at


@attrs.frozen
class AllPass(Rule):
    """When everybody passes, there is a second auction instead of a redeal.

    For the second auction the kitty is turned face up, or the minimum bid is lowered, or the
    minimum is lowered and only the opener may bid. If there is still no bid, the game is redealt.

    Example: all five players pass, the three cards of the kitty are shown, and the opener may bid
    again.
    """

    id = "all-pass"
    title = ct.Text("All pass", "전원 패스", "全員パス")
    summary = ct.Text(
        "When everybody passes: {then}. If there is still no bid, it is a redeal.",
        "모두 패스하면 {then}. 그래도 공약이 없으면 다시 나눕니다.",
        "全員がパスしたら、{then}。それでもビッドがなければ配り直します。",
    )
    listing = ct.Listing("auction", "uncommon", "올 패스")

    then: Literal["turn-up-kitty", "bid-lower", "opener-again"] = ct.option(
        "turn-up-kitty", ct.Text("When everybody passes", "처리 방식", "扱い")
    )
    lower_by: int = ct.option(
        1,
        ct.Text(
            "How far the minimum bid drops, unless the kitty is turned up",
            "최소 공약을 낮추는 폭(바닥 공개 제외)",
            "最低ビッドの下げ幅（場札公開を除く）",
        ),
        low=0,
        high=5,
    )

    def after_all_pass(self, game: Context) -> Iterator[Effect]:
        if game.auction_number > 1:
            return
        if self.then == "turn-up-kitty":
            yield ct.ShowCards("kitty")
            yield NewAuction()
        else:
            bidders = game.in_turn(game.opener)[:1] if self.then == "opener-again" else None
            yield NewAuction(lowest=game.lowest_bid - self.lower_by, bidders=bidders)
