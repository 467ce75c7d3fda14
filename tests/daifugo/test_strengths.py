"""The common rules follow the strengths that other rules set, and what the top counts as."""

import json

import attrs
import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.testing import daifugo_position
from tests.daifugo.script import MismatchError, run

FOUR = "9S 9H 9D 9C"
STRONGEST = daifugo.IllegalFinish(on={"strongest"})


@attrs.frozen
class TrumpFives(daifugo.Rule):
    """Fives are just under the joker."""

    id = "my/trump-fives"

    def strength(self, card, game):
        return 12.5 if card.rank == "5" else None


@attrs.frozen
class LowTwos(daifugo.Rule):
    """The order is 2, 3 and on to the ace."""

    id = "my/low-twos"

    def strength(self, card, game):
        if card.is_joker:
            return None
        step = (daifugo.ORDER.index(card.rank) + 1) % 13
        return 12 - step if game.is_reversed else step


@attrs.frozen
class Transparent(daifugo.Rule):
    """A three goes on any single, and takes over its rank."""

    id = "my/transparent"

    def allows(self, game):
        yield daifugo.Allow(ct.Rank.THREE.cards, 1)

    def after_play(self, play):
        if play.table and play.move.rank == "3":
            yield daifugo.CountAs(play.move, ranked_as=play.table)


@pytest.mark.parametrize(
    ("rules", "hands", "script"),
    [
        (TrumpFives() | STRONGEST, ["5S", "4H"], "0: 5S; standings 1 0"),
        (TrumpFives() | STRONGEST, ["2S", "4H"], "0: 2S; standings 0 1"),
        (
            LowTwos() | STRONGEST | daifugo.Revolution() | daifugo.ElevenBack() | Transparent(),
            [f"{FOUR} JS 4S", "3H"],
            f"0: {FOUR}; around; 0: JS; 1: 3H; standings 1 0",
        ),
        (
            LowTwos() | STRONGEST | daifugo.Revolution() | daifugo.ElevenBack(),
            [f"{FOUR} JS 2S", "4H 4D"],
            f"0: {FOUR}; around; 0: JS; around; 0: 2S; standings 1 0",
        ),
        (
            TrumpFives() | daifugo.Escalation(),
            ["KS 3S", "5S 5H"],
            "0: KS; 1 may 5S | 5H | 5S 5H | pass",
        ),
        (TrumpFives() | daifugo.Escalation(), ["5S 3S", "KS KH"], "0: 5S; 1 may pass"),
        (TrumpFives() | daifugo.DownNumber(), ["6S 3S", "4S 4H"], "0: 6S; 1 may 4S | pass"),
        (TrumpFives() | daifugo.DownNumber(), ["5S 3S", "4S 2S"], "0: 5S; 1 may 2S | pass"),
        (
            TrumpFives() | daifugo.NumberLock(),
            ["4S 3S", "6H 3H", "7D 8D 5D"],
            "0: 4S; 1: 6H; 2 may 7D | pass",
        ),
        (
            TrumpFives() | daifugo.FullLock(),
            ["AS 3S", "2S 3H", "5S 5D"],
            "0: AS; 1: 2S; 2 may 5S | pass",
        ),
        (
            LowTwos() | daifugo.TwosClear() | daifugo.Revolution(),
            [f"{FOUR} AS 3S 4S", "6H"],
            f"0: {FOUR}; around; 0: AS; 0 leads; 0: 3S; 1 follows",
        ),
        (
            daifugo.Jokers(2, weakest_reversed=True) | daifugo.Escalation() | daifugo.ElevenBack(),
            ["JS 3S", "JK JR"],
            "0: JS; 1 may pass",
        ),
    ],
)
def test_a_rule_follows_the_strengths_unless_the_printed_order_is_kept(rules, hands, script):
    run(daifugo_position(rules, hands), script)
    with pytest.raises(MismatchError):
        run(daifugo_position(rules | daifugo.rare.PrintedOrder(), hands), script)


def test_the_weakest_card_dealt_stands_in_for_the_opening_card():
    rules = LowTwos() | daifugo.OpeningCard() | daifugo.TwoPlayerDeck()
    hands = ["3S 3H 4S 4H 4D 4C 5S 5H 5D 5C JS JH JD", "2H JC QS QH QD QC KS KH KD KC AS AH AD"]
    assert daifugo.new_game(rules, hands=hands).turn == 1


