"""Request (6もらい): three questions in a row, the last of them for another player."""

from collections.abc import Iterator
from functools import partial

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo

HAND_OVER = ct.Text("Give {player} one {rank}, if you have one", code="hand-over")


@attrs.frozen
class Request(daifugo.Rule):
    """After playing sixes, name a player and a rank. If they hold it, they give you one."""

    id = "my-club/request"

    rank: ct.Rank = ct.option(ct.Rank.SIX, "The rank that requests")

    def after_play(self, play: daifugo.PlayContext) -> Iterator[daifugo.Effect]:
        if play.has_rank(self.rank):
            yield ct.Later(self._whom)

    def _whom(self, game: daifugo.Context) -> Iterator[daifugo.Effect]:
        others = [player for player in game.active if player != game.player]
        if game.player in game.active:
            yield ct.Ask.player(game.player, "Whom do you ask?", others, then=self._which)

    def _which(self, game: daifugo.Context, answer: ct.Choice) -> Iterator[daifugo.Effect]:
        if answer.player is not None:
            yield ct.Ask.ranks(game.player, "Which rank?", then=partial(self._take, answer.player))

    def _take(self, giver: int, game: daifugo.Context, wish: ct.Choice) -> Iterator[ct.Ask]:
        # The giver is asked whatever they hold. Without the rank they can only decline.
        prompt = HAND_OVER.fill(player=game.player, rank=wish.ranks[0])
        yield ct.Ask.cards(giver, prompt, among=wish.ranks[0].cards, to=game.player, verb="give")
