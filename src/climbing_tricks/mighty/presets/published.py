"""The standard rules of Mighty, and the other published ones."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final, TypeAlias

from climbing_tricks._core.presets import PresetInfo
from climbing_tricks._core.rules.ruleset import RuleSet
from climbing_tricks._core.values.cards import Card
from climbing_tricks._core.values.text import Text
from climbing_tricks.mighty import rules as r
from climbing_tricks.mighty._model.moves import Move

Rules: TypeAlias = RuleSet[Move]

FIVE_PLAYERS: Final[Rules] = (
    r.FewPoints()
    | r.ForcedMisdeal()
    | r.TrumpChange()
    | r.ShowDiscard()
    | r.FriendByCard()
    | r.FirstTrickFriend()
    | r.NoFriend()
    | r.JokerCall()
    | r.FirstTrickTrumps()
    | r.FirstAndLastTrick()
    | r.WinFormula()
    | r.LossFormula()
    | r.Run()
    | r.BackRun()
    | r.NoTrumpDouble()
    | r.NoFriendDouble()
    | r.NextOpener()
)
STANDARD: Final[Rules] = (
    FIVE_PLAYERS | r.ThreePlayers() | r.FourPlayers() | r.Kill() | r.RestingPlayers(8)
)


def presets() -> Iterator[PresetInfo]:
    """Yield the presets, the standard one first."""
    yield PresetInfo(
        "mighty/standard",
        Text("Standard", "표준", "標準"),
        STANDARD,
        "A Korean beginner's guide, 마이티 규칙 완벽 정리",
        "first-hand",
        5,
        "The guide leaves the joker call, the scoring and other player counts open. The manual "
        "lists our rulings on those, which mostly follow Namuwiki and pagat.com.",
    )
    yield PresetInfo(
        "mighty/pagat",
        Text("Pagat", "pagat.com", "pagat.com"),
        FIVE_PLAYERS
        | r.WeightedHand()
        | r.ClaimedMisdeal()
        | r.TrumpChange(2, 1, 2)
        | r.NoTrumpDouble(on_loss=True)
        | r.NoFriendDouble(on_loss=True)
        | r.NextOpener("declarer"),
        "Three summaries of https://www.pagat.com/picture/mighty.html, which agree",
        "second-hand",
        5,
        "The timing of the misdeal claim, and a suit named by a powerless joker, are our rulings.",
    )
    yield PresetInfo(
        "mighty/namuwiki",
        Text("Namuwiki", "나무위키", "ナムウィキ"),
        FIVE_PLAYERS - r.NoFriendDouble
        | r.ReEntry()
        | r.OpenerMustBid()
        | r.ClaimedMisdeal("any-turn", declarer=True)
        | r.MisdealFee(shared=True)
        | r.TrumpChange(2, 1, 2, "refuse")
        | r.FriendBySeat()
        | r.LastTrickFriend()
        | r.NextOpener(claimant_opens=True),
        "Two summaries of https://namu.wiki/w/마이티",
        "second-hand",
        5,
        "That 19NT and any 20 cannot change trump is our ruling.",
    )
    yield PresetInfo(
        "mighty/league",
        Text("Mighty League", "마이티 리그", "マイティリーグ"),
        FIVE_PLAYERS - r.Run - r.BackRun - r.NoFriendDouble
        | r.MinimumBid(14, scored_as=13)
        | r.NoTrump(rank="no-edge")
        | r.AuctionEnd(None)
        | r.WeightedHand(spade_ace=2)
        | r.ClaimedMisdeal("any-turn", "after-friend")
        | r.TrumpChange(2, 1, 2, "refuse")
        | r.JokerCall(alternate=Card("3H"), after_joker=True)
        | r.FirstTrickTrumps(unless_only="trumps-and-jokers", joker_names_trump=False)
        | r.PowerlessJokerLead()
        | r.WinFormula("league")
        | r.LossFormula("league")
        | r.NoTrumpDouble(on_loss=True)
        | r.StakeCap(2000, 3000, run_pays_cap=True),
        "https://github.com/ntragic/mighty-web",
        "checked",
        5,
        "It agrees with 77 of the league's recorded games. The league also offers a call on the "
        "last trick, where it does nothing. Asking all four for a late misdeal, and the next "
        "opener, are our rulings.",
    )
    yield PresetInfo(
        "mighty/tichu-kr",
        Text("tichu.kr", "tichu.kr", "tichu.kr"),
        FIVE_PLAYERS - r.NoFriendDouble
        | r.WeightedHand(short_limit=0, joker_cancels=True)
        | r.ClaimedMisdeal(shown=True)
        | r.MisdealFee()
        | r.TrumpChange(2, 2, 2, raises="by-two")
        | r.DiscardLimits()
        | r.Claim()
        | r.WinFormula("risk-reward-plus-two")
        | r.BackRun(points=10)
        | r.FullBidDouble()
        | r.NextOpener("next-seat")
        | r.Kill("suicide", own_card=False, bids_higher=1)
        | r.TableSize(frozenset({5, 6})),
        "https://github.com/Kim-Jiny/tichu-online",
        "first-hand",
        5,
        "The exact steps of a raise, the test for a claim, the opener after a misdeal and the "
        "minimum in the six-player formula are our rulings.",
    )
