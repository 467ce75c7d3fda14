"""Mistakes that leave every game sound, and that the checker warns of."""

import warnings

import attrs
import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty, testing


def warnings_of(rule, matches=1, players=5):
    with warnings.catch_warnings(record=True, action="always") as caught:
        testing.check_rule(rule, matches=matches, players=players)
    assert all(one.category is testing.CheckWarning and one.filename == __file__ for one in caught)
    return [str(one.message) for one in caught]


def on_a_six(*effects):
    """Return a rule that yields these effects, each given as a function of the play."""

    @attrs.frozen
    class OnASix(daifugo.Rule):
        id = "on-a-six"

        def after_play(self, play):
            if play.has_rank(ct.Rank.SIX):
                yield from (effect(play) for effect in effects)

    return OnASix()


@attrs.frozen
class NumberForRank(daifugo.Rule):
    id = "number-for-rank"

    def after_play(self, play):
        yield ct.Later(self._clear)

    def _clear(self, game):
        if game.table.rank == "six":
            yield daifugo.ClearTable()


@attrs.frozen
class MisspeltShape(daifugo.Rule):
    id = "misspelt-shape"

    def allows(self, game):
        yield daifugo.Allow(ct.ALL_CARDS, shape="gruop")


@attrs.frozen
class TooManyPoints(mighty.Rule):
    id = "too-many-points"

    def final_stake(self, stake, result, game):
        return stake * 2 if result.points > 20 else stake


@attrs.frozen
class ClearsTooLate(daifugo.Rule):
    id = "clears-too-late"

    def after_trick(self, play):
        yield daifugo.ClearTable()


@attrs.frozen
class ShowsTheKity(mighty.Rule):
    id = "shows-the-kity"

    def after_auction(self, game):
        yield ct.ShowCards("kity")


@attrs.frozen
class NoTwos(daifugo.Rule):
    id = "a-deck-without-twos"

    def configure(self, setup):
        return attrs.evolve(setup, deck=setup.deck - ct.Rank.TWO.cards)


@attrs.frozen
class WholeDeck(daifugo.Rule):
    id = "whole-deck"

    def configure(self, setup):
        return attrs.evolve(setup, deck=ct.ALL_CARDS)


@attrs.frozen
class Checksum(daifugo.Rule):
    id = "checksum"

    def reveals(self):
        return True

    def after_deal(self, game):
        yield ct.Announce(
            " ".join(str(len(game.cards(p) & s.cards)) for p in game.players for s in ct.Suit)
        )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rule", "words"),
    [
        (NumberForRank(), "'number-for-rank' never fired in 15 games"),
        (MisspeltShape(), "'misspelt-shape' never fired"),
        (TooManyPoints(), "'too-many-points' never fired"),
        (on_a_six(lambda play: daifugo.Skip(-1)), "Skip in after_play the count -1"),
        (on_a_six(lambda play: daifugo.Skip(0)), "Skip in after_play, but the effect does nothing"),
        (on_a_six(lambda play: ct.MoveCards("pile", play.player, draw=-1)), "the count -1"),
        (on_a_six(lambda play: ct.MoveCards("pille", play.player)), "Did you mean 'pile'?"),
        (on_a_six(lambda play: ct.MoveCards("pile", "Aside")), "Did you mean 'aside'?"),
        (on_a_six(lambda play: ct.MoveCards("discards", play.player)), "does nothing"),
        (on_a_six(lambda play: ct.Ask.cards(play.player, "Take", source="pil")), "mean 'pile'?"),
        (on_a_six(lambda play: ct.ChangeSeats(play.seating)), "does nothing"),
        (on_a_six(lambda play: ct.Announce("Six!", to=[])), "does nothing"),
        (ClearsTooLate(), "ClearTable in after_trick, but the effect does nothing"),
        (ShowsTheKity(), "Did you mean 'kitty'?"),
        (NoTwos() | WholeDeck(), "sets Setup.deck, but rule 'whole-deck' runs later"),
        (Checksum(), "sample_state gives up"),
    ],
)
def test_a_mistake_draws_one_warning(rule, words):
    (warning,) = warnings_of(rule)
    assert words in warning


def test_an_idle_effect_is_found_beside_one_that_works():
    rule = on_a_six(lambda play: daifugo.Revolt(), lambda play: daifugo.Skip(0))
    (warning,) = warnings_of(rule)
    assert "yields Skip" in warning


def test_a_setting_that_a_built_in_rule_overwrites():
    @attrs.frozen
    class HighBids(mighty.Rule):
        id = "club/high-bids"

        def configure(self, setup):
            return attrs.evolve(setup, lowest_bid=15)

    (warning,) = warnings_of(HighBids() | mighty.MinimumBid())
    assert "'club/high-bids' sets Setup.lowest_bid" in warning


@pytest.mark.parametrize(
    "rule",
    [
        NoTwos() | daifugo.Jokers(),  # a later rule that adds to a setting
        on_a_six(lambda play: ct.MoveCards("pile", "vault")),  # a zone of the rule's own
        on_a_six(lambda play: daifugo.Skip(play.move.size - 1)),  # idle only at times
        on_a_six(lambda play: daifugo.Revolt(after_clear=True)),  # felt only later
        daifugo.FourStop(),
        daifugo.Omen(),
        daifugo.Gekokujo(),
        mighty.NextOpener(),
        mighty.TableSize(),
    ],
)
def test_a_sound_rule_draws_none(rule):
    assert warnings_of(rule) == []
