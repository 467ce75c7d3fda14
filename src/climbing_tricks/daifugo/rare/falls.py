"""Ways for the rich to fall, beside miyako-ochi."""

from __future__ import annotations

from collections.abc import Iterator, Set

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.daifugo.rare.triggers import OnGroup, ranks_option, size_option

__all__ = ["ChainFall", "GloriousRevolution", "SecondFall"]


def _rich(game: daifugo.Context) -> tuple[int, ...]:
    """Return the Daifugō and the Fugō, or nobody unless the game has both."""
    return game.standings[:2] if game.standings and len(game.standings) >= 4 else ()


@attrs.frozen
class GloriousRevolution(OnGroup):
    """Four fours drop the Daifugō to last place, instead of causing a revolution.

    That is so even if the Daifugō has gone out. In a game without classes the rule does nothing.

    Example: after ``4S 4H 4D 4C`` the Daifugō's hand is discarded, and the ranks stay as they are.

    ::

        hands 4S 4H 4D 4C 3S | 2S | 8S 9S
        with revolution
        previous 1 2 0
        0: 4S 4H 4D 4C; order normal; 2: pass; 0: 3S; standings 0 2 1

    Source: statiolake/rich-rich-daifugo.
    """

    id = "glorious-revolution"
    title = ct.Text("Glorious revolution", "명예혁명", "名誉革命")
    summary = ct.Text(
        "A group of {size} {ranks} drops the Daifugō to last place, instead of causing a "
        "revolution.",
        "{ranks}을(를) {size}장 내면 혁명 대신 대부호가 꼴찌로 떨어집니다.",
        "{ranks}を{size}枚出すと、革命は起きず、大富豪が最下位に落ちます。",
    )
    listing = ct.Listing("finishing", "rare", "meiyo-kakumei")

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.FOUR)
    size: int = size_option(4)

    def when_played(self, play: daifugo.PlayContext, count: int) -> Iterator[daifugo.Effect]:
        if play.standings is not None:
            yield daifugo.Cancel(daifugo.Revolt)
            yield daifugo.Demote(play.standings[0])


@attrs.frozen
class SecondFall(daifugo.Rule):
    """If the Daifugō is first out again, the Fugō falls to last place.

    It takes four players to have a Fugō.

    Example: the Daifugō goes out on ``3S``, and the Fugō's hand is discarded.

    ::

        hands 3S | 4S | 5S | 6S 7S
        previous 0 1 2 3
        0: 3S; 2: 5S; standings 0 2 3 1

    Source: statiolake/rich-rich-daifugo.
    """

    id = "second-fall"
    title = ct.Text("Second fall", "쿄 오치", "京落ち")
    summary = ct.Text(
        ko="대부호가 다시 1등을 하면 부호가 대빈민으로 떨어집니다.",
        ja="大富豪が続けて1位で上がると、富豪が大貧民に落ちます。",
    )
    listing = ct.Listing("finishing", "rare", "kyō-ochi", "부호 몰락")

    def after_finish(self, finish: daifugo.FinishContext) -> Iterator[daifugo.Effect]:
        if finish.is_first and (rich := _rich(finish)) and finish.player == rich[0]:
            yield daifugo.Demote(rich[1])


@attrs.frozen
class ChainFall(daifugo.Rule):
    """Once the Daifugō has fallen, a Fugō who is neither first nor second drops to Hinmin.

    If the game ends before a second player is out, the Fugō keeps their place and its score, and
    only starts the next game as the Hinmin.

    Example: two others go out on ``3S`` and ``4S``, and the Fugō is placed just above the Daifugō.

    ::

        hands 3S | 4S | 5S | 6S 7S | 8S
        with miyako-ochi
        previous 4 2 0 1 3
        0: 3S; 1: 4S; standings 0 1 3 2 4

    Source: statiolake/rich-rich-daifugo.
    """

    id = "chain-fall"
    title = ct.Text("Chain fall", "연쇄 몰락", "府落ち")
    summary = ct.Text(
        ko="대부호가 몰락했을 때 부호가 2등 안에 들지 못하면 빈민으로 떨어집니다.",
        ja="都落ちが起きたとき、富豪は2位までに上がれなければ貧民に落ちます。",
    )
    listing = ct.Listing("finishing", "rare", "fu-ochi", "후 오치", "名古屋落ち")
    requires = ("miyako-ochi",)
    priority = -5  # so that a rule which resets the classes has the last word

    def after_finish(self, finish: daifugo.FinishContext) -> Iterator[daifugo.Effect]:
        out = [e for e in finish.history if isinstance(e, daifugo.WentOut) and e.place is not None]
        if len(out) == 2 and out[1].player == finish.player:
            yield from map(daifugo.Demote, self._falling(finish, [event.player for event in out]))

    def after_game(self, end: daifugo.EndContext) -> Iterator[daifugo.Effect]:
        for fugo in self._falling(end, [*end.places[:2]]):
            if fugo not in end.places[-2:]:
                *above, last = (player for player in end.places if player != fugo)
                yield daifugo.ChangeClasses([*above, fugo, last])

    def _falling(self, game: daifugo.Context, first_two: list[int]) -> list[int]:
        """Return the Fugō if they have to fall, and otherwise nobody."""
        fallen = [event.player for event in game.history if isinstance(event, daifugo.Demoted)]
        rich = _rich(game)
        return [rich[1]] if rich and rich[0] in fallen and rich[1] not in first_two else []
