"""The presets of Mighty Network 4.0, the classic Korean program."""

from __future__ import annotations

from collections.abc import Iterator

from climbing_tricks._core.presets import PresetInfo
from climbing_tricks._core.values.cards import Card
from climbing_tricks._core.values.text import Text
from climbing_tricks.mighty import rules as r
from climbing_tricks.mighty.presets.published import FIVE_PLAYERS, Rules


def presets() -> Iterator[PresetInfo]:
    """Yield the program's standard games, then its schools'."""
    base: Rules = (
        FIVE_PLAYERS - r.BackRun - r.NoFriendDouble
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
