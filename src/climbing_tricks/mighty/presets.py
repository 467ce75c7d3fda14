"""The named rule sets of Mighty."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Final, TypeAlias

from climbing_tricks.core.cards import Card, CardSet
from climbing_tricks.core.engine import PresetInfo
from climbing_tricks.core.ruleset import RuleSet
from climbing_tricks.core.text import Text
from climbing_tricks.mighty import rules as r
from climbing_tricks.mighty.moves import Move

Rules: TypeAlias = RuleSet[Move]

_FIVE: Final[Rules] = (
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
STANDARD: Final[Rules] = _FIVE | r.ThreePlayers() | r.FourPlayers() | r.Kill() | r.RestingPlayers(8)


def _published() -> Iterator[PresetInfo]:
    yield PresetInfo(
        "mighty/standard",
        Text("Standard", "표준", "標準"),
        STANDARD,
        "A Korean beginner's guide, 마이티 규칙 완벽 정리",
        "first-hand",
        5,
        "The guide leaves the joker call, the scoring and other player counts open. Those follow "
        "the commonest practice, as the manual lists.",
    )
    yield PresetInfo(
        "mighty/pagat",
        Text("Pagat", "파갓", "Pagat"),
        _FIVE
        | r.WeightedHand()
        | r.ClaimedMisdeal()
        | r.TrumpChange(2, 1, 2)
        | r.NoTrumpDouble(on_loss=True)
        | r.NoFriendDouble(on_loss=True)
        | r.NextOpener("declarer"),
        "https://www.pagat.com/picture/mighty.html",
        "second-hand",
        5,
        "The timing of the misdeal claim, and a suit named by a powerless joker, are our rulings.",
    )
    yield PresetInfo(
        "mighty/namuwiki",
        Text("Namuwiki", "나무위키", "ナムウィキ"),
        _FIVE - r.NoFriendDouble
        | r.ReEntry()
        | r.OpenerMustBid()
        | r.ClaimedMisdeal("any-turn", declarer=True)
        | r.MisdealFee(shared=True)
        | r.TrumpChange(2, 1, 2, "refuse")
        | r.FriendBySeat()
        | r.LastTrickFriend()
        | r.NextOpener(claimant_opens=True),
        "https://namu.wiki/w/마이티",
        "second-hand",
        5,
        "That 19NT and any 20 cannot change trump is our ruling.",
    )
    yield PresetInfo(
        "mighty/league",
        Text("Mighty League", "마이티 리그", "マイティリーグ"),
        _FIVE - r.Run - r.BackRun - r.NoFriendDouble
        | r.MinimumBid(14, scored_as=13)
        | r.NoTrump(rank="no-edge")
        | r.AuctionEnd(None)
        | r.WeightedHand(spade_ace=2)
        | r.ClaimedMisdeal("any-turn", "after-friend")
        | r.TrumpChange(2, 1, 2, "refuse")
        | r.JokerCall(alternate=Card("3H"))
        | r.FirstTrickTrumps(unless_only="trumps-and-jokers", joker_names_trump=False)
        | r.PowerlessJokerLead()
        | r.WinFormula("league")
        | r.LossFormula("league")
        | r.NoTrumpDouble(on_loss=True)
        | r.StakeCap(2000, 3000, run_pays_cap=True),
        "https://github.com/ntragic/mighty-web",
        "checked",
        5,
        "Ten recorded games replay with their payouts, but none has no-trump, a solo, a run or a "
        "misdeal. Asking all four for a late misdeal, and the next opener, are our rulings.",
    )
    yield PresetInfo(
        "mighty/tichu-kr",
        Text("tichu.kr", "티추 온라인", "tichu.kr"),
        _FIVE - r.NoFriendDouble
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


def _network() -> Iterator[PresetInfo]:
    base: Rules = (
        _FIVE - r.BackRun - r.NoFriendDouble
        | r.NoTrump(rank="no-edge")
        | r.AuctionEnd()
        | r.FewPoints(lone_ten=True)
        | r.ClaimedMisdeal("any-turn")
        | r.TrumpChange(2, 2, 2, "cap")
        | r.FriendByCard(own_card="open-solo")
        | r.FriendBySeat()
        | r.FirstAndLastTrick("not-played", "not-played")
        | r.JokerCall(first_trick=True, shield=False)
        | r.PowerlessJokerLead()
        | r.NextOpener("declarer")
    )
    solo = base - r.FriendByCard - r.FriendBySeat - r.FirstTrickFriend - r.NoFriend
    two = solo | r.Draft() | r.TableSize(frozenset({2}))
    three = solo | r.ThreePlayers("3") | r.MinimumBid(12) | r.TableSize(frozenset({3}))
    four = base | r.FourPlayers() | r.FriendByCard(False, "open-solo") | r.TableSize(frozenset({4}))
    six, seven = (base | r.Kill() | r.TableSize(frozenset({count})) for count in (6, 7))
    cheap_no_trump = r.NoTrump(rank="no-edge", opens_lower=True, scored_lower=True) | r.TrumpChange(
        2, 1, 2, "cap"
    )
    shield, back_run = r.JokerCall(first_trick=True), r.BackRun("bid")
    school = cheap_no_trump | r.OpenerMustBid() | shield | back_run | r.NextOpener()
    lenient = r.FewPoints(lone_ten=True, lone_jack=True, mighty_is_zero=True, joker_subtracts=True)
    cheap_change = r.TrumpChange(1, 1, 1, "cap")

    def info(suffix: str, en: str, ko: str, ja: str, players: int, rules: Rules) -> PresetInfo:
        return PresetInfo(
            f"mighty/network{suffix}",
            Text(f"Mighty Network, {en}", f"마이티 네트워크 {ko}", f"マイティネットワーク {ja}"),
            rules,
            "https://github.com/skyser2003/mighty40",
            "first-hand",
            players,
            "The program's bankroll is left out. Before any bid, ♠A is the mighty of a misdeal.",
        )

    yield info("", "standard", "표준 5마", "標準", 5, base)
    for count, rules in (2, two), (3, three), (4, four), (6, six), (7, seven):
        yield info(f"-{count}", f"{count} players", f"표준 {count}마", f"{count}人", count, rules)
    yield info(
        "-gwanak",
        "Gwanak",
        "관악 6마",
        "冠岳",
        6,
        six
        | school
        | lenient
        | r.JokerCall(alternate=Card("3H"), first_trick=True)
        | r.WinFormula("over-bid"),
    )
    yield info(
        "-sinchon",
        "Sinchon",
        "신촌 5마",
        "新村",
        5,
        base
        | school
        | lenient
        | r.AllPoints()
        | r.MinimumBid(14)
        | r.MaximumBid(25)
        | r.JokerCall()
        | r.DiscardPoints()
        | r.HiddenPiles()
        | r.NoFriendDouble(),
    )
    yield info(
        "-gyeonggi",
        "Gyeonggi",
        "경기 5마",
        "京畿",
        5,
        base - r.FirstAndLastTrick - r.FirstTrickTrumps
        | r.MinimumBid(12)
        | r.JokerCall(alternate=Card("3H"), first_trick=True, keeps_power=True)
        | cheap_change
        | r.FewPoints()
        | r.FriendReveal()
        | back_run
        | r.NoFriendDouble(),
    )
    yield info(
        "-busan",
        "Busan",
        "부산 4마",
        "釜山",
        4,
        four | school | r.MinimumBid(13) | lenient.with_options(r.FewPoints, joker_subtracts=False),
    )
    yield info(
        "-daegu",
        "Daegu",
        "대구 5마",
        "大邱",
        5,
        base
        | school
        | r.MinimumBid(12)
        | r.MaximumBid(25)
        | r.FirstAndLastTrick("not-played", "not-played", "powerless"),
    )
    yield info("-daejeon", "Daejeon", "대전 6마", "大田", 6, six | school | lenient)
    yield info(
        "-gwangju",
        "Gwangju",
        "광주 5마",
        "光州",
        5,
        base
        | cheap_no_trump
        | r.MinimumBid(12)
        | r.FirstAndLastTrick(mighty_first="powerless")
        | r.JokerCall(shield=False)
        | r.HiddenPiles()
        | back_run,
    )
    yield info(
        "-jeju",
        "Jeju",
        "제주 3마",
        "済州",
        3,
        three | cheap_change | shield | lenient | r.AllPoints() | back_run,
    )


def _web() -> Iterator[PresetInfo]:
    def costs(to_suit: int, to_no_trump: int, from_no_trump: int) -> Rules:
        return r.TrumpChange(to_suit, to_no_trump, from_no_trump, "refuse", "never")

    base: Rules = (
        _FIVE
        | r.NoTrump(opens_lower=True)
        | costs(2, 1, 3)
        | r.FriendBySeat()
        | r.LastTrickFriend()
        | r.FirstTrickTrumps("not-played", "trumps-jokers-and-mighty")
        | r.JokerCall(first_trick=True)
        | r.WinFormula("over-ten")
        | r.BackRun(points=10)
    )
    to_23 = r.MaximumBid(23, made_by_run=False) | r.OpenerMustBid()
    suits_only = r.NoTrump(allowed=False)

    def info(name: str, en: str, ko: str, ja: str, rules: Rules) -> PresetInfo:
        return PresetInfo(
            f"mighty/web-{name}",
            Text(f"web-mighty, {en}", f"웹마이티 {ko}", f"web-mighty {ja}"),
            rules,
            "https://github.com/web-mighty-io/web-mighty",
            "first-hand",
            5,
            "The program scores every school alike, so the scoring is no evidence of the "
            "school's. Bidding in turn, the redeal when all pass and the first-trick ban are our "
            "rulings.",
        )

    yield info(
        "dongshin",
        "Daejeon Dongshin Science High School",
        "대전동신과고",
        "大田東新科学高校",
        base - r.FriendBySeat - r.FirstTrickFriend - r.LastTrickFriend
        | suits_only
        | costs(1, 1, 1)
        | r.JokerCall(alternate=Card("3C"), first_trick=True),
    )
    yield info(
        "daegu",
        "Daegu Science High School",
        "대구과고",
        "大邱科学高校",
        base | r.MinimumBid(12) | to_23 | r.FirstAndLastTrick(mighty_first="powerless"),
    )
    yield info(
        "minsa",
        "Korean Minjok Leadership Academy",
        "민사고",
        "民族史観高校",
        base | r.FewPoints(1, joker_subtracts=True) | r.JokerCall(first_trick=True, shield=False),
    )
    yield info(
        "gwangju",
        "Gwangju Science High School",
        "광주과고",
        "光州科学高校",
        base | r.MinimumBid(12) | r.FirstAndLastTrick("full-power", "full-power", "powerless"),
    )
    yield info(
        "gyeonggi",
        "Gyeonggi Science High School",
        "경기과고",
        "京畿科学高校",
        base | r.Jokers(2) | r.MinimumBid(14) | r.WeightedHand(ten=2, spade_ace=-2, joker=-1),
    )
    yield info(
        "skku",
        "Sungkyunkwan University",
        "성균관대",
        "成均館大学",
        base - r.FirstAndLastTrick - r.FirstTrickTrumps
        | r.MinimumBid(12)
        | costs(0, 0, 0)
        | r.JokerCall(first_trick=True, keeps_power=True),
    )
    yield info(
        "seoul",
        "Seoul Science High School",
        "서울과고",
        "ソウル科学高校",
        base - r.FriendBySeat | r.WeightedHand(spade_ace=1, joker=-1) | r.JokerCall(),
    )
    yield info(
        "yonsei",
        "Yonsei University",
        "연세대",
        "延世大学",
        base
        | r.MinimumBid(14)
        | to_23
        | suits_only
        | r.JokerCall()
        | r.WeightedHand(ten=2, spade_ace=1, joker=0, halves=CardSet("TS TH")),
    )


PRESETS: Final[Mapping[str, PresetInfo]] = {
    info.id: info for info in (*_published(), *_network(), *_web())
}