def test_a_strength_that_needs_a_table_does_not_fail_on_a_lead():
    @attrs.frozen
    class SameSuit(daifugo.Rule):
        """The table's suit is half a rank stronger."""

        id = "my/same-suit"

        def strength(self, card, game):
            return 12.5 if card.suit in game.table.suits else None

    run(daifugo_position(SameSuit() | STRONGEST, ["2S", "4H"]), "0: 2S; standings 1 0")


@pytest.mark.parametrize(
    ("rules", "hands", "script"),
    [
        (
            daifugo.Jokers() | daifugo.SpadeThreeReturn(),
            ["JK 4S", "3H 4H", "3S 4D"],
            "0: JK; 1: 3H; 2: 3S; 2 leads",
        ),
        (daifugo.DownNumber(), ["9S 4S", "3H 4H", "8H 8S"], "0: 9S; 1: 3H; 2 may 8H | pass"),
        (
            daifugo.Escalation() | TrumpFives(),
            ["5S 4S", "3H 4H", "KH KS"],
            "0: 5S; 1: 3H; 2 may pass",
        ),
        (
            daifugo.Completion(out_of_turn=False),
            ["9S 4S", "3H 4H", "9H 9D 9C 4D"],
            "0: 9S; 1: 3H; 2: 9H 9D 9C; 2 leads",
        ),
    ],
)
def test_a_rule_goes_by_what_the_top_counts_as(rules, hands, script):
    run(daifugo_position(rules | Transparent(), hands), script)


@attrs.frozen
class Corner(daifugo.Shape):
    name = "sequence"
    joins = True

    def plays(self, cards):
        for suit in "SH":
            if (corner := ct.CardSet(f"A{suit} 2{suit} 3{suit}")) <= cards:
                yield daifugo.Play(corner, self.name, steps=range(-1, 1))


@attrs.frozen
class Corners(daifugo.Rule):
    """A-2-3 is the weakest sequence."""

    id = "my/corners"

    def shapes(self, setup):
        yield Corner()


@pytest.mark.parametrize(
    ("rule", "script"),
    [(daifugo.TwosClear(in_sequences=True), "0 leads"), (daifugo.EqualPlay(), "1 can AH 2H 3H")],
)
def test_a_play_with_steps_of_its_own_still_has_its_cards(rule, script):
    state = daifugo_position(daifugo.Sequences() | Corners() | rule, ["AS 2S 3S 9D", "AH 2H 3H"])
    run(state, f"0: AS 2S 3S; {script}")


def test_a_save_of_the_first_format_keeps_the_printed_order():
    rules = TrumpFives() | daifugo.DownNumber()
    played = daifugo_position(rules | daifugo.rare.PrintedOrder(), ["5S 3S", "4S 3H"])
    played = run(played, "0: 5S; 1: 4S")
    save = json.loads(ct.dumps(played))
    del save["rules"]["printed-order"], save["versions"], save["check"]
    loaded = ct.loads(json.dumps(save | {"format": 1}), custom=[TrumpFives])
    assert loaded == played == ct.loads(ct.dumps(loaded), custom=[TrumpFives])


def test_a_save_of_the_first_format_keeps_its_own_rules_where_the_order_made_no_difference():
    played = run(daifugo_position(TrumpFives() | daifugo.DownNumber(), ["9S 3S", "4S 3H"]), "0: 9S")
    save = json.loads(ct.dumps(played))
    del save["versions"], save["check"]
    assert ct.loads(json.dumps(save | {"format": 1}), custom=[TrumpFives]) == played


def test_the_strongest_rank_of_a_foul_ignores_an_eleven_back_during_a_revolution():
    rules = daifugo.Revolution() | daifugo.ElevenBack() | daifugo.IllegalFinish(on={"strongest"})
    rules |= daifugo.rare.AceHigh() | daifugo.rare.TransparentThrees()
    state = daifugo_position(rules, ["6S 6H 6D 6C JS 4D", "3H", "9C 9D"])
    state = run(state, "0: 6S 6H 6D 6C; 1: pass; 2: pass; 0: JS; 1: 3H")
    assert ct.view(state, None).finishers == (1,)
