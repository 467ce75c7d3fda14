"""Rules about going out, and the places that follow from it."""

from __future__ import annotations

from collections.abc import Iterator, Set
from typing import Final, Literal

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.daifugo.rules.strengths import current_tiers, declared_cards, lasting_tiers

_Foul = Literal["joker", "strongest", "eight", "spade-three", "jack"]
_MAY_NOT_FINISH: Final = ct.Text(
    "You may not go out on {move}",
    "{move}을(를) 마지막 패로 낼 수는 없습니다",
    "{move} で上がることはできません",
    code="may-not-finish",
)


_REFUSED: Final = ct.Text(
    "Nobody may go out on any of these: {on}.",
    "마지막 패로 다음을 낼 수 없습니다: {on}.",
    "次の手では上がれません：{on}。",
)


@attrs.frozen
class IllegalFinish(daifugo.Rule):
    """Going out on a joker, or on another forbidden play, is a foul. The player takes the lowest
    place that is still free.

    The option ``on`` lists the forbidden plays. With ``penalty="refuse"`` such a play is not
    allowed at all, except for a leader who has no other play. That leader makes the play, and it is
    a foul.

    Example: a player whose last card is ``JK`` finishes last. The play's other effects still
    happen.
    """

    id = "illegal-finish"
    title = ct.Text("Illegal finish", "반칙 오름", "反則上がり")
    summary = ct.Text(
        "A player who goes out on any of these takes the lowest place that is still free: {on}.",
        "마지막 패로 다음을 내면 남은 순위 중 꼴찌가 됩니다: {on}.",
        "次の手で上がると残りの中で最下位になります：{on}。",
    )
    listing = ct.Listing(
        "finishing", "common", "foul", "hansoku-agari", "한소쿠 아가리", "反則あがり", "禁止上がり"
    )

    on: Set[_Foul] = ct.option(
        frozenset({"joker"}),
        ct.Text("Plays that nobody may go out on", "금지되는 마지막 수", "禁止される上がり方"),
    )
    penalty: Literal["demote", "refuse"] = ct.option(
        "demote", ct.Text("Penalty for such a finish", "벌칙", "罰則")
    )
    clears: bool = ct.option(
        False, ct.Text("The foul also clears the table", "바닥을 치움", "場が流れる")
    )
    strongest_by: Literal["revolution", "current-order"] = ct.option(
        "revolution",
        ct.Text("What changes the strongest rank", "최강 숫자의 기준", "最強の数字の基準"),
    )
    jokers_count: bool = ct.option(
        True,
        ct.Text(
            "A joker counts as the rank that it stands for",
            "조커도 그 숫자로 인정",
            "ジョーカーも数える",
        ),
        kw_only=True,
    )

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        yield _REFUSED if self.penalty == "refuse" else usual

    def forbids(self, play: daifugo.PlayContext) -> ct.Text | None:
        if self.penalty == "refuse" and play.move.cards == play.hand and self._is_foul(play):
            return _MAY_NOT_FINISH.fill(move=play.move)
        return None

    def after_last_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        if self._is_foul(play):
            yield daifugo.Disqualify(play.player)
            if self.clears:
                yield daifugo.ClearTable()

    def _is_foul(self, play: daifugo.PlayContext) -> bool:
        move, on = play.move, self.on
        if ("joker" in on and move.jokers) or ("spade-three" in on and str(move) == "3S"):
            return True
        if "strongest" in on:
            tiers = (
                lasting_tiers(play) if self.strongest_by == "revolution" else current_tiers(play)
            )
            if move.cards & tiers[0]:
                return True
            if self.jokers_count and move.jokers and declared_cards(move) & tiers[0]:
                return True
        for effect in play.effects if "eight" in on or "jack" in on else ():
            cuts = isinstance(effect, daifugo.ClearTable) and ct.Rank.EIGHT in effect.ranks
            backs = isinstance(effect, daifugo.ReverseOrder) and ct.Rank.JACK in effect.ranks
            if cuts and "eight" in on and self._holds(move, ct.Rank.EIGHT):
                return True
            if backs and "jack" in on and self._holds(move, ct.Rank.JACK):
                return True
        return False

    def _holds(self, move: daifugo.Play, rank: ct.Rank) -> bool:
        return self.jokers_count or bool(move.cards & rank.cards)


