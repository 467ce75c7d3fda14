"""Loading one save never changes how the next is read."""

import json

import attrs
import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo


def own_rule():
    @attrs.frozen
    class Mine(daifugo.Rule):
        id = "my-club/mine"
        count: int = 1
        flag: bool = True

    return Mine


@pytest.mark.parametrize("options", [{"count": True, "flag": True}, {"count": 1, "flag": 1}])
def test_one_and_true_stay_apart(options):
    rule = own_rule()
    text = ct.dumps(daifugo.new_game(rule(), seed=1))
    ct.loads(text, custom=[rule])
    damaged = json.loads(text) | {"rules": {rule.id: options}}
    with pytest.raises(ct.RecordError, match="must be"):
        ct.loads(json.dumps(damaged), custom=[rule])


def test_each_load_gets_the_classes_that_it_was_given():
    first, second = own_rule(), own_rule()
    text = ct.dumps(daifugo.new_game(first(), seed=1))
    for rule in (first, second, first):
        assert type(ct.loads(text, custom=[rule]).rules[rule.id]) is rule
    with pytest.raises(ct.RecordError, match="There is no rule"):
        ct.loads(text)


def test_hands_need_not_be_canonical_but_cannot_repeat_a_card():
    state = daifugo.new_game(ct.preset("daifugo/korean"), seed=1)
    save = json.loads(ct.dumps(state))
    first, *others = save["hands"]
    assert ct.loads(json.dumps(save | {"hands": [first.lower(), *others]})) == state
    with pytest.raises(ct.RecordError, match="not a list of different cards"):
        ct.loads(json.dumps(save | {"hands": [f"{first} {first[:2]}", *others]}))
