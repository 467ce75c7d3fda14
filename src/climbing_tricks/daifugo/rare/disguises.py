"""Kings that pass for another rank."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product
from typing import Final

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.daifugo.rules.strengths import strength_of

__all__ = ["Disguise", "DoubleKing"]

_QUEENS: Final = ct.Rank.QUEEN.cards
_KINGS: Final = ct.Rank.KING.cards
_UP_TO_KING: Final = daifugo.ORDER[: daifugo.ORDER.index(ct.Rank.KING) + 1]
_ONLY_QUEENS: Final = ct.Text(
    "{move} counts as queens, which do not beat {table}",
    "{move}은(는) Q로 치므로 {table}을(를) 이길 수 없습니다",
    "{move} はQとして扱うので、{table} には勝てません",
    code="disguise-too-weak",
)
_WHICH_PAIR: Final = ct.Text(
    "Name the rank that your kings stand for",
    "K 페어를 어떤 숫자로 칠지 고르세요",
    "Kのペアをどの数字として扱うか選んでください",
    code="name-pair",
)


def _beats(cards: ct.CardSet, table: daifugo.Play, game: daifugo.Context) -> bool:
    """Say whether natural cards of one rank are stronger than a group on the table."""
    return table.is_group and strength_of(game, daifugo.Play(cards)) > strength_of(game, table)


@attrs.frozen
class _QueensAndKings(daifugo.Shape):
    name = "disguise"

    def plays(self, cards: ct.CardSet) -> Iterator[daifugo.Play]:
        queens, kings = cards & _QUEENS, cards & _KINGS
        for each in range(1, min(len(queens), len(kings)) + 1):
            for some, others in product(queens.combinations(each), kings.combinations(each)):
                yield daifugo.Play(some | others, self.name)


@attrs.frozen
class Disguise(daifugo.Rule):
    """Queens may be played together with as many kings, and all count as queens.

    The play beats and is beaten like a group of queens of its whole size. It sets off nothing that
    only a real group does, such as a revolution, and jokers do not fill in.

    Example: ``QS KH`` beats ``JS JH``, and is beaten by ``KS KD``.

    ::

        hands JS JH KS KD 3D | QS KH 4D
        0: JS JH; 1: QS KH; 0 may KS KD | pass

    Source: statiolake/rich-rich-daifugo.
    """

    id = "disguise"
    title = ct.Text("Disguise", "여장", "女装")
    summary = ct.Text(
        ko="Q와 같은 장수의 K를 함께 낼 수 있고, 모두 Q로 칩니다.",
        ja="Qと同じ枚数のKを一緒に出せて、すべてQとして扱います。",
    )
    listing = ct.Listing("shapes", "rare", "josō")

    def shapes(self, setup: daifugo.Setup) -> Iterator[daifugo.Shape]:
        yield _QueensAndKings()

    def allows(self, game: daifugo.Context) -> Iterator[daifugo.Allow]:
        if (table := game.table) and table.size % 2 == 0:
            queens = ct.CardSet(q for q in _QUEENS if _beats(ct.CardSet(q), table, game))
            yield daifugo.Allow(queens | _KINGS, table.size, shape=_QueensAndKings.name)

    def explains(self, play: daifugo.PlayContext) -> ct.Text | None:
        move, table = play.move, play.table
        if move.shape == _QueensAndKings.name and table and table.size == move.size:
            return _ONLY_QUEENS.fill(move=move, table=table) if table.is_group else None
        return None

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        if play.move.shape == _QueensAndKings.name:
            yield daifugo.CountAs(play.move, ranked_as=daifugo.Play(play.move.cards & _QUEENS))


def _pair_of(rank: ct.Rank, kings: ct.CardSet) -> daifugo.Play:
    """Return the pair of a rank that has the kings' suits."""
    suits = {king.suit for king in kings}
    return daifugo.Play(ct.CardSet(card for card in rank.cards if card.suit in suits))


@attrs.frozen
class DoubleKing(daifugo.Rule):
    """Two kings may stand for any pair from the threes up to the kings.

    Their player then names the rank, which must beat the table and pass any lock. The kings take
    that rank's strength, but not its effect: as eights, they do not clear the table.

    Example: ``KS KH``, then ``choose 5``, can be beaten by ``6S 6H``.

    ::

        hands KS KH 3D | 6S 6H 4D
        0: KS KH; 0: choose 5; 1 may 6S 6H | pass

    Source: statiolake/rich-rich-daifugo.
    """

    id = "double-king"
    title = ct.Text("Double king", "더블 킹", "ダブルキング")
    summary = ct.Text(
        ko="K 2장을 3부터 K까지 원하는 숫자의 페어로 낼 수 있습니다.",
        ja="K2枚を、3からKまでの好きな数字のペアとして出せます。",
    )
    listing = ct.Listing("shapes", "rare", "daburu-kingu")

    def allows(self, game: daifugo.Context) -> Iterator[daifugo.Allow]:
        if game.table and game.table.size == 2:
            for kings in (game.hand & _KINGS).combinations(2):
                if self._ranks(kings, game):
                    yield daifugo.Allow(kings, 2, through_locks=True)

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        def count_as(game: daifugo.Context, answer: ct.Choice) -> Iterator[daifugo.Effect]:
            for rank in set(answer.ranks) - {ct.Rank.KING}:
                yield daifugo.CountAs(move, ranked_as=_pair_of(rank, move.cards))

        move = play.move
        if move.size == 2 and move.cards <= _KINGS and (ranks := self._ranks(move.cards, play)):
            yield ct.Ask.ranks(play.player, _WHICH_PAIR, among=ranks, then=count_as)

    def _ranks(self, kings: ct.CardSet, game: daifugo.Context) -> list[ct.Rank]:
        """Return the ranks whose pair could be played now."""
        pairs = {rank: _pair_of(rank, kings) for rank in _UP_TO_KING if rank.cards & game.deck}
        return [
            rank
            for rank, pair in pairs.items()
            if game.table is None or (game.table.size == 2 and _beats(pair.cards, game.table, game))
            if all(lock.admits(pair, game) for lock in game.locks.values())
        ]
