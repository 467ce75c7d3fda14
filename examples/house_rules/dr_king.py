"""Dr King (キング牧師): everybody chooses at once."""

from collections.abc import Iterator

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo

GIVE = ct.Text(
    "Give a card to {player}", "{player}에게 카드를 건네세요", "{player}にカードを渡してください"
)


@attrs.frozen
class DrKing(daifugo.Rule):
    """When a king is played, everybody passes a card to the player before them."""

    id = "my-club/dr-king"

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        if play.has_rank(ct.Rank.KING):
            yield ct.Later(self._pass_cards)  # by then we know if the king was a last card

    def _pass_cards(self, game: daifugo.Context) -> Iterator[daifugo.Effect]:
        players = game.in_turn(game.player)
        for seat, giver in enumerate(players):
            to = players[seat - 1]
            yield ct.Ask.cards(giver, GIVE.fill(player=to), to=to, together=True, verb="give")
