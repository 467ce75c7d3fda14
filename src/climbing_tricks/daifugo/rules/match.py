"""Rules about the match: seats, titles, points and its length."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Final, Literal

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.daifugo import Setup

_COMMAND: Final = ct.Text(
    "{king:player} has been first {reigns} times running, and may give {slave:player} an order",
    "{king:player}이(가) {reigns}번 연속 1등을 하여 {slave:player}에게 명령을 내릴 수 있습니다",
    "{king:player}が{reigns}回続けて1位になり、{slave:player}に命令できます",
    code="royal-command",
)


_BY_LOT: Final = ct.Text(
    "The seats are drawn by lot. Games between draws: {every}.",
    "{every}게임마다 추첨으로 자리를 바꿉니다.",
    "{every}ゲームごとにくじで席を替えます。",
)


@attrs.frozen
class Reseat(daifugo.Rule):
    """Before each deal the players sit in the order of their classes. With ``order="lot"``, they
    draw lots for seats every few games instead.

    Players keep their numbers: only the playing order changes.

    Example: after a game with the places 2, 0, 3, 1, the next game is played in the order 2, 0, 3,
    1.
    """

    id = "reseat"
    title = ct.Text("Reseating", "자리 바꾸기", "席替え")
    summary = ct.Text(
        "Before each deal the players sit in class order.",
        "카드를 나누기 전에 계급 순서대로 자리를 바꿉니다.",
        "配る前に階級の順に席を替えます。",
    )
    listing = ct.Listing("match", "common", "sekigae", "change seats")

    order: Literal["best-first", "worst-first", "lot"] = ct.option(
        "best-first", ct.Text("Order of the seats, clockwise", "시계 방향의 순서", "時計回りの並び")
    )
    every: int = ct.option(
        3,
        ct.Text(
            "Games between draws, if seats are drawn by lot",
            "추첨 간격(게임 수)",
            "くじの間隔（ゲーム数）",
        ),
        low=1,
        high=10_000,
    )

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        yield _BY_LOT if self.order == "lot" else usual

    def before_deal(self, game: daifugo.Context) -> Iterator[daifugo.Effect]:
        if self.order == "lot":
            if game.match.games_played and game.match.games_played % self.every == 0:
                yield ct.DrawLots(game.players, lambda _, drawn: [ct.ChangeSeats(drawn)])
        elif game.standings is not None:
            yield ct.ChangeSeats(game.standings[:: 1 if self.order == "best-first" else -1])


@attrs.frozen
class Titles(daifugo.Rule):
    """The players give the classes names of their own.

    Example: with ``daifugo = "King"`` and ``daihinmin = "Slave"``, views and events use those
    names.
    """

    id = "titles"
    title = ct.Text("Titles", "계급 이름", "階級の名前")
    summary = ct.Text(ko="계급에 원하는 이름을 붙입니다.", ja="階級に好きな名前を付けます。")
    listing = ct.Listing("match", "uncommon", "class names")

    daifugo: str | None = ct.option(None, ct.Text("Name for the Daifugō", "대부호", "大富豪"))
    fugo: str | None = ct.option(None, ct.Text("Name for the Fugō", "부호", "富豪"))
    heimin: str | None = ct.option(None, ct.Text("Name for the Heimin", "평민", "平民"))
    hinmin: str | None = ct.option(None, ct.Text("Name for the Hinmin", "빈민", "貧民"))
    daihinmin: str | None = ct.option(None, ct.Text("Name for the Daihinmin", "대빈민", "大貧民"))

    def configure(self, setup: Setup) -> Setup:
        names = (self.daifugo, self.fugo, self.heimin, self.hinmin, self.daihinmin)
        titles = tuple(
            ct.Text("{name}").fill(name=name) if name else usual
            for name, usual in zip(names, setup.titles, strict=True)
        )
        return attrs.evolve(setup, titles=titles)


def same_king(
    streak: tuple[int, int] | None, roster: tuple[int | None, ...]
) -> tuple[int, int] | None:
    """Renumber the memory of a Daifugō and their reigns, which ends if they leave."""
    return (roster.index(streak[0]), streak[1]) if streak and streak[0] in roster else None


@attrs.frozen
class RoyalCommand(daifugo.Rule):
    """A player who is first several games running may give the last player an order.

    The engine only announces it, after each such game. A reset of the classes ends the streak.

    Example: after a third win in a row, an event names the winner and the last player.
    """

    id = "royal-command"
    title = ct.Text("Royal command", "왕의 명령", "王様の命令")
    summary = ct.Text(
        "A player whose run of first places reaches {reigns} may give the last player an order.",
        "{reigns}번 연속으로 1등을 한 사람은 꼴찌에게 명령을 내릴 수 있습니다.",
        "{reigns}回続けて1位になった人は、最下位の人に命令できます。",
    )
    listing = ct.Listing("match", "rare", "king's order")
    memory = ct.Memory[tuple[int, int] | None](None, lasts="match", public=True, renumber=same_king)

    reigns: int = ct.option(
        3, ct.Text("Wins in a row needed", "연속 1등 횟수", "連続1位の回数"), low=1, high=10_000
    )

    def after_game(self, end: daifugo.EndContext) -> Iterator[daifugo.Effect]:
        king, streak = end.places[0], end.recall(self.memory)
        reigns = streak[1] + 1 if streak and streak[0] == king and end.standings else 1
        yield ct.Remember(self.memory, (king, reigns))
        if reigns >= self.reigns:
            yield ct.Announce(_COMMAND.fill(king=king, slave=end.places[-1], reigns=reigns))


@attrs.frozen
class Points(daifugo.Rule):
    """Sets the score for each place. Without a list, a player scores one point for each player
    below them.

    Places beyond the end of the list score nothing. The bonus goes to the winner of a game after
    which the classes are reset, such as the last game of a set in ``match-length``.

    Example: with ``by_place = [6, 4, 2, 0]``, second place scores 4.
    """

    id = "points"
    title = ct.Text("Points", "점수", "得点")
    summary = ct.Text(
        "Each place scores the points listed for it. With no list, a player scores one point "
        "for each player below them.",
        "순위마다 정해진 점수를 받습니다. 정하지 않으면 자기보다 낮은 순위 하나에 1점입니다.",
        "順位ごとに決められた点数が入ります。決めなければ、自分より下の順位1つにつき1点です。",
    )
    listing = ct.Listing("match", "common", "scoring")
    priority = -10

    by_place: Sequence[int] | None = ct.option(
        None, ct.Text("Points for each place, from first down", "순위별 점수", "順位ごとの点数")
    )
    set_bonus: int = ct.option(
        0,
        ct.Text(
            "Bonus for winning the last game of a set",
            "세트 마지막 게임 보너스",
            "セット最終戦のボーナス",
        ),
    )

    def score(self, scores: tuple[int, ...], end: daifugo.EndContext) -> tuple[int, ...]:
        points = [*scores] if self.by_place is None else [0] * len(scores)
        for player, earned in zip(end.places, self.by_place or (), strict=False):
            points[player] = earned
        if end.resets_classes:
            points[end.places[0]] += self.set_bonus
        return tuple(points)


_TARGET: Final = ct.Text(
    "The match ends as soon as a total reaches {target}.",
    "누군가 {target}점에 이르면 바로 매치가 끝납니다.",
    "誰かが{target}点に達した時点で試合が終わります。",
)
_ENDLESS: Final = ct.Text(
    "The match has no fixed end.", "매치의 끝을 정해 두지 않습니다.", "試合の終わりは決めません。"
)


@attrs.frozen
class MatchLength(daifugo.Rule):
    """The match ends after a set number of games, or when somebody's total reaches a target.

    The highest total wins, and players who tie share the win. With ``set_size``, the games are
    played in sets, and the classes are reset after each set. To play to the target alone, pass
    ``games=None``.

    Example: with ``games = 12`` and ``set_size = 4``, games 1, 5 and 9 have no classes.
    """

    id = "match-length"
    title = ct.Text("Match length", "매치 길이", "試合の長さ")
    summary = ct.Text(
        "The match ends after game {games}.",
        "{games}게임을 마치면 매치가 끝납니다.",
        "{games}ゲームを終えると試合が終わります。",
    )
    listing = ct.Listing("match", "common", "number of games", "게임 수", "ゲーム数")

    games: int | None = ct.option(3, ct.Text("Number of games", "게임 수", "ゲーム数"), low=1)
    target: int | None = ct.option(
        None, ct.Text("Total that ends the match", "목표 점수", "目標点"), low=1
    )
    set_size: int | None = ct.option(
        None,
        ct.Text(
            "Games in a set, after which the classes are reset",
            "한 세트의 게임 수",
            "1セットのゲーム数",
        ),
        low=1,
    )

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        if self.games is not None:
            yield usual
        if self.target is not None:
            yield _TARGET
        elif self.games is None:
            yield _ENDLESS

    def after_game(self, end: daifugo.EndContext) -> Iterator[daifugo.Effect]:
        if self.set_size and (end.match.games_played + 1) % self.set_size == 0:
            yield daifugo.ChangeClasses(None)

    def ends_match(self, match: ct.Match) -> bool:
        if self.target is not None and max(match.totals) >= self.target:
            return True
        return self.games is not None and match.games_played >= self.games
