"""Top card skip: reading strengths as all the other rules have set them."""

from collections.abc import Iterator

import attrs

from climbing_tricks import daifugo


@attrs.frozen
class TopCardSkip(daifugo.Rule):
    """Playing the strongest rank skips the next player. In a revolution that is the three."""

    id = "my-club/top-card-skip"

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        strongest = play.by_strength(play.deck.naturals)[0]
        if play.move.cards & strongest:
            yield daifugo.Skip()
