"""Red and black sevens (レッドセブン・ブラックセブン): an order that goes by card."""

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo

UNDER_THE_JOKER = 12.5  # the ranks run from 0 to 12, and a joker has 13


@attrs.frozen
class RedAndBlackSevens(daifugo.Rule):
    """The red sevens rank just under the joker. In a revolution the black ones do instead."""

    id = "my-club/red-and-black-sevens"

    def strength(self, card: ct.Card, game: daifugo.Context) -> float | None:
        if card.rank is ct.Rank.SEVEN and card.is_red != game.is_revolution:
            return UNDER_THE_JOKER
        return None
