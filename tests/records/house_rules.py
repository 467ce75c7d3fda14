"""Users' rules that put memory, chance and moves of their own into a save."""

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo


@attrs.frozen
class Ledger:
    plays: tuple[int, ...] = (0,) * 12
    seen: frozenset[ct.Rank] = frozenset()
    hand: ct.CardSet = ct.CardSet()
    lowest: ct.Card | None = None
    is_odd: bool = False


@attrs.frozen
class Scribe(daifugo.Rule):
    """Keeps a ledger for the whole match, and shows it."""

    id = "club/scribe"
    memory = ct.Memory(Ledger(), lasts="match", public=True)

    def after_play(self, play):
        old, player = play.recall(self.memory), play.player
        plays = (*old.plays[:player], old.plays[player] + 1, *old.plays[player + 1 :])
        seen = old.seen | {rank for rank in ct.Rank if play.has_rank(rank)}
        lowest = min(play.cards(player), default=None)
        yield ct.Remember(self.memory, Ledger(plays, seen, play.hand, lowest, not old.is_odd))


@attrs.frozen
class Fate(daifugo.Rule):
    """A four draws lots for somebody, who loses a card to chance."""

    id = "club/fate"

    def after_play(self, play):
        if play.has_rank(ct.Rank.FOUR):
            yield ct.DrawLots(play.players, self._strike)

    def _strike(self, game, order):
        yield ct.MoveCards(order[0], "lost", draw=1)


# Typed input would take several of these for cards, or for other words.
ODD_MOVES = (
    ct.Choice("as"),
    ct.Choice("pass", word="ten"),
    ct.Choice("bet", ranks=[ct.Rank.FIVE], number=-12),
    ct.Choice("bet", "JK 3S", ranks=[ct.Rank.TWO], player=1, number=10**12, word="of"),
    ct.Choice("swap-up", word="hearts"),
)


@attrs.frozen
class Quiz(daifugo.Rule):
    """A five puts every kind of question."""

    id = "club/quiz"

    def after_play(self, play):
        if play.has_rank(ct.Rank.FIVE):
            player = play.player
            yield ct.Ask.number(player, "How many?", -3, 13, then=self._note).in_secret()
            yield ct.Ask.ranks(player, "Which ranks?", 2, least=0, then=self._note)
            yield ct.Ask.player(player, "Who?", play.players, then=self._note)
            yield ct.Ask.yes_or_no(player, "Really?", then=self._note)
            yield ct.Ask.cards(player, "Which cards?", 2, least=0, verb="king", then=self._note)
            yield ct.Ask.moves(player, "And now?", ODD_MOVES, then=self._note)

    def _note(self, game, answer):
        yield ct.Announce(str(answer), to=[game.player])


CUSTOM = [Scribe, Fate, Quiz]
HOUSE = ct.preset("daifugo/korean") | Scribe() | Fate() | Quiz()