_BY_DAIHINMIN: Final = ct.Text(
    "If the Daihinmin is first out, the Daifugō falls to last place, above only those who foul.",
    "대빈민이 1등을 하면 대부호가 대빈민으로 떨어집니다.",
    "大貧民が1位で上がると、大富豪は大貧民に落ちます。",
)


@attrs.frozen
class MiyakoOchi(daifugo.Rule):
    """If another player goes out before the Daifugō, the Daifugō falls to last place at once.

    Only players who foul rank lower. A player who goes out by a foul does not topple the Daifugō.

    Example: the Fugō goes out first, and the Daifugō's hand is discarded face down.
    """

    id = "miyako-ochi"
    title = ct.Text("Miyako-ochi", "미야코 오치", "都落ち")
    summary = ct.Text(
        ko="대부호가 1등을 하지 못하면 대빈민으로 떨어집니다.",
        ja="大富豪が1位で上がれなければ大貧民に落ちます。",
    )
    listing = ct.Listing("finishing", "common", "bankruptcy", "fall from the capital", "몰락")

    plays_on: bool = ct.option(
        False,
        ct.Text(
            "The fallen Daifugō keeps playing",
            "몰락한 뒤에도 계속 플레이",
            "落ちた後もプレイを続ける",
        ),
    )
    toppled_by: Literal["anybody", "daihinmin"] = ct.option(
        "anybody", ct.Text("Who can topple the Daifugō", "몰락시키는 사람", "都落ちさせる人")
    )

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        yield _BY_DAIHINMIN if self.toppled_by == "daihinmin" else usual

    def after_finish(self, finish: daifugo.FinishContext) -> Iterator[daifugo.Effect]:
        if finish.is_first and (order := finish.standings):
            topplers = order[1:] if self.toppled_by == "anybody" else order[-1:]
            if finish.player in topplers:
                yield daifugo.Demote(order[0], plays_on=self.plays_on)


@attrs.frozen
class Gekokujo(daifugo.Rule):
    """If the Daihinmin goes out first, the game ends and the order of the classes is reversed.

    Anybody who has fouled stays at the bottom.

    Example: players 2, 3, 1 and 0 hold the classes from the top down. Player 0 goes out first, and
    the places are 0, 1, 3, 2.
    """

    id = "gekokujo"
    title = ct.Text("Gekokujō", "대혁명(하극상)", "下剋上")
    summary = ct.Text(
        ko="대빈민이 1등을 하면 게임이 끝나고 모든 계급이 뒤집힙니다.",
        ja="大貧民が1位で上がるとゲームが終わり、全員の階級が逆になります。",
    )
    listing = ct.Listing("finishing", "uncommon", "overthrow", "하극상", "대혁명", "下克上")
    priority = -10

    def after_finish(self, finish: daifugo.FinishContext) -> Iterator[daifugo.Effect]:
        if finish.is_first and finish.standings and finish.player == finish.standings[-1]:
            yield daifugo.EndGame(finish.standings[::-1])


@attrs.frozen
class RankByCardsLeft(daifugo.Rule):
    """The game ends as soon as one player goes out. The others are ranked by their cards left,
    fewest first.

    Going out by a foul does not end the game. If two players have equally many cards, the one whose
    turn would have come first ranks higher.

    Example: player 0 goes out while players 1, 2 and 3 hold three cards, one card and two cards.
    The places are 0, 2, 3, 1.
    """

    id = "rank-by-cards-left"
    title = ct.Text("Ranking by cards left", "남은 장수로 순위", "残り枚数で順位")
    summary = ct.Text(
        ko="한 사람이 패를 다 털면 게임이 끝나고, 나머지는 손패가 적은 순으로 순위를 정합니다.",
        ja="1人が上がるとゲームが終わり、残りは手札の少ない順に順位が決まります。",
    )
    listing = ct.Listing("finishing", "uncommon")

    def after_finish(self, finish: daifugo.FinishContext) -> Iterator[daifugo.Effect]:
        if finish.is_first:
            players = finish.in_turn(finish.player)
            yield daifugo.EndGame(sorted(players, key=lambda player: len(finish.cards(player))))
