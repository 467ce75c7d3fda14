"""Plays that can be made out of turn, or on anything."""

from __future__ import annotations

import functools
from collections.abc import Iterator, Set
from itertools import dropwhile, takewhile
from typing import Final

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.daifugo.rules.triggers import GroupTrigger, only_ranks_differ, ranks_option

_STOP: Final = ct.Text(
    "Stop the cut with a pair of rank {ranks}",
    "{ranks} 두 장으로 하치기리를 막을 수 있습니다",
    "{ranks}を2枚出して8切りを止められます",
    code="stop-the-cut",
)
_STORM: Final = ct.Text(
    "Answer the cut with three {ranks}",
    "{ranks} 세 장으로 하치기리를 받을 수 있습니다",
    "{ranks}を3枚出して8切りを返せます",
    code="answer-the-cut",
)
_STORM_ON_RETURN: Final = ct.Text(
    "Answer the spade-three return with three of rank {ranks}",
    "{ranks} 세 장으로 스페이드 3 되치기를 받을 수 있습니다",
    "{ranks}を3枚出してスペ3返しを返せます",
    code="answer-the-return",
)
_ONLY_THE_REST: Final = ct.Text(
    "The table has {table}: play the same number of cards ({count}), or complete it with {cards}",
    "바닥에 {table}이(가) 있습니다. {count}장을 내거나 {cards}(으)로 네 장을 완성하세요",
    "場は {table} です。{count}枚出すか、{cards} で4枚そろえてください",
    code="only-the-rest",
)
_COMPLETE: Final = ct.Text(
    "Complete the set with {cards}",
    "{cards}을(를) 내서 네 장을 완성할 수 있습니다",
    "{cards} を出して4枚そろえられます",
    code="complete-the-set",
)


def _is_eight_cut(play: daifugo.PlayContext) -> bool:
    if not play.has_rank(ct.Rank.EIGHT) or not play.will_clear:
        return False
    return any(isinstance(e, daifugo.ClearTable) and ct.Rank.EIGHT in e.ranks for e in play.effects)


def _is_spade_three_return(play: daifugo.PlayContext) -> bool:
    return play.move.size == 1 and play.will_clear and "spade-three-return" in play.effects_by_rule


@attrs.frozen(kw_only=True)
class _Counter(GroupTrigger):
    def _counter(
        self, prompt: ct.Text, size: int, game: daifugo.Context
    ) -> Iterator[daifugo.Reaction]:
        if ranks := frozenset(rank for rank in self.ranks if rank.cards & game.deck):
            yield daifugo.Reaction(
                prompt.fill(ranks=ranks),
                self._cards(ranks),
                size,
                [daifugo.ClearTable()],
                where=lambda play: play.rank in ranks,
            )


@attrs.frozen
class FourStop(_Counter):
    """When an eight clears the table, another player may put down two fours and take the lead
    instead.

    Every player with at least two cards is asked in turn, so that being asked gives nothing away.

    Example: after ``8S``, the next player answers ``decline``, and the player after them ``4D 4C``.
    """

    id = "four-stop"
    title = ct.Text("Four stop", "4 막기", "4止め")
    summary = ct.Text(
        "When an eight clears the table, another player may put down two {ranks} and take the "
        "lead instead.",
        "하치기리가 나오면 다른 사람이 {ranks} 두 장을 내서 선을 가져갈 수 있습니다.",
        "8切りに対し、他の人が{ranks}を2枚出して親を奪えます。",
    )
    listing = ct.Listing("cuts", "uncommon", "4-stop", "yon-dome")
    requires = ("eight-cut",)

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.FOUR)
    any_cut: bool = ct.option(
        False,
        ct.Text(
            "A play of several eights can be stopped too",
            "여러 장의 8도 막음",
            "複数枚の8切りも止める",
        ),
    )

    def reactions(self, play: daifugo.PlayContext) -> Iterator[daifugo.Reaction]:
        if (self.any_cut or play.move.size == 1) and _is_eight_cut(play):
            yield from self._counter(_STOP, 2, play)


_ON_TRIPLES: Final = ct.Text(
    "Exactly three {ranks} beat any three of a kind, even if the trick is locked, and "
    "clear the table.",
    "{ranks} 세 장은 시바리와 상관없이 어떤 세 장 묶음에든 낼 수 있고, 바닥을 치웁니다.",
    "{ranks}を3枚そろえると縛りに関係なくどの3枚組にも出せて、場が流れます。",
)


