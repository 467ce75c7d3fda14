"""Plays that let players be rid of more cards."""

from __future__ import annotations

from collections.abc import Iterator, Set
from functools import partial
from typing import Final

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.daifugo.rare.parts import (
    choose_player,
    discard_cards,
    give_cards,
    opponents,
)
from climbing_tricks.daifugo.rare.triggers import (
    OnPlay,
    OnRanks,
    ranks_option,
)

__all__ = ["Bomberman", "DrKing", "Ferry", "NineBack", "TagAlong"]

_FERRY: Final = ct.Text(
    "Name a player to give cards to",
    "카드를 건넬 사람을 고르세요",
    "カードを渡す相手を選んでください",
    code="name-receiver",
)
_PASS_RIGHT: Final = ct.Text(
    "Pass a card to {player}, on your right",
    "오른쪽의 {player}에게 카드 1장을 건네세요",
    "右隣の{player}にカードを1枚渡してください",
    code="pass-right",
)
_TAG_ALONG: Final = ct.Text(
    "Shed cards of rank {rank}",
    "{rank}을(를) 따라 낼 수 있습니다",
    "{rank}を便乗して出せます",
    code="tag-along",
)


@attrs.frozen
class NineBack(OnRanks):
    """For each nine played, you may give a card to the player before you, unseen by the others.

    Example: after ``9S``, the card of ``give 3D`` goes to the last player.

    ::

        hands 9S 3D 4D | 5H | 7C
        0: 9S; 0: give 3D; hand 2 3D 7C

    Source: statiolake/rich-rich-daifugo.
    """

    id = "nine-back"
    title = ct.Text("Nine back", "9 돌려주기", "9戻し")
    summary = ct.Text(
        "Playing {ranks} lets you give up to as many cards to the player before you.",
        "{ranks}을(를) 내면 낸 장수까지 앞사람에게 카드를 건넬 수 있습니다.",
        "{ranks}を出すと、その枚数まで前の人にカードを渡せます。",
    )
    listing = ct.Listing("moving-cards", "rare", "kyū-modoshi", "9-back")

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.NINE)
    exactly: bool = ct.option(
        False,
        ct.Text(
            "The player must part with exactly as many cards as they played",
            "반드시 낸 장수만큼",
            "必ず出した枚数だけ",
        ),
    )

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        if self.exactly:
            usual = ct.Text(
                "After playing {ranks} you must give as many cards to the player before you.",
                "{ranks}을(를) 내면 낸 장수만큼 앞사람에게 카드를 건네야 합니다.",
                "{ranks}を出すと、その枚数だけ前の人にカードを渡します。",
            )
        yield usual

    def afterwards(self, game: daifugo.Context, count: int) -> Iterator[daifugo.Effect]:
        yield from give_cards(game, opponents(game)[-1], count, least=count if self.exactly else 0)


