"""No cheap cuts: cancelling what other rules do."""

from collections.abc import Iterator

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo


@attrs.frozen
class NoCheapCuts(daifugo.Rule):
    """A lead never clears the table, whichever rule would have it do so."""

    id = "my-club/no-cheap-cuts"

    def before_effects(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        if play.table is None and any(isinstance(e, daifugo.ClearTable) for e in play.effects):
            yield daifugo.Cancel(daifugo.ClearTable)
            yield ct.Announce("A lead does not cut")
