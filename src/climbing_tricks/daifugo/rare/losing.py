"""Ways to lose the game on the spot. Each counts as a foul, and so takes the worst free place."""

from __future__ import annotations

from collections.abc import Iterator, Set
from typing import Final, cast

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.daifugo.rare.parts import choose_player
from climbing_tricks.daifugo.rare.triggers import OnGroup, ranks_option

__all__ = ["DeadlyPass", "Guillotine", "OldMaid"]

_PASS_IS_DEADLY: Final = ct.Text(
    "Whoever passes in this trick loses",
    "바닥을 치우기 전에 패스하는 사람은 패배합니다",
    "場が流れるまでにパスした人は負けになります",
    code="pass-is-deadly",
)
_WHO_IS_SENTENCED: Final = ct.Text(
    "Name the player who loses if they pass again",
    "앞으로 패스하면 패배할 사람을 고르세요",
    "以後パスすると負けになる人を指名してください",
    code="name-sentenced",
)
_SET_THE_CLOCK: Final = ct.Text(
    "Say which pass of this game loses it",
    "몇 번째로 패스하는 사람이 패배할지 정하세요",
    "何回目のパスで負けになるかを決めてください",
    code="set-guillotine",
)
_NO_OLD_MAID: Final = ct.Text(
    "Nobody holds {joker}",
    "{joker}을(를) 가진 사람이 없습니다",
    "{joker}は誰も持っていません",
    code="no-old-maid",
)


