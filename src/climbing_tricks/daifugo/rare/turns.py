"""Rules about who moves, and who may or must pass."""

from __future__ import annotations

from collections.abc import Iterator, Set
from typing import Final

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.daifugo.rare.triggers import (
    OnRanks,
    ranks_option,
)

__all__ = ["Handicap", "Heir", "MustPlay", "QuickNine", "SingleLap"]


@attrs.frozen
class QuickNine(OnRanks):
    """After playing nines you move again, and may beat them or pass.

    Example: the player of ``9S`` goes on with ``KD``.

    ::

        hands 9S KD 4D | TH AH
        0: 9S; 0: KD; 1 may AH | pass

    Source: statiolake/rich-rich-daifugo.
    """

    id = "quick-nine"
    title = ct.Text("Quick nine", "9 퀵", "9クイック")
    summary = ct.Text(
        "After playing {ranks} you move again, and may beat them or pass.",
        "{ranks}을(를) 내면 한 번 더 차례를 얻어, 그 위에 내거나 패스할 수 있습니다.",
        "{ranks}を出すと続けてもう一度自分の番になり、重ねて出すかパスできます。",
    )
    listing = ct.Listing("turns", "rare", "9-quick", "nain-kuikku")

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.NINE)

    def when_played(self, play: daifugo.PlayContext, count: int) -> Iterator[daifugo.Effect]:
        yield daifugo.GiveTurn(play.player)


@attrs.frozen
class Heir(OnRanks):
    """Whoever last played aces in a trick leads the next, even if they were beaten.

    If that player is out, the next active player after them leads.

    Example: ``2H`` wins the trick, but the player of ``AS`` leads.

    ::

        hands AS 4D | 2H 5D
        0: AS; 1: 2H; around; 0 leads

    Source: statiolake/rich-rich-daifugo.
    """

    id = "heir"
    title = ct.Text("Heir", "차기 에이스", "次期エース")
    summary = ct.Text(
        "Whoever last played {ranks} in a trick leads the next, even if they were beaten.",
        "바닥을 치우면 그때까지 {ranks}을(를) 마지막으로 낸 사람이 선이 됩니다.",
        "場が流れると、その場で最後に{ranks}を出した人が親になります。",
    )
    listing = ct.Listing("turns", "rare", "next ace", "jiki-ēsu")
    memory = ct.Memory[int | None](None, lasts="trick", public=True)

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.ACE)

    def when_played(self, play: daifugo.PlayContext, count: int) -> Iterator[daifugo.Effect]:
        yield ct.Remember(self.memory, play.player)

    def after_trick(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        if (heir := play.recall(self.memory)) is not None:
            yield daifugo.GiveTurn(heir)


_PASS_FIRST: Final = ct.Text(
    "The Daifugō must pass on their first turn",
    "대부호는 첫 차례에 패스해야 합니다",
    "大富豪は最初の番にパスしなければなりません",
    code="must-pass-first",
)


@attrs.frozen
class Handicap(daifugo.Rule):
    """The Daifugō must pass on their first turn.

    A Daifugō who has the lead plays as usual, and passes on the first turn to follow. Until then
    they put nothing down out of turn either.

    Example: the Daifugō cannot answer ``4S`` with ``KH``, but can play it a round later.

    ::

        hands 4S 7S 3D | KH 5D | 6D 3C
        previous 1 2 0
        0: 4S; 1 may pass; 1: pass; 2: 6D; 0: 7S; 1: KH

    Source: statiolake/rich-rich-daifugo.
    """

    id = "handicap"
    title = ct.Text("Handicap", "대부호의 여유", "大富豪の余裕")
    summary = ct.Text(
        ko="대부호는 첫 차례에 반드시 패스합니다.", ja="大富豪は最初の番に必ずパスします。"
    )
    listing = ct.Listing("restrictions", "rare", "daifugō-no-yoyū")
    memory = ct.Memory(False, public=True)

    def forbids(self, play: daifugo.PlayContext) -> ct.Text | None:
        return _PASS_FIRST if self._owes_a_pass(play) and play.table else None

    def after_pass(self, game: daifugo.Context) -> Iterator[daifugo.Effect]:
        if self._owes_a_pass(game):
            yield ct.Remember(self.memory, True)

    def _owes_a_pass(self, game: daifugo.Context) -> bool:
        if game.recall(self.memory) or game.standings is None:
            return False
        return game.player == game.standings[0]


@attrs.frozen
class SingleLap(daifugo.Rule):
    """Each player gets one turn in a trick. The table then clears, and the last to play leads.

    A player who is skipped has had their turn.

    Example: ``6H`` wins, although the leader holds ``KS``.

    ::

        hands 4S KS | 6H 3D | 5D 3C
        0: 4S; 1: 6H; 2: pass; 1 leads

    Source: KevinKib/BatailleCorse.
    """

    id = "single-lap"
    title = ct.Text("Single lap", "한 바퀴만", "1周限り")
    summary = ct.Text(
        ko="모두 한 번씩만 차례를 갖습니다. 한 바퀴 돌면 바닥을 치우고 마지막으로 낸 사람이 선이 "
        "됩니다.",
        ja="順番は1人1回だけです。1周すると場が流れ、最後に出した人が親になります。",
    )
    listing = ct.Listing("western", "uncommon", "once around", "one turn each", "single round")

    def configure(self, setup: daifugo.Setup) -> daifugo.Setup:
        return attrs.evolve(setup, pass_is_final=True)

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        # Those who no longer wait were skipped, and this play would give them a turn again.
        for player in play.active:
            if player == play.player or player not in play.waiting:
                yield daifugo.SitOut(player)


_MUST_PLAY: Final = ct.Text(
    "You have a play, so you may not pass",
    "낼 수 있는 카드가 있으면 패스할 수 없습니다",
    "出せるカードがあるときはパスできません",
    code="must-play",
)


@attrs.frozen
class MustPlay(daifugo.Rule):
    """Nobody may pass while they have a legal play.

    Example: on ``4S``, the holder of ``2H`` has to play it.

    ::

        hands 4S 5D | 2H 3D
        0: 4S; 1 may 2H

    Source: KevinKib/BatailleCorse.
    """

    id = "must-play"
    title = ct.Text("Must play", "패스 금지", "パス禁止")
    summary = ct.Text(
        ko="낼 수 있는 카드가 있으면 패스할 수 없습니다.",
        ja="出せるカードがあるときはパスできません。",
    )
    listing = ct.Listing("western", "uncommon", "no passing", "forced play", "must play if able")

    def forbids_pass(self, game: daifugo.Context) -> ct.Text:
        return _MUST_PLAY
