"""Rules that give some cards another place in the order."""

from __future__ import annotations

from collections.abc import Iterator, Set
from typing import Final

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.daifugo.rare.locks import parity_lock
from climbing_tricks.daifugo.rare.triggers import (
    OnGroup,
    ranks_option,
    size_option,
)
from climbing_tricks.daifugo.rules.strengths import declared_cards

__all__ = ["AceHigh", "Arthur", "RedAndBlackSevens", "Reformation", "TrumpRank"]

# How far beyond the ranks' strengths, 0 to 12, each rule puts its cards. The distances differ so
# that the rules can be played together, and are below one so that the joker stays on top.
_ACE_HIGH, _REFORMATION, _TRUMP, _SEVENS = 0.125, 0.25, 0.5, 0.75

_WEAKER: Final = ct.Text(
    "That does not beat {table}. {reason}",
    "{table}보다 강하지 않습니다. {reason}",
    "{table} より強くありません。{reason}",
    code="too-weak-here",
)


def _beyond(distance: float, *, is_strong: bool) -> float:
    return 12 + distance if is_strong else -distance


def _deciding_cards(group: daifugo.Play) -> ct.CardSet:
    """Return the cards on which a group's strength may rest, even if it has taken over a rank."""
    own = ct.JOKERS if group.rank is None else group.rank.cards
    return (group.cards | declared_cards(group)) & own or own


@attrs.frozen
class _Reorders(daifugo.Rule):
    """A rule with a ``strength``, under which "play higher" can be bad advice."""

    def explains(self, play: daifugo.PlayContext) -> ct.Text | None:
        move, table = play.move, play.table
        if table is None or not (move.is_group and table.is_group and move.size == table.size):
            return None
        cards = _deciding_cards(move) | _deciding_cards(table)
        if any(self.strength(card, play) is not None for card in cards):
            return _WEAKER.fill(table=table, reason=self._reason(play))
        return None

    def _reason(self, game: daifugo.Context) -> ct.Text:
        """Say how the rule has changed the order."""
        return self.summary


@attrs.frozen
class AceHigh(_Reorders):
    """The two is the lowest rank, so the order runs from the two up to the ace.

    A revolution turns that order over. It holds for singles, groups and the tax; sequences still
    run from the three to the two.

    Example: ``3H`` beats ``2S``, and only a joker beats ``AS``.

    ::

        hands 2S AS 4D | 3H 2H JK
        0: 2S; 1: 3H; 0: AS; 1 may JK | pass

    Source: KevinKib/BatailleCorse.
    """

    id = "ace-high"
    title = ct.Text("Ace high", "에이스 하이", "エースハイ")
    summary = ct.Text(
        ko="2가 가장 낮은 숫자이고 A가 가장 높은 숫자입니다.",
        ja="2が最も小さい数字で、Aが最も大きい数字です。",
    )
    listing = ct.Listing("western", "uncommon", "aces high", "twos low", "deuces low")
    priority = 40  # after trump-rank, which may make the two the strongest after all

    def strength(self, card: ct.Card, game: daifugo.Context) -> float | None:
        if card.rank is ct.Rank.TWO:
            return _beyond(_ACE_HIGH, is_strong=game.is_reversed)
        return None


@attrs.frozen
class RedAndBlackSevens(_Reorders):
    """The red sevens rank just under the joker. In a revolution the black sevens do instead.

    A group is as strong as its weakest card, and sequences are unchanged.

    Example: ``7H`` beats ``2S``.

    ::

        hands 2S 4D | 7H 7S
        0: 2S; 1 may 7H | pass

    Source: statiolake/rich-rich-daifugo.
    """

    id = "red-and-black-sevens"
    title = ct.Text("Red and black sevens", "레드 세븐·블랙 세븐", "レッドセブン・ブラックセブン")
    summary = ct.Text(
        ko="빨간 7은 조커 다음으로 강합니다. 혁명 중에는 검은 7이 그 자리를 대신합니다.",
        ja="赤の7はジョーカーの次に強くなります。革命中は黒の7がその代わりになります。",
    )
    listing = ct.Listing(
        "order", "rare", "red seven", "reddo-sebun", "burakku-sebun", "레드 세븐", "블랙 세븐",
        "レッドセブン", "ブラックセブン",
    )  # fmt: skip

    def strength(self, card: ct.Card, game: daifugo.Context) -> float | None:
        if card.rank is ct.Rank.SEVEN and card.is_red != game.is_revolution:
            return _beyond(_SEVENS, is_strong=True)
        return None