@attrs.frozen
class DeadlyPass(OnGroup):
    """After three sixes, whoever passes on another player's cards in that trick loses.

    In the variant "death sentence", four fours let their player name an opponent, who loses if they
    pass at any later time in the game.

    Example: after ``6S 6H 6D``, a ``pass`` takes the last place.

    ::

        hands 6S 6H 6D 3S | 4S | 9S 9H 9D
        0: 6S 6H 6D; 1: pass; 2: 9S 9H 9D; standings 2 0 1

    Source: statiolake/rich-rich-daifugo.
    """

    id = "deadly-pass"
    title = ct.Text("Deadly pass", "죽음의 패스", "ダミアン")
    summary = ct.Text(
        "After a group of {size} {ranks}, whoever passes in that trick loses.",
        "{ranks}을(를) {size}장 내면 바닥을 치우기 전에 패스하는 사람은 패배합니다.",
        "{ranks}を{size}枚出すと、場が流れるまでにパスした人は負けになります。",
    )
    listing = ct.Listing(
        "finishing",
        "rare",
        "Damien",
        "damian",
        "데미안",
        ct.Variant(
            *("death sentence", "shi-no-senkoku", "죽음의 선고", "死の宣告"),
            ranks=["4"],
            size=4,
            names_a_player=True,
        ),
    )
    memory = ct.Memory[frozenset[int]](frozenset(), public=True)

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.SIX)
    names_a_player: bool = ct.option(
        False,
        ct.Text(
            "The rule applies to one named player, for the rest of the game",
            "지목한 한 사람에게 게임 끝까지 적용",
            "指名した1人にゲームの最後まで適用",
        ),
    )

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        if self.names_a_player:
            usual = ct.Text(
                "After a group of {size} {ranks}, name a player, who loses on any later pass.",
                "{ranks}을(를) {size}장 내고 한 사람을 지목하면, 그 사람은 패스하는 순간 "
                "패배합니다.",
                "{ranks}を{size}枚出して1人を指名すると、その人は以後パスしたら負けになります。",
            )
        yield usual

    def afterwards(self, game: daifugo.Context, count: int) -> Iterator[daifugo.Effect]:
        if self.names_a_player:
            yield from choose_player(game, _WHO_IS_SENTENCED, self._sentence)
        else:
            yield ct.Remember(self.memory, frozenset(game.active))
            yield ct.Announce(_PASS_IS_DEADLY)

    def after_pass(self, game: daifugo.Context) -> Iterator[daifugo.Effect]:
        if game.player in game.recall(self.memory) and game.player != game.owner:
            yield daifugo.Disqualify(game.player)

    def after_trick(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        if not self.names_a_player and play.recall(self.memory):
            yield ct.Remember(self.memory, frozenset[int]())

    def _sentence(self, game: daifugo.Context, named: int) -> Iterator[daifugo.Effect]:
        yield ct.Remember(self.memory, game.recall(self.memory) | {named})


@attrs.frozen
class Guillotine(daifugo.Rule):
    """The Daihinmin names a number from 10 to 50, and the player who makes the pass with that
    number loses the game.

    The number is named after the tax, and a view's ``facts`` count the passes down.

    Example: after ``choose 10``, the tenth ``pass`` is its player's last move.

    ::

        deal by-suit
        without tax
        previous 0 1 2 3
        3: choose 10; 3: 3C; around; 3: 4C; around; 3: 5C; around; sizes 13 13 13 11
        3: 6C; 0: pass; event disqualified guillotine; sizes 0 13 13 10

    Source: statiolake/rich-rich-daifugo.
    """

    id = "guillotine"
    title = ct.Text("Guillotine", "단두대 시계", "ギロチン時計")
    summary = ct.Text(
        ko="대빈민이 10부터 50까지의 수를 정하고, 그 횟수째에 패스하는 사람이 패배합니다.",
        ja="大貧民が10から50までの数を決め、その回数目のパスをした人が負けになります。",
    )
    listing = ct.Listing("finishing", "rare", "girochin-dokei", "guillotine clock", "기요틴")
    memory = ct.Memory(0, public=True)

    def after_deal(self, game: daifugo.Context) -> Iterator[daifugo.Effect]:
        if game.standings is not None:
            ask = ct.Ask.number(game.standings[-1], _SET_THE_CLOCK, 10, 50, then=self._wind_up)
            yield ct.Later(lambda _: [ask], order=26)

    def after_pass(self, game: daifugo.Context) -> Iterator[daifugo.Effect]:
        if passes_left := game.recall(self.memory):
            yield ct.Remember(self.memory, passes_left - 1)
            if passes_left == 1:
                yield daifugo.Disqualify(game.player)

    def _wind_up(self, game: daifugo.Context, answer: ct.Choice) -> Iterator[daifugo.Effect]:
        yield ct.Remember(self.memory, answer.number or 0)


@attrs.frozen
class OldMaid(daifugo.Rule):
    """A revolution of five cards with one joker makes whoever holds the other joker lose.

    That can be the revolution's own player.

    Example: after ``5S 5H 5D 5C JK``, the holder of ``JR`` is last.

    ::

        hands 5S 5H 5D 5C JK 3S | JR 4S | 8S 9S
        with revolution jokers.count=2
        0: 5S 5H 5D 5C JK; 2: pass; 0: 3S; standings 0 2 1

    Source: statiolake/rich-rich-daifugo.
    """

    id = "old-maid"
    title = ct.Text("Old maid", "도둑 잡기", "ババ落ち")
    summary = ct.Text(
        ko="조커 1장을 포함한 5장으로 혁명을 일으키면 남은 조커를 가진 사람이 패배합니다.",
        ja="ジョーカー1枚を含む5枚で革命を起こすと、もう1枚のジョーカーを持つ人が負けになります。",
    )
    listing = ct.Listing("finishing", "rare", "baba-ochi", "바바 오치")

    def reveals(self) -> bool:
        return True

    def before_effects(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        move = play.move
        if move.size == 5 and move.jokers == 1 and play.can_revolt:
            other = play.deck.jokers - move.cards
            if other and any(isinstance(effect, daifugo.Revolt) for effect in play.effects):
                yield ct.Later(lambda game: self._find(other, game))

    def clues(self, view: daifugo.View) -> Iterator[ct.Clue]:
        for at, event in enumerate(view.history):
            if isinstance(event, ct.Announced) and event.rule == self.id:
                joker = cast(ct.CardSet, event.announcement.params["joker"])
                yield from (ct.Clue.lacks(player, joker, at=at) for player in view.seating)

    def _find(self, joker: ct.CardSet, game: daifugo.Context) -> Iterator[daifugo.Effect]:
        if (holder := game.holder(joker)) is not None:
            yield ct.ShowCards(holder, joker)
            yield daifugo.Disqualify(holder)
        else:
            yield ct.Announce(_NO_OLD_MAID.fill(joker=joker))
