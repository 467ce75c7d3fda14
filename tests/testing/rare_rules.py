"""Rules whose moment seldom comes in random play. Each makes a mistake only at that moment."""

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty
from climbing_tricks.daifugo import GiveTurn

NOBODY = 99
"""The engine refuses an effect that names this player."""


@attrs.frozen
class FourKings(daifugo.Rule):
    id = "rare/four-kings"

    def after_play(self, play):
        if len(play.move.cards & ct.Rank.KING.cards) == 4:
            yield GiveTurn(NOBODY)


@attrs.frozen
class SevensInRevolution(daifugo.Rule):
    id = "rare/sevens-in-revolution"
    requires = ("revolution",)

    rank: ct.Rank = ct.Rank.SEVEN

    def after_play(self, play):
        if play.is_revolution and play.move.count(self.rank) == play.move.size == 3:
            yield GiveTurn(NOBODY)


@attrs.frozen
class Five(daifugo.Shape):
    name = "five"

    def plays(self, cards):
        if not ct.CardSet("4S 2S 7S 3S AS") - cards:
            yield daifugo.Play(ct.CardSet("4S 2S 7S 3S AS"), self.name)


@attrs.frozen
class FiveSpades(daifugo.Rule):
    id = "rare/five-spades"

    def shapes(self, setup):
        yield Five()

    def after_play(self, play):
        if play.move.shape == "five":
            yield GiveTurn(NOBODY)


@attrs.frozen
class ThreesOnAJoker(daifugo.Rule):
    id = "rare/threes-on-a-joker"
    requires = ("jokers",)

    def allows(self, game):
        if game.table.size == 1 and game.table.rank is None:
            yield daifugo.Allow(ct.Rank.THREE.cards, 3)

    def after_play(self, play):
        if play.table and play.table.rank is None and play.move.count(ct.Rank.THREE) == 3:
            yield GiveTurn(NOBODY)


@attrs.frozen
class FoursStopNines(daifugo.Rule):
    id = "rare/fours-stop-nines"

    def reactions(self, play):
        if play.move.count(ct.Rank.NINE) == 2:
            yield daifugo.Reaction("Stop?", ct.Rank.FOUR.cards, 3, [GiveTurn(NOBODY)])


@attrs.frozen
class OutOnThreeSixes(daifugo.Rule):
    id = "rare/out-on-three-sixes"

    def after_last_play(self, play):
        if play.move.cards.naturals == play.move.cards and play.move.count(ct.Rank.SIX) == 3:
            yield GiveTurn(NOBODY)


@attrs.frozen
class PoorestLeadsFourQueens(daifugo.Rule):
    id = "rare/poorest-leads-four-queens"

    def after_play(self, play):
        is_poorest = play.standings and play.player == play.standings[-1]
        if is_poorest and play.move.count(ct.Rank.QUEEN) == 4:
            yield GiveTurn(NOBODY)


@attrs.frozen
class ThirdRevolution(daifugo.Rule):
    id = "rare/third-revolution"
    requires = ("revolution",)
    memory = ct.Memory(0)

    def after_play(self, play):
        if play.move.is_group and play.move.size >= 4:
            yield ct.Remember(self.memory, play.recall(self.memory) + 1)
            if play.recall(self.memory) == 2:
                yield GiveTurn(NOBODY)


@attrs.frozen
class GrandSlam(mighty.Rule):
    id = "rare/grand-slam"

    def multipliers(self, result, game):
        if result.contract.number == result.points == 20:
            yield 1 / 0


@attrs.frozen
class FourAcesInATrick(mighty.Rule):
    id = "rare/four-aces-in-a-trick"

    def after_trick(self, game):
        if not ct.Rank.ACE.cards - game.trick.cards:
            yield mighty.GiveTurn(NOBODY)


@attrs.frozen
class RoyalHearts(mighty.Rule):
    id = "rare/royal-hearts"

    def after_contract(self, game):
        if game.contract.trump is ct.Suit.HEARTS and not ct.CardSet("AH KH QH JH TH") - game.hand:
            yield mighty.GiveTurn(NOBODY)


@attrs.frozen
class LastTrickToTheTwoOfClubs(mighty.Rule):
    id = "rare/last-trick-to-the-two-of-clubs"

    def after_trick(self, game):
        won_with = game.trick.plays[game.trick.players.index(game.player)]
        if game.trick.is_last and ct.Card("2C") in won_with.cards:
            yield mighty.GiveTurn(NOBODY)


ALL = [kind for kind in [*globals().values()] if isinstance(kind, type) and hasattr(kind, "id")]
