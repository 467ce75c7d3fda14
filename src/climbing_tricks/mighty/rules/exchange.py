"""Changing the contract, and the discard."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final, Literal

import attrs

import climbing_tricks as ct
from climbing_tricks.mighty import (
    Context,
    Contract,
    Effect,
    Limit,
    Move,
    Result,
    Rule,
    SetContract,
    Setup,
)

_COSTS: Final = ct.Text(
    "That change needs a contract of at least {least}",
    "그렇게 바꾸려면 공약이 {least} 이상이어야 합니다",
    "その変更には{least}以上の契約が必要です",
    code="change-too-cheap",
)
_NO_ROOM: Final = ct.Text(
    "The contract is too high for that change",
    "공약이 너무 높아 그렇게 바꿀 수 없습니다",
    "契約が高すぎてその変更はできません",
    code="no-room-to-change",
)
_STEPS: Final = ct.Text(
    "With that trump the contract can be {numbers}",
    "그 기루다로 가능한 공약: {numbers}",
    "その切り札で可能な契約：{numbers}",
    code="raise-not-allowed",
)
_BLIND: Final = ct.Text(
    "Change the trump before seeing the kitty, if you like",
    "바닥을 보기 전에 기루다를 바꿀지 정하세요",
    "場札を見る前に切り札を変えるか決めてください",
    code="blind-change",
)
_KEEP: Final = ct.Text(
    "You may not discard {cards}",
    "{cards}은(는) 버릴 수 없습니다",
    "{cards}は捨てられません",
    code="must-keep",
)
_UPWARD: Final = (ct.Suit.CLUBS, ct.Suit.HEARTS, ct.Suit.DIAMONDS, ct.Suit.SPADES)


@attrs.frozen
class TrumpChange(Rule):
    """A declarer who changes the trump after taking the kitty must raise the contract.

    The option ``at_ceiling`` says what happens if that raise would go above the highest bid. By
    default the contract then goes up to the highest bid, provided that the new contract outranks
    the old one.

    Example: 14♥ can become 15♠ or 16NT. 19♥ can become 20NT, but 20♥ cannot become 20♠.
    """

    id = "trump-change"
    title = ct.Text("Trump change", "기루다 변경", "切り札の変更")
    summary = ct.Text(
        "A declarer who changes the trump after taking the kitty must raise the contract.",
        "바닥을 가져온 뒤 기루다를 바꾸면 공약이 아래의 수만큼 올라갑니다.",
        "場札を取ったあとで切り札を変えると、契約が次の数だけ上がります。",
    )
    listing = ct.Listing("exchange", "common", "기루 변경")

    to_suit: int = ct.option(
        1,
        ct.Text("Raise for changing from one suit to another", "다른 문양으로", "別のスートへ"),
        low=0,
        high=5,
    )
    to_no_trump: int = ct.option(
        2, ct.Text("Raise for changing to no-trump", "노기루로", "ノートランプへ"), low=0, high=5
    )
    from_no_trump: int = ct.option(
        1,
        ct.Text(
            "Raise for changing from no-trump to a suit", "노기루에서 문양으로", "ノートランプから"
        ),
        low=0,
        high=5,
    )
    at_ceiling: Literal["refuse", "cap", "outrank"] = ct.option(
        "outrank",
        ct.Text(
            "If the raise would go above the highest bid", "상한을 넘을 때", "上限を超えるとき"
        ),
    )
    raises: Literal["any", "by-two", "never"] = ct.option(
        "any",
        ct.Text("Raising the contract by more than is required", "공약 올리기", "契約の引き上げ"),
    )
    free_upward: bool = ct.option(
        False,
        ct.Text(
            "Changing to a later suit in the order ♣ ♥ ♦ ♠ needs no raise",
            "더 높은 문양(♣ ♥ ♦ ♠ 순)으로 바꾸면 공약 유지",
            "上位のスート（♣ ♥ ♦ ♠ の順）への変更は契約据え置き",
        ),
    )

    def forbids(self, game: Context, move: Move) -> ct.Text | None:
        if not isinstance(move, Contract):
            return None
        old, top = game.contract, game.setup.highest_bid
        least = old.number + self._cost(old.trump, move.trump)
        if least > top:
            outranks = game.outranks(Contract(top, move.trump), old)
            if self.at_ceiling == "refuse" or (self.at_ceiling == "outrank" and not outranks):
                return _NO_ROOM
            least = top
        if move.number < least:
            return _COSTS.fill(least=least)
        if self.raises == "any":
            return None
        numbers = (least,) if self.raises == "never" else (*range(least, top, 2), top)
        return None if move.number in numbers else _STEPS.fill(numbers=numbers)

    def _cost(self, old: ct.Suit | None, new: ct.Suit | None) -> int:
        if new is old:
            return 0
        if new is None or old is None:
            return self.to_no_trump if new is None else self.from_no_trump
        return 0 if self.free_upward and _UPWARD.index(new) > _UPWARD.index(old) else self.to_suit


@attrs.frozen
class BlindChange(Rule):
    """Before seeing the kitty, the declarer may change the trump for a small raise of the contract.
    They may change it again after taking the kitty.

    Example: the player who won the auction with 14♥ answers ``contract 15S``, or ``decline``.
    """

    id = "blind-change"
    title = ct.Text("Blind change", "바닥 보기 전 변경", "場札を見る前の変更")
    summary = ct.Text(
        "Before seeing the kitty the declarer may change the trump, which adds {cost} to the "
        "contract.",
        "주공은 바닥을 보기 전에 공약에 {cost}을(를) 더하고 기루다를 바꿀 수 있습니다.",
        "宣言者は場札を見る前なら、契約に{cost}を足して切り札を変えられます。",
    )
    listing = ct.Listing("exchange", "rare")

    cost: int = ct.option(
        1,
        ct.Text(
            "Raise for changing the trump before seeing the kitty",
            "올라가는 공약",
            "契約の上がり幅",
        ),
        low=0,
        high=5,
    )

    def after_auction(self, game: Context) -> Iterator[Effect]:
        yield ct.Later(self._ask, order=10)

    def _ask(self, game: Context) -> Iterator[Effect]:
        number = game.contract.number + self.cost
        trumps = game.setup.trumps if number <= game.setup.highest_bid else ()
        changes = [Contract(number, trump) for trump in trumps if trump is not game.contract.trump]
        moves: list[Move] = [*changes, ct.DECLINE]
        yield ct.Ask.moves(game.declarer, _BLIND, moves, then=self._change)

    def _change(self, game: Context, move: Move) -> Iterator[Effect]:
        if isinstance(move, Contract):
            yield SetContract(move)


_KEEP_JOKERS: Final = ct.Text(
    "A joker may not be discarded.", "조커는 버릴 수 없습니다.", "ジョーカーは捨てられません。"
)
_NO_LIMITS: Final = ct.Text(
    "Any card may be discarded.", "어떤 카드든 버릴 수 있습니다.", "どの札でも捨てられます。"
)


@attrs.frozen
class DiscardLimits(Rule):
    """The mighty and the jokers may not be discarded.

    Example: with spades as the final trump, ♦A must stay in the hand, and ♠A may go.
    """

    id = "discard-limits"
    title = ct.Text("Discard limits", "버리기 제한", "捨て札の制限")
    summary = ct.Text(
        "The mighty may not be discarded.",
        "마이티는 버릴 수 없습니다.",
        "マイティは捨てられません。",
    )
    listing = ct.Listing("exchange", "rare")

    mighty: bool = ct.option(
        True, ct.Text("The mighty may not be discarded", "마이티 금지", "マイティは不可")
    )
    joker: bool = ct.option(
        True, ct.Text("Jokers may not be discarded", "조커 금지", "ジョーカーは不可")
    )

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        if self.mighty:
            yield usual
        if self.joker:
            yield _KEEP_JOKERS
        elif not self.mighty:
            yield _NO_LIMITS

    def discard_limits(self, game: Context) -> Iterator[Limit]:
        for card in [game.mighty] * self.mighty + [*game.deck.jokers] * self.joker:
            yield Limit(ct.ALL_CARDS - ct.CardSet(card), _KEEP.fill(cards=card))


@attrs.frozen
class DiscardPoints(Rule):
    """The points in the discard go to the defenders, or to the side that takes the last trick.
    Without this rule they count for the declarer's side.

    Example: a declarer who buries two kings can score 18 at most.
    """

    id = "discard-points"
    title = ct.Text("Points in the discard", "버린 점수", "捨て札の得点")
    summary = ct.Text(
        "The points in the discard go to {to}.",
        "버린 카드의 점수는 {to}이(가) 가져갑니다.",
        "捨て札の得点は{to}のものになります。",
    )
    listing = ct.Listing("exchange", "uncommon")

    to: Literal["defenders", "last-trick"] = ct.option(
        "defenders", ct.Text("Who gets the points in the discard", "가져가는 편", "受け取る側")
    )

    def configure(self, setup: Setup) -> Setup:
        return attrs.evolve(setup, discard_counts=False) if self.to == "defenders" else setup

    def tally(self, result: Result, game: Context) -> Result:
        kept = not set(game.winners[-1:]) & set(result.defenders)
        if kept or game.setup.counts_tricks or not game.setup.discard_counts:
            return result
        buried = game.cards("discard") & game.setup.point_cards
        return attrs.evolve(result, points=result.points - len(buried))


@attrs.frozen
class ShowDiscard(Rule):
    """The discarded cards are shown at the end of the game. Without this rule, the players learn
    only how many points were discarded.

    Example: at the end everybody sees that the called ♥K was buried.
    """

    id = "show-discard"
    title = ct.Text("Show the discard", "버린 패 공개", "捨て札の公開")
    summary = ct.Text(
        ko="판이 끝나면 주공이 버린 카드를 공개합니다.",
        ja="ゲームの終わりに宣言者の捨て札を公開します。",
    )
    listing = ct.Listing("exchange", "uncommon")

    def configure(self, setup: Setup) -> Setup:
        return attrs.evolve(setup, shows_discard=True)
