"""Slow revolution: holding other rules' effects back."""

from collections.abc import Iterator

import attrs

from climbing_tricks import daifugo


@attrs.frozen
class SlowRevolution(daifugo.Rule):
    """Every revolution, by whichever rule, waits until the table has cleared."""

    id = "my-club/slow-revolution"

    def before_effects(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        if any(isinstance(effect, daifugo.Revolt) for effect in play.effects):
            yield daifugo.Delay(daifugo.Revolt)
