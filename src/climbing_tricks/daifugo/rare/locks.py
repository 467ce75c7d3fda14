"""Rules that bind the rest of a trick to some colours or ranks, or set it free."""

from __future__ import annotations

from collections.abc import Iterator, Set
from typing import Final

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.daifugo.rare.triggers import (
    OnGroup,
    OnRanks,
    ranks_option,
    size_option,
)
from climbing_tricks.daifugo.rules.strengths import are_jokers, has_wild_card

__all__ = ["ColourLock", "FiveLock", "HotMilk", "NoCourtCards", "ParityLock", "QueenRelease"]

_RED: Final = ct.Text(
    "The trick is locked to red cards: play red or pass",
    "빨간색 시바리입니다. 하트나 다이아를 내거나 패스하세요",
    "赤の縛りです。ハートかダイヤを出すかパスしてください",
    code="red-locked",
)
_BLACK: Final = ct.Text(
    "The trick is locked to black cards: play black or pass",
    "검은색 시바리입니다. 스페이드나 클로버를 내거나 패스하세요",
    "黒の縛りです。スペードかクラブを出すかパスしてください",
    code="black-locked",
)
_BOTH_COLOURS: Final = ct.Text(
    "The colours are locked: play {red} red and {black} black, or pass",
    "색 시바리입니다. 빨간색 {red}장과 검은색 {black}장을 내거나 패스하세요",
    "色縛りです。赤{red}枚と黒{black}枚を出すかパスしてください",
    code="colours-locked",
)
_ODD: Final = ct.Text(
    "The trick is locked to odd ranks: play A, 3, 5, 7, 9, J or K, or pass",
    "홀수 제한입니다. A, 3, 5, 7, 9, J, K 중에서 내거나 패스하세요",
    "奇数制限です。A・3・5・7・9・J・Kを出すかパスしてください",
    code="odd-locked",
)
_EVEN: Final = ct.Text(
    "The trick is locked to even ranks: play 2, 4, 6, 8, 10 or Q, or pass",
    "짝수 제한입니다. 2, 4, 6, 8, 10, Q 중에서 내거나 패스하세요",
    "偶数制限です。2・4・6・8・10・Qを出すかパスしてください",
    code="even-locked",
)
_NO_COURTS: Final = ct.Text(
    "No jack, queen or king may be played until the table clears",
    "바닥을 치울 때까지 J, Q, K는 낼 수 없습니다",
    "場が流れるまでJ・Q・Kは出せません",
    code="courts-locked",
)


def _of_ranks(ranks: str) -> ct.CardSet:
    return ct.CardSet(card for rank in ranks for card in ct.Rank(rank).cards)


@attrs.frozen
class _Without(daifugo.Lock):
    """Bars whole ranks or suits, and a joker that declares one of them."""

    barred: ct.CardSet

    def admits(self, play: daifugo.Play, game: daifugo.Context) -> bool:
        if play.cards & self.barred:
            return False
        if not play.jokers:
            return True
        # Unlike its stand-ins, a play's ranks and suits are judged for many runs at once.
        if any(rank.cards <= self.barred and play.count(rank) for rank in daifugo.ORDER):
            return False
        return not any(suit.cards <= self.barred and suit in play.suits for suit in ct.Suit)


_ODD_ONLY: Final = _Without(_ODD, _of_ranks("2468TQ"))
_EVEN_ONLY: Final = _Without(_EVEN, _of_ranks("A3579JK"))
_RED_ONLY: Final = _Without(_RED, ct.Suit.SPADES.cards | ct.Suit.CLUBS.cards)
_WITHOUT_COURTS: Final = _Without(_NO_COURTS, _of_ranks("JQK"))


def parity_lock(rank: ct.Rank) -> daifugo.Lock:
    """Return the lock to ranks that are odd or even like this one. An ace is 1, and a king 13."""
    return _EVEN_ONLY if rank.cards & _ODD_ONLY.barred else _ODD_ONLY


def _colours(play: daifugo.Play) -> tuple[int, int]:
    """Count a play's red suits and its black suits."""
    red = sum(suit.is_red for suit in play.suits)
    return red, len(play.suits) - red


