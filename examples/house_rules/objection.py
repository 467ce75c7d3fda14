"""Objection: a play out of turn, before another play's effects land."""

from collections.abc import Iterator

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo

OBJECT = ct.Text("Discard a black jack to cancel what {move} does", code="object")


@attrs.frozen
class Objection(daifugo.Rule):
    """Another player may discard a black jack to cancel whatever a play causes."""

    id = "my-club/objection"

    def interruptions(self, play: daifugo.PlayContext) -> Iterator[daifugo.Reaction]:
        if play.effects:
            prompt = OBJECT.fill(move=play.move)
            yield daifugo.Reaction(prompt, ct.CardSet("JS JC"), 1, [daifugo.Cancel()])
