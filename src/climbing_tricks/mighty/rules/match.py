"""From one game to the next."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final, Literal

import attrs

import climbing_tricks as ct
from climbing_tricks.mighty import (
    Context,
    Effect,
    Rule,
)


@attrs.frozen
class NextOpener(Rule):
    """Chooses who opens the next game's auction. Without this rule it is the player after the last
    opener or, after a redeal, the same opener again.

    Example: by default the friend opens the next game, or the declarer if there was no friend.
    """

    id = "next-opener"
    title = ct.Text("Next opener", "다음 선", "次の親")
    summary = ct.Text(
        "After a played game, {after_score} opens the next auction.",
        "판이 끝나면 다음 판은 {after_score}부터 공약을 부릅니다.",
        "ゲームが終わると、次は{after_score}からビッドします。",
    )
    listing = ct.Listing("match", "common", "next dealer", "다음 딜러")

    after_score: Literal["friend", "declarer", "next-seat", "random"] = ct.option(
        "friend",
        ct.Text("Who opens after a game that was played out", "판이 끝난 뒤", "ゲームのあと"),
    )
    after_redeal: Literal["same", "next-seat"] = ct.option(
        "same", ct.Text("Who opens after a redeal", "다시 나눌 때", "配り直しのあと")
    )
    claimant_opens: bool = ct.option(
        False,
        ct.Text(
            "A player who claims a misdeal opens the next auction",
            "딜미스 선언자가 선",
            "配り直しを宣言した人が親",
        ),
    )

    def after_game(self, game: Context) -> Iterator[Effect]:
        if self.after_score == "random" and not game.outcome.redeal:
            yield ct.DrawLots(game.players, lambda game, drawn: ())

    def next_opener(self, opener: int, game: Context) -> int:
        outcome = game.outcome
        result = outcome.result
        who = self.after_redeal if result is None else self.after_score
        if self.claimant_opens and outcome.claimant is not None:
            return outcome.claimant
        if who == "next-seat":
            return game.seating[(game.seating.index(game.opener) + 1) % len(game.seating)]
        if who == "random":
            lots = (e for e in game.history if isinstance(e, ct.LotsDrawn) and e.rule == self.id)
            return next(lots).order[0]
        if result is None:
            return opener
        return result.friends[0] if who == "friend" and result.friends else result.declarer


_TARGET: Final = ct.Text(
    "The match ends as soon as a total reaches {target}.",
    "누가 {target}점에 이르면 바로 끝납니다.",
    "誰かが{target}点に達した時点で試合が終わります。",
)
_ENDLESS: Final = ct.Text(
    "No number of games or points ends the match.",
    "판 수나 목표 점수를 정해 두지 않습니다.",
    "ゲーム数も目標点も決めません。",
)


@attrs.frozen
class MatchLength(Rule):
    """The match ends after a set number of games, or when somebody's total reaches a target.
    Redeals do not count. To play to the target alone, pass ``games=None``.

    Example: with ``games=10`` the highest total after ten played games wins.
    """

    id = "match-length"
    title = ct.Text("Match length", "판 수", "試合の長さ")
    summary = ct.Text(
        "The match ends after game {games}. Redeals do not count.",
        "{games}판을 채우면 끝납니다. 다시 나눈 판은 세지 않습니다.",
        "{games}ゲームで試合が終わります。配り直しは数えません。",
    )
    listing = ct.Listing("match", "common", "number of games", "종료 조건")

    games: int | None = ct.option(3, ct.Text("Number of games", "판 수", "ゲーム数"), low=1)
    target: int | None = ct.option(
        None, ct.Text("Total that ends the match", "목표 점수", "目標点"), low=1
    )

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        if self.games is not None:
            yield usual
        if self.target is not None:
            yield _TARGET
        elif self.games is None:
            yield _ENDLESS

    def ends_match(self, match: ct.Match) -> bool:
        if self.games is not None and match.games_played >= self.games:
            return True
        return self.target is not None and max(match.totals) >= self.target


_BROKE: Final = ct.Text(
    "The match ends when somebody is broke.",
    "누가 파산하면 끝납니다.",
    "誰かが破産したら終わります。",
)


@attrs.frozen
class Bankroll(Rule):
    """Everybody starts with a stock of points, and the match ends when somebody has lost them all.
    The totals that are shown still start from 0.

    Example: with ``start=100``, the match is over once a player's total is −100 or less.
    """

    id = "bankroll"
    title = ct.Text("Bankroll", "밑천", "持ち点")
    summary = ct.Text(
        "Everybody has {start} to lose. The totals that are shown still start from 0.",
        "모두 {start}점으로 시작합니다.",
        "全員が持ち点{start}で始めます。",
    )
    listing = ct.Listing("match", "rare", "starting points")
    priority = 20

    start: int = ct.option(100, ct.Text("Starting points", "시작 점수", "最初の持ち点"), low=1)
    ends_when_broke: bool = ct.option(
        True, ct.Text("The match ends when somebody is broke", "파산하면 종료", "破産で終了")
    )
    no_debt: bool = ct.option(
        False,
        ct.Text(
            "Nobody pays more than they have, and the winners get less",
            "가진 만큼만 내고 부족분은 이긴 쪽이 부담",
            "持ち点以上は払わず、不足は勝者が負担",
        ),
    )

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        yield usual
        if self.ends_when_broke:
            yield _BROKE

    def score(self, scores: tuple[int, ...], game: Context) -> tuple[int, ...]:
        if not self.no_debt:
            return scores
        means = [max(self.start + total, 0) for total in game.match.totals]
        paid = [max(score, -has) for score, has in zip(scores, means, strict=True)]
        unpaid, gains = sum(paid) - sum(scores), sum(score for score in scores if score > 0)
        for player, score in enumerate(scores):
            if score > 0:  # each winner bears their share of what is still unpaid
                cut = min(unpaid * score // gains, score)
                paid[player], unpaid, gains = score - cut, unpaid - cut, gains - score
        return tuple(paid)

    def ends_match(self, match: ct.Match) -> bool:
        return self.ends_when_broke and min(match.totals) <= -self.start


@attrs.frozen
class Reseat(Rule):
    """The seats are drawn by lot before each deal. Players keep their numbers.

    Example: one game is played in the order 0, 3, 1, 4, 2.
    """

    id = "reseat"
    title = ct.Text("Reseating", "자리 섞기", "席替え")
    summary = ct.Text(ko="판마다 제비를 뽑아 자리를 바꿉니다.", ja="配るたびにくじで席を替えます。")
    listing = ct.Listing("match", "rare", "change seats")

    def before_deal(self, game: Context) -> Iterator[Effect]:
        yield ct.DrawLots(game.players, lambda _, drawn: [ct.ChangeSeats(drawn)])
