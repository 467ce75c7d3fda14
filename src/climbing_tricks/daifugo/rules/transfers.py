"""Plays that let their player move other cards. They resolve from the lowest rank up."""

from __future__ import annotations

import functools
from collections.abc import Iterator, Set
from typing import Final

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.daifugo.rules.triggers import RankTrigger, ranks_option

_EXACT: Final = ct.Text(
    "The player must part with exactly as many cards as they played",
    "반드시 낸 장수만큼",
    "必ず出した枚数だけ",
)
GIVE: Final = ct.Text(
    "Give cards to {player}",
    "{player}에게 카드를 건네세요",
    "{player}にカードを渡してください",
    code="give-cards",
)
DISCARD: Final = ct.Text(
    "Discard cards face up",
    "카드를 앞면으로 버리세요",
    "カードを表向きに捨ててください",
    code="discard-cards",
)
_NAME: Final = ct.Text(
    "Name ranks for everybody to discard",
    "모두가 버릴 숫자를 고르세요",
    "全員が捨てる数字を宣言してください",
    code="name-ranks",
)
_BELOW_TEN: Final = ct.CardSet(card for rank in daifugo.ORDER[:7] for card in rank.cards)


@attrs.frozen(kw_only=True)
class _Decision(RankTrigger):
    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        if count := self._count(play.move):
            lowest = daifugo.ORDER.index(next(iter(self._hits(play.move))))
            yield ct.Later(lambda game: self._asks(game, count), order=lowest)

    def _asks(self, game: daifugo.Context, count: int) -> list[ct.Ask]:
        return [self._ask(game, count)]

    def _ask(self, game: daifugo.Context, count: int) -> ct.Ask:
        raise NotImplementedError


_MUST_GIVE: Final = ct.Text(
    "Playing {ranks} makes you give as many cards to the next player, unseen by the others.",
    "{ranks}을(를) 내면 낸 장수만큼 다음 사람에게 카드를 건네야 합니다.",
    "{ranks}を出すと、その枚数だけ次の人にカードを渡さなければなりません。",
)


@attrs.frozen
class SevenPass(_Decision):
    """For each seven played, you may give a card to the next player, unseen by the others.

    Giving away your last card is a legal finish.

    Example: ``7S 7H``, then ``give 3D 4C`` or ``decline``.
    """

    id = "seven-pass"
    title = ct.Text("Seven pass", "7 넘기기", "7渡し")
    summary = ct.Text(
        "Playing {ranks} lets you give as many cards to the next player, unseen by the others.",
        "{ranks}을(를) 내면 낸 장수만큼 다음 사람에게 카드를 건넬 수 있습니다.",
        "{ranks}を出すと、その枚数まで次の人にカードを渡せます。",
    )
    listing = ct.Listing("moving-cards", "common", "7-pass", "nana-watashi", "7 주기")

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.SEVEN)
    exactly: bool = ct.option(False, _EXACT)

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        yield _MUST_GIVE if self.exactly else usual

    def _ask(self, game: daifugo.Context, count: int) -> ct.Ask:
        to, least = game.next_player(game.player), count if self.exactly else 0
        prompt = GIVE.fill(player=to)
        return ct.Ask.cards(game.player, prompt, count, least=least, to=to, verb="give")


_MUST_DISCARD: Final = ct.Text(
    "Playing {ranks} makes you discard as many cards face up. Those cards trigger nothing.",
    "{ranks}을(를) 내면 낸 장수만큼 카드를 앞면으로 버려야 합니다.",
    "{ranks}を出すと、その枚数だけカードを表向きに捨てなければなりません。",
)

