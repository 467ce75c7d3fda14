"""Cards that are put down out of turn, against what another play has done."""

from __future__ import annotations

from collections.abc import Iterator, Set
from typing import Final, Literal

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.daifugo.rare.triggers import (
    ByRank,
    OnGroup,
    ranks_option,
    size_option,
)
from climbing_tricks.daifugo.rules.strengths import declared_cards

__all__ = ["CounterCut", "CutCancels", "SpadeVeto", "ThreeStop"]

_COUNTER: Final = ct.Text(
    "Answer the cut with an eight, and take the lead",
    "8을 내서 하치기리를 되받고 선을 가져갈 수 있습니다",
    "8を出して8切りを返し、親になれます",
    code="counter-the-cut",
)
_CANCEL: Final = ct.Text(
    "Cancel the cut with one of: {cards}",
    "{cards} 중 한 장으로 하치기리를 무효로 할 수 있습니다",
    "{cards} のどれか1枚で8切りを無効にできます",
    code="cancel-the-cut",
)
_VETO: Final = ct.Text(
    "Cancel the play's effect with {cards}",
    "{cards}을(를) 내서 효과를 무효로 할 수 있습니다",
    "{cards} を出して効果を無効にできます",
    code="veto-the-effect",
)
_CANCELLED: Final = ct.Text(
    "The effect of {move} is cancelled",
    "{move}의 효과가 무효가 되었습니다",
    "{move} の効果は無効になりました",
    code="effect-cancelled",
)
_STOP: Final = ct.Text(
    "You are skipped, but may take the lead with {size} cards of rank {ranks}",
    "차례를 건너뛰게 되었지만, {ranks}을(를) {size}장 내면 선을 가져갈 수 있습니다",
    "順番を飛ばされますが、{ranks}を{size}枚出せば親になれます",
    code="stop-the-skip",
)


def _cutting_rules(play: daifugo.PlayContext) -> list[str]:
    """Return the ids of the rules by which a play's eights clear the table."""
    if not play.has_rank(ct.Rank.EIGHT):
        return []
    return [
        rule
        for rule, effects in play.effects_by_rule.items()
        if any(isinstance(e, daifugo.ClearTable) and ct.Rank.EIGHT in e.ranks for e in effects)
    ]


def _interruption(
    play: daifugo.PlayContext, prompt: ct.Text, cards: ct.CardSet, cancel: daifugo.Cancel
) -> daifugo.Reaction:
    """Let one of some cards cancel effects. Nobody is asked for a card that is on the table."""
    cards -= play.cards("table")
    effects: list[daifugo.Effect] = [cancel, ct.Announce(_CANCELLED.fill(move=play.move))]
    return daifugo.Reaction(prompt.fill(cards=cards), cards, 1, effects)


@attrs.frozen
class CounterCut(daifugo.Rule):
    """When an eight clears the table, another player may put down one eight and take the lead
    instead.

    Everybody is asked in turn, so that being asked gives nothing away. The second eight cannot be
    countered in its turn.

    Example: ``8S`` answers the cut of ``8H``, and its player leads.

    ::

        with eight-cut
        hands 8H 4D | 6D 7D | 8S 5D
        0: 8H; 1: decline; 2: 8S; 2 leads

    Source: statiolake/rich-rich-daifugo.
    """

    id = "counter-cut"
    title = ct.Text("Counter-cut", "하치기리 되치기", "8切り返し")
    summary = ct.Text(
        ko="하치기리가 나오면 다른 사람이 8 한 장을 내서 선을 가져갈 수 있습니다.",
        ja="8切りに対し、他の人が8を1枚出して親を奪えます。",
    )
    listing = ct.Listing("cuts", "rare", "hachi-giri-gaeshi", "8-cut return", "8返し")

    def reactions(self, play: daifugo.PlayContext) -> Iterator[daifugo.Reaction]:
        if _cutting_rules(play) and play.will_clear:
            eights = ct.Rank.EIGHT.cards - play.cards("table")
            cut = daifugo.ClearTable(ranks={ct.Rank.EIGHT})
            yield daifugo.Reaction(_COUNTER, eights, 1, [cut])


