"""Rules that are broken on purpose, each in a way that the engine cannot refuse by itself."""

from itertools import count, product

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty

_calls = count()


@attrs.frozen
class Forger(daifugo.Rule):
    """Reaches behind the hooks, and copies a hand into the pile."""

    id = "broken/forger"

    def after_play(self, play):
        if play.has_rank(ct.Rank.SIX):
            yield ct.Later(self._forge)

    def _forge(self, game):
        game._position.pile |= game.hand._mask


@attrs.frozen
class Windfall(mighty.Rule):
    """Gives the declarer points that no card is worth."""

    id = "broken/windfall"

    def tally(self, result, game):
        return attrs.evolve(result, points=result.points + 21)


@attrs.frozen
class Dither(daifugo.Rule):
    """Offers a move that changes nothing. Uniformly random play would soon get past it."""

    id = "broken/dither"

    def offers(self, game):
        yield ct.Offer(ct.Choice("dither"), lambda game, move: [])


@attrs.frozen
class Fickle(daifugo.Rule):
    """Offers a move on every other call."""

    id = "broken/fickle"

    def offers(self, game):
        if game.hand and next(_calls) % 2:
            yield ct.Offer(ct.Choice("quit"), lambda game, move: [daifugo.GoOut(game.player)])


@attrs.frozen
class Overdraft(daifugo.Rule):
    """Discards a card that its player seldom holds."""

    id = "broken/overdraft"

    def after_play(self, play):
        if play.has_rank(ct.Rank.FOUR):
            yield ct.MoveCards(play.player, "pile", ct.CardSet("AS"))


@attrs.frozen
class NeedsNaturals(daifugo.Rule):
    """Is sound until another rule brings a joker."""

    id = "broken/needs-naturals"

    def after_play(self, play):
        if min(play.move.cards.naturals).is_red:
            yield daifugo.Skip()


@attrs.frozen
class Mislabelled(daifugo.Rule):
    """Remembers a pair where it has declared a number."""

    id = "broken/mislabelled"
    memory = ct.Memory(0, lasts="match")

    def after_game(self, end):
        yield ct.Remember(self.memory, end.places[:2])


@attrs.frozen
class Ticker(daifugo.Rule):
    """Keeps a count outside the state, which no save holds."""

    id = "broken/ticker"
    memory = ct.Memory(0)

    def after_pass(self, game):
        yield ct.Remember(self.memory, len(game.hand) + next(_calls))


@attrs.frozen
class AsksHolders(daifugo.Rule):
    """Asks only the player who holds the ace of spades."""

    id = "broken/asks-holders"

    def after_play(self, play):
        holder = play.holder(ct.CardSet("AS"))
        if play.table is None and holder is not None:
            yield ct.Ask.yes_or_no(holder, "Object?", then=lambda game, answer: [])


@attrs.frozen
class Tattler(daifugo.Rule):
    """Gives the next player's hand as its reason against a play."""

    id = "broken/tattler"

    def forbids(self, play):
        if play.table is not None and play.move.size == 1:
            return f"Not against {play.cards(play.next_player(play.player))}"
        return None


@attrs.frozen
class TeamTotal(mighty.Rule):
    """Shows the running points of the declarer's side, the secret friend's among them."""

    id = "broken/team-total"
    memory = ct.Memory(0, public=True)

    def after_trick(self, game):
        piles = [game.cards(f"taken {player}") for player in (game.declarer, *game.friends)]
        yield ct.Remember(self.memory, sum(len(pile & game.setup.point_cards) for pile in piles))


@attrs.frozen
class Mercy(daifugo.Rule):
    """Forbids a pass while the next player holds the two of spades."""

    id = "broken/mercy"

    def forbids_pass(self, game):
        return "Play" if ct.Card("2S") in game.cards(game.next_player(game.player)) else None


@attrs.frozen
class EveryOtherPass(daifugo.Rule):
    """Counts passes in a variable. The caches call it once and hide that, even from a save."""

    id = "broken/every-other-pass"

    def after_pass(self, game):
        if next(_calls) % 2:
            yield daifugo.Skip()


@attrs.frozen
class LuckyLead(mighty.Rule):
    """Takes its chance from outside the game."""

    id = "broken/lucky-lead"

    def after_friend(self, game):
        yield ct.Announce(f"Lucky number {next(_calls)}")


@attrs.frozen
class GapRun(daifugo.Shape):
    """Three in a suit. A joker fills only a gap, so the shape does heed the other cards."""

    name = "gap-run"
    is_one_suit = True
    ignores_other_cards = True

    def plays(self, cards):
        for suit, low in product(ct.Suit, range(11)):
            run = ct.CardSet(c for r in daifugo.ORDER[low : low + 3] for c in r.cards & suit.cards)
            gaps = run - cards
            if not gaps:
                yield daifugo.Play(run, self.name)
            elif len(gaps) == 1 and ct.Card("JK") in cards:
                yield daifugo.Play(run - gaps | ct.CardSet("JK"), self.name, gaps)


@attrs.frozen
class GapRuns(daifugo.Rule):
    """Adds a shape that makes a false promise."""

    id = "broken/gap-runs"
    requires = ("jokers",)

    def shapes(self, setup):
        yield GapRun()