@attrs.frozen
class Sandstorm(_Counter):
    """Exactly three threes beat any play, even if the trick is locked, and clear the table.

    Example: ``3S 3H 3D`` answers ``JK``, and its player leads.
    """

    id = "sandstorm"
    title = ct.Text("Sandstorm", "모래폭풍", "砂嵐")
    summary = ct.Text(
        "Exactly three {ranks} beat any play, even if the trick is locked, and clear the table.",
        "{ranks} 세 장은 시바리와 상관없이 무엇에든 낼 수 있고, 바닥을 치웁니다.",
        "{ranks}を3枚そろえると縛りに関係なく何にでも出せて、場が流れます。",
    )
    listing = ct.Listing("cuts", "uncommon", "suna-arashi")

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.THREE)
    on_triples_only: bool = ct.option(
        False,
        ct.Text("A sandstorm beats only three of a kind", "세 장 묶음에만", "3枚組に対してだけ"),
    )
    answers_cuts: bool = ct.option(
        False,
        ct.Text(
            "A sandstorm can answer an eight cut, out of turn",
            "하치기리도 받을 수 있음",
            "8切りにも返せる",
        ),
    )
    answers_spade_three: bool = ct.option(
        False,
        ct.Text(
            "A sandstorm can answer a spade-three return, out of turn",
            "스페이드 3 되치기도 받을 수 있음",
            "スペ3返しにも返せる",
        ),
        kw_only=True,
    )

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        yield _ON_TRIPLES if self.on_triples_only else usual

    def allows(self, game: daifugo.Context) -> Iterator[daifugo.Allow]:
        if self._goes_on(game.table):
            yield daifugo.Allow(self._cards(self.ranks), 3, through_locks=True)

    def explains(self, play: daifugo.PlayContext) -> ct.Text | None:
        return only_ranks_differ(play, self.ranks, 3) if self._goes_on(play.table) else None

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        if play.move.rank and self._is_group_of(play.move, 3):
            yield daifugo.ClearTable(ranks={play.move.rank})

    def reactions(self, play: daifugo.PlayContext) -> Iterator[daifugo.Reaction]:
        if self.answers_cuts and self._goes_on(play.move) and _is_eight_cut(play):
            yield from self._counter(_STORM, 3, play)
        elif self.answers_spade_three and _is_spade_three_return(play):
            yield from self._counter(_STORM_ON_RETURN, 3, play)

    def _goes_on(self, table: daifugo.Play | None) -> bool:
        return table is not None and (
            not self.on_triples_only or (table.is_group and table.size == 3)
        )


_IN_TURN: Final = ct.Text(
    "A player who holds all the remaining cards of the rank on the table may play them on "
    "their turn. That clears the table, and the player leads.",
    "바닥 숫자의 나머지를 모두 가진 사람은 자기 차례에 내서 바닥을 치우고 선이 됩니다.",
    "場の数字の残りをすべて持つ人は、自分の番に出して場を流し、親になれます。",
)


@functools.cache
def _completing(rest: ct.CardSet) -> daifugo.Reaction:
    prompt, effects = _COMPLETE.fill(cards=rest), (daifugo.ClearTable(),)
    return daifugo.Reaction(prompt, rest, len(rest), effects, owner_too=True)


@attrs.frozen
class Completion(daifugo.Rule):
    """A player who holds all the remaining cards of the rank on the table may play them at once,
    even out of turn. That clears the table, and the player leads.

    If several plays of that rank lie directly on top of each other, they count together. Every
    player with enough cards is asked in turn, ending with the player who made the last play.

    Example: on ``6S 6H``, any player may put down ``6D 6C``.
    """

    id = "completion"
    title = ct.Text("Completion", "네 장 완성", "4枚そろえ")
    summary = ct.Text(
        ko="바닥 숫자의 나머지를 모두 가진 사람은 바로 내서 바닥을 치우고 선이 됩니다.",
        ja="場の数字の残りをすべて持つ人は、すぐに出して場を流し、親になれます。",
    )
    listing = ct.Listing("western", "uncommon", "complete the set", "コンプリーション")

    out_of_turn: bool = ct.option(
        True,
        ct.Text("The set may be completed out of turn", "차례가 아니어도 가능", "順番外でも出せる"),
    )
    after_equal_play: bool = ct.option(
        False,
        ct.Text(
            "The set may be completed only after an equal play",
            "같은 숫자 받기 뒤에만",
            "同位出しの後に限る",
        ),
    )

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        yield usual if self.out_of_turn else _IN_TURN

    def reactions(self, play: daifugo.PlayContext) -> Iterator[daifugo.Reaction]:
        if self.out_of_turn and not play.will_clear and (rest := self._rest(play)):
            yield _completing(rest)

    def allows(self, game: daifugo.Context) -> Iterator[daifugo.Allow]:
        if not self.out_of_turn and (rest := self._rest(game)):
            yield daifugo.Allow(rest, len(rest), through_locks=True)

    def explains(self, play: daifugo.PlayContext) -> ct.Text | None:
        table, rest = play.table, self._rest(play)
        if self.out_of_turn or table is None or not play.move.size == len(rest) != table.size:
            return None
        return _ONLY_THE_REST.fill(table=table, count=table.size, cards=rest)

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        if not self.out_of_turn and play.move.cards == self._rest(play):
            yield daifugo.ClearTable()

    def _rest(self, game: daifugo.Context) -> ct.CardSet:
        """Return the cards that would complete the table's rank."""
        if game.table is None or (rank := game.table.rank) is None:
            return ct.CardSet()
        # A top that has only taken the rank over lies on the plays that have it.
        under = dropwhile(lambda play: play.rank != rank, reversed(game.trick))
        run = [*takewhile(lambda play: play.rank == rank, under)]
        if self.after_equal_play and len(run) < 2:
            return ct.CardSet()
        rest = rank.cards - ct.CardSet(card for play in run for card in play.cards)
        return ct.CardSet() if rest == rank.cards else rest
