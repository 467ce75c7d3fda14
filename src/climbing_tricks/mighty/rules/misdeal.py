"""What happens when a hand qualifies for a misdeal."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final, Literal

import attrs

import climbing_tricks as ct
from climbing_tricks.mighty import (
    Context,
    Effect,
    Redeal,
    Rule,
)

_MISDEAL: Final = ct.Choice("misdeal")
_PROMPT: Final = ct.Text(
    "Claim a misdeal, if you can",
    "딜미스를 선언할지 정하세요",
    "配り直しを宣言するか決めてください",
    code="claim-misdeal",
)


@attrs.frozen
class ForcedMisdeal(Rule):
    """If any hand qualifies for a misdeal, the cards are dealt again before anybody sees them.

    Another rule, such as ``few-points``, says which hands qualify. Hands that a program gives, or
    that two players draft, cannot be dealt again, so a qualifying hand among those ends the game as
    a redeal.

    Example: with ``few-points``, no shuffled game starts with a hand that has no point card.
    """

    id = "forced-misdeal"
    title = ct.Text("Forced misdeal", "자동 딜미스", "自動の配り直し")
    summary = ct.Text(
        ko="딜미스 패가 있으면 자동으로 다시 나눕니다.", ja="対象の手札があれば自動で配り直します。"
    )
    listing = ct.Listing("misdeals", "uncommon", "automatic redeal")
    question = "misdeal"

    def reveals(self) -> bool:
        return True

    def rejects_deal(self, game: Context) -> bool:
        return any(game.cards(player) and game.is_weak(player) for player in game.active)

    def after_deal(self, game: Context) -> Iterator[Effect]:
        yield ct.Later(self._judge, order=10)

    def _judge(self, game: Context) -> Iterator[Effect]:
        if self.rejects_deal(game):
            yield Redeal()


@attrs.frozen
class ClaimedMisdeal(Rule):
    """A player whose hand qualifies may say ``misdeal``, and the game is redealt.

    Another rule, such as ``few-points``, says which hands qualify. If claims are made outside the
    auction, every player is asked in turn, so that nobody learns who could have claimed. Nobody may
    claim after a kill, and the declarer may not claim after discarding.

    Example: on their first turn of the auction, a player with no point card says ``misdeal``.
    """

    id = "claimed-misdeal"
    title = ct.Text("Claimed misdeal", "딜미스 선언", "配り直しの宣言")
    summary = ct.Text(
        "A player whose hand qualifies may claim a misdeal.",
        "딜미스 패를 받은 사람이 딜미스를 선언할 수 있습니다.",
        "対象の手札のプレイヤーは配り直しを宣言できます。",
    )
    listing = ct.Listing("misdeals", "common", "misdeal", "deal miss", "딜미스")
    question = "misdeal"

    when: Literal["before-bids", "first-turn", "any-turn"] = ct.option(
        "first-turn", ct.Text("When a misdeal may be claimed", "선언 시점", "宣言できる時")
    )
    late_round: Literal["after-contract", "after-friend"] | None = ct.option(
        None,
        ct.Text(
            "A later chance to claim, for all but the declarer",
            "추가 선언 기회(주공 제외)",
            "追加の機会（宣言者を除く）",
        ),
    )
    declarer: bool = ct.option(
        False,
        ct.Text(
            "The declarer may claim after taking the kitty",
            "주공 딜미스",
            "宣言者も場札込みで宣言できる",
        ),
    )
    shown: bool = ct.option(
        False, ct.Text("The claimant shows their hand", "패 공개", "手札を見せる")
    )

    def after_deal(self, game: Context) -> Iterator[Effect]:
        if self.when == "before-bids":
            yield ct.Later(lambda game: self._round(game, game.in_turn(game.opener)), order=10)

    def offers(self, game: Context) -> Iterator[ct.Offer]:
        if self._is_open(game) and _nobody_killed(game) and game.is_weak(game.player):
            yield ct.Offer(_MISDEAL, self._answer)

    def after_contract(self, game: Context) -> Iterator[Effect]:
        if self.late_round == "after-contract":
            yield from self._round(game, game.in_turn(game.declarer)[1:])

    def after_friend(self, game: Context) -> Iterator[Effect]:
        if self.late_round == "after-friend":
            yield from self._round(game, game.in_turn(game.declarer)[1:])

    def _is_open(self, game: Context) -> bool:
        if game.phase != "auction":
            return self.declarer and game.phase == "contract"
        if self.when == "first-turn":
            return game.auction_number == 1 and all(p != game.player for p, _ in game.auction)
        return self.when == "any-turn"

    def _round(self, game: Context, players: tuple[int, ...]) -> Iterator[Effect]:
        for player in players if _nobody_killed(game) else ():
            moves = [_MISDEAL, ct.DECLINE] if game.is_weak(player) else [ct.DECLINE]
            yield ct.Ask.moves(player, _PROMPT, moves, then=self._answer).at_once()

    def _answer(self, game: Context, move: ct.Choice) -> Iterator[Effect]:
        if move == _MISDEAL:
            if self.shown:
                yield ct.ShowCards(game.player)
            yield Redeal(game.player)


@attrs.frozen
class MisdealFee(Rule):
    """A claimed misdeal costs a fee, which goes into a pot for the next declarer who makes a
    contract.

    Views show the pot in ``facts``. If the match ends with points in the pot, nobody gets them.

    Example: the claimant scores −5, and the next successful declarer scores 5 more.
    """

    id = "misdeal-fee"
    title = ct.Text("Misdeal fee", "딜미스 벌점", "配り直しの罰点")
    summary = ct.Text(
        "A claimed misdeal costs a fee, which goes into a pot. The next contract that is made "
        "wins the pot.",
        "딜미스를 선언하면 벌점이 쌓이고, 다음에 공약을 지킨 쪽이 가져갑니다.",
        "配り直しの宣言には罰点がかかり、たまった点は次に契約を成功させた側が受け取ります。",
    )
    listing = ct.Listing("misdeals", "rare", "misdeal penalty")
    requires = ("claimed-misdeal",)
    priority = 10
    memory = ct.Memory(0, lasts="match", public=True, renumber=lambda pot, _: pot)

    fee: int = ct.option(5, ct.Text("Fee for a misdeal", "벌점", "罰点"), low=1, high=10_000)
    payer: Literal["claimant", "opener"] = ct.option(
        "claimant", ct.Text("Who pays the fee", "내는 사람", "払う人")
    )
    doubling: bool = ct.option(
        False,
        ct.Text(
            "The fee doubles with each misdeal until the pot is won, up to ten times",
            "누가 가져갈 때까지 두 배씩(최대 10번)",
            "誰かが受け取るまで倍々（最大10回）",
        ),
    )
    shared: bool = ct.option(
        False,
        ct.Text(
            "Declarer and friend share the pot 3:2",
            "주공과 프렌드가 3:2로 나눔",
            "宣言者とフレンドで3:2に分ける",
        ),
    )

    def score(self, scores: tuple[int, ...], game: Context) -> tuple[int, ...]:
        pot, outcome, paid = game.recall(self.memory), game.outcome, list(scores)
        if outcome.claimant is not None:
            fee = min(pot + self.fee, self.fee << 10) if self.doubling else self.fee
            paid[outcome.claimant if self.payer == "claimant" else game.opener] -= fee
        elif outcome.result is not None and outcome.result.made:
            friends = outcome.result.friends if self.shared else ()
            for friend in friends:
                paid[friend] += pot * 2 // 5 // len(friends)
            paid[outcome.result.declarer] += pot - (sum(paid) - sum(scores))
        return tuple(paid)

    def after_game(self, game: Context) -> Iterator[Effect]:
        outcome = game.outcome
        if outcome.claimant is not None:  # the pot gets what was really paid
            yield ct.Remember(self.memory, game.recall(self.memory) - sum(outcome.scores))
        elif outcome.result is not None and outcome.result.made:
            yield ct.Remember(self.memory, 0)


def _nobody_killed(game: Context) -> bool:
    return len(game.active) == game.setup.dealt_to
