"""The special cards: the mighty, the jokers and their callers."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final

import attrs

import climbing_tricks as ct
from climbing_tricks.mighty import (
    Context,
    Limit,
    Move,
    Play,
    Ranking,
    Rule,
    Setup,
    Trick,
)

_BLACK, _RED = ct.JOKERS
_PLAY_JOKER: Final = ct.Text(
    "The joker is called: you must play it",
    "조커콜입니다. 조커를 내야 합니다",
    "ジョーカー請求です。ジョーカーを出してください",
    code="joker-called",
)
_PLAY_EITHER: Final = ct.Text(
    "The joker is called: you must play it, or the mighty",
    "조커콜입니다. 조커나 마이티를 내야 합니다",
    "ジョーカー請求です。ジョーカーかマイティを出してください",
    code="joker-called",
)
_NO_CALL: Final = ct.Text(
    "The joker cannot be called on this trick",
    "이번 트릭에는 조커콜을 할 수 없습니다",
    "このトリックではジョーカー請求はできません",
    code="no-call-now",
)
_OWN_COLOUR: Final = ct.Text(
    "A joker must name a suit of its own colour",
    "조커는 자기 색깔의 문양만 부를 수 있습니다",
    "ジョーカーは同じ色のスートしか指定できません",
    code="joker-colour",
)


@attrs.frozen
class MightyCard(Rule):
    """Chooses which card is the mighty. Without this rule it is ♠A, or ♦A when spades are trump.

    Example: with ``alternate="AC"`` and spades as trump, ♣A beats everything.
    """

    id = "mighty-card"
    title = ct.Text("Mighty card", "대체 마이티", "マイティの札")
    summary = ct.Text(
        "The mighty is {card}, or {alternate} when that card's suit is trump.",
        "마이티는 {card}이고, 그 문양이 기루다면 {alternate}입니다.",
        "マイティは{card}で、そのスートが切り札なら{alternate}です。",
    )
    listing = ct.Listing("special-cards", "uncommon", "alternate mighty", "빨마")

    card: ct.Card = ct.option(ct.Card("AS"), ct.Text("The usual mighty", "마이티", "マイティ"))
    alternate: ct.Card = ct.option(
        ct.Card("AC"),
        ct.Text(
            "The mighty when the usual mighty's suit is trump",
            "그 문양이 기루다일 때",
            "そのスートが切り札のとき",
        ),
    )

    def configure(self, setup: Setup) -> Setup:
        return attrs.evolve(setup, mighty=(self.card, self.alternate))


_NO_JOKER: Final = ct.Text(
    "There is no joker.", "조커를 쓰지 않습니다.", "ジョーカーは使いません。"
)
_ONE_JOKER: Final = ct.Text(
    "There is one joker.", "조커를 한 장 씁니다.", "ジョーカーを1枚使います。"
)


@attrs.frozen
class Jokers(Rule):
    """Sets the number of jokers, which is otherwise one. The kitty grows or shrinks to match.

    With two jokers, the joker of the trump's colour ranks just below the mighty, and the other
    joker ranks just below the trumps. At no-trump, the colour of the suit led takes the place of
    the trump's colour. A joker that is led must name a suit of its own colour. With
    ``names_colour`` it may name just the colour, as in ``JR=red``: both red suits then count as
    following, and rank as one suit.

    Example: hearts are trump and a spade is led. The red joker beats ♥A, which beats the black
    joker, which beats ♠K.
    """

    id = "jokers"
    title = ct.Text("Jokers", "조커 장수", "ジョーカーの枚数")
    summary = ct.Text(
        "There are two jokers. The joker of the trump's colour (at no-trump, the colour of "
        "the suit led) ranks just below the mighty, and the other just below the trumps.",
        "조커를 두 장 씁니다. 기루다 색깔(노기루면 선 문양 색깔)의 조커가 마이티 다음이고, 다른 "
        "조커는 기루다 다음입니다.",
        "ジョーカーを2枚使います。切り札と同じ色（ノートランプでは台札の色）のものがマイティの次、"
        "もう1枚は切り札の次に強くなります。",
    )
    listing = ct.Listing("special-cards", "uncommon", "two jokers", "double joker", "더블 조커")
    priority = -30

    count: int = ct.option(2, ct.Text("Number of jokers", "조커 장수", "枚数"), low=0, high=2)
    other_needs_colour: bool = ct.option(
        True,
        ct.Text(
            "The weaker joker can win only when its colour is led",
            "약한 조커는 자기 색깔이 선일 때만 효력",
            "弱いジョーカーは同じ色が台札のときだけ有効",
        ),
    )
    names_colour: bool = ct.option(
        False,
        ct.Text(
            "With two jokers, a led joker may name just its colour",
            "두 장일 때 선 조커는 색깔만 불러도 됨",
            "2枚のとき、リードで色だけを指定できる",
        ),
        kw_only=True,
    )

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        yield (_NO_JOKER, _ONE_JOKER, usual)[self.count]

    def allows(self, game: Context) -> Iterator[Play]:
        if self.names_colour and self.count == 2:
            yield from (Play(joker, colour=True) for joker in game.deck.jokers)

    def configure(self, setup: Setup) -> Setup:
        jokers = ct.CardSet((_BLACK, _RED)[: self.count])
        return attrs.evolve(setup, deck=setup.deck.naturals | jokers)

    def forbids(self, game: Context, move: Move) -> ct.Text | None:
        if self.count == 2 and isinstance(move, Play) and move.card.is_joker and move.suit:
            return None if move.suit.is_red == move.card.is_red else _OWN_COLOUR
        return None

    def ranking(self, ranking: Ranking, trick: Trick) -> Ranking:
        if self.count < 2:
            return ranking
        suit = next(iter(trick.suits), None)  # only its colour matters
        if (ruling := trick.trump or suit) is None:
            return ranking
        mighty, jokers, *trumps, led = ranking
        strong = jokers & _joker_of(ruling)
        weak = jokers - strong
        if self.other_needs_colour and suit is not None:
            weak &= _joker_of(suit)
        return (mighty, strong, *trumps, weak, led)


_SHIELDED: Final = ct.Text(
    "The joker's holder must then play the joker or the mighty.",
    "조커를 가진 사람은 조커나 마이티를 내야 합니다.",
    "持っている人はジョーカーかマイティを出さなければなりません。",
)
_FORCED: Final = ct.Text(
    "The joker's holder must then play it.",
    "조커를 가진 사람은 반드시 조커를 내야 합니다.",
    "持っている人は必ずジョーカーを出します。",
)
_POWERLESS: Final = ct.Text(
    "A called joker has no power.",
    "불린 조커는 효력이 없습니다.",
    "請求されたジョーカーは効力を失います。",
)


@attrs.frozen
class JokerCall(Rule):
    """A player who leads a certain card, the caller, may call the joker. Whoever holds the joker
    must then play it, and it has no power in that trick.

    The call is never allowed on the last trick. By default it is not allowed on the first trick
    either, or once the joker has been played, and the joker's holder may play the mighty instead.

    Example: ♣3 is led with a call. A player who holds the joker and ♣K must play the joker, and
    even ♣4 beats it.
    """

    id = "joker-call"
    title = ct.Text("Joker call", "조커콜", "ジョーカー請求")
    summary = ct.Text(
        "Whoever leads {card}, or {alternate} when that card's suit is trump, may call the joker.",
        "{card}, 그 문양이 기루다면 {alternate}을(를) 선으로 내며 조커를 부를 수 있습니다.",
        "{card}（そのスートが切り札なら{alternate}）をリードしてジョーカーを請求できます。",
    )
    listing = ct.Listing(
        "special-cards", "common", "ripper", "joker hunter", "조콜", "ジョーカーコール"
    )
    priority = -25

    card: ct.Card = ct.option(
        ct.Card("3C"), ct.Text("Card that calls the joker", "조커콜 카드", "請求札")
    )
    alternate: ct.Card = ct.option(
        ct.Card("3S"),
        ct.Text(
            "Calling card when the usual one's suit is trump",
            "그 문양이 기루다일 때",
            "そのスートが切り札のとき",
        ),
    )
    red_card: ct.Card = ct.option(
        ct.Card("3H"),
        ct.Text(
            "Card that calls the red joker, if there are two",
            "컬러조커의 조커콜 카드",
            "赤ジョーカーの請求札",
        ),
    )
    red_alternate: ct.Card = ct.option(
        ct.Card("3D"),
        ct.Text(
            "Calling card for the red joker when the usual one's suit is trump",
            "그 문양이 기루다일 때(컬러조커)",
            "そのスートが切り札のとき（赤）",
        ),
    )
    first_trick: bool = ct.option(
        False,
        ct.Text(
            "The joker may be called on the first trick", "초구 조커콜", "最初のトリックでも可"
        ),
    )
    shield: bool = ct.option(
        True,
        ct.Text(
            "The mighty may be played instead of a called joker",
            "올마(마이티로 대신 내기)",
            "代わりにマイティを出せる",
        ),
    )
    keeps_power: bool = ct.option(
        False,
        ct.Text(
            "A called joker keeps its power", "불린 조커도 효력 유지", "請求されても効力を保つ"
        ),
    )
    after_joker: bool = ct.option(
        False,
        ct.Text(
            "A call is allowed, with no effect, after the joker has been played",
            "조커가 나온 뒤에도 가능(효과 없음)",
            "ジョーカーが出たあとも可（効果なし）",
        ),
        kw_only=True,
    )

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        yield usual
        yield _SHIELDED if self.shield else _FORCED
        if not self.keeps_power:
            yield _POWERLESS

    def allows(self, game: Context) -> Iterator[Play]:
        if self.after_joker and game.phase == "play":
            for _, caller in game.setup.callers_for(game.trick.trump):
                yield Play(caller, call=True)

    def configure(self, setup: Setup) -> Setup:
        both = (_BLACK, self.card, self.alternate), (_RED, self.red_card, self.red_alternate)
        return attrs.evolve(setup, callers=tuple(each for each in both if each[0] in setup.deck))

    def forbids(self, game: Context, move: Move) -> ct.Text | None:
        if isinstance(move, Play) and move.call:
            too_early = game.trick.is_first and not self.first_trick
            return _NO_CALL if too_early or game.trick.is_last else None
        return None

    def limits(self, game: Context) -> Iterator[Limit]:
        called = game.trick.called
        if called:
            to = called | ct.CardSet(game.trick.mighty) if self.shield else called
            reason = _PLAY_EITHER if self.shield else _PLAY_JOKER
            yield Limit(to, reason, if_holding=called, priority=10, final=True)

    def powerless(self, trick: Trick) -> Iterator[ct.CardSet]:
        if not self.keeps_power:
            yield trick.called


def _joker_of(suit: ct.Suit) -> ct.CardSet:
    return ct.CardSet(_RED if suit.is_red else _BLACK)
