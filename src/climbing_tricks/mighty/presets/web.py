"""The schools' presets of the program web-mighty."""

from __future__ import annotations

from collections.abc import Iterator

from climbing_tricks._core.presets import PresetInfo
from climbing_tricks._core.values.cards import Card, CardSet
from climbing_tricks._core.values.text import Text
from climbing_tricks.mighty import rules as r
from climbing_tricks.mighty.presets.published import FIVE_PLAYERS, Rules


def presets() -> Iterator[PresetInfo]:
    """Yield a preset for each school."""

    def costs(to_suit: int, to_no_trump: int, from_no_trump: int) -> Rules:
        return r.TrumpChange(to_suit, to_no_trump, from_no_trump, "refuse", "never")

    base: Rules = (
        FIVE_PLAYERS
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
