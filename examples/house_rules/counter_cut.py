"""Counter-cut (8切り返し): a play out of turn."""

from collections.abc import Iterator

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo


@attrs.frozen
class CounterCut(daifugo.Rule):
    """When an eight cuts, another player may put down an eight and take the lead instead."""

    id = "my-club/counter-cut"
    requires = ("eight-cut",)

    def reactions(self, play: daifugo.PlayContext) -> Iterator[daifugo.Reaction]:
        if play.will_clear and play.has_rank(ct.Rank.EIGHT):
            yield daifugo.Reaction(
                "Answer the cut with an eight",
                cards=ct.Rank.EIGHT.cards,
                size=1,
                effects=[daifugo.ClearTable()],
            )