_JOKER_FALLS: Final = ct.Text(
    "The joker now ranks between the ten and the jack",
    "이제 조커의 강함은 10과 J 사이입니다",
    "ジョーカーの強さは10とJの間になりました",
    code="joker-falls",
)


@attrs.frozen
class Arthur(OnGroup, _Reorders):
    """After three kings, the joker ranks between the ten and the jack for the rest of the game.

    The joker can still stand in for any card in a group or a sequence.

    Example: after ``KS KH KD``, ``JH`` beats ``JK``.

    ::

        hands KS KH KD JK 4D | TH JH
        0: KS KH KD; around; 0: JK; 1 may JH | pass

    Source: statiolake/rich-rich-daifugo.
    """

    id = "arthur"
    title = ct.Text("Arthur", "아서", "アーサー")
    summary = ct.Text(
        "After a group of {size} {ranks}, the joker ranks between the ten and the jack for the "
        "rest of the game.",
        "{ranks}을(를) {size}장 내면 그 게임 동안 조커의 강함이 10과 J 사이가 됩니다.",
        "{ranks}を{size}枚出すと、そのゲームの間ジョーカーの強さが10とJの間になります。",
    )
    listing = ct.Listing("order", "rare", "āsā", "King Arthur")
    memory = ct.Memory(False, public=True)

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.KING)

    def when_played(self, play: daifugo.PlayContext, count: int) -> Iterator[daifugo.Effect]:
        if not play.recall(self.memory):
            yield ct.Remember(self.memory, True)
            yield ct.Announce(_JOKER_FALLS)

    def strength(self, card: ct.Card, game: daifugo.Context) -> float | None:
        if card.is_joker and game.recall(self.memory):
            above_ten = daifugo.ORDER.index(ct.Rank.TEN) + 0.5
            return 12 - above_ten if game.is_reversed else above_ten
        return None

    def _reason(self, game: daifugo.Context) -> ct.Text:
        return _JOKER_FALLS


_REFORMED: Final = ct.Text(
    "The queen is now the strongest rank, and the ace the weakest",
    "이제 Q가 가장 강하고 A가 가장 약합니다",
    "Qが最も強く、Aが最も弱くなりました",
    code="reformed",
)


