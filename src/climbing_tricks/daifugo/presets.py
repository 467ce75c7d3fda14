"""Daifugō's named rule sets."""

from __future__ import annotations

from typing import Final

from climbing_tricks._core.presets import PresetInfo
from climbing_tricks._core.values.cards import Card
from climbing_tricks._core.values.text import Text
from climbing_tricks.daifugo.rules.answers import EqualPlay, SpadeThreeReturn
from climbing_tricks.daifugo.rules.cuts import EightCut, TwosClear, UnbeatableClear
from climbing_tricks.daifugo.rules.deck import BlindCards, DealStart, Jokers, TwoPlayerDeck
from climbing_tricks.daifugo.rules.finishing import IllegalFinish, MiyakoOchi, RankByCardsLeft
from climbing_tricks.daifugo.rules.locks import SuitLock
from climbing_tricks.daifugo.rules.match import MatchLength, Points, Reseat
from climbing_tricks.daifugo.rules.opening import OpeningCard
from climbing_tricks.daifugo.rules.order import (
    ElevenBack,
    Revolution,
    SequenceRevolution,
    ShowRevolution,
)
from climbing_tricks.daifugo.rules.reactions import Completion
from climbing_tricks.daifugo.rules.shapes import Sequences
from climbing_tricks.daifugo.rules.tax import Tax
from climbing_tricks.daifugo.rules.turns import NineReverse, PassLock

_BASIC: Final = Jokers() | OpeningCard() | Tax()
KOREAN: Final = (
    _BASIC
    | Jokers(count=2)
    | Revolution()
    | RankByCardsLeft()
    | MiyakoOchi()
    | Reseat()
    | TwoPlayerDeck()
)
_KOREAN_FULL: Final = (
    (KOREAN - Revolution)
    | ShowRevolution()
    | EightCut()
    | NineReverse()
    | ElevenBack()
    | SuitLock()
    | Sequences()
    | SequenceRevolution(length=3, invert_classes=True)
    | SpadeThreeReturn()
    | IllegalFinish()
)
_FEDERATION: Final = (
    Jokers(count=2)
    | BlindCards()
    | OpeningCard(card=None)
    | Tax(timing="simultaneous")
    | Sequences(past_the_ends="strong-end")
    | PassLock()
    | Revolution()
    | EightCut()
    | SuitLock()
    | SpadeThreeReturn()
    | UnbeatableClear()
    | IllegalFinish(on={"joker", "strongest", "eight", "spade-three"})
    | MiyakoOchi()
    | Points(by_place=(6, 4, 2, 0), set_bonus=2)
    | MatchLength(games=12, set_size=4)
)
_UECDA: Final = (
    Jokers()
    | DealStart()
    | OpeningCard(with_classes="holder")
    | Tax(ties="by-suit")
    | Sequences(overlap=False, past_the_ends="both")
    | Revolution()
    | SequenceRevolution(length=5)
    | EightCut(in_sequences=True)
    | SuitLock(joker_starts=True)
    | SpadeThreeReturn()
    | PassLock(owner_answers=True, leader_may_pass=True)
    | Reseat(order="lot")
    | Points(by_place=(5, 4, 3, 2, 1))
    | MatchLength(games=None, set_size=100)
)
_CONSOLE: Final = _BASIC | Jokers(count=2) | Revolution() | EightCut() | SpadeThreeReturn()
_TYCOON: Final = (
    _CONSOLE
    | Jokers(count=2, largest_group=4)
    | MiyakoOchi()
    | Points(by_place=(30, 20, 10, 0))
    | MatchLength(games=3)
)
_PRESIDENT: Final = (
    OpeningCard(card=Card("3C"), with_classes="daifugo")
    | Tax(sizes="top-pair-one")
    | Points(by_place=(2, 1))
    | MatchLength(games=None, target=11)
)
_PARTY: Final = (
    OpeningCard(card=Card("3C"), must_play=True)
    | Tax()
    | PassLock()
    | EqualPlay()
    | TwosClear()
    | Completion()
    | IllegalFinish(on={"strongest"})
)
_GUIDE: Final = "A Korean-language guide to Daifugō (대부호)"

