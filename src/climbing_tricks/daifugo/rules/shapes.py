"""Plays other than groups."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final, Literal

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo


@attrs.frozen
class _Sequence(daifugo.RunShape):
    name = "sequence"

    rule: Sequences = attrs.field(kw_only=True)

    @property
    def is_one_suit(self) -> bool:
        return self.rule.same_suit

    def when_reversed(self) -> daifugo.Shape:
        if self.rule.past_the_ends == "strong-end":
            return attrs.evolve(self, steps=self.steps ^ {-1, 13})
        return self

    def beats(self, play: daifugo.Play, table: daifugo.Play, is_reversed: bool) -> bool:
        lower, higher = (play, table) if is_reversed else (table, play)
        return higher.low > (lower.low if self.rule.overlap else lower.high)


@attrs.frozen
class _Emperor(daifugo.RunShape):
    name = "emperor"


def _steps(setup: daifugo.Setup) -> frozenset[int]:
    return frozenset(map(daifugo.ORDER.index, setup.deck.by_rank()))


_ANY_SUITS: Final = ct.Text(
    "{shortest} or more consecutive cards of any suits can be played together. Only a "
    "higher sequence of the same length beats them.",
    "문양에 상관없이 연속된 {shortest}장 이상을 낼 수 있고, 같은 길이의 더 강한 계단으로 받습니다.",
    "マークを問わず連番を{shortest}枚以上まとめて出せます。同じ長さのより強い階段で返します。",
)


@attrs.frozen
class Sequences(daifugo.Rule):
    """Three or more consecutive cards of one suit can be played together. Only a higher sequence of
    the same length beats them.

    Sequences run from the 3 up to the 2, and do not wrap round. A joker can stand in for any card,
    and must say which. In a sequence of mixed suits, the joker takes the suit of the lowest other
    card.

    Example: ``4S 5S JK=6S`` is beaten by ``5H 6H 7H``.
    """

    id = "sequences"
    title = ct.Text("Sequences", "계단", "階段")
    summary = ct.Text(
        "{shortest} or more consecutive cards of one suit can be played together. Only a "
        "higher sequence of the same length beats them.",
        "같은 문양의 연속된 {shortest}장 이상을 낼 수 있고, 같은 길이의 더 강한 계단으로 받습니다.",
        "同じマークの連番を{shortest}枚以上まとめて出せます。同じ長さのより強い階段で返します。",
    )
    listing = ct.Listing(
        "shapes", "common", "kaidan", "runs", "straights", "스트레이트", "連番", "シークエンス"
    )

    shortest: int = ct.option(
        3, ct.Text("Fewest cards in a sequence", "최소 장수", "最小の枚数"), low=3, high=13
    )
    overlap: bool = ct.option(
        True,
        ct.Text(
            "A sequence may share ranks with the sequence that it beats",
            "숫자가 겹쳐도 됨",
            "数字が重なってもよい",
        ),
    )
    past_the_ends: Literal["no", "strong-end", "both"] = ct.option(
        "no",
        ct.Text(
            "A joker may extend a sequence beyond the 2 or the 3",
            "조커를 양 끝 너머로 사용",
            "ジョーカーを端の外に置ける",
        ),
    )
    same_suit: bool = ct.option(
        True, ct.Text("A sequence must be of one suit", "같은 문양만", "同じマークに限る")
    )

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        yield usual if self.same_suit else _ANY_SUITS

    def shapes(self, setup: daifugo.Setup) -> Iterator[daifugo.Shape]:
        ends = {"no": [], "strong-end": [13], "both": [-1, 13]}[self.past_the_ends]
        yield _Sequence(_steps(setup).union(ends), shortest=self.shortest, rule=self)

    def clashes(self) -> Iterator[str]:
        if not self.same_suit:
            yield "emperor"


@attrs.frozen
class Emperor(daifugo.Rule):
    """Four consecutive ranks in four different suits can be played together, and are a revolution.

    Jokers take the missing suits in the order ♠ ♥ ♦ ♣. Options about sequences, such as
    ``in_sequences``, apply to this play too.

    Example: ``9C TH JS QD`` turns the ranks over, and only a lower emperor answers it.
    """

    id = "emperor"
    title = ct.Text("Emperor", "엠퍼러", "エンペラー")
    summary = ct.Text(
        ko="문양이 모두 다른 연속된 네 장을 낼 수 있고, 혁명이 일어납니다.",
        ja="マークがすべて違う連番4枚を出せて、革命になります。",
    )
    listing = ct.Listing("shapes", "uncommon", "enperā", "황제")

    with_jokers: bool = ct.option(
        True, ct.Text("Jokers may stand in for cards", "조커 사용 가능", "ジョーカーを含めてよい")
    )

    def shapes(self, setup: daifugo.Setup) -> Iterator[daifugo.Shape]:
        yield _Emperor(
            _steps(setup), shortest=4, longest=4, with_jokers=self.with_jokers, suits_differ=True
        )

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        if play.move.shape == _Emperor.name:
            yield daifugo.Revolt()
