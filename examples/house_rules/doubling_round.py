"""Doubling round: an extra phase for Mighty."""

from collections.abc import Iterator

import attrs

import climbing_tricks as ct
from climbing_tricks import mighty

DOUBLES = ct.Text("{player} doubles the stake", code="doubles")


@attrs.frozen
class DoublingRound(mighty.Rule):
    """Before the first lead, each player but the declarer may double the stake."""

    id = "my-club/doubling-round"
    memory = ct.Memory(0, public=True)  # how many have doubled

    def after_friend(self, game: mighty.Context) -> Iterator[mighty.Effect]:
        # A secret friend is asked too: leaving them out would give them away.
        for player in game.in_turn(game.declarer)[1:]:
            yield ct.Ask.yes_or_no(player, "Will you double?", then=self._answer)

    def _answer(self, game: mighty.Context, answer: ct.Choice) -> Iterator[mighty.Effect]:
        if answer == ct.ACCEPT:
            yield ct.Remember(self.memory, game.recall(self.memory) + 1)
            yield ct.Announce(DOUBLES.fill(player=game.player))

    def multipliers(self, result: mighty.Result, game: mighty.Context) -> Iterator[float]:
        for _ in range(game.recall(self.memory)):
            yield 2
