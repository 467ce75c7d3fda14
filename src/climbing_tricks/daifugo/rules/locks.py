"""Rules that bind the rest of a trick to a suit or to the next rank."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator
from typing import Final

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.daifugo.rules.strengths import are_jokers, has_wild_card, is_next

_SUITS_LOCKED: Final = ct.Text(
    "The trick is locked to {suits}: follow that or pass",
    "{suits} 시바리입니다. 같은 문양을 내거나 패스하세요",
    "{suits}の縛りです。同じマークを出すかパスしてください",
    code="suits-locked",
)
_PARTLY_LOCKED: Final = ct.Text(
    "The trick is partly locked: include {suits} or pass",
    "부분 시바리입니다. {suits}을(를) 포함해 내거나 패스하세요",
    "片縛りです。{suits}を含めて出すかパスしてください",
    code="partly-locked",
)
_NUMBERS_LOCKED: Final = ct.Text(
    "The numbers are locked: play exactly one rank stronger or pass",
    "숫자 시바리입니다. 정확히 한 단계 강한 숫자를 내거나 패스하세요",
    "数字縛りです。ちょうど1つ強い数字を出すかパスしてください",
    code="numbers-locked",
)
_FULLY_LOCKED: Final = ct.Text(
    "The trick is fully locked: play {suits}, exactly one rank stronger, or pass",
    "완전 시바리입니다. {suits}의 한 단계 강한 숫자를 내거나 패스하세요",
    "激縛りです。{suits}でちょうど1つ強い数字を出すかパスしてください",
    code="fully-locked",
)


@attrs.frozen
class _Suits(daifugo.Lock):
    suits: frozenset[ct.Suit]

    def admits(self, play: daifugo.Play, game: daifugo.Context) -> bool:
        if play.is_group and play.size <= len(self.suits):
            return play.suits <= self.suits
        return _covers(play, self.suits)


@attrs.frozen
class _SomeSuits(daifugo.Lock):
    suits: frozenset[ct.Suit]

    def admits(self, play: daifugo.Play, game: daifugo.Context) -> bool:
        return _covers(play, self.suits)


@attrs.frozen
class _Numbers(daifugo.Lock):
    jokers_fit: bool

    def admits(self, play: daifugo.Play, game: daifugo.Context) -> bool:
        return self.jokers_fit if are_jokers(play) else _is_next(play, game)


@attrs.frozen
class _SuitsAndNumbers(_Suits):
    def admits(self, play: daifugo.Play, game: daifugo.Context) -> bool:
        return super().admits(play, game) and (are_jokers(play) or _is_next(play, game))


@functools.cache
def _on_suits(
    kind: Callable[[ct.Text, frozenset[ct.Suit]], daifugo.Lock],
    text: ct.Text,
    suits: frozenset[ct.Suit],
) -> daifugo.Lock:
    return kind(text.fill(suits=suits), suits)


def _is_mixed(play: daifugo.Play) -> bool:
    return not play.is_group and len(play.suits) > 1


def _covers(play: daifugo.Play, suits: frozenset[ct.Suit]) -> bool:
    """Say whether a play has these suits, where a joker that declares nothing fills any."""
    if not play.is_group:
        return play.suits == suits
    wild = play.jokers - len(play.stand_ins)
    return are_jokers(play) or len(suits - play.suits) <= wild


def _is_next(play: daifugo.Play, game: daifugo.Context) -> bool:
    """Say whether a play is exactly one rank stronger than the table."""
    table = game.table
    return table is not None and not (_is_mixed(play) or _is_mixed(table)) and is_next(play, game)


@attrs.frozen
class SuitLock(daifugo.Rule):
    """After two plays in a row in the same suits, only those suits may be played until the table
    clears.

    A joker can stand in for a missing suit, and jokers on their own may always be played. With
    ``joker_starts``, a play with a joker can start the lock too, and so a joker in a group must say
    which suit it stands for, as in ``7S JK=7H``.

    Example: after ``4S 4D`` and ``6S 6D``, only a spade with a diamond may follow.
    """

    id = "suit-lock"
    title = ct.Text("Suit lock", "시바리", "縛り")
    summary = ct.Text(
        "After {plays} plays in a row in the same suits, only those suits may be played until "
        "the table clears.",
        "같은 문양이 {plays}번 연달아 나오면 바닥을 치울 때까지 그 문양만 낼 수 있습니다.",
        "同じマークが{plays}回続けて出ると、場が流れるまでそのマークしか出せません。",
    )
    listing = ct.Listing(
        "restrictions", "common", "shibari", "lock", "restriction", "しばり", "マーク縛り",
        "スート縛り",
    )  # fmt: skip

    plays: int = ct.option(
        2,
        ct.Text("Plays in a row that start the lock", "필요한 연속 횟수", "必要な連続回数"),
        low=2,
        high=3,
    )
    joker_starts: bool = ct.option(
        False,
        ct.Text(
            "A play with a joker can start the lock",
            "조커로도 시작됨",
            "ジョーカーでも縛りが始まる",
        ),
    )

    def configure(self, setup: daifugo.Setup) -> daifugo.Setup:
        return attrs.evolve(setup, jokers_declare_suits=True) if self.joker_starts else setup

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        move, table = play.move, play.table
        if table is not None and table.suits == move.suits:
            run = (table, move) if self.plays == 2 else (*play.trick[-2:-1], table, move)
            if len(run) == self.plays and all(self._binds(one, move.suits) for one in run):
                yield _on_suits(_Suits, _SUITS_LOCKED, move.suits)

    def _binds(self, play: daifugo.Play, suits: frozenset[ct.Suit]) -> bool:
        is_declared = self.joker_starts and play.jokers == len(play.stand_ins)
        has_suits = play.suits == suits and not _is_mixed(play)
        return has_suits and (is_declared or not has_wild_card(play))


@attrs.frozen
class NumberLock(daifugo.Rule):
    """Once a play is exactly one rank stronger than the play before it, every later play in the
    trick must be exactly one rank stronger too.

    Example: after ``5S`` and ``6H``, only a seven or a lone joker may follow.
    """

    id = "number-lock"
    title = ct.Text("Number lock", "숫자 시바리", "数字縛り")
    summary = ct.Text(
        ko="바닥보다 정확히 한 단계 강한 숫자가 나오면 이후에도 한 단계씩만 올릴 수 있습니다.",
        ja="場よりちょうど1つ強い数字が出ると、以後も1つずつしか上げられません。",
    )
    listing = ct.Listing("restrictions", "uncommon", "sūji-shibari", "数縛り", "数しば")

    jokers_fit: bool = ct.option(
        True,
        ct.Text(
            "Jokers on their own may still be played",
            "단독 조커는 낼 수 있음",
            "ジョーカー単独は出せる",
        ),
    )
    in_sequences: bool = ct.option(
        False, ct.Text("Sequences can start the lock too", "계단에도 적용", "階段にも適用")
    )

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        if (play.move.is_group or self.in_sequences) and _is_next(play.move, play):
            yield _Numbers(_NUMBERS_LOCKED, self.jokers_fit)


@attrs.frozen
class FullLock(daifugo.Rule):
    """Once a play has the same suits as the play before it and is exactly one rank stronger, every
    later play in the trick must do the same.

    A sequence, or a group with a joker, does not start the lock.

    Example: after ``9D`` and ``TD``, only ``JD`` or a lone joker may follow.
    """

    id = "full-lock"
    title = ct.Text("Full lock", "완전 시바리", "激縛り")
    summary = ct.Text(
        ko="같은 문양으로 정확히 한 단계 강한 숫자가 나오면 문양과 숫자가 모두 묶입니다.",
        ja="同じマークでちょうど1つ強い数字が出ると、マークと数字の両方が縛られます。",
    )
    listing = ct.Listing("restrictions", "uncommon", "geki-shibari", "激しば", "完全縛り")

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        move = play.move
        if not move.is_group or has_wild_card(move) or (table := play.table) is None:
            return
        if table.suits == move.suits and not has_wild_card(table) and _is_next(move, play):
            yield _on_suits(_SuitsAndNumbers, _FULLY_LOCKED, move.suits)


@attrs.frozen
class PartialLock(daifugo.Rule):
    """When two groups in a row have some suits in common, every later play in the trick must
    include those suits.

    Both groups must have at least two cards, and no joker.

    Example: after ``4S 4D`` and ``6S 6H``, a pair needs a spade or a joker.
    """

    id = "partial-lock"
    title = ct.Text("Partial lock", "부분 시바리", "片縛り")
    summary = ct.Text(
        ko="연달아 나온 두 묶음에 공통 문양이 있으면 이후에는 그 문양을 포함해야 합니다.",
        ja="続けて出た2つの組に共通のマークがあると、以後はそのマークを含めなければなりません。",
    )
    listing = ct.Listing("restrictions", "uncommon", "kata-shibari", "片しば")

    widens: bool = ct.option(
        True,
        ct.Text(
            "Later plays can add suits to the lock",
            "공통 문양이 늘면 확대",
            "共通のマークが増えれば広がる",
        ),
    )

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        if not self._binds(play.move) or (table := play.table) is None or not self._binds(table):
            return
        shared = table.suits & play.move.suits
        if shared and (self.widens or self.id not in play.locks):
            yield _on_suits(_SomeSuits, _PARTLY_LOCKED, shared)

    def _binds(self, play: daifugo.Play) -> bool:
        return play.is_group and play.size > 1 and not play.jokers
