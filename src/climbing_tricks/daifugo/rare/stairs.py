"""Sequences of other kinds."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations
from typing import Final

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo

__all__ = ["DoubleSequence", "SpadeStairs", "SteppedSequence", "Tunnel"]

_SEQUENCE: Final = "sequence"
_SPADE_ENDS: Final = ct.CardSet("2S 3S")
_WRONG_GAP: Final = ct.Text(
    "Answer {table} with the same gap between the ranks",
    "{table}과(와) 간격이 같은 계단으로 받아야 합니다",
    "{table} と同じ間隔の階段で返してください",
    code="wrong-gap",
)


@attrs.frozen
class _OfOneSuit(daifugo.Shape):
    @property
    def is_one_suit(self) -> bool:
        return True

    @property
    def ignores_other_cards(self) -> bool:
        return True

    def _ways(
        self, wanted: ct.CardSet, cards: ct.CardSet, steps: range | None = None
    ) -> Iterator[daifugo.Play]:
        """Yield every way to play the wanted cards. A joker may replace a card that is held."""
        missing, jokers = wanted - cards, cards.jokers
        for wild in range(len(missing), len(jokers) + 1):
            picks = [*jokers.combinations(wild)]
            for replaced in (wanted & cards).combinations(wild - len(missing)):
                naturals, stand_ins = wanted - missing - replaced, [*missing, *replaced]
                for pick in picks:
                    yield daifugo.Play(naturals | pick, self.name, stand_ins, steps=steps)


def _suit_among(cards: ct.CardSet) -> ct.CardSet:
    """Return every card of the suit of these natural cards."""
    return next((card.suit.cards for card in cards if card.suit), ct.CardSet())


@attrs.frozen
class _Stepped(_OfOneSuit):
    name = "stepped-sequence"

    deck: ct.CardSet

    def plays(self, cards: ct.CardSet) -> Iterator[daifugo.Play]:
        suit, spare = [*map(ct.CardSet, _suit_among(cards))], len(cards.jokers)
        for low, second in combinations(range(len(suit)), 2):
            wanted, gap = ct.CardSet(), second - low
            for card in suit[low::gap] if gap > 1 else ():
                wanted |= card
                if not card <= self.deck or len(wanted - cards) > spare:
                    break
                if len(wanted) >= 3:
                    yield from self._ways(wanted, cards)

    def beats(self, play: daifugo.Play, table: daifugo.Play, is_reversed: bool) -> bool:
        return _have_one_gap(play, table) and super().beats(play, table, is_reversed)


def _have_one_gap(play: daifugo.Play, table: daifugo.Play) -> bool:
    return play.high - play.low == table.high - table.low


@attrs.frozen
class SteppedSequence(daifugo.Rule):
    """Three or more cards of one suit with equal gaps between their ranks, such as 3-5-7, can be
    played together.

    Only a higher play with the same length and gap beats them. A joker can stand in for any card,
    and must say which.

    Example: ``3S 5S 7S`` is beaten by ``8H TH QH``, but not by ``6C 9C QC``.

    ::

        hands 3S 5S 7S 4D | 8H TH QH 6C 9C QC
        0: 3S 5S 7S; 1 may 8H TH QH | pass; 1 cannot 6C 9C QC

    Source: statiolake/rich-rich-daifugo and corrupt952/Daifugo.
    """

    id = "stepped-sequence"
    title = ct.Text("Stepped sequence", "징검다리 계단", "飛び階段")
    summary = ct.Text(
        "Three or more cards of one suit with equal gaps between their ranks, such as 3-5-7, "
        "can be played together. Only a higher play with the same length and gap beats them.",
        "3-5-7처럼 간격이 일정한 같은 문양 3장 이상을 낼 수 있고, 길이와 간격이 같은 더 강한 "
        "계단으로 받습니다.",
        "3・5・7のように等間隔の同じマーク3枚以上を出せます。枚数も間隔も同じ、より強い階段で"
        "返します。",
    )
    listing = ct.Listing("shapes", "rare", "tobi-kaidan", "skip sequence", "등차수열", "等差数列")

    revolts: bool = ct.option(
        False,
        ct.Text(
            "Such a play of four or more cards is a revolution",
            "4장 이상이면 혁명",
            "4枚以上で革命",
        ),
    )

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        yield usual
        if self.revolts:
            yield ct.Text(
                "Four or more are a revolution.",
                "4장 이상이면 혁명이 일어납니다.",
                "4枚以上なら革命になります。",
            )

    def shapes(self, setup: daifugo.Setup) -> Iterator[daifugo.Shape]:
        yield _Stepped(setup.deck)

    def explains(self, play: daifugo.PlayContext) -> ct.Text | None:
        move, table = play.move, play.table
        if table and move.shape == table.shape == _Stepped.name and move.size == table.size:
            return None if _have_one_gap(move, table) else _WRONG_GAP.fill(table=table)
        return None

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        if self.revolts and play.move.shape == _Stepped.name and play.move.size >= 4:
            yield daifugo.Revolt()


@attrs.frozen
class _Pairs(daifugo.RunShape):
    name = "double-sequence"


@attrs.frozen
class DoubleSequence(daifugo.Rule):
    """Three or four pairs of consecutive ranks can be played together. Only a higher run of as many
    pairs beats them.

    The pairs may be of any suits, and jokers cannot stand in. The length has a limit because each
    further pair multiplies the number of moves in a large hand.

    Example: ``4S 4H 5S 5D 6H 6C`` is beaten by ``5H 5C 6S 6D 7S 7H``.

    ::

        hands 4S 4H 5S 5D 6H 6C 3D | 5H 5C 6S 6D 7S 7H JK
        0: 4S 4H 5S 5D 6H 6C; 1 may 5H 5C 6S 6D 7S 7H | pass

    Source: statiolake/rich-rich-daifugo and corrupt952/Daifugo.
    """

    id = "double-sequence"
    title = ct.Text("Double sequence", "연속 페어", "二列階段")
    summary = ct.Text(
        "From {shortest} to {longest} pairs of consecutive ranks can be played together. Only "
        "a higher run of as many pairs beats them.",
        "숫자가 이어지는 페어 {shortest}~{longest}쌍을 낼 수 있고, 같은 길이의 더 강한 연속 페어로 "
        "받습니다.",
        "連番のペアを{shortest}〜{longest}組まとめて出せます。同じ長さのより強い二列階段で返します。",
    )
    listing = ct.Listing(
        "shapes", "rare", "niretsu-kaidan", "double run", "더블 계단", "ダブル階段", "一盃口"
    )

    shortest: int = ct.option(
        3, ct.Text("Fewest pairs in a run", "최소 페어 수", "最小の組数"), low=2, high=4
    )
    longest: int = ct.option(
        4, ct.Text("Most pairs in a run", "최대 페어 수", "最大の組数"), low=4, high=13
    )

    def shapes(self, setup: daifugo.Setup) -> Iterator[daifugo.Shape]:
        yield _Pairs(shortest=self.shortest, longest=self.longest, width=2, with_jokers=False)


@attrs.frozen
class _Tunnel(_OfOneSuit):
    name = _SEQUENCE

    wanted: ct.CardSet

    @property
    def joins(self) -> bool:
        return True

    def plays(self, cards: ct.CardSet) -> Iterator[daifugo.Play]:
        if len(wanted := self.wanted & _suit_among(cards)) == 3:
            yield from self._ways(wanted, cards, range(-1, 1))


@attrs.frozen
class Tunnel(daifugo.Rule):
    """A-2-3 of one suit is a sequence, and the lowest of all.

    A joker can stand in for any card, and must say which. While the ranks are turned over, A-2-3 is
    the strongest sequence.

    Example: ``AS 2S 3S`` is beaten by ``3H 4H 5H``.

    ::

        hands AS 2S 3S 9D | 3H 4H 5H 9C
        with sequences
        0: AS 2S 3S; 1 may 3H 4H 5H | pass

    Source: statiolake/rich-rich-daifugo.
    """

    id = "tunnel"
    title = ct.Text("Tunnel", "터널", "トンネル")
    summary = ct.Text(
        ko="같은 문양의 A-2-3을 가장 낮은 계단으로 낼 수 있습니다.",
        ja="同じマークのA・2・3を、最も低い階段として出せます。",
    )
    listing = ct.Listing("shapes", "rare", "tonneru", "A-2-3")
    requires = ("sequences",)

    def shapes(self, setup: daifugo.Setup) -> Iterator[daifugo.Shape]:
        yield _Tunnel(setup.deck & (ct.Rank.ACE.cards | ct.Rank.TWO.cards | ct.Rank.THREE.cards))


@attrs.frozen
class _SpadeStairs(_OfOneSuit):
    name = _SEQUENCE

    step: int = 13

    @property
    def joins(self) -> bool:
        return True

    def when_reversed(self) -> daifugo.Shape:
        return _SpadeStairs(-1)

    def plays(self, cards: ct.CardSet) -> Iterator[daifugo.Play]:
        for joker in cards.jokers.combinations(1) if cards >= _SPADE_ENDS else ():
            yield daifugo.Play(
                _SPADE_ENDS | joker, self.name, steps=range(self.step, self.step + 1)
            )


def _is_spade_stairs(move: daifugo.Play) -> bool:
    return move.shape == _SEQUENCE and move.cards.naturals == _SPADE_ENDS and not move.stand_ins


@attrs.frozen
class SpadeStairs(daifugo.Rule):
    """♠2, a joker and ♠3 are the strongest sequence of three, and clear the table.

    That is so in a revolution too. The joker does not stand for any card.

    Example: ``2S JK 3S`` beats ``KH AH 2H``, and its player leads.

    ::

        hands KH AH 2H 4D | 2S JK 3S 5D
        with sequences
        0: KH AH 2H; 1: 2S JK 3S; 1 leads

    Source: statiolake/rich-rich-daifugo.
    """

    id = "spade-stairs"
    title = ct.Text("Spade stairs", "스페이드 계단", "スペ階")
    summary = ct.Text(
        ko="♠2, 조커, ♠3은 가장 강한 3장짜리 계단이며, 내면 바닥을 치웁니다.",
        ja="♠2・ジョーカー・♠3は最強の3枚階段で、出すと場が流れます。",
    )
    listing = ct.Listing("shapes", "rare", "supe-kai", "スペード階段")
    requires = ("sequences",)

    def shapes(self, setup: daifugo.Setup) -> Iterator[daifugo.Shape]:
        yield _SpadeStairs()

    def allows(self, game: daifugo.Context) -> Iterator[daifugo.Allow]:
        # Its step alone would only tie with a sequence that goes past the end of the ranks.
        if game.table and game.table.shape == _SEQUENCE and game.table.size == 3:
            yield daifugo.Allow(_SPADE_ENDS | ct.JOKERS, 3, shape=_SEQUENCE, where=_is_spade_stairs)

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        if _is_spade_stairs(play.move):
            yield daifugo.ClearTable()