@attrs.frozen
class _Colours(daifugo.Lock):
    """Wants so many red suits and so many black. A joker that declares nothing is either."""

    red: int
    black: int

    @classmethod
    def like(cls, play: daifugo.Play) -> _Colours:
        red, black = _colours(play)
        if red and black:
            return cls(_BOTH_COLOURS.fill(red=red, black=black), red, black)
        return cls(_RED if red else _BLACK, red, black)

    def admits(self, play: daifugo.Play, game: daifugo.Context) -> bool:
        red, black = _colours(play)
        if not play.is_group:
            return red + black == 1 and (red, black) == (self.red, self.black)
        if play.size <= self.red + self.black or are_jokers(play):
            return red <= self.red and black <= self.black
        missing = max(self.red - red, 0) + max(self.black - black, 0)
        return missing <= play.jokers - len(play.stand_ins)


@attrs.frozen
class ColourLock(daifugo.Rule):
    """Two plays in a row in the same colours lock those colours until the table clears.

    A joker can stand in for a missing colour. A play with a joker does not start the lock, and nor
    does a sequence of mixed suits.

    Example: after ``4H`` and ``6D``, only a red card or a joker may follow.

    ::

        hands 4H 9S 9H JK | 6D 3C
        0: 4H; 1: 6D; 0 may 9H | JK | pass

    Source: statiolake/rich-rich-daifugo and boku-boardgame.net.
    """

    id = "colour-lock"
    title = ct.Text("Colour lock", "색 시바리", "色縛り")
    summary = ct.Text(
        ko="같은 색이 두 번 연달아 나오면 바닥을 치울 때까지 그 색만 낼 수 있습니다.",
        ja="同じ色が2回続けて出ると、場が流れるまでその色しか出せません。",
    )
    listing = ct.Listing("restrictions", "uncommon", "color lock", "iro-shibari", "色しばり")

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        move = play.move
        if not self._binds(move) or (table := play.table) is None:
            return
        if self._binds(table) and _colours(table) == _colours(move):
            yield _Colours.like(move)

    def _binds(self, play: daifugo.Play) -> bool:
        return not has_wild_card(play) and (play.is_group or len(play.suits) == 1)


@attrs.frozen
class FiveLock(OnGroup):
    """A single five locks its colour until the table clears.

    Example: after ``5S``, only a black card or a joker may follow.

    ::

        hands 5S 4D | 9C 9H JK
        0: 5S; 1 may 9C | JK | pass

    Source: statiolake/rich-rich-daifugo.
    """

    id = "five-lock"
    title = ct.Text("Five lock", "5 색 시바리", "5色縛り")
    summary = ct.Text(
        "Playing {ranks}, {size} at a time, locks the trick to the same colour.",
        "{ranks}을(를) {size}장 내면 바닥을 치울 때까지 그 색만 낼 수 있습니다.",
        "{ranks}を{size}枚出すと、場が流れるまでその色しか出せません。",
    )
    listing = ct.Listing("restrictions", "rare", "5-lock", "go-iro-shibari")

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.FIVE)
    size: int = size_option(1)

    def when_played(self, play: daifugo.PlayContext, count: int) -> Iterator[daifugo.Effect]:
        yield _Colours.like(play.move)


