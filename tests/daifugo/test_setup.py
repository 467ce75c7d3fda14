"""Classes, titles, and the games that cannot start."""

import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo
from tests.daifugo.script import DEALS, run, start

BASIC = ct.preset("daifugo/basic")
SPADES, HEARTS, DIAMONDS, CLUBS = DEALS["by-suit"]


@pytest.mark.parametrize(
    "table",
    [
        "daifugo daihinmin",
        "daifugo heimin daihinmin",
        "daifugo fugo hinmin daihinmin",
        "daifugo fugo heimin hinmin daihinmin",
        "daifugo fugo heimin heimin heimin heimin heimin hinmin daihinmin",
    ],
)
def test_the_class_table(table):
    classes = [daifugo.SocialClass(name) for name in table.split()]
    players = len(classes)
    state = daifugo.new_game(BASIC, players=players, standings=range(players)[::-1], seed=0)
    assert [*ct.view(state, None).classes] == classes[::-1]
    first = daifugo.new_game(BASIC, players=players, seed=0)
    assert set(ct.view(first, None).classes) == {daifugo.SocialClass.HEIMIN}


@pytest.mark.parametrize(
    ("lang", "titles"),
    [("ko", "대부호 부호 평민 빈민 대빈민"), ("ja", "大富豪 富豪 平民 貧民 大貧民")],
)
def test_titles_in_other_languages(lang, titles):
    view = ct.view(daifugo.new_game(BASIC, players=5, standings=range(5), seed=0), None)
    assert [title.render(lang) for title in view.titles] == titles.split()


def test_the_outcome_has_the_new_classes_and_the_last_event_their_titles():
    case = {"hands": ["5S 3S", "6H"], "rules": {"titles": {"daifugo": "King {0}"}}}
    state = run(start(case), "0: 5S; 1: 6H")
    assert state.outcome.classes == ("daihinmin", "daifugo")
    [ranked] = [event for event in ct.events(state, None) if isinstance(event, daifugo.Ranked)]
    assert "King {0}" in ranked.message()


@pytest.mark.parametrize(("players", "askers"), [(2, [1, 0]), (3, [2, 0]), (5, [4, 3, 0, 1])])
def test_payers_are_asked_from_the_bottom_and_then_receivers_from_the_top(players, askers):
    state = daifugo.new_game(BASIC, players=players, standings=range(players), seed=0)
    asked = []
    while ct.view(state, None).phase == "exchange":
        asked.append(state.turn)
        state = ct.apply(state, ct.legal_moves(state)[0])
    assert asked == askers


@pytest.mark.parametrize(
    ("tax", "tributes"),
    [
        ({"sizes": "top-pair-one"}, {"give JK", "give JR"}),
        ({"sizes": "top-pair-one", "ties": "by-suit"}, {"give JK"}),
    ],
)
def test_the_two_jokers_tie_in_the_tax(tax, tributes):
    rules = BASIC | daifugo.Jokers(count=2) | daifugo.Tax(**tax)
    hands = [f"{SPADES} 3C", HEARTS, DIAMONDS, CLUBS.replace("3C", "JR")]
    state = daifugo.new_game(rules, hands=hands, standings=range(4))
    assert set(map(str, ct.legal_moves(state))) == tributes


def test_the_tax_goes_by_the_normal_order_in_a_revolution_that_lasts_the_match():
    case = {"hands": ["6S 6H 6D 6C", "7H", "8D", "3C"], "rules": {"revolution": {"lasts": "match"}}}
    state = run(start(case), "0: 6S 6H 6D 6C; around; 1: 7H; 2: pass; 3: 3C; standings 0 1 3 2")
    run(ct.next_game(state, hands=DEALS["by-suit"]), "order reversed; 2 may give 2D AD")


def test_a_new_game_goes_clockwise_again():
    state = run(start({"hands": ["9S", "3H"], "rules": {"nine-reverse": {}}}), "0: 9S")
    assert not ct.view(state, None).is_clockwise
    assert ct.view(ct.next_game(state), None).is_clockwise


def test_two_players_use_33_cards():
    deck = ct.view(daifugo.new_game(players=2, seed=0), None).deck
    assert deck == ct.CardSet(" ".join(r + s for r in "345JQKA2" for s in "SHDC") + " JK")


@pytest.mark.parametrize(
    ("rules", "names"),
    [
        (daifugo.Revolution() | daifugo.ShowRevolution(), ["'revolution'", "'show-revolution'"]),
        (daifugo.Escalation() | daifugo.Sequences(), ["escalation", "sequences"]),
        (daifugo.Escalation() | daifugo.Emperor(), ["escalation", "emperor"]),
        (daifugo.Emperor() | daifugo.Sequences(same_suit=False), ["emperor", "sequences"]),
        (daifugo.SequenceRevolution(), ["sequence-revolution", "sequences"]),
        (daifugo.FourStop(), ["four-stop", "eight-cut"]),
    ],
)
def test_a_mix_that_cannot_work_is_refused_with_both_names(rules, names):
    for begin in (daifugo.new_game, lambda mix: ct.RuleSet.from_dict(mix.to_dict())):
        with pytest.raises(ct.RuleSetError) as caught:
            begin(BASIC | rules)
        assert all(name in str(caught.value) for name in names)


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"players": 1}, "2 to 12"),
        ({"players": 13}, "2 to 12"),
        ({"hands": [SPADES, HEARTS, DIAMONDS, CLUBS], "players": 5}, "5"),
        ({"hands": [SPADES, HEARTS, DIAMONDS, CLUBS.replace("3C", "3S")]}, "3S|♠3"),
        ({"hands": [SPADES, HEARTS, DIAMONDS, CLUBS.replace("JK", "JR")]}, "JR"),
        ({"hands": [SPADES, HEARTS, DIAMONDS, CLUBS.replace("JK", "")]}, "53 cards"),
        ({"hands": [SPADES[3:], HEARTS, DIAMONDS, f"{CLUBS} 3S"]}, "13 or 14"),
        ({"standings": [0, 1, 2]}, "standings"),
        ({"standings": [0, 1, 2, 2]}, "standings"),
    ],
)
def test_a_bad_deal_is_refused_with_its_cause(given, cause):
    with pytest.raises(ct.SetupError, match=cause):
        daifugo.new_game(BASIC, **given)


def test_blind_cards_leave_every_hand_four_cards_and_the_joker_dealt():
    assert daifugo.new_game(BASIC | daifugo.BlindCards(count=5), players=12).turn is not None
    with pytest.raises(ct.SetupError, match="fewer than 4"):
        daifugo.new_game(BASIC | daifugo.BlindCards(count=6), players=12)
    hands = [SPADES, HEARTS, DIAMONDS, CLUBS.replace("JK", "")]
    with pytest.raises(ct.SetupError, match="JK"):
        daifugo.new_game(BASIC | daifugo.BlindCards(), hands=hands)


def test_a_joker_cannot_be_the_opening_card():
    with pytest.raises(ct.RuleSetError, match="natural"):
        daifugo.OpeningCard(card=ct.Card("JK"))