_MAY_FOR_THREE: Final = ct.Text(
    "Playing exactly three {ranks} lets you discard one card face up. It triggers nothing.",
    "{ranks}을(를) 정확히 세 장 내면 카드 한 장을 앞면으로 버릴 수 있습니다.",
    "{ranks}をちょうど3枚出すと、カードを1枚表向きに捨てられます。",
)
_MUST_FOR_THREE: Final = ct.Text(
    "Playing exactly three {ranks} makes you discard one card face up. It triggers nothing.",
    "{ranks}을(를) 정확히 세 장 내면 카드 한 장을 앞면으로 버려야 합니다.",
    "{ranks}をちょうど3枚出すと、カードを1枚表向きに捨てなければなりません。",
)


@attrs.frozen
class TenDiscard(_Decision):
    """For each ten played, you may discard a card face up. Those cards trigger nothing.

    Example: ``TS``, then ``discard 5H`` or ``decline``.
    """

    id = "ten-discard"
    title = ct.Text("Ten discard", "10 버리기", "10捨て")
    summary = ct.Text(
        "Playing {ranks} lets you discard as many cards face up. Those cards trigger nothing.",
        "{ranks}을(를) 내면 낸 장수만큼 카드를 앞면으로 버릴 수 있습니다.",
        "{ranks}を出すと、その枚数までカードを表向きに捨てられます。",
    )
    listing = ct.Listing(
        "moving-cards", "common", "10-discard", "jū-sute",
        ct.Variant("seven discard", "7-discard", "7 버리기", "7付け", ranks=["7"]),
    )  # fmt: skip

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.TEN)
    exactly: bool = ct.option(False, _EXACT)
    below_ten_only: bool = ct.option(
        False, ct.Text("Only threes to nines may be discarded", "3에서 9까지만", "3から9に限る")
    )
    triples_only: bool = ct.option(
        False,
        ct.Text(
            "Only three of a kind triggers it, and one card is discarded",
            "세 장을 냈을 때만 한 장",
            "3枚組のときだけ1枚",
        ),
        kw_only=True,
    )

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        if self.triples_only:
            yield _MUST_FOR_THREE if self.exactly else _MAY_FOR_THREE
        else:
            yield _MUST_DISCARD if self.exactly else usual

    def _count(self, play: daifugo.Play) -> int:
        counts = [*self._hits(play).values()]
        return int(counts == [3] == [play.size]) if self.triples_only else sum(counts)

    def _ask(self, game: daifugo.Context, count: int) -> ct.Ask:
        return ct.Ask.cards(
            game.player,
            DISCARD,
            count,
            least=count if self.exactly else 0,
            among=_BELOW_TEN if self.below_ten_only else ct.ALL_CARDS,
            to="pile",
            verb="discard",
        )


_ONE_EACH: Final = ct.Text(
    "Playing {ranks} lets you name as many ranks. Everybody discards one card of each, face up.",
    "{ranks}을(를) 내면 낸 장수만큼 숫자를 지정할 수 있고, 모두 그 숫자의 카드를 한 장씩 버립니다.",
    "{ranks}を出すとその枚数まで数字を宣言でき、全員がその数字のカードを1枚ずつ捨てます。",
)

_OWN_CHOICE: Final = ct.Text(
    "Playing {ranks} makes everybody discard as many cards of their own choice, face up.",
    "{ranks}을(를) 내면 모두가 낸 장수만큼 원하는 카드를 앞면으로 버립니다.",
    "{ranks}を出すと、全員がその枚数だけ好きなカードを表向きに捨てます。",
)
_ONE_OF_OWN_CHOICE: Final = ct.Text(
    "Playing {ranks} makes everybody discard one card of their own choice, face up.",
    "{ranks}을(를) 내면 모두가 원하는 카드 한 장을 앞면으로 버립니다.",
    "{ranks}を出すと、全員が好きなカードを1枚表向きに捨てます。",
)


