"""Who leads when the winner of a trick has gone out."""

from __future__ import annotations

from collections.abc import Iterator

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo

__all__ = ["LastPasserLeads"]


@attrs.frozen
class LastPasserLeads(daifugo.Rule):
    """When nobody beats the play that a player went out on, the last to pass leads.

    Without this rule the lead goes to the next seat after the player who went out.

    Example: player 0 goes out on ``KS``, players 1 and 2 pass, and player 2 leads.

    ::

        hands KS | 5H 6H | 7C 8C
        0: KS; 1: pass; 2: pass; 2 leads

    Source: the log of a UECda server.
    """

    id = "last-passer-leads"
    title = ct.Text("The last to pass leads", "마지막에 패스한 사람이 선", "最後にパスした人が親")
    summary = ct.Text(
        ko="패를 다 턴 사람의 카드를 아무도 받지 않으면, 마지막에 패스한 사람이 선이 됩니다.",
        ja="上がった人の手に誰も返さなければ、最後にパスした人が親になります。",
    )
    listing = ct.Listing("turns", "rare")

    def after_pass(self, game: daifugo.Context) -> Iterator[daifugo.Effect]:
        if game.owner not in (None, *game.active) and game.waiting == (game.player,):
            yield daifugo.ClearTable()
