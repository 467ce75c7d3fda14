"""Limits on the first and the last trick."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final, Literal

import attrs

import climbing_tricks as ct
from climbing_tricks.mighty import (
    Context,
    Limit,
    Move,
    Play,
    Rule,
    Trick,
)

_NO_TRUMP_LEAD: Final = ct.Text(
    "A trump may not be led to the first trick",
    "첫 트릭에는 기루다로 선을 잡을 수 없습니다",
    "最初のトリックで切り札はリードできません",
    code="first-trick-trump-lead",
)
_NO_TRUMPING: Final = ct.Text(
    "A trump may not be played on the first trick",
    "첫 트릭에는 기루다를 낼 수 없습니다",
    "最初のトリックで切り札は出せません",
    code="first-trick-trump",
)
_NO_NAMING: Final = ct.Text(
    "A joker may not name trumps on the first trick",
    "첫 트릭에는 조커로 기루다를 부를 수 없습니다",
    "最初のトリックではジョーカーで切り札を指定できません",
    code="joker-names-trump",
)
_NOT_LED: Final = ct.Text(
    "{cards} may not be led to this trick",
    "이번 트릭에는 {cards}을(를) 선으로 낼 수 없습니다",
    "このトリックで{cards}はリードできません",
    code="card-not-led",
)
_NOT_PLAYED: Final = ct.Text(
    "{cards} may not be played on this trick",
    "이번 트릭에는 {cards}을(를) 낼 수 없습니다",
    "このトリックで{cards}は出せません",
    code="card-not-played",
)
_PLAY_EARLY: Final = ct.Text(
    "Play {cards} now: it may not be kept for the last trick",
    "{cards}은(는) 막구에 낼 수 없으니 지금 내야 합니다",
    "{cards}は最後のトリックに残せないので今出してください",
    code="play-early",
)

_First = Literal["full-power", "powerless", "not-led", "not-played"]
_Last = Literal["full-power", "powerless", "not-played"]

_ONLY_TO_FOLLOW: Final = ct.Text(
    "On the first trick a trump may only follow suit, except from a hand of only {unless_only}.",
    "첫 트릭에는 문양을 따를 때만 기루다를 낼 수 있습니다. 손패가 {unless_only}일 때는 예외입니다.",
    "最初のトリックで切り札はフォローのときしか出せません。手札が{unless_only}のときは例外です。",
)


@attrs.frozen
class FirstTrickTrumps(Rule):
    """A trump may not be led to the first trick, unless the leader holds nothing but trumps.

    With ``ban="not-played"``, the other players may not play a trump to that trick either, except
    to follow suit.

    Example: with nine trumps and the joker, the declarer must lead the joker.
    """

    id = "first-trick-trumps"
    title = ct.Text("Trumps on the first trick", "초구 기루다 제한", "最初のトリックの切り札")
    summary = ct.Text(
        "A trump may not be led to the first trick, except from a hand of only {unless_only}.",
        "첫 트릭에는 기루다로 선을 잡을 수 없습니다. 손패가 {unless_only}일 때는 예외입니다.",
        "最初のトリックで切り札はリードできません。手札が{unless_only}のときは例外です。",
    )
    listing = ct.Listing("tricks", "common", "초구 기루다")

    ban: Literal["not-led", "not-played"] = ct.option(
        "not-led", ct.Text("Trumps on the first trick", "제한", "制限")
    )
    unless_only: Literal["trumps", "trumps-and-jokers", "trumps-jokers-and-mighty"] = ct.option(
        "trumps",
        ct.Text("The ban is lifted for a hand that holds only", "예외가 되는 패", "例外になる手札"),
    )
    joker_names_trump: bool = ct.option(
        True,
        ct.Text(
            "A joker led to the first trick may name the trump suit",
            "조커로 기루다 지정 허용",
            "ジョーカーで切り札を指定できる",
        ),
    )

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        yield usual if self.ban == "not-led" else _ONLY_TO_FOLLOW

    def limits(self, game: Context) -> Iterator[Limit]:
        trick = game.trick
        follows_freely = self.ban == "not-led" or trick.trump in trick.suits
        if trick.is_first and (trick.is_lead or not follows_freely):
            others = plain = ct.ALL_CARDS - trick.trumps
            if "jokers" in self.unless_only:
                plain -= ct.JOKERS
            if "mighty" in self.unless_only:
                plain -= ct.CardSet(trick.mighty)
            yield Limit(others, _NO_TRUMP_LEAD if trick.is_lead else _NO_TRUMPING, if_holding=plain)

    def forbids(self, game: Context, move: Move) -> ct.Text | None:
        if not self.joker_names_trump and isinstance(move, Play) and move.suits:
            return _NO_NAMING if game.trick.is_first and game.trick.trump in move.suits else None
        return None


_BOTH_POWERLESS: Final = ct.Text(
    "A joker has no power on the first and the last trick.",
    "조커는 첫 트릭과 마지막 트릭에서 효력이 없습니다.",
    "最初と最後のトリックでは、ジョーカーは効力を失います。",
)
_THE_MIGHTY: Final = ct.Text(
    "On the first trick the mighty {mighty_first}, and on the last it {mighty_last}.",
    "마이티는 첫 트릭에 {mighty_first}, 마지막 트릭에 {mighty_last}.",
    "マイティは最初のトリックでは{mighty_first}。最後のトリックでは{mighty_last}。",
)


@attrs.frozen
class FirstAndLastTrick(Rule):
    """A joker has no power on the first and the last trick.

    The options can go further, for the joker and for the mighty: the card may not be led to the
    first trick, or may not be played to the first or the last trick at all. If such a card is
    played there anyway, it has no power. By default, a card that is barred from the last trick must
    be played before then.

    Example: the joker is played to the first trick, and ♥K takes it.
    """

    id = "first-and-last-trick"
    title = ct.Text(
        "Joker and mighty on the first and last trick",
        "초구·막구의 조커와 마이티",
        "最初と最後のトリックの役札",
    )
    summary = ct.Text(
        "On the first trick a joker {joker_first}, and on the last it {joker_last}.",
        "조커는 첫 트릭에 {joker_first}, 마지막 트릭에 {joker_last}.",
        "ジョーカーは最初のトリックでは{joker_first}。最後のトリックでは{joker_last}。",
    )
    listing = ct.Listing("tricks", "common", "초구 조커", "막구 조커")

    joker_first: _First = ct.option(
        "powerless",
        ct.Text("A joker on the first trick", "초구 조커", "最初のトリックのジョーカー"),
    )
    joker_last: _Last = ct.option(
        "powerless", ct.Text("A joker on the last trick", "막구 조커", "最後のトリックのジョーカー")
    )
    mighty_first: _First = ct.option(
        "full-power",
        ct.Text("The mighty on the first trick", "초구 마이티", "最初のトリックのマイティ"),
    )
    mighty_last: _Last = ct.option(
        "full-power",
        ct.Text("The mighty on the last trick", "막구 마이티", "最後のトリックのマイティ"),
    )
    play_early: bool = ct.option(
        True,
        ct.Text(
            "A card that is barred from the last trick must be played before it",
            "막구에 못 내는 카드는 미리 내야 함",
            "最後に出せない札は先に出す",
        ),
    )

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        yield _BOTH_POWERLESS if self.joker_first == self.joker_last == "powerless" else usual
        if {self.mighty_first, self.mighty_last} != {"full-power"}:
            yield _THE_MIGHTY

    def limits(self, game: Context) -> Iterator[Limit]:
        trick, jokers = game.trick, game.deck.jokers
        for cards, standing in self._standings(trick, jokers):
            if standing == "not-played" or (standing == "not-led" and trick.is_lead):
                reason = _NOT_LED if standing == "not-led" else _NOT_PLAYED
                yield Limit(ct.ALL_CARDS - cards, reason.fill(cards=cards))
        barred = jokers if self.joker_last == "not-played" else ct.CardSet()
        if self.mighty_last == "not-played":
            barred |= ct.CardSet(trick.mighty)
        if self.play_early and 0 < trick.remaining <= len(barred):
            reason = _PLAY_EARLY.fill(cards=tuple(barred))
            yield Limit(barred, reason, if_holding=barred, at_least=trick.remaining, priority=20)

    def powerless(self, trick: Trick) -> Iterator[ct.CardSet]:
        for cards, standing in self._standings(trick, ct.JOKERS):
            if standing != "full-power":
                yield cards

    def _standings(self, trick: Trick, jokers: ct.CardSet) -> Iterator[tuple[ct.CardSet, str]]:
        if trick.is_first:
            yield jokers, self.joker_first
            yield ct.CardSet(trick.mighty), self.mighty_first
        if trick.is_last:
            yield jokers, self.joker_last
            yield ct.CardSet(trick.mighty), self.mighty_last