@attrs.frozen
class CutCancels(daifugo.Rule):
    """When an eight would clear the table, another player may cancel that with the seven of spades.

    Other tables use the ten of the eight's suit. The card goes to the pile, and the eight stays the
    play to beat. Everybody is asked in turn, so that being asked gives nothing away.

    Example: after ``8H`` and ``7S``, the trick goes on.

    ::

        with eight-cut
        hands 8H 4D | 7S 9D 5D
        0: 8H; 1: 7S; pile 7S; 1 may 9D | pass

    Source: statiolake/rich-rich-daifugo.
    """

    id = "cut-cancels"
    title = ct.Text("Cut cancels", "하치기리 무효", "8切り無効")
    summary = ct.Text(
        "When an eight would clear the table, another player may cancel that by discarding {by}.",
        "하치기리가 나오면 다른 사람이 {by}을(를) 버려서 무효로 할 수 있습니다.",
        "8切りに対し、他の人が{by}を捨てて無効にできます。",
    )
    listing = ct.Listing(
        "cuts", "rare", "seven counter", "7-counter", "nana-kauntā", "7 카운터", "7カウンター",
        ct.Variant("ten return", "10-return", "jū-gaeshi", "10 되치기", "10返し", by="ten-of-suit"),
    )  # fmt: skip

    by: Literal["spade-seven", "ten-of-suit", "either"] = ct.option(
        "spade-seven",
        ct.Text("Card that cancels the eight cut", "무효로 하는 카드", "無効にするカード"),
    )

    def interruptions(self, play: daifugo.PlayContext) -> Iterator[daifugo.Reaction]:
        if rules := _cutting_rules(play):
            cancel = daifugo.Cancel(daifugo.ClearTable, rules=rules)
            yield _interruption(play, _CANCEL, self._cards(play.move), cancel)

    def _cards(self, move: daifugo.Play) -> ct.CardSet:
        eights = (move.cards | declared_cards(move)) & ct.Rank.EIGHT.cards
        tens = ct.CardSet(f"T{eight.suit}" for eight in eights)
        seven = ct.CardSet("7S")
        return {"spade-seven": seven, "ten-of-suit": tens, "either": seven | tens}[self.by]


@attrs.frozen
class ThreeStop(OnGroup):
    """A player who is about to be skipped may put down two threes, clear the table and lead.

    Each skipped player with two cards is asked, so that being asked gives nothing away.

    Example: skipped by ``5S``, the next player answers ``3S 3H``.

    ::

        with five-skip
        hands 5S 4D | 3S 3H 9D | 6D 7D
        0: 5S; 1: 3S 3H; 1 leads

    Source: an unnamed public implementation.
    """

    id = "three-stop"
    title = ct.Text("Three stop", "3 막기", "3止め")
    summary = ct.Text(
        "A player who is about to be skipped may put down {size} {ranks}, clear the table and "
        "lead.",
        "차례를 건너뛰게 된 사람은 {ranks}을(를) {size}장 내서 바닥을 치우고 선이 될 수 있습니다.",
        "飛ばされる人は、{ranks}を{size}枚出して場を流し、親になれます。",
    )
    listing = ct.Listing("cuts", "rare", "3-stop", "san-dome")

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.THREE)
    size: int = size_option(2)

    def reactions(self, play: daifugo.PlayContext) -> Iterator[daifugo.Reaction]:
        if self.ranks and play.will_skip and not play.will_clear:
            yield daifugo.Reaction(
                _STOP.fill(size=self.size, ranks=self.ranks),
                self._cards(self.ranks),
                self.size,
                [daifugo.ClearTable()],
                where=lambda stop: stop.rank in self.ranks,
                players=play.will_skip,
            )


@attrs.frozen
class SpadeVeto(daifugo.Rule):
    """When a rank has an effect, another player may cancel it by discarding that rank's spade.

    The spade goes to the pile, and play goes on as if the rank had no effect. This covers every
    rule that is set off by its ranks, but not a revolution of four cards. Everybody is asked in
    turn, so that being asked gives nothing away.

    Example: after ``JH`` and ``JS``, the ranks keep their order.

    ::

        with eleven-back
        hands JH 4D | JS 5D KD
        0: JH; 1: JS; order normal; 1 may KD | pass

    Source: statiolake/rich-rich-daifugo.
    """

    id = "spade-veto"
    title = ct.Text("Spade veto", "스페이드 되치기", "スペード返し")
    summary = ct.Text(
        ko="숫자의 효과는 다른 사람이 같은 숫자의 스페이드를 버려서 무효로 할 수 있습니다.",
        ja="数字の効果が発動するとき、他の人が同じ数字のスペードを捨てて無効にできます。",
    )
    listing = ct.Listing("cuts", "rare", "supēdo-gaeshi", "spade return")

    def interruptions(self, play: daifugo.PlayContext) -> Iterator[daifugo.Reaction]:
        caused, move = play.effects_by_rule, play.move
        fired = [rule for rule in play.rules if rule.id in caused and isinstance(rule, ByRank)]
        for rank in filter(move.count, daifugo.ORDER) if fired else ():
            # A group has one rank, which set a rule off even if a revolution has changed its ranks.
            if rules := [rule.id for rule in fired if move.is_group or rank in rule.ranks]:
                spade = rank.cards & ct.Suit.SPADES.cards
                yield _interruption(play, _VETO, spade, daifugo.Cancel(rules=rules))
