"""Rules about whose turn it is."""

from __future__ import annotations

from collections.abc import Iterator, Set
from typing import Final, Literal

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.daifugo.rules.triggers import RankTrigger, ranks_option


@attrs.frozen
class PassLock(daifugo.Rule):
    """A player who passes has no more turns until the table clears.

    If the leader may pass too, twenty passes in a row end the game, and the remaining places are
    drawn by lot.

    Example: having passed on ``3S``, you are not asked again when ``KS`` is played.
    """

    id = "pass-lock"
    title = ct.Text("Pass lock", "패스 후 재참여 금지", "パス後の再参加禁止")
    summary = ct.Text(
        ko="한 번 패스하면 바닥을 치울 때까지 차례가 오지 않습니다.",
        ja="一度パスすると、場が流れるまで順番が回ってきません。",
    )
    listing = ct.Listing("turns", "common", "final pass", "スルーパス禁止")

    owner_answers: bool = ct.option(
        False,
        ct.Text(
            "A player may beat their own play once the others have passed",
            "자기 카드 위에 낼 수 있음",
            "自分の手に重ねて出せる",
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


_ONE_SKIP: Final = ct.Text(
    "Playing {ranks} skips the next player.",
    "{ranks}을(를) 내면 다음 한 사람의 차례를 건너뜁니다.",
    "{ranks}を出すと、次の1人を飛ばします。",
)


@attrs.frozen
class FiveSkip(RankTrigger):
    """Each five that is played skips one of the next players.

    If all the other players are skipped, the table clears. With ``wraps``, the skips carry on round
    the table instead: the next skip takes the turn of the player of the fives, and so on.

    Example: ``5S 5H`` skips two players. With ``ranks = ["K"]``, kings skip instead.
    """

    id = "five-skip"
    title = ct.Text("Five skip", "5 건너뛰기", "5飛び")
    summary = ct.Text(
        "Playing {ranks} skips one of the next players for each card.",
        "{ranks}을(를) 내면 낸 장수만큼 다음 사람의 차례를 건너뜁니다.",
        "{ranks}を出すと、その枚数だけ次の人を飛ばします。",
    )
    listing = ct.Listing(
        "turns", "common", "5-skip", "go-tobi", "5 스킵", "5スキップ", "other skips",
        ct.Variant("king skip", "13-skip", "K 건너뛰기", "13スキップ", ranks=["K"]),
        ct.Variant("ten skip", "10-skip", "10 건너뛰기", "10飛び", ranks=["T"]),
    )  # fmt: skip

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.FIVE)
    per_card: bool = ct.option(
        True,
        ct.Text(
            "Each card skips a player, instead of one skip for the play",
            "한 장에 한 명씩",
            "1枚につき1人",
        ),
    )
    as_pass: bool = ct.option(
        False,
        ct.Text("Being skipped counts as a pass", "건너뛰면 패스로 간주", "飛ばされたらパス扱い"),
    )
    wraps: bool = ct.option(
        False,
        ct.Text(
            "Extra skips carry on round the table",
            "한 바퀴를 넘어도 계속 건너뜀",
            "一周しても続けて飛ばす",
        ),
        kw_only=True,
    )

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        yield usual if self.per_card else _ONE_SKIP

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        if count := self._count(play.move):
            count = count if self.per_card else 1
            if self.wraps:
                count %= max(self._seats_in_a_lap(play), 1)
            if count:
                yield daifugo.Skip(count, as_pass=self.as_pass)

    def _seats_in_a_lap(self, play: daifugo.PlayContext) -> int:
        others = set(play.active) - {play.player, *play.sitting_out}
        return len(others) + (play.move.cards != play.hand)


_EACH_REVERSES: Final = ct.Text(
    "Playing {ranks} reverses the direction of play once for each card.",
    "{ranks}을(를) 내면 한 장마다 진행 방향이 반대가 됩니다.",
    "{ranks}を出すと、1枚ごとに順番が逆回りになります。",
)


@attrs.frozen
class NineReverse(RankTrigger):
    """Playing nines reverses the direction of play.

    Example: after player 0 plays ``9S``, the player before them answers.
    """

    id = "nine-reverse"
    title = ct.Text("Nine reverse", "나인 리버스", "9リバース")
    summary = ct.Text(
        "Playing {ranks} reverses the direction of play.",
        "{ranks}을(를) 내면 진행 방향이 반대가 됩니다.",
        "{ranks}を出すと順番が逆回りになります。",
    )
    listing = ct.Listing(
        "turns", "common", "9-reverse", "9 리버스",
        ct.Variant("queen reverse", "Q 리버스", "Qリバース", "12リバース", ranks=["Q"]),
    )  # fmt: skip

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.NINE)
    per_card: bool = ct.option(
        False, ct.Text("Each card reverses the direction once", "한 장에 한 번씩", "1枚につき1回")
    )
    lasts: Literal["game", "trick"] = ct.option(
        "game", ct.Text("How long the new direction lasts", "지속 기간", "続く期間")
    )

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        yield _EACH_REVERSES if self.per_card else usual

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        count = self._count(play.move)
        if count % 2 if self.per_card else count:
            yield daifugo.ReverseDirection(lasts=self.lasts)


_FIRST_ONLY: Final = ct.Text(
    "When the first player goes out, the table clears and the next player leads.",
    "처음으로 패를 다 턴 사람이 나오면 바닥을 치우고 다음 사람이 선이 됩니다.",
    "最初の1人が上がると場が流れ、次の人が親になります。",
)


@attrs.frozen
class ClearOnFinish(daifugo.Rule):
    """When a player goes out with their play on the table, the table clears and the next player
    leads.

    Example: a player goes out on ``4S``, and nobody gets a turn to beat it.
    """

    id = "clear-on-finish"
    title = ct.Text("Clear on going out", "패를 다 털면 바닥 정리", "上がり流し")
    summary = ct.Text(
        ko="바닥의 카드를 낸 사람이 패를 다 털면 바닥을 치우고 다음 사람이 선이 됩니다.",
        ja="場のカードを出した人が上がると場が流れ、次の人が親になります。",
    )
    listing = ct.Listing("turns", "uncommon", "agari-nagashi", "あがり流し", "나면 바닥 치우기")

    first_only: bool = ct.option(
        False,
        ct.Text(
            "Only the first player to go out clears the table",
            "처음 턴 사람만",
            "最初に上がった人だけ",
        ),
    )

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        yield _FIRST_ONLY if self.first_only else usual

    def after_finish(self, finish: daifugo.FinishContext) -> Iterator[daifugo.Effect]:
        is_first = len(finish.active) == len(finish.players) - 1
        if finish.player == finish.owner and (is_first or not self.first_only):
            yield daifugo.ClearTable()
