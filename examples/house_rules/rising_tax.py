"""Rising tax (王政防衛): memory that lasts the match, and is saved with it."""

from collections.abc import Iterator

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo


@attrs.frozen
class RisingTax(daifugo.Rule):
    """Each time in a row that the Daifugō keeps the title, the Daihinmin pays one more card."""

    id = "my-club/rising-tax"
    requires = ("tax",)
    memory = ct.Memory(0, lasts="match", public=True)

    def after_game(self, end: daifugo.EndContext) -> Iterator[daifugo.Effect]:
        defended = end.standings is not None and end.standings[0] == end.places[0]
        yield ct.Remember(self.memory, end.recall(self.memory) + 1 if defended else 0)

    def after_deal(self, game: daifugo.Context) -> Iterator[daifugo.Effect]:
        yield ct.Later(self._surcharge, order=25)  # after the usual tax, before the first lead

    def _surcharge(self, game: daifugo.Context) -> Iterator[daifugo.Effect]:
        if game.standings is not None:
            rich, poor = game.standings[0], game.standings[-1]
            _, *spare = game.cards(poor)  # from the weakest up; one card always stays
            if extra := ct.CardSet(spare[::-1][: game.recall(self.memory)]):
                yield ct.MoveCards(poor, rich, extra)
                yield ct.Ask.cards(rich, "Give back as many", len(extra), to=poor, verb="give")
