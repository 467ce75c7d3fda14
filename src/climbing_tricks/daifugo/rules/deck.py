"""The cards in use, and how they are dealt."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final, Literal

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo

_TWO_PLAYER_GAP: Final = ct.CardSet(card for rank in "6789T" for card in ct.Rank(rank).cards)


_NO_JOKERS: Final = ct.Text(
    "There are no jokers.", "조커를 넣지 않습니다.", "ジョーカーは入れません。"
)
_DECLARES: Final = ct.Text(
    "A lone joker may be declared as any card, and is then that card.",
    "단독 조커는 원하는 카드로 선언할 수 있고, 그러면 그 카드로 칩니다.",
    "単独のジョーカーは好きなカードとして宣言でき、そのカードとして扱います。",
)
_WEAKEST: Final = ct.Text(
    "But while the ranks are turned over, jokers on their own are the weakest.",
    "다만 강약이 뒤집힌 동안에는 단독 조커가 가장 약합니다.",
    "ただし強さが逆の間は、単独のジョーカーが最弱になります。",
)


@attrs.frozen
class Jokers(daifugo.Rule):
    """Jokers are added to the deck. A joker can stand in for any card, and on its own it beats
    every rank.

    Example: ``7S JK`` is a pair of sevens, and a lone ``JK`` beats ``2S``.
    """

    id = "jokers"
    title = ct.Text("Jokers", "조커", "ジョーカー")
    summary = ct.Text(
        ko="조커를 넣습니다. 어떤 카드든 대신할 수 있고, 단독으로 내면 모든 숫자를 이깁니다.",
        ja="ジョーカーを入れます。どのカードの代わりにもなり、単独ではすべての数字に勝ちます。",
    )
    listing = ct.Listing("deal", "common", "joker", "wild cards")
    priority = -20

    count: int = ct.option(
        1, ct.Text("Number of jokers", "조커 수", "ジョーカーの枚数"), low=0, high=2
    )
    largest_group: int | None = ct.option(
        None,
        ct.Text(
            "Most cards in a group, jokers included", "한 묶음의 최대 장수", "同じ数字の上限枚数"
        ),
        low=4,
        high=6,
    )
    lone_declares: bool = ct.option(
        False,
        ct.Text(
            "A lone joker may be played as a particular card",
            "단독 조커를 특정 카드로 선언 가능",
            "単独のジョーカーを特定のカードとして出せる",
        ),
        kw_only=True,
    )
    weakest_reversed: bool = ct.option(
        False,
        ct.Text(
            "Jokers on their own are the weakest while the ranks are turned over",
            "혁명 중에는 가장 약함",
            "革命中は最弱になる",
        ),
        kw_only=True,
    )

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        yield usual if self.count else _NO_JOKERS
        if self.count and self.lone_declares:
            yield _DECLARES
        if self.count and self.weakest_reversed:
            yield _WEAKEST

    def configure(self, setup: daifugo.Setup) -> daifugo.Setup:
        deck = setup.deck | ct.CardSet([*ct.JOKERS][: self.count])
        return attrs.evolve(
            setup,
            deck=deck,
            largest_group=self.largest_group or setup.largest_group,
            lone_jokers_declare=self.lone_declares or setup.lone_jokers_declare,
        )

    def strength(self, card: ct.Card, game: daifugo.Context) -> float | None:
        return -1 if self.weakest_reversed and card.is_joker and game.is_reversed else None


_SMALL_DECK: Final = ct.Text(
    "The two-player deck would have fewer than 26 cards.",
    "2인용 덱이 26장보다 적어집니다.",
    "2人用デッキが26枚より少なくなります。",
)


@attrs.frozen
class TwoPlayerDeck(daifugo.Rule):
    """Two players use only 3, 4, 5, J, Q, K, A, 2 and one joker, and get 13 cards each.

    The other cards stay face down, so that neither player can work out the other's hand. The 5 and
    the J do not count as consecutive. With more players the rule does nothing.

    Example: with a joker, 33 cards are shuffled and 7 are never seen.
    """

    id = "two-player-deck"
    title = ct.Text("Two-player deck", "2인용 덱", "2人用デッキ")
    summary = ct.Text(
        ko="두 명일 때는 3, 4, 5, J, Q, K, A, 2와 조커 한 장만 쓰고 13장씩 나눕니다.",
        ja="2人のときは 3、4、5、J、Q、K、A、2 とジョーカー1枚だけを使い、13枚ずつ配ります。",
    )
    listing = ct.Listing("deal", "uncommon", "2인 대부호")
    priority = 10

    def configure(self, setup: daifugo.Setup) -> daifugo.Setup:
        if setup.players != 2:
            return setup
        deck = setup.deck - _TWO_PLAYER_GAP - ct.CardSet("JR")
        if len(deck) < 26:
            raise ct.SetupError(_SMALL_DECK)
        return attrs.evolve(setup, deck=deck, set_aside=len(deck) - 26)


_SMALL_HANDS: Final = ct.Text(
    "{count} blind cards would leave a hand fewer than 4 cards.",
    "블라인드로 {count}장을 빼면 손패가 4장보다 적어집니다.",
    "ブラインドを{count}枚にすると、手札が4枚より少なくなります。",
)
_FIXED_BLIND: Final = ct.Text(
    "A fixed number of cards, {count}, is set aside unseen.",
    "카드 {count}장을 보지 않고 빼 둡니다.",
    "{count}枚を伏せたまま除きます。",
)


@attrs.frozen
class BlindCards(daifugo.Rule):
    """Some cards are set aside unseen, by default just enough to make the hands equal.

    Every hand keeps at least four cards. The rule does nothing if another rule, such as
    ``two-player-deck``, already sets cards aside.

    Example: with two jokers and four players, two cards are blind and each hand has 13.
    """

    id = "blind-cards"
    title = ct.Text("Blind cards", "블라인드", "ブラインド")
    summary = ct.Text(
        ko="카드 몇 장을 보지 않고 빼 둡니다. 기본은 손패가 같아지는 만큼입니다.",
        ja="何枚かを伏せたまま除きます。標準では手札が同じ枚数になる分だけです。",
    )
    listing = ct.Listing("deal", "uncommon", "ブラインドカード", "블라인드 카드")
    priority = 20

    count: int | None = ct.option(
        None,
        ct.Text("Number of cards set aside, if fixed", "정해진 장수", "決まった枚数"),
        low=0,
        high=44,
    )
    never_a_joker: bool = ct.option(
        True, ct.Text("Jokers are never set aside", "조커는 빼지 않음", "ジョーカーは除かない")
    )

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        yield _FIXED_BLIND if self.count is not None else usual

    def configure(self, setup: daifugo.Setup) -> daifugo.Setup:
        if setup.set_aside:
            return setup
        count = len(setup.deck) % setup.players if self.count is None else self.count
        if len(setup.deck) - count < 4 * setup.players:
            raise ct.SetupError(_SMALL_HANDS.fill(count=count))
        kept = setup.always_dealt | ct.JOKERS if self.never_a_joker else setup.always_dealt
        return attrs.evolve(setup, set_aside=count, always_dealt=kept)


@attrs.frozen
class DealStart(daifugo.Rule):
    """Chooses who is dealt the first card. When the cards do not divide evenly, that player and the
    next ones get one more.

    In a game without classes, the player is always drawn by lot.

    Example: with 53 cards and five players, the Daifugō and the next two seats get 11.
    """

    id = "deal-start"
    title = ct.Text("Start of the deal", "분배 시작 위치", "配り始め")
    summary = ct.Text(
        "The deal starts with {first}, who is the first to get an extra card if the hands are "
        "uneven.",
        "카드는 {first}부터 나눕니다.",
        "{first}から配り始めます。",
    )
    listing = ct.Listing("deal", "uncommon")

    first: Literal["daifugo", "daihinmin", "lot"] = ct.option(
        "daifugo", ct.Text("Who is dealt the first card", "첫 카드를 받는 사람", "最初に配られる人")
    )

    def before_deal(self, game: daifugo.Context) -> Iterator[daifugo.Effect]:
        if self.first == "lot" or game.standings is None:
            yield ct.DrawLots(game.players, lambda _, drawn: [daifugo.DealFrom(drawn[0])])
        else:
            yield daifugo.DealFrom(game.standings[0 if self.first == "daifugo" else -1])