PRESETS: Final = {
    preset.id: preset
    for preset in (
        PresetInfo(
            "daifugo/basic",
            Text("Basic", "기본", "基本"),
            _BASIC,
            "What a Korean-language guide and pagat.com's Dai Fugō have in common",
            "first-hand",
            4,
            "This is a base to add rules to. It is not meant as the rules of any real table.",
        ),
        PresetInfo(
            "daifugo/korean",
            Text("Korean", "한국식", "韓国式"),
            KOREAN,
            f"{_GUIDE}: its main rules",
            "first-hand",
            4,
            "A revolution is made by playing four cards, which the guide lists as a local rule."
            " Ties in cards left go to whoever is sooner in turn.",
        ),
        PresetInfo(
            "daifugo/korean-full",
            Text("Korean, with every extra", "한국식(추가 룰 전부)", "韓国式（追加ルールすべて）"),
            _KOREAN_FULL,
            f"{_GUIDE}: its main and extra rules",
            "first-hand",
            4,
            "When and how often cards can be shown for a revolution is our ruling.",
        ),
        PresetInfo(
            "daifugo/federation",
            Text("Japan Daifugo Federation", "일본 대부호 연맹", "日本大富豪連盟"),
            _FEDERATION,
            "A digest of the 2026 edition of https://daifugojapan.com/rule-book",
            "second-hand",
            4,
            "These are our rulings: a lot opens each set, two plays make a lock, both sides of the"
            " tax choose at once, and sequences may overlap.",
        ),
        PresetInfo(
            "daifugo/uecda",
            Text("UECda", "UECda", "UECda"),
            _UECDA,
            "The UEC computer Daihinmin contest, as its official server of 2018 and the server in"
            " https://github.com/YuriCat/FujiGokoroUECda play it",
            "checked",
            5,
            "It agrees with 297 games on the official server, and with the card play of 100 games"
            " that the other logged. The lot after 20 passes, points, reseating and class resets"
            " come from the servers' source alone. An illegal move is refused, where the servers"
            " count a pass, and no seats are drawn before the first game.",
        ),
        PresetInfo(
            "daifugo/tycoon",
            Text(
                "Tycoon (Persona 5 Royal)",
                "타이쿤(페르소나 5 더 로열)",
                "大富豪（ペルソナ5 ザ・ロイヤル）",
            ),
            _TYCOON,
            "Fan guides to Persona 5 Royal",
            "second-hand",
            4,
            "The guides disagree on the opener. That a player may come back in after a pass"
            " is a guess.",
        ),
        PresetInfo(
            "daifugo/worldwide-games",
            Text("51 Worldwide Games", "세계 게임전집 51", "世界のアソビ大全51"),
            _CONSOLE | IllegalFinish(),
            f"{_GUIDE}: one footnote",
            "approximate",
            4,
            "Only the eight cut, the spade-three return and an illegal finish are attested."
            " All else is a guess.",
        ),
        PresetInfo(
            "daifugo/pagat",
            Text("Dai Fugō on pagat.com", "pagat.com의 대부호", "pagat.com の大富豪"),
            Jokers(largest_group=4) | OpeningCard(card=None) | Tax() | Sequences(),
            "The basic rules of https://pagat.com/climbing/daifugo.html",
            "approximate",
            4,
            "The deck, the groups, the sequences and the tax are the page's. That the Daihinmin"
            " leads later games, that a pass covers one turn and that nobody is reseated are our"
            " rulings.",
        ),
        PresetInfo(
            "daifugo/president",
            Text("President", "프레지던트", "プレジデント"),
            _PRESIDENT,
            "A summary of pagat.com's President",
            "second-hand",
            4,
            "There is no single standard, and sources dispute the opener.",
        ),
        PresetInfo(
            "daifugo/president-party",
            Text(
                "President, American party rules",
                "프레지던트(미국 파티 룰)",
                "プレジデント（アメリカのパーティールール）",
            ),
            _PARTY,
            "Excerpts of the President rules at groupgames.xyz and fuegogames.com",
            "second-hand",
            4,
            "These are our rulings: an equal play skips nobody, twos must match the table's size,"
            " and a completion needs no equal play first.",
        ),
    )
}