@attrs.frozen
class QueenBomber(_Decision):
    """For each queen played, you may name a rank. Everybody discards their cards of that rank, face
    up.

    Players who lose their last cards go out in turn order, starting with the player of the queens.

    Example: ``QS QH``, then ``name 5 2``, and every five and two is gone.
    """

    id = "queen-bomber"
    title = ct.Text("Queen bomber", "Q 봄버", "Qボンバー")
    summary = ct.Text(
        "Playing {ranks} lets you name as many ranks, which everybody discards face up.",
        "{ranks}을(를) 내면 낸 장수만큼 숫자를 지정할 수 있고, 모두 그 숫자의 카드를 버립니다.",
        "{ranks}を出すとその枚数まで数字を宣言でき、全員がその数字のカードを捨てます。",
    )
    listing = ct.Listing(
        "moving-cards", "uncommon", "Q-bomber", "12-bomber", "12ボンバー", "クイーンボンバー"
    )

    ranks: Set[ct.Rank] = ranks_option(ct.Rank.QUEEN)
    may_name_joker: bool = ct.option(
        False,
        ct.Text("The joker may be named like a rank", "조커도 지정 가능", "ジョーカーも宣言できる"),
    )
    one_each: bool = ct.option(
        False,
        ct.Text(
            "Each player discards only one card of a rank", "한 장씩만 버림", "捨てるのは1枚ずつ"
        ),
    )
    own_choice: bool = ct.option(
        False,
        ct.Text(
            "No rank is named, and each player chooses what to discard",
            "버릴 카드는 각자 선택",
            "捨てるカードは各自が選ぶ",
        ),
        kw_only=True,
    )

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        if self.own_choice:
            yield _ONE_OF_OWN_CHOICE if self.one_each else _OWN_CHOICE
        else:
            yield _ONE_EACH if self.one_each else usual

    def _asks(self, game: daifugo.Context, count: int) -> list[ct.Ask]:
        if not self.own_choice:
            return [self._ask(game, count)]
        return [
            ct.Ask.cards(player, DISCARD, 1 if self.one_each else count, to="pile", verb="discard")
            for player in game.in_turn(game.player)
        ]

    def _ask(self, game: daifugo.Context, count: int) -> ct.Ask:
        return ct.Ask.ranks(
            game.player,
            _NAME,
            count,
            least=0,
            among=_ranks_of(game.deck),
            joker=self.may_name_joker and bool(game.deck.jokers),
            verb="name",
            then=self._bomb,
        )

    def clues(self, view: daifugo.View) -> Iterator[ct.Clue]:
        for at, event in enumerate(() if self.own_choice else view.history):
            if isinstance(event, ct.MoveMade) and isinstance(event.move, ct.Choice):
                for target in _targets(event.move) if event.rule == self.id else ():
                    yield from self._after_bomb(view, target, at)

    def _after_bomb(self, view: daifugo.View, target: ct.CardSet, at: int) -> Iterator[ct.Clue]:
        lost = {}
        for event in view.history[at + 1 :]:
            if not isinstance(event, ct.CardsMoved) or event.rule != self.id or not event.cards:
                break
            lost[event.source] = event.cards & target
        for player in view.seating:
            gone = lost.get(player, ct.CardSet())
            lacked = target - gone
            if self.one_each and gone:
                lacked = ct.CardSet(card for card in target if card < min(gone))
            yield ct.Clue.lacks(player, lacked, at=at)

    def _bomb(self, game: daifugo.Context, named: ct.Choice) -> Iterator[daifugo.Effect]:
        targets = _targets(named)
        for player in game.in_turn(game.player):
            hand, lost = game.cards(player), ct.CardSet()
            for held in filter(None, map(hand.__and__, targets)):
                lost |= ct.CardSet(min(held)) if self.one_each else held
            if lost:
                yield ct.MoveCards(player, "pile", lost)


@functools.lru_cache(maxsize=16)
def _ranks_of(deck: ct.CardSet) -> frozenset[ct.Rank]:
    return frozenset(deck.by_rank())


def _targets(named: ct.Choice) -> list[ct.CardSet]:
    return [rank.cards for rank in named.ranks] + [ct.JOKERS] * len(named.cards)