@attrs.frozen
class Ferry(daifugo.Rule):
    """For each eight that clears the table, you may also give a card to a player whom you name.

    All the cards go to one player, unseen by the others.

    Example: ``8S``, then ``choose player 2`` and ``give 3D``.

    ::

        hands 8S 3D 4D | 5H | 7C
        with eight-cut
        0: 8S; 0: choose player 2; 0: give 3D; hand 2 3D 7C; 0 leads

    Source: statiolake/rich-rich-daifugo.
    """

    id = "ferry"
    title = ct.Text("Ferry", "야기리 나루", "矢切の渡し")
    summary = ct.Text(
        ko="8로 자르면 낸 장수까지 원하는 사람에게 카드를 건넬 수 있습니다.",
        ja="8切りをすると、その枚数まで好きな相手にカードを渡せます。",
    )
    listing = ct.Listing("cuts", "rare", "yagiri-no-watashi")
    requires = ("eight-cut",)

    def before_effects(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        eight = ct.Rank.EIGHT
        if (count := play.move.count(eight)) and any(
            isinstance(effect, daifugo.ClearTable) and eight in effect.ranks
            for effect in play.effects
        ):
            yield ct.Later(partial(self._ask, count), order=daifugo.ORDER.index(eight))

    def _ask(self, count: int, game: daifugo.Context) -> Iterator[daifugo.Effect]:
        if game.will_clear and game.player in game.active:
            give = partial(give_cards, count=count, least=1)
            yield from choose_player(game, _FERRY, give, optional=True)


@attrs.frozen
class Bomberman(OnPlay):
    """After a sequence, discard a card of your choice face up.

    Example: ``4S 5S 6S``, then ``discard 3D``.

    ::

        hands 4S 5S 6S 3D KD | 5H
        with sequences
        0: 4S 5S 6S; 0: discard 3D; pile 3D

    Source: qsona/daifugo-together, where a player invented it.
    """

    id = "bomberman"
    title = ct.Text("Bomberman", "봄버맨", "ボンバーマン")
    summary = ct.Text(
        ko="계단을 내면 원하는 카드 1장을 앞면으로 버립니다.",
        ja="階段を出すと、好きなカードを1枚表向きに捨てます。",
    )
    listing = ct.Listing("moving-cards", "rare", "bonbāman")
    requires = ("sequences",)

    def count_in(self, move: daifugo.Play) -> int:
        return move.size if move.shape == "sequence" else 0

    def afterwards(self, game: daifugo.Context, count: int) -> Iterator[daifugo.Effect]:
        yield from discard_cards(game)


@attrs.frozen
class DrKing(OnRanks):
    """When kings are played, everybody passes a card of their choice to the right.

    All choose before any card arrives. The cards go anticlockwise, whichever way play is going.

    Example: after ``KS`` the players answer ``give 3D``, ``give 5H`` and ``give 7C``.

    ::

        hands KS 3D | 5H | 7C 8C
        0: KS; 0: give 3D; 1: give 5H; 2 may give 7C | give 8C; 2: give 7C
        hand 0 5H; hand 1 7C; hand 2 3D 8C

    Source: statiolake/rich-rich-daifugo.
    """

    id = "dr-king"
    title = ct.Text("Dr King", "킹 목사", "キング牧師")
    summary = ct.Text(
        "When {ranks} are played, everybody passes a card of their choice to the right.",
        "{ranks}이(가) 나오면 모두 원하는 카드 1장을 오른쪽 사람에게 건넵니다.",
        "{ranks}が出ると、全員が好きなカードを1枚右隣の人に渡します。",
    )
    listing = ct.Listing("moving-cards", "rare", "kingu-bokushi", "Dr. King")

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.KING)

    def afterwards(self, game: daifugo.Context, count: int) -> Iterator[daifugo.Effect]:
        for giver in game.in_turn(game.player):
            to = game.active[game.active.index(giver) - 1]
            prompt = _PASS_RIGHT.fill(player=to)
            yield ct.Ask.cards(giver, prompt, to=to, together=True, verb="give")


@attrs.frozen
class TagAlong(daifugo.Rule):
    """When a group is played, the others may shed their cards of its rank, out of turn.

    Everybody is asked after every group, so that being asked gives nothing away. Jokers cannot be
    shed. With ``onto``, the shed cards join the play and make it larger, but it still belongs to
    the player who made it.

    Example: after ``9S`` a player sheds ``9H``, and the single nine is still the play to beat.

    ::

        hands 9S 3D | 4H TH | 9H 7C
        0: 9S; 1: decline; 2: 9H; pile 9H
        1: decline; 2: decline; 1 may TH | pass

    Source: statiolake/rich-rich-daifugo.
    """

    id = "tag-along"
    title = ct.Text("Tag-along", "따라 내기", "便乗出し")
    summary = ct.Text(
        ko="다른 사람이 낸 카드와 같은 숫자의 카드는 차례가 아니어도 버릴 수 있습니다.",
        ja="他の人が出したカードと同じ数字のカードは、順番でなくても捨てられます。",
    )
    listing = ct.Listing(
        "moving-cards",
        "rare",
        ct.Variant("guerrilla", "ゲリラ兵", "gerira-hei", "게릴라병", onto=False),
        ct.Variant("catapult", "カタパルト", "kataparuto", "캐터펄트", onto=True),
    )

    onto: bool = ct.option(
        False,
        ct.Text("The shed cards join the play on the table", "낸 패에 합쳐짐", "場の札に加わる"),
    )

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        yield usual
        if self.onto:
            yield ct.Text(
                "Those cards join the group, so that more are needed to beat it.",
                "그 카드는 바닥의 패에 합쳐져, 받으려면 그만큼 더 많은 장수가 필요합니다.",
                "そのカードは場の札に加わり、返すにはその分多くの枚数が必要になります。",
            )

    def reactions(self, play: daifugo.PlayContext) -> Iterator[daifugo.Reaction]:
        if rank := play.move.rank:
            cards = (rank.cards & play.deck) - play.cards("table")
            prompt, effects = _TAG_ALONG.fill(rank=rank), [ct.Later(self._join)] * self.onto
            for size in range(1, len(cards) + 1):
                yield daifugo.Reaction(
                    prompt, cards, size, effects, to="table" if self.onto else "pile"
                )

    def _join(self, game: daifugo.Context) -> Iterator[daifugo.Effect]:
        moves = (event.move for event in reversed(game.history) if isinstance(event, ct.MoveMade))
        shed = next(move for move in moves if isinstance(move, daifugo.Play))
        if top := game.table:
            joined = daifugo.Play((top.cards | shed.cards) & game.cards("table"))
            is_plain = joined.low == joined.high == top.low
            yield daifugo.CountAs(joined, ranked_as=None if is_plain else top)
