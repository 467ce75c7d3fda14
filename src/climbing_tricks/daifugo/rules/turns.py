"""Rules about whose turn it is."""

from __future__ import annotations

from collections.abc import Iterator, Set
from typing import Literal

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.daifugo.rules.triggers import RankTrigger, ranks_option


@attrs.frozen
class PassLock(daifugo.Rule):
    """A player who passes has no more turns until the table clears.

    If the leader may pass, twenty passes in a row end the game, with the open places drawn by lot.

    Example: having passed on ``3S``, you are not asked again when ``KS`` is played.
    """

    id = "pass-lock"
    title = ct.Text("Pass lock", "패스 후 재참여 금지", "スルーパス禁止")
    summary = ct.Text(
        ko="한 번 패스하면 바닥을 치울 때까지 차례가 오지 않습니다.",
        ja="一度パスすると、場が流れるまで順番が回ってきません。",
    )

    owner_answers: bool = ct.option(
        False,
        ct.Text(
            "You may beat your own play", "자기 카드 위에 낼 수 있음", "自分の手に重ねて出せる"
        ),
    )
    leader_may_pass: bool = ct.option(
        False, ct.Text("The leader may pass", "선도 패스할 수 있음", "親もパスできる")
    )

    def configure(self, setup: daifugo.Setup) -> daifugo.Setup:
        return attrs.evolve(
            setup,
            pass_is_final=True,
            owner_answers=self.owner_answers or setup.owner_answers,
            leader_may_pass=self.leader_may_pass or setup.leader_may_pass,
        )


@attrs.frozen
class FiveSkip(RankTrigger):
    """Each five played takes a turn from the next player who could act.

    Skipping all the others clears the table.

    Example: ``5S 5H`` skips two players. With ``ranks = ["K"]``, kings skip instead.
    """

    id = "five-skip"
    title = ct.Text("Five skip", "5 건너뛰기", "5飛び")
    summary = ct.Text(
        ko="5를 내면 낸 장수만큼 다음 사람의 차례를 건너뜁니다.",
        ja="5を出すと、その枚数だけ次の人を飛ばします。",
    )

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.FIVE)
    per_card: bool = ct.option(
        True, ct.Text("One player for each card", "한 장에 한 명씩", "1枚につき1人")
    )
    as_pass: bool = ct.option(
        False,
        ct.Text("Being skipped counts as a pass", "건너뛰면 패스로 간주", "飛ばされたらパス扱い"),
    )

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        if count := self._count(play.move):
            yield daifugo.Skip(count if self.per_card else 1, as_pass=self.as_pass)


@attrs.frozen
class NineReverse(RankTrigger):
    """Playing nines reverses the direction of play.

    Example: after player 0 plays ``9S``, the player before them answers.
    """

    id = "nine-reverse"
    title = ct.Text("Nine reverse", "나인 리버스", "9リバース")
    summary = ct.Text(
        ko="9를 내면 진행 방향이 반대가 됩니다.", ja="9を出すと順番が逆回りになります。"
    )

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.NINE)
    per_card: bool = ct.option(
        False, ct.Text("Once for each card", "한 장에 한 번씩", "1枚につき1回")
    )
    lasts: Literal["game", "trick"] = ct.option(
        "game", ct.Text("Lasts for the", "지속 기간", "続く期間")
    )

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        count = self._count(play.move)
        if count % 2 if self.per_card else count:
            yield daifugo.ReverseDirection(lasts=self.lasts)


@attrs.frozen
class ClearOnFinish(daifugo.Rule):
    """When the player of the cards on the table goes out, it clears and the next player leads.

    Example: nobody gets to beat a last ``4S``.
    """

    id = "clear-on-finish"
    title = ct.Text("Clear on going out", "나면 바닥 치우기", "上がり流し")
    summary = ct.Text(
        ko="바닥의 카드를 낸 사람이 나면 바닥을 치우고 다음 사람이 선이 됩니다.",
        ja="場のカードを出した人が上がると場が流れ、次の人が親になります。",
    )

    first_only: bool = ct.option(
        False, ct.Text("Only for the first player out", "처음 난 사람만", "最初に上がった人だけ")
    )

    def after_finish(self, finish: daifugo.FinishContext) -> Iterator[daifugo.Effect]:
        is_first = len(finish.active) == len(finish.players) - 1
        if finish.player == finish.owner and (is_first or not self.first_only):
            yield daifugo.ClearTable()