@attrs.frozen
class QueenRelease(OnRanks):
    """Playing queens ends every lock.

    The queens must get past the locks themselves, and they start no new lock.

    Example: ``4S`` and ``6S`` lock spades, but after ``QS`` a heart may follow.

    ::

        with suit-lock
        hands 4S 3D KH | 6S 3H | QS 5D
        0: 4S; 1: 6S; 2: QS; 0 may KH | pass

    Source: statiolake/rich-rich-daifugo.
    """

    id = "queen-release"
    title = ct.Text("Queen release", "Q 풀기", "Q解き")
    summary = ct.Text(
        "Playing {ranks} ends every lock.",
        "{ranks}을(를) 내면 모든 시바리가 풀립니다.",
        "{ranks}を出すと、すべての縛りが解けます。",
    )
    listing = ct.Listing("restrictions", "rare", "Q-release", "kyū-toki")

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.QUEEN)

    def before_effects(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        if not self.count_in(play.move):
            return
        if play.locks or any(isinstance(effect, daifugo.Lock) for effect in play.effects):
            yield daifugo.Cancel(daifugo.Lock)
            yield daifugo.Unlock(every=True)


@attrs.frozen
class ParityLock(OnRanks):
    """Fours lock the rest of the trick to even ranks, and fives to odd ones.

    An ace is 1, a jack 11, a queen 12 and a king 13. Jokers on their own may always be played.

    Example: after ``4S``, a queen may follow but a king may not.

    ::

        hands 4S 3D | QH KH AH 2H
        0: 4S; 1 may QH | 2H | pass

    Source: statiolake/rich-rich-daifugo.
    """

    id = "parity-lock"
    title = ct.Text("Parity lock", "홀짝 제한", "偶数制限・奇数制限")
    summary = ct.Text(
        "After {ranks}, only ranks that are odd or even like them may follow until the table "
        "clears.",
        "{ranks}을(를) 내면 바닥을 치울 때까지 그 숫자와 홀짝이 같은 숫자만 낼 수 있습니다.",
        "{ranks}を出すと、場が流れるまでその数字と偶奇が同じ数字しか出せません。",
    )
    listing = ct.Listing(
        "restrictions", "rare", "odd-even lock", "偶奇縛り",
        ct.Variant("even lock", "gūsū-seigen", "짝수 제한", "偶数制限", ranks=["4"]),
        ct.Variant("odd lock", "kisū-seigen", "홀수 제한", "奇数制限", ranks=["5"]),
    )  # fmt: skip

    ranks: Set[ct.Rank] = ct.option(
        frozenset({ct.Rank.FOUR, ct.Rank.FIVE}),
        ct.Text("Ranks that trigger the rule", "발동하는 숫자", "発動する数字"),
    )

    def when_played(self, play: daifugo.PlayContext, count: int) -> Iterator[daifugo.Effect]:
        yield parity_lock([*self._hits(play.move)][-1])


@attrs.frozen
class NoCourtCards(OnRanks):
    """After sixes, no jack, queen or king may be played until the table clears.

    Example: after ``6S``, a ten or an ace may follow, but not a queen.

    ::

        hands 6S 3D | TH QH AH
        0: 6S; 1 may TH | AH | pass

    Source: statiolake/rich-rich-daifugo and corrupt952/Daifugo.
    """

    id = "no-court-cards"
    title = ct.Text("No court cards", "그림 카드 봉인", "2桁封じ")
    summary = ct.Text(
        "After {ranks}, no jack, queen or king may be played until the table clears.",
        "{ranks}을(를) 내면 바닥을 치울 때까지 J, Q, K를 낼 수 없습니다.",
        "{ranks}を出すと、場が流れるまでJ・Q・Kを出せません。",
    )
    listing = ct.Listing("restrictions", "rare", "no face cards", "futaketa-fūji", "二桁封じ")

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.SIX)

    def when_played(self, play: daifugo.PlayContext, count: int) -> Iterator[daifugo.Effect]:
        yield _WITHOUT_COURTS


@attrs.frozen
class HotMilk(OnRanks):
    """After nines are played on threes, only red cards may follow until the table clears.

    A joker may be played, unless it stands for a black card.

    Example: after ``3S`` and ``9C``, a heart may follow but a spade may not.

    ::

        hands 3S KS KH | 9C 4D
        0: 3S; 1: 9C; 0 may KH | pass

    Source: statiolake/rich-rich-daifugo.
    """

    id = "hot-milk"
    title = ct.Text("Hot milk", "핫밀크", "ホットミルク")
    summary = ct.Text(
        "After {ranks} are played on threes, only red cards may follow until the table clears.",
        "3 위에 {ranks}을(를) 내면 바닥을 치울 때까지 하트와 다이아만 낼 수 있습니다.",
        "3の上に{ranks}を出すと、場が流れるまでハートとダイヤしか出せません。",
    )
    listing = ct.Listing("restrictions", "rare", "hotto-miruku")

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.NINE)

    def when_played(self, play: daifugo.PlayContext, count: int) -> Iterator[daifugo.Effect]:
        if play.table and play.table.count(ct.Rank.THREE):
            yield _RED_ONLY
