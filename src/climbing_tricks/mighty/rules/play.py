"""The powerless joker's lead, claims and hidden piles."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final, Literal

import attrs

import climbing_tricks as ct
from climbing_tricks.mighty import (
    Context,
    Effect,
    Move,
    Play,
    Ranking,
    Rule,
    Setup,
    TakeRest,
    Trick,
)

_CLAIM: Final = ct.Choice("claim")
_ORDER: Final = "23456789TJQKA"
_NO_SUIT: Final = ct.Text(
    "A powerless joker names no suit: the next card sets it",
    "효력 없는 조커는 문양을 부르지 않습니다. 다음 카드가 문양을 정합니다",
    "効力のないジョーカーはスートを指定しません。次の札で決まります",
    code="second-card-sets-suit",
)


@attrs.frozen
class PowerlessJokerLead(Rule):
    """Says what happens when a joker is led to a trick in which it has no power.

    By default, if nobody follows suit or plays a card that can win, the second player takes the
    trick. Without this rule the leader would take it. The option ``second_card`` can instead let
    the second card set the suit that the others must follow, or only the suit that wins.

    Example: the joker leads the last trick naming hearts, nobody has a heart or a trump, and the
    next player takes it.
    """

    id = "powerless-joker-lead"
    title = ct.Text(
        "Powerless joker led", "효력 없는 조커로 선을 잡을 때", "効力のないジョーカーのリード"
    )
    summary = ct.Text(
        "When a powerless joker is led, the second card {second_card}.",
        "효력 없는 조커가 선이면 두 번째 카드가 {second_card}.",
        "効力のないジョーカーがリードされたら、2枚目の札が{second_card}。",
    )
    listing = ct.Listing("tricks", "uncommon", "힘없는 조커 선")

    second_card: Literal["wins-if-unfollowed", "sets-suit", "sets-winning-suit"] = ct.option(
        "wins-if-unfollowed",
        ct.Text("The card played after a powerless joker", "두 번째 카드", "2枚目の札"),
    )

    def allows(self, game: Context) -> Iterator[Play]:
        if self.second_card == "sets-suit" and game.phase == "play":
            yield from map(Play, game.trick.powerless & game.deck.jokers)

    def forbids(self, game: Context, move: Move) -> ct.Text | None:
        if self.second_card == "sets-suit" and isinstance(move, Play) and move.suits:
            return _NO_SUIT if move.card in game.trick.powerless.jokers else None
        return None

    def ranking(self, ranking: Ranking, trick: Trick) -> Ranking:
        weak = trick.powerless.jokers
        if not weak or len(trick.plays) < 2 or trick.plays[0].card not in weak:
            return ranking
        second = trick.plays[1].card
        if self.second_card == "sets-winning-suit" and second.suit is not None:
            return (*ranking[:-1], second.suit.cards)
        return (*ranking, ct.CardSet(second))


_DECLARER_ONLY: Final = ct.Text(
    "A declarer on lead whose every card is sure to win may claim the remaining tricks.",
    "선인 주공은 남은 트릭을 모두 이길 것이 확실하면 패를 보여 주고 나머지를 가져갈 수 있습니다.",
    "リードする宣言者は、残りをすべて取れることが確実なら、手札を見せて残りを取れます。",
)


@attrs.frozen
class Claim(Rule):
    """A player on lead whose cards are all sure to win may ``claim`` the remaining tricks.

    The player needs at least two cards, and cannot claim on the first trick. Whether the cards are
    sure to win is judged only from what that player has seen.

    Example: the mighty and the joker are gone, and the leader holds the two top trumps.
    """

    id = "claim"
    title = ct.Text("Claim", "세팅", "全勝宣言")
    summary = ct.Text(
        ko="남은 트릭을 모두 이길 것이 확실한 선은 패를 보여 주고 나머지를 가져갈 수 있습니다.",
        ja="残りのトリックをすべて取れることが確実なリーダーは、手札を見せて残りを取れます。",
    )
    listing = ct.Listing("tricks", "uncommon", "setting", "クレーム")

    declarer_only: bool = ct.option(
        False, ct.Text("Only the declarer may claim", "주공만 가능", "宣言者だけ")
    )

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        yield _DECLARER_ONLY if self.declarer_only else usual

    def offers(self, game: Context) -> Iterator[ct.Offer]:
        if game.phase != "play" or not (trick := game.trick).is_lead or trick.is_first:
            return
        declares = game.player == game.declarer
        if (self.declarer_only and not declares) or len(hand := game.hand) < 2 or not hand.naturals:
            return
        unseen = game.deck - game.played - hand
        if declares:
            unseen -= game.cards("discard")
        if trick.mighty in unseen or unseen.jokers:  # only the mighty itself would be sure
            return
        if all(_is_sure(card, unseen, trick, len(game.deck.jokers)) for card in hand):
            yield ct.Offer(_CLAIM, self._claim)

    def _claim(self, game: Context, move: ct.Choice) -> Iterator[Effect]:
        yield ct.ShowCards(game.player)
        yield TakeRest(game.player)


@attrs.frozen
class HiddenPiles(Rule):
    """The cards that players have won lie face down, and only their points are shown.

    This only tests the players' memory, since a view's history still lists every play.

    Example: ``view.face_up`` has the current trick, but none of the cards that players have won.
    """

    id = "hidden-piles"
    title = ct.Text("Hidden piles", "득점 카드 덮기", "獲得札を伏せる")
    summary = ct.Text(
        ko="따낸 카드는 엎어 두고 점수만 보입니다.", ja="取った札は伏せておき、点数だけが見えます。"
    )
    listing = ct.Listing("tricks", "rare")

    def configure(self, setup: Setup) -> Setup:
        return attrs.evolve(setup, open_piles=False)


def _is_sure(card: ct.Card, unseen: ct.CardSet, trick: Trick, jokers: int) -> bool:
    if card == trick.mighty:
        return True
    can_be_trumped = bool(unseen & trick.trumps)
    if card.suit is None:  # of two jokers, the one of the other colour is under the trumps
        is_top = jokers == 1 or (trick.trump is not None and trick.trump.is_red == card.is_red)
        return is_top or not can_be_trumped
    higher = any(_height(other) > _height(card) for other in unseen & card.suit.cards)
    return not higher and (card.suit is trick.trump or not can_be_trumped)


def _height(card: ct.Card) -> int:
    return _ORDER.index(card.rank or "2")
