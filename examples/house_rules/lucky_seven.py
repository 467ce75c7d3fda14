"""Lucky seven (ラッキーセブン): a finish when the table clears."""

from collections.abc import Iterator

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo

LUCKY = ct.Text("Lucky seven! {player} goes out", code="lucky-seven")


@attrs.frozen
class LuckySeven(daifugo.Rule):
    """Whoever wins a trick with three sevens goes out at once."""

    id = "my-club/lucky-seven"

    def after_trick(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        if play.move.rank is ct.Rank.SEVEN and play.move.size == 3 and play.player in play.active:
            yield ct.Announce(LUCKY.fill(player=play.player))
            yield daifugo.GoOut(play.player)
