"""The swap of hands that rescues a Daihinmin from a hopeless deal."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo

_SWAP: Final = ct.Text(
    "Swap hands with the Daifugō, if you hold nothing above a ten",
    "10보다 강한 카드가 없다면 대부호와 손패를 바꿀 수 있습니다",
    "10より強いカードがなければ、大富豪と手札を交換できます",
    code="swap-hands",
)
_LOW_CARDS: Final = ct.CardSet(card for rank in daifugo.ORDER[:8] for card in rank.cards)
_FORCED_SWAP: Final = ct.Text(
    "A Daihinmin who is dealt nothing above a ten swaps hands with the Daifugō, in place of tax.",
    "대빈민의 손패에 10보다 강한 카드가 없으면 세금 대신 대부호와 손패를 통째로 바꿉니다.",
    "大貧民の手札に10より強いカードがなければ、交換の代わりに大富豪と手札を丸ごと入れ替えます。",
)


@attrs.frozen
class Cataclysm(daifugo.Rule):
    """A Daihinmin who is dealt nothing above a ten swaps hands with the Daifugō, in place of tax.

    Unless the swap is forced, the Daihinmin is asked in every game, so that being asked gives
    nothing away.

    Example: holding only threes to tens, the Daihinmin answers ``accept``.
    """

    id = "cataclysm"
    title = ct.Text("Cataclysm", "천재지변", "天変地異")
    summary = ct.Text(
        "A Daihinmin who is dealt nothing above a ten may swap hands with the Daifugō, in place "
        "of tax.",
        "대빈민은 손패에 10보다 강한 카드가 없으면 세금 대신 대부호와 손패를 통째로 바꿀 수 "
        "있습니다.",
        "大貧民は手札に10より強いカードがなければ、"
        "交換の代わりに大富豪と手札を丸ごと入れ替えられます。",
    )
    listing = ct.Listing("deal", "uncommon", "tenpen-chii", "천변지이")

    forced: bool = ct.option(
        False, ct.Text("The swap is automatic", "자동으로 교환", "自動で入れ替える")
    )

    def summarize(self, usual: ct.Text) -> Iterator[ct.Text]:
        yield _FORCED_SWAP if self.forced else usual

    def reveals(self) -> bool:
        return self.forced

    def after_deal(self, game: daifugo.Context) -> Iterator[daifugo.Effect]:
        if game.standings is not None:
            yield ct.Later(self._look, order=10)

    def clues(self, view: daifugo.View) -> Iterator[ct.Clue]:
        for at, event in enumerate(view.history):
            if isinstance(event, ct.CardsMoved) and event.rule == self.id:
                yield ct.Clue.lacks(event.source, ct.ALL_CARDS - _LOW_CARDS, at=at)
                break

    def _look(self, game: daifugo.Context) -> Iterator[daifugo.Effect]:
        for poorest in (game.standings or ())[-1:]:
            able = game.cards(poorest) <= _LOW_CARDS
            if not self.forced:
                yield ct.Ask.yes_or_no(poorest, _SWAP, able=able, then=self._swap)
            elif able:
                yield from self._swap(game, ct.ACCEPT)

    def _swap(self, game: daifugo.Context, answer: ct.Choice) -> Iterator[daifugo.Effect]:
        if answer == ct.ACCEPT and game.standings is not None:
            richest, poorest = game.standings[0], game.standings[-1]
            # One hand is put down first, so that the events show that the two never mix.
            yield ct.MoveCards(poorest, "swap")
            yield ct.MoveCards(richest, poorest)
            yield ct.MoveCards("swap", richest)
