"""The kinds of friend, and when a friend is revealed."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final, Literal

import attrs

import climbing_tricks as ct
from climbing_tricks.mighty import (
    Befriend,
    Bid,
    Context,
    Effect,
    FriendCall,
    FriendFound,
    GoAlone,
    LeftAlone,
    Move,
    Rule,
    Setup,
    View,
)

_FIRST_TRICK: Final = FriendCall(word="first-trick")
_LAST_TRICK: Final = FriendCall(word="last-trick")
_NOBODY: Final = FriendCall(word="none")
_NO_JOKER: Final = ct.Text(
    "A joker cannot be called as the friend",
    "조커 프렌드는 부를 수 없습니다",
    "ジョーカーはフレンドに指名できません",
    code="no-joker-friend",
)
_OWN_CARD: Final = ct.Text(
    "You may not call a card of your own",
    "자기 카드는 부를 수 없습니다",
    "自分の札は指名できません",
    code="own-card",
)
_BURIED: Final = ct.Text(
    "You may not call a card that you discarded",
    "버린 카드는 부를 수 없습니다",
    "捨てた札は指名できません",
    code="discarded-card",
)
_DID_NOT_BID: Final = ct.Text(
    "The friend must be a player who bid",
    "공약을 부른 사람만 프렌드로 지정할 수 있습니다",
    "ビッドした人しかフレンドに指名できません",
    code="friend-did-not-bid",
)


@attrs.frozen
class FriendByCard(Rule):
    """The declarer may call a card, and whoever holds it is the friend.

    Only the friend knows this until the card is played. A declarer who calls a card of their own
    plays alone, by default without the others knowing.

    Example: after ``friend AS``, whoever holds the mighty plays for the declarer.
    """

    id = "friend-by-card"
    title = ct.Text("Friend by card", "카드 프렌드", "カードでフレンド指名")
    summary = ct.Text(
        "The declarer may call a card, whose holder is the friend. At first only the holder knows.",
        "주공이 부른 카드를 가진 사람이 프렌드입니다. 처음에는 본인만 압니다.",
        "宣言者が指名した札を持つ人がフレンドです。はじめは本人しか知りません。",
    )
    listing = ct.Listing(
        "friends", "common", "mighty friend", "joker friend", "마이티 프렌드", "조커 프렌드"
    )

    joker: bool = ct.option(
        True, ct.Text("A joker may be the called card", "조커 프렌드", "ジョーカーも指名できる")
    )
    own_card: Literal["secret-solo", "open-solo", "forbidden"] = ct.option(
        "secret-solo",
        ct.Text("A declarer who calls their own card", "자기 카드를 부를 때", "自分の札の指名"),
    )
    discarded: bool = ct.option(
        True,
        ct.Text(
            "The declarer may call a card that they discarded",
            "버린 카드도 자기 카드처럼 부를 수 있음",
            "捨てた札も自分の札として指名できる",
        ),
    )

    def reveals(self) -> bool:
        return self.own_card == "open-solo"

    def friend_calls(self, game: Context) -> Iterator[FriendCall]:
        return map(FriendCall, game.deck.combinations(game.setup.friends))

    def forbids(self, game: Context, move: Move) -> ct.Text | None:
        if not isinstance(move, FriendCall):
            return None
        forbidden = self.own_card == "forbidden"
        if not self.joker and move.cards.jokers:
            return _NO_JOKER
        if (forbidden or not self.discarded) and move.cards & game.cards("discard"):
            return _BURIED
        return _OWN_CARD if forbidden and move.cards & game.hand else None

    def after_friend(self, game: Context) -> Iterator[Effect]:
        call = game.friend_call
        if self.own_card == "open-solo" and call and call.cards and not game.friends:
            yield GoAlone()

    def clues(self, view: View) -> Iterator[ct.Clue]:
        for at, event in enumerate(view.history if self.own_card == "open-solo" else ()):
            if isinstance(event, LeftAlone) and event.rule == self.id and view.friend_call:
                for player in set(view.active) - {event.player}:
                    yield ct.Clue.lacks(player, view.friend_call.cards, at=at)


@attrs.frozen
class FirstTrickFriend(Rule):
    """The declarer may make the winner of the first trick the friend.

    Example: after ``friend first-trick``, player 2 wins the first trick and is the friend. A
    declarer who wins that trick plays alone.
    """

    id = "first-trick-friend"
    title = ct.Text("First-trick friend", "초구 프렌드", "初回トリックフレンド")
    summary = ct.Text(
        ko="첫 트릭을 이긴 사람을 프렌드로 할 수 있습니다.",
        ja="最初のトリックを取った人をフレンドにできます。",
    )
    listing = ct.Listing("friends", "common", "초구 프렌", "初手フレンド")

    def friend_calls(self, game: Context) -> Iterator[FriendCall]:
        yield _FIRST_TRICK

    def after_trick(self, game: Context) -> Iterator[Effect]:
        if game.friend_call == _FIRST_TRICK and game.trick.is_first:
            yield Befriend(game.player)

    def before_score(self, game: Context) -> Iterator[Effect]:
        if game.friend_call == _FIRST_TRICK and game.winners and not game.tricks:
            yield Befriend(game.winners[0])  # the first trick was claimed


@attrs.frozen
class LastTrickFriend(Rule):
    """The declarer may make the winner of the last trick the friend.

    Example: after ``friend last-trick`` nobody knows the sides until the end.
    """

    id = "last-trick-friend"
    title = ct.Text("Last-trick friend", "막구 프렌드", "最終トリックフレンド")
    summary = ct.Text(
        ko="마지막 트릭을 이긴 사람을 프렌드로 할 수 있습니다.",
        ja="最後のトリックを取った人をフレンドにできます。",
    )
    listing = ct.Listing("friends", "rare")

    def friend_calls(self, game: Context) -> Iterator[FriendCall]:
        yield _LAST_TRICK

    def before_score(self, game: Context) -> Iterator[Effect]:
        if game.friend_call == _LAST_TRICK and game.winners:
            yield Befriend(game.winners[-1])


@attrs.frozen
class FriendBySeat(Rule):
    """The declarer may name a player as the friend, for all to know.

    Example: ``friend player 3``.
    """

    id = "friend-by-seat"
    title = ct.Text("Friend by seat", "지정 프렌드", "人でフレンド指名")
    summary = ct.Text(
        ko="주공이 사람을 직접 프렌드로 지정할 수 있습니다.",
        ja="宣言者はプレイヤーを直接フレンドに指名できます。",
    )
    listing = ct.Listing("friends", "uncommon", "너 프렌드")

    bidders_only: bool = ct.option(
        False,
        ct.Text("Only a player who has bid may be named", "공약을 부른 사람만", "ビッドした人だけ"),
    )

    def friend_calls(self, game: Context) -> Iterator[FriendCall]:
        for player in sorted(game.active):
            if player != game.declarer:
                yield FriendCall(player=player)

    def forbids(self, game: Context, move: Move) -> ct.Text | None:
        if self.bidders_only and isinstance(move, FriendCall) and move.player is not None:
            bidders = [player for player, call in game.auction if isinstance(call, Bid)]
            return None if move.player in bidders else _DID_NOT_BID
        return None


@attrs.frozen
class NoFriend(Rule):
    """The declarer may announce playing alone.

    Example: after ``friend none`` the declarer plays against all four others.
    """

    id = "no-friend"
    title = ct.Text("No friend", "노프렌드", "ノーフレンド")
    summary = ct.Text(
        ko="주공이 프렌드 없이 혼자 하겠다고 선언할 수 있습니다.",
        ja="宣言者はフレンドなしで戦うと宣言できます。",
    )
    listing = ct.Listing("friends", "common", "solo", "playing alone", "노프")

    def friend_calls(self, game: Context) -> Iterator[FriendCall]:
        yield _NOBODY

    def after_friend(self, game: Context) -> Iterator[Effect]:
        if game.friend_call == _NOBODY:
            yield GoAlone()


@attrs.frozen
class FriendReveal(Rule):
    """A secret friend is also revealed on taking a trick that has a point card.

    Example: the holder of the called mighty wins a trick with ♥K, and everybody is told.
    """

    id = "friend-reveal"
    title = ct.Text("Reveal on scoring", "득점 시 프렌드 공개", "得点でフレンド公開")
    summary = ct.Text(
        "A secret friend is revealed on taking a trick that has a point card.",
        "프렌드가 점수 카드가 든 트릭을 이기면 정체가 공개됩니다.",
        "フレンドが得点札のあるトリックを取ると正体が公開されます。",
    )
    listing = ct.Listing("friends", "rare")

    on_card: bool = ct.option(
        True,
        ct.Text(
            "Playing the called card also reveals the friend",
            "부른 카드를 내도 공개",
            "指名札を出したときも公開",
        ),
    )
    on_joker: bool = ct.option(
        False,
        ct.Text(
            "Winning a trick with a joker also reveals the friend",
            "조커로 이겨도 공개",
            "ジョーカーで取ったときも公開",
        ),
    )

    def reveals(self) -> bool:
        return True

    def configure(self, setup: Setup) -> Setup:
        return attrs.evolve(setup, card_reveals_friend=self.on_card)

    def after_trick(self, game: Context) -> Iterator[Effect]:
        if game.player in game.friends:
            trick = game.trick
            with_joker = trick.plays[trick.players.index(game.player)].card.is_joker
            if trick.cards & game.setup.point_cards or (self.on_joker and with_joker):
                yield Befriend(game.player)

    def clues(self, view: View) -> Iterator[ct.Clue]:
        called_at = None
        for at, event in enumerate(view.history):
            if isinstance(event, ct.MoveMade) and isinstance(event.move, FriendCall):
                called_at = at if len(event.move.cards) == 1 else None
            elif isinstance(event, FriendFound) and event.rule == self.id and called_at:
                assert view.friend_call is not None
                yield ct.Clue.holds(event.player, view.friend_call.cards, at=called_at)
