"""Rules that let a play answer one that it does not beat."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Final, Literal

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.daifugo.rules.strengths import (
    are_jokers,
    declared_cards,
    follows_strengths,
    strength_of,
)

_MUST_MATCH: Final = ct.Text(
    "The table was matched: match it again or pass",
    "같은 숫자가 나왔습니다. 같은 숫자를 내거나 패스하세요",
    "同じ数字が出ました。同じ数字を出すかパスしてください",
    code="must-match",
)


_CLEARS: Final = ct.Text(
    "That clears the table.", "그러면 바닥을 치웁니다.", "返すと場が流れます。"
)
_TWO_INSTEAD: Final = ct.Text(
    "In a revolution the two of spades does so instead.",
    "혁명 중에는 스페이드 2가 그 역할을 합니다.",
    "革命中はスペードの2がその役になります。",
)


@attrs.frozen
class SpadeThreeReturn(daifugo.Rule):
    """The three of spades beats a lone joker, even if the trick is locked, and clears the table.

    Example: ``3S`` answers ``JK``, but not ``JK JR`` or ``7H JK``.
    """

    id = "spade-three-return"
    title = ct.Text("Spade-three return", "스페이드 3 되치기", "スペ3返し")
    summary = ct.Text(
        "The three of spades beats a lone joker, even if the trick is locked.",
        "단독 조커는 시바리와 상관없이 스페이드 3으로 받을 수 있습니다.",
        "単独のジョーカーは縛りに関係なくスペードの3で返せます。",
    )
    listing = ct.Listing(
        "cuts", "common", "spade-3 return", "3♠ reversal", "스페도 산가에시", "3♠返し", "スペ3",
        ct.Variant("spade-2 return", "스페이드 2 되치기", "スペ2返し", in_revolution="2S"),
    )  # fmt: skip

    clears: bool = ct.option(
        True, ct.Text("Beating the joker clears the table", "바닥을 치움", "場が流れる")
    )
    in_revolution: Literal["3S", "2S"] = ct.option(
        "3S",
        ct.Text(
            "Card that beats the joker during a revolution", "혁명 중의 카드", "革命中のカード"
        ),
    )

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        yield usual
        if self.clears:
            yield _CLEARS
        if self.in_revolution == "2S":
            yield _TWO_INSTEAD

    def allows(self, game: daifugo.Context) -> Iterator[daifugo.Allow]:
        if _is_lone_joker(game.table):
            yield daifugo.Allow(self._card(game), 1, through_locks=True)

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        could = self.clears and str(play.move) in ("3S", self.in_revolution)
        if could and _is_lone_joker(play.table) and play.move.cards == self._card(play):
            yield daifugo.ClearTable()

    def _card(self, game: daifugo.Context) -> ct.CardSet:
        return ct.CardSet(self.in_revolution if game.is_revolution else "3S")


def _is_lone_joker(play: daifugo.Play | None) -> bool:
    return play is not None and play.size == 1 and are_jokers(play)


@attrs.frozen
class DownNumber(daifugo.Rule):
    """A single card may also be answered by the card of the same suit that is one rank weaker.

    Example: ``8H`` answers ``9H``, and is then the card to beat.
    """

    id = "down-number"
    title = ct.Text("Down number", "다운 넘버", "ダウンナンバー")
    summary = ct.Text(
        ko="한 장짜리 카드는 같은 문양의 한 단계 약한 카드로 받을 수 있습니다.",
        ja="1枚出しには、同じマークで1つ弱いカードも出せます。",
    )
    listing = ct.Listing("cuts", "uncommon", "daun-nanbā")

    def allows(self, game: daifugo.Context) -> Iterator[daifugo.Allow]:
        table = game.table
        if table is not None and table.size == 1 and table.rank is not None:
            for suit in table.suits:
                yield daifugo.Allow(self._just_weaker(table, suit.cards, game), 1)

    def _just_weaker(
        self, table: daifugo.Play, suit: ct.CardSet, game: daifugo.Context
    ) -> ct.CardSet:
        if follows_strengths(game):
            bar = strength_of(game, table)
            weaker = game.by_strength(ct.CardSet(c for c in suit if game.strength(c) < bar))
            return weaker[0] if weaker else ct.CardSet()
        step = table.low + (1 if game.is_reversed else -1)
        return daifugo.ORDER[step].cards & suit if 0 <= step < 13 else ct.CardSet()


@attrs.frozen
class _MustMatch(daifugo.Lock):
    def admits(self, play: daifugo.Play, game: daifugo.Context) -> bool:
        return _are_equal(play, game.table)


def _are_equal(play: daifugo.Play, table: daifugo.Play | None) -> bool:
    if table is None:
        return False
    return (play.shape, play.size, play.low) == (table.shape, table.size, table.low)


@attrs.frozen
class EqualPlay(daifugo.Rule):
    """A play may be answered by an equal one: the same kind of play, with as many cards of the same
    rank.

    Example: ``4D 4C`` answers ``4S 4H``, and ``JR`` answers ``JK``.
    """

    id = "equal-play"
    title = ct.Text("Equal play", "같은 숫자 받기", "同位出し")
    summary = ct.Text(
        ko="바닥과 조합, 장수, 숫자가 같은 카드로도 받을 수 있습니다.",
        ja="場と同じ形、枚数、数字のカードでも返せます。",
    )
    listing = ct.Listing("western", "common", "matching", "same rank", "같은 숫자 내기")

    then: Literal["nothing", "skip", "must-match"] = ct.option(
        "nothing",
        ct.Text(
            "Effect of an equal play on the next player",
            "다음 사람에게 미치는 효과",
            "次の人への効果",
        ),
    )

    def allows(self, game: daifugo.Context) -> Iterator[daifugo.Allow]:
        if (table := game.table) is not None:
            cards, covered = ct.JOKERS, daifugo.ORDER[max(table.low, 0) : table.high + 1]
            for rank in (*covered, *(table.cards | declared_cards(table)).by_rank()):
                cards |= rank.cards
            where = partial(_are_equal, table=table)
            yield daifugo.Allow(cards, table.size, shape=table.shape, where=where)

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        if self.then != "nothing" and _are_equal(play.move, play.table):
            yield daifugo.Skip() if self.then == "skip" else _MustMatch(_MUST_MATCH)
        elif self.then == "must-match" and self.id in play.locks:
            yield daifugo.Unlock()

    def after_pass(self, game: daifugo.Context) -> Iterator[daifugo.Effect]:
        if self.then == "must-match" and self.id in game.locks:
            yield daifugo.Unlock()


_TOO_FEW: Final = ct.Text(
    "The table has {table}: an answer needs at least as many cards ({count})",
    "바닥에 {table}이(가) 있습니다. {count}장 이상을 내야 합니다",
    "場は {table} です。{count}枚以上出してください",
    code="too-few-cards",
)
_MORE_BUT_WEAKER: Final = ct.Text(
    "More cards will do only if their rank is no weaker than {table}",
    "장수를 늘려도 {table}보다 약한 숫자는 낼 수 없습니다",
    "枚数を増やしても {table} より弱い数字は出せません",
    code="more-but-weaker",
)


@attrs.frozen
class Escalation(daifugo.Rule):
    """An answer may have more cards than the table, as long as its rank is no weaker.

    Example: ``6S``, then ``6H 6D``, then ``8S 8H 8D``; but three fives cannot go on two kings.
    """

    id = "escalation"
    title = ct.Text("Escalation", "장수 올리기", "枚数上げ")
    summary = ct.Text(
        ko="숫자가 약하지 않다면 바닥보다 많은 장수로도 받을 수 있습니다.",
        ja="数字が弱くなければ、場より多い枚数でも返せます。",
    )
    listing = ct.Listing("shapes", "rare")
    conflicts = ("sequences", "emperor")

    def allows(self, game: daifugo.Context) -> Iterator[daifugo.Allow]:
        if (table := game.table) is None or not table.is_group:
            return
        cards = self._no_weaker(table, game)
        where = partial(_is_larger, table.size, bool(cards.jokers))
        yield daifugo.Allow(cards | ct.JOKERS, where=where)

    def explains(self, play: daifugo.PlayContext) -> ct.Text | None:
        move, table = play.move, play.table
        if table is None or not table.is_group or not move.is_group or move.size == table.size:
            return None
        return (_TOO_FEW if move.size < table.size else _MORE_BUT_WEAKER).fill(
            table=table, count=table.size
        )

    def _no_weaker(self, table: daifugo.Play, game: daifugo.Context) -> ct.CardSet:
        if follows_strengths(game):
            bar = strength_of(game, table)
            return ct.CardSet(card for card in game.deck if game.strength(card) >= bar)
        cards = ct.JOKERS
        for rank in daifugo.ORDER[table.low :: -1 if game.is_reversed else 1] if table.rank else ():
            cards |= rank.cards
        return cards


def _is_larger(size: int, jokers_will_do: bool, play: daifugo.Play) -> bool:
    return play.size > size and (jokers_will_do or not are_jokers(play))
