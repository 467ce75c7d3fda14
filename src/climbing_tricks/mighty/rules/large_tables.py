"""Six, seven and eight players."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from typing import Final, Literal

import attrs

import climbing_tricks as ct
from climbing_tricks.mighty import (
    Context,
    Effect,
    NewAuction,
    Rule,
    SatOut,
    Setup,
    SitOut,
    View,
)

_HAND_SIZES: Final = {6: 8, 7: 7}
_SURVIVORS: Final = 5
_NAME_A_CARD: Final = ct.Text(
    "Name a card, whose holder is out of the game",
    "탈락시킬 사람의 카드를 부르세요",
    "脱落させる人の札を指名してください",
    code="name-kill",
)
_MISSED: Final = ct.Text(
    "A miss: nobody is killed by {card}",
    "헛킬: {card}(으)로는 아무도 탈락하지 않습니다",
    "空振り：{card}では誰も脱落しません",
    code="kill-missed",
)
_HIT: Final = ct.Text(
    "{player} holds {card}, and is killed",
    "{card}을(를) 가진 {player}이(가) 탈락했습니다",
    "{card}を持つ{player}が脱落しました",
    code="killed",
)
_NOT_ALLOWED: Final = ct.Text(
    "“{rule}” does not allow a deal to {count}.",
    "“{rule}” 설정으로는 {count}명에게 패를 나눌 수 없습니다.",
    "「{rule}」の設定では{count}人には配れません。",
)
_SUICIDE: Final = ct.Text(
    "{card} is in the kitty, so {player} is killed",
    "자폭: {card}이(가) 바닥에 있어 {player}이(가) 탈락했습니다",
    "{card}は場札にあり、{player}が脱落しました",
    code="suicide",
)


@functools.cache
def _kill_of(card: ct.Card) -> ct.Choice:
    return ct.Choice("kill", card)


@attrs.frozen
class Kill(Rule):
    """With six or seven players, all take part in the auction. The declarer then "kills" players by
    naming cards that they hold, until five are left to play.

    Six players are dealt eight cards each, and seven players seven. The killed players' cards are
    shuffled with the kitty and dealt out, so that the five who are left have ten each.

    Example: ``kill AH`` puts the holder of ♥A out of the game. If ♥A is in the kitty, the declarer
    has missed and names another card. With ``in_kitty="suicide"`` the declarer is out instead, and
    the others bid again.
    """

    id = "kill"
    title = ct.Text("Kill", "킬 마이티", "キル")
    summary = ct.Text(
        ko="6~7명이 공약을 부른 뒤, 주공이 부른 카드를 가진 사람이 빠져 5명이 남습니다. 빠진 패는 "
        "바닥과 섞어 나눕니다.",
        ja="6〜7人で競ったあと、宣言者が指名した札の持ち主が抜けて5人になります。"
        "抜けた手札は場札と混ぜて配ります。",
    )
    listing = ct.Listing("tables", "common", "six players", "6마", "7마", "킬")
    question = "six-or-seven"
    priority = 5
    memory = ct.Memory(ct.CardSet(), public=True)

    in_kitty: Literal["miss", "suicide"] = ct.option(
        "miss",
        ct.Text(
            "Naming a card that is in the kitty",
            "바닥에 있는 카드를 부르면",
            "場札の札を指名したとき",
        ),
    )
    own_card: bool = ct.option(
        True,
        ct.Text(
            "The declarer may name a card of their own, which is a miss",
            "자기 카드도 부를 수 있음(헛킬)",
            "自分の札も指名できる（空振り）",
        ),
    )
    bids_higher: int = ct.option(
        0,
        ct.Text(
            "Added to the minimum bid of the first auction",
            "첫 선거의 최소 공약 가산",
            "最初の競りの最低ビッドの上乗せ",
        ),
        low=0,
        high=3,
    )

    def reveals(self) -> bool:
        return True

    def configure(self, setup: Setup) -> Setup:
        if setup.dealt_to not in _HAND_SIZES:
            return setup
        return attrs.evolve(
            setup,
            hand_size=_HAND_SIZES[setup.dealt_to],
            lowest_bid=setup.lowest_bid + self.bids_higher,
            par=setup.par or setup.lowest_bid,
        )

    def after_auction(self, game: Context) -> Iterator[Effect]:
        if game.setup.dealt_to in _HAND_SIZES and len(game.active) > _SURVIVORS:
            cards = game.deck - game.recall(self.memory)
            if not self.own_card:
                cards -= game.hand
            kills = map(_kill_of, cards)
            yield ct.Ask.moves(game.declarer, _NAME_A_CARD, kills, then=self._kill)

    def clues(self, view: View) -> Iterator[ct.Clue]:
        active = set(view.active)
        for at, event in reversed([*enumerate(view.history)]):
            if isinstance(event, SatOut):
                active.add(event.player)
            elif isinstance(event, ct.Announced) and event.rule == self.id:
                kill, code = view.history[at - 1], event.text.code
                assert isinstance(kill, ct.MoveMade)
                assert kill.move is not None
                if code == _HIT.code:
                    victim = next(e.player for e in view.history[at:] if isinstance(e, SatOut))
                    yield ct.Clue.holds(victim, kill.move.cards, at=at)
                    continue
                for player in view.seating if code == _SUICIDE.code else active - {kill.player}:
                    yield ct.Clue.lacks(player, kill.move.cards, at=at)

    def _kill(self, game: Context, move: ct.Choice) -> Iterator[Effect]:
        yield ct.Remember(self.memory, game.recall(self.memory) | move.cards)
        victim = game.holder(move.cards)
        if victim is None and self.in_kitty == "suicide":
            yield ct.Announce(_SUICIDE.fill(card=move.cards, player=game.declarer))
            yield from self._put_out(game, game.declarer)
            yield NewAuction(lowest=game.setup.lowest_bid - self.bids_higher)
            return
        if victim is None or victim == game.declarer or victim not in game.active:
            yield ct.Announce(_MISSED.fill(card=move.cards))
        else:
            yield ct.Announce(_HIT.fill(card=move.cards, player=victim))
            yield from self._put_out(game, victim)
        yield ct.Later(self.after_auction)

    def _put_out(self, game: Context, victim: int) -> Iterator[Effect]:
        yield SitOut(victim)
        survivors = [player for player in game.active if player != victim]
        if len(survivors) == _SURVIVORS:
            for player in game.players:
                if player not in survivors:
                    yield ct.MoveCards(player, "kitty")
            for player in survivors:
                yield ct.MoveCards(
                    "kitty", player, draw=game.setup.tricks - len(game.cards(player))
                )


@attrs.frozen
class NoKill(Rule):
    """With six or seven players, everybody plays: six play eight tricks, and seven play seven.

    By default the declarer at a table of seven calls two cards, and so may have two friends.

    Example: after ``friend AS KH``, three play against four.
    """

    id = "no-kill"
    title = ct.Text("No kill", "노킬", "キルなし")
    summary = ct.Text(
        "Nobody is put out: six players play eight tricks, and seven players play seven.",
        "6명은 8트릭, 7명은 7트릭을 아무도 빠지지 않고 합니다.",
        "誰も抜けずに6人は8トリック、7人は7トリックを行います。",
    )
    listing = ct.Listing("tables", "rare", "two friends", "노킬·프렌드 둘", "キルなし・フレンド2人")
    question = "six-or-seven"
    priority = -20

    friends_of_six: int = ct.option(
        1,
        ct.Text(
            "Cards called as friends, with six players", "6명일 때 프렌드 수", "6人でのフレンド数"
        ),
        low=1,
        high=2,
    )
    friends_of_seven: int = ct.option(
        2,
        ct.Text(
            "Cards called as friends, with seven players", "7명일 때 프렌드 수", "7人でのフレンド数"
        ),
        low=1,
        high=2,
    )

    def configure(self, setup: Setup) -> Setup:
        if setup.dealt_to not in _HAND_SIZES:
            return setup
        size = _HAND_SIZES[setup.dealt_to]
        friends = self.friends_of_six if setup.dealt_to == 6 else self.friends_of_seven
        return attrs.evolve(setup, hand_size=size, tricks=size, friends=friends)


def _next_to_rest(due: int, roster: tuple[int | None, ...]) -> int:
    """Return the new number of the player who was due to rest, or of the next who stays."""
    staying = sorted(old for old in roster if old is not None)
    later = [old for old in staying if old >= due] or staying
    return roster.index(later[0]) if later else _SURVIVORS


@attrs.frozen
class RestingPlayers(Rule):
    """At a table of more than five, only five play each game. The others take turns to rest, and
    score nothing. Nobody needs to be killed.

    Example: at a table of eight, players 5, 6 and 7 rest first, and then players 6, 7 and 0.
    """

    id = "resting-players"
    title = ct.Text("Resting players", "돌아가며 쉬기", "抜け番")
    summary = ct.Text(
        "At a table of {from_players} or more, only five play. The others take turns to rest, "
        "and score nothing.",
        "{from_players}명 이상이면 5명만 하고 나머지는 돌아가며 쉽니다.",
        "{from_players}人以上なら5人だけが参加し、残りは順番に休みます。",
    )
    listing = ct.Listing("tables", "uncommon", "sitting out")
    priority = -40
    memory = ct.Memory(_SURVIVORS, lasts="match", public=True, renumber=_next_to_rest)

    from_players: int = ct.option(
        6,
        ct.Text("Smallest table at which players rest", "적용하는 최소 인원", "適用する最少人数"),
        low=6,
        high=8,
    )

    def configure(self, setup: Setup) -> Setup:
        if setup.players < self.from_players:
            return setup
        return attrs.evolve(setup, dealt_to=_SURVIVORS, hand_size=10)

    def before_deal(self, game: Context) -> Iterator[Effect]:
        count = len(game.players)
        spare = count - _SURVIVORS if count >= self.from_players else 0
        due = [(game.recall(self.memory) + offset) % count for offset in range(spare)]
        yield from map(SitOut, game.chosen_to_rest if len(game.chosen_to_rest) == spare else due)

    def after_game(self, game: Context) -> Iterator[Effect]:
        count = len(game.players)
        if count >= self.from_players and not game.outcome.redeal:
            yield ct.Remember(self.memory, (game.recall(self.memory) + 1) % count)


@attrs.frozen
class TableSize(Rule):
    """The game may be dealt only to certain numbers of players, even if other rules would allow
    more. Resting players are not counted.

    Example: a club that always plays with a kill sets ``counts=[6]``.
    """

    id = "table-size"
    title = ct.Text("Table size", "인원", "人数")
    summary = ct.Text(
        ko="정해진 인원으로만 할 수 있습니다. 쉬는 사람은 세지 않습니다.",
        ja="決められた人数でのみ遊べます。抜け番は数えません。",
    )
    listing = ct.Listing("tables", "uncommon")

    counts: frozenset[int] = ct.option(
        frozenset({5}),
        ct.Text("Allowed numbers of players", "패를 받는 인원", "配る人数"),
        low=2,
        high=7,
    )

    def configure(self, setup: Setup) -> Setup:
        if setup.dealt_to not in self.counts:
            raise ct.SetupError(
                f"Rule {self.id!r} does not allow a deal to {setup.dealt_to}.",
                _NOT_ALLOWED.fill(rule=self.title, count=setup.dealt_to),
            )
        return setup
