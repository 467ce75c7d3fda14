"""Events name the rule behind them, and show cards only to those who may see them."""

import json

import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo
from tests.daifugo.script import run, start

OTHERS = ["6S 6H 3H", "3D 4D", "3C 4C"]


def of_kind(kind, state, player=None):
    return [event for event in ct.events(state, player) if isinstance(event, kind)]


@pytest.mark.parametrize(
    ("rule", "hand", "script", "kind"),
    [
        ("revolution", "9S 9H 9D 9C KS", "0: 9S 9H 9D 9C", daifugo.Revolted),
        ("show-revolution", "9S 9H 9D 9C", "0: show 9S 9H 9D 9C", daifugo.ClassesChanged),
        ("show-revolution", "9S 9H 9D 9C", "0: show 9S 9H 9D 9C", ct.CardsShown),
        ("emperor", "9S TH JD QC KS", "0: 9S TH JD QC", daifugo.Revolted),
        ("omen", "6D 6C JK KS", "0: 6D 6C JK", daifugo.RevolutionsBlocked),
        ("suit-lock", "4S KS", "0: 4S; 1: 6S", daifugo.Locked),
        ("number-lock", "5S KS", "0: 5S; 1: 6H", daifugo.Locked),
        ("queen-bomber", "QS KS", "0: QS; 0: name 6", ct.CardsMoved),
        ("illegal-finish", "JK", "0: JK", daifugo.Disqualified),
        ("miyako-ochi", "KS", "0: KS", daifugo.Demoted),
        ("gekokujo", "KS", "0: KS", daifugo.Ranked),
        ("rank-by-cards-left", "KS", "0: KS", daifugo.Ranked),
        ("clear-on-finish", "KS", "0: KS", daifugo.TableCleared),
    ],
)
def test_an_event_names_its_rule(rule, hand, script, kind):
    state = start({"rule": rule, "hands": [hand, *OTHERS], "standings": [1, 2, 3, 0]})
    assert [event.rule for event in of_kind(kind, run(state, script))] == [rule]


def test_one_play_tells_its_story_in_order():
    rules = {"revolution": {}, "eight-cut": {}, "miyako-ochi": {}}
    state = start({"rules": rules, "hands": ["8S 8H 8D 8C", *OTHERS], "standings": [1, 2, 3, 0]})
    events = ct.events(run(state, "0: 8S 8H 8D 8C"), None)
    assert [(event.kind, event.rule) for event in events] == [
        ("move-made", None),
        ("revolted", "revolution"),
        ("went-out", None),
        ("demoted", "miyako-ochi"),
        ("cards-moved", "miyako-ochi"),
        ("table-cleared", "eight-cut"),
        ("lead-given", None),
    ]


def test_two_revolution_rules_make_one_event():
    state = start(
        {"rules": {"revolution": {"size": 3}, "coup": {}}, "hands": ["9S 9H 9D KS", "3H"]}
    )
    assert len(of_kind(daifugo.Revolted, run(state, "0: 9S 9H 9D"))) == 1


def knows(state, player, card):
    told = [ct.view(state, player), *ct.events(state, player)]
    return card in json.dumps([thing.to_dict() for thing in told]).replace(deck_of(state), "")


def deck_of(state):
    return json.dumps(ct.view(state, None).to_dict()["deck"])


def those_who_know(state, card):
    return [player for player in [0, 1, 2, 3, None] if knows(state, player, card)]


def test_only_the_pair_see_the_tax():
    state = run(start({"deal": "by-suit", "standings": [0, 1, 2, 3]}), "3: give JK 2C")
    assert those_who_know(state, "2C") == [0, 3]
    state = run(state, "2: give 2D; 0: give 9S 4S")
    assert those_who_know(state, "9S") == [0, 3]


def test_a_simultaneous_tribute_is_seen_only_after_the_return():
    rules = {"tax": {"timing": "simultaneous"}}
    state = start({"deal": "by-suit", "standings": [0, 1, 2, 3], "rules": rules})
    state = run(state, "3: give JK 2C; 2: give 2D")
    assert those_who_know(state, "2C") == [3]
    assert those_who_know(run(state, "0: give 3S 4S; 1: give 3H"), "2C") == [0, 3]


def test_only_giver_and_receiver_see_a_seven_pass():
    state = start({"rule": "seven-pass", "hands": ["7S KS QS", *OTHERS]})
    state = run(state, "0: 7S; 0: give KS")
    assert those_who_know(state, "KS") == [0, 1]
    [moved] = of_kind(ct.CardsMoved, state, 2)
    assert (moved.source, moved.target, moved.count, moved.cards) == (0, 1, 1, None)


@pytest.mark.parametrize(
    ("rule", "script"),
    [
        ("ten-discard", "0: TS; 0: discard KS"),
        ("queen-bomber", "0: QS; 0: name K"),
        ("show-revolution", "0: show KS KH KD KC"),
    ],
)
def test_everybody_sees_discarded_and_shown_cards(rule, script):
    state = start({"rule": rule, "hands": ["TS QS KS KH KD KC", *OTHERS]})
    assert those_who_know(run(state, script), "KS") == [0, 1, 2, 3, None]


def test_a_fallen_daifugo_discards_face_down():
    state = start({"rule": "miyako-ochi", "hands": ["KS", *OTHERS], "standings": [1, 2, 3, 0]})
    assert those_who_know(run(state, "0: KS"), "6H") == [1]
