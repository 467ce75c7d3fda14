"""Partner's gift: an exchange of hidden cards in Mighty, at a price."""

from collections.abc import Iterator

import attrs

import climbing_tricks as ct
from climbing_tricks import mighty

GIVE = ct.Text("Give {player} a card", code="give-a-card")


@attrs.frozen
class PartnersGift(mighty.Rule):
    """After the friend call the declarer may swap a card with a player. A loss is then doubled."""

    id = "my-club/partners-gift"
    title = ct.Text("Partner's gift")
    memory = ct.Memory(False, public=True)  # whether the gift was made

    factor: int = ct.option(2, "What a loss is multiplied by", low=1, high=10)

    def after_friend(self, game: mighty.Context) -> Iterator[mighty.Effect]:
        declarer, *others = game.in_turn(game.declarer)
        yield ct.Ask.player(declarer, "Swap with whom?", others, optional=True, then=self._swap)

    def _swap(self, game: mighty.Context, answer: ct.Choice) -> Iterator[mighty.Effect]:
        # The call has already settled who the friend is, so a called card stays where it is.
        free = game.deck - game.friend_call.cards if game.friend_call else game.deck
        if answer.player is not None:
            yield ct.Remember(self.memory, True)
            for giver, to in (game.declarer, answer.player), (answer.player, game.declarer):
                yield ct.Ask.cards(giver, GIVE.fill(player=to), among=free, to=to, verb="give")

    def multipliers(self, result: mighty.Result, game: mighty.Context) -> Iterator[float]:
        if game.recall(self.memory) and not result.made:
            yield self.factor
