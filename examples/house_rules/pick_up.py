"""Pick-up (栗拾い): a choice of cards from the pile."""

from collections.abc import Iterator

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo


@attrs.frozen
class PickUp(daifugo.Rule):
    """For each nine that you play, take a card of your choice from the pile, but not a nine."""

    id = "my-club/pick-up"

    rank: ct.Rank = ct.option(ct.Rank.NINE, "The rank that picks up")

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        count = play.move.count(self.rank, jokers=False)
        if count and play.move.cards != play.hand:
            yield ct.Ask.cards(
                play.player,
                "Take cards from the pile",
                count,
                source="pile",
                among=play.deck - self.rank.cards,  # or the same nines could go round for ever
                to=play.player,
                verb="take",
            )