@attrs.frozen
class Reformation(OnGroup, _Reorders):
    """Four kings make the queen the strongest rank and the ace the weakest, for the game.

    Those two keep their places whichever way the other ranks run. The kings also lock their own
    trick to odd ranks. Once revolutions have been blocked, as by ``omen``, this rule has no effect
    either.

    Example: after ``KS KH KD KC``, ``QH`` beats ``2S``.

    ::

        hands KS KH KD KC 2S 4D | QH AH
        0: KS KH KD KC; around; 0: 2S; 1 may QH | pass

    Source: statiolake/rich-rich-daifugo.
    """

    id = "reformation"
    title = ct.Text("Reformation", "종교개혁", "宗教革命")
    summary = ct.Text(
        "A group of {size} {ranks} makes the queen the strongest rank and the ace the weakest for "
        "the game, and locks the trick to odd or even ranks like its own.",
        "{ranks}을(를) {size}장 내면 그 게임 동안 Q가 가장 강하고 A가 가장 약해지며, 바닥을 치울 "
        "때까지 홀짝이 같은 숫자만 낼 수 있습니다.",
        "{ranks}を{size}枚出すと、そのゲームの間Qが最強、Aが最弱になり、"
        "場が流れるまで偶奇が同じ数字しか出せません。",
    )
    listing = ct.Listing("order", "rare", "shūkyō-kakumei", "종교 혁명")
    memory = ct.Memory(False, public=True)

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.KING)
    size: int = size_option(4)

    def when_played(self, play: daifugo.PlayContext, count: int) -> Iterator[daifugo.Effect]:
        if play.move.rank and play.can_revolt:
            yield ct.Remember(self.memory, True)
            yield ct.Announce(_REFORMED)
            yield parity_lock(play.move.rank)

    def strength(self, card: ct.Card, game: daifugo.Context) -> float | None:
        if card.rank in (ct.Rank.QUEEN, ct.Rank.ACE) and game.recall(self.memory):
            return _beyond(_REFORMATION, is_strong=card.rank is ct.Rank.QUEEN)
        return None

    def _reason(self, game: daifugo.Context) -> ct.Text:
        return _REFORMED


_TRUMP_CARD: Final = ct.NamedZone("trump", ct.Text("the trump card", "으뜸패", "切り札"))
_TRUMPS: Final = ct.Text(
    "{card} was turned up, so its rank is the highest in this game",
    "{card}이(가) 뒤집혀 이번 게임에서는 그 숫자가 가장 높습니다",
    "{card} がめくられたので、このゲームではその数字が最上位です",
    code="trump-rank",
)


@attrs.frozen
class TrumpRank(_Reorders):
    """One card is set aside at the deal and turned face up. Its rank is the highest in that game.

    The joker stays on top, and a revolution makes the rank the weakest. This holds for singles,
    groups and the tax, but not for sequences. If other rules set cards aside, the card is drawn
    from those. If a joker is drawn, another card is turned up.

    Example: with a six turned up, ``6C`` beats ``2D``.

    ::

        players 4
        seed 1
        1: 4C; 2: 2D; 3: pass; 0: pass; 1: 6C

    Source: statiolake/rich-rich-daifugo.
    """

    id = "trump-rank"
    title = ct.Text("Trump rank", "으뜸 숫자", "切り札")
    summary = ct.Text(
        ko="카드를 나눌 때 한 장을 빼서 공개하고, 그 게임에서는 그 숫자가 가장 높습니다.",
        ja="配るときに1枚を除いて表にし、そのゲームではその数字が最上位になります。",
    )
    listing = ct.Listing("order", "rare", "kirifuda", "dora", "ドラ")
    priority = 30  # after the rules that set cards aside

    def configure(self, setup: daifugo.Setup) -> daifugo.Setup:
        if setup.set_aside:
            return setup
        return attrs.evolve(setup, set_aside=1, always_dealt=setup.always_dealt | ct.JOKERS)

    def after_deal(self, game: daifugo.Context) -> Iterator[daifugo.Effect]:
        yield ct.TurnFaceUp(_TRUMP_CARD)
        yield ct.Later(self._turn_up, order=-10)

    def strength(self, card: ct.Card, game: daifugo.Context) -> float | None:
        if card.rank and card.rank.cards & game.cards(_TRUMP_CARD):
            return _beyond(_TRUMP, is_strong=not game.is_reversed)
        return None

    def _turn_up(self, game: daifugo.Context) -> Iterator[daifugo.Effect]:
        if game.cards(_TRUMP_CARD).naturals:
            yield ct.Announce(self._reason(game))
        elif game.cards("aside"):
            yield ct.MoveCards("aside", _TRUMP_CARD, draw=1)
            yield ct.Later(self._turn_up)

    def _reason(self, game: daifugo.Context) -> ct.Text:
        return _TRUMPS.fill(card=game.cards(_TRUMP_CARD).naturals)
