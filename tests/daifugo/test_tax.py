"""The tax under rules that change what a card is worth."""

import json
from random import Random

import attrs
import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo, testing
from climbing_tricks.daifugo import rare
from tests.daifugo.script import DEALS, run


def with_strength(strength, **options):
    fields = {"id": "my/strength", "__doc__": "A test.", "strength": strength}
    rule = attrs.frozen(type("Strength", (daifugo.Rule,), fields))
    return ct.preset("daifugo/basic") | daifugo.Tax(**options) | rule()


def fives(self, card, game):
    return 12.5 if card.rank == "5" else None


def fives_until_the_first_trick_is_over(self, card, game):
    return None if game.cards("pile") else fives(self, card, game)


def deal(rules):
    return daifugo.new_game(rules, hands=DEALS["by-suit"], standings=[0, 1, 2, 3])


@pytest.mark.parametrize(
    ("options", "script"),
    [
        ({}, "3 may give JK 5C; 3: give JK 5C; 2 may give 5D"),
        ({"joker": "never"}, "3 may give 5C 2C"),
        ({"joker": "optional"}, "3 may give JK 5C | give 5C 2C"),
    ],
)
def test_the_tribute_follows_the_strengths(options, script):
    run(deal(with_strength(fives, **options)), script)


def test_the_printed_order_keeps_the_usual_tribute():
    run(deal(with_strength(fives) | daifugo.rare.PrintedOrder()), "3 may give JK 2C")


def test_the_weakest_cards_follow_the_strengths():
    rules = with_strength(lambda s, card, g: -1 if card.rank == "9" else None, returns="weakest")
    run(deal(rules), "3: give JK 2C; 2: give 2D; 0 may give 9S 3S")


def test_only_an_unusual_order_is_announced():
    def said(strength):
        view = ct.view(deal(with_strength(strength)), None)
        json.dumps(view.to_dict())
        return [event.message() for event in view.history if isinstance(event, ct.Announced)]

    assert "♠5 ♥5 ♦5 ♣5, ♠2" in said(fives)[0]
    assert said(lambda self, card, game: None) == []


@pytest.mark.parametrize(
    "strength",
    [
        lambda self, card, game: 12.5 if game.table.size == 2 and card.rank == "5" else None,
        lambda self, card, game: 12.5 if game.player == 3 and card.rank == "5" else None,
    ],
)
def test_a_strength_that_needs_a_play_leaves_the_tax_alone(strength):
    run(deal(with_strength(strength)), "3 may give JK 2C")


@pytest.mark.parametrize("joker", ["taxed", "optional", "never"])
def test_the_clues_hold_after_the_strengths_have_changed(joker):
    rules = with_strength(fives_until_the_first_trick_is_over, joker=joker, returns="weakest")
    for seed in range(4):
        state, rng = daifugo.new_game(rules, seed=seed, standings=[0, 1, 2, 3]), Random(seed)
        for _ in range(40):
            state = ct.apply(state, rng.choice(ct.legal_moves(state)))
        testing.check_game(state)
        for viewer in (0, 1, None):
            view = ct.view(state, viewer)
            assert ct.view(ct.sample_state(view, rng), viewer) == view


@pytest.mark.parametrize("defences", [2, 22])
def test_a_tax_of_most_of_a_hand_is_its_strongest_cards_for_the_weakest(defences):
    rules = daifugo.Jokers(2) | daifugo.Tax(returns="weakest", joker="optional") | rare.RisingTax()
    text = ct.write_game(daifugo.new_game(rules, players=2, seed=1, standings=[0, 1]))
    state = ct.read_game(text.replace("Hand", f"Memory rising-tax: [0, {defences}]\nHand", 1))
    for sign in (1, -1):
        view = ct.view(state, state.turn)
        gifts = [move.cards for move in view.legal_moves]
        assert gifts == sorted({*gifts}, key=lambda cards: [*cards])
        for gift in gifts:
            kept = (view.hand - gift).naturals
            assert len(gift) == defences + 2
            given, left = ([sign * view.strength(c) for c in some] for some in (gift, kept))
            assert min(given) >= max(left)
        state = ct.apply(state, view.legal_moves[-1])


@pytest.mark.parametrize("least", [0, 1, 3])
def test_including_leaves_the_picks_that_have_the_cards_in_their_order(least):
    def picks(**narrowed):
        def after_deal(self, game):
            yield ct.Ask.cards(0, "Pick", 3, least=least, **narrowed)

        fields = {"id": "my/pick", "__doc__": "A test.", "after_deal": after_deal}
        rule = attrs.frozen(type("Pick", (daifugo.Rule,), fields))
        return [*ct.legal_moves(deal(ct.preset("daifugo/basic") | rule()))]

    hands = deal(ct.preset("daifugo/basic")).hands
    two = ct.CardSet([*hands[0]][4:9:4])
    assert picks(including=two | hands[1]) == picks(where=lambda cards, _: two <= cards)
    assert len(picks(including=two)) == 11 + (least < 3) + (least == 0)
