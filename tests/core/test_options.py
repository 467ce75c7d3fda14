import json
import re

import pytest

import climbing_tricks as ct
from climbing_tricks import Card, CardSet, Rank, Suit
from tests.core.kitchen import Kitchen


@pytest.mark.parametrize(
    ("name", "given", "held"),
    [
        ("flag", True, True),
        ("count", 4, 4),
        ("bonus", -1_000_000, -1_000_000),
        ("motto", "대부호 {x}", "대부호 {x}"),
        ("motto", "大\u3000富豪\xa0👩\u200d🚀", "大\u3000富豪\xa0👩\u200d🚀"),
        ("motto", "\u110b\u116a\u11bc", "왕"),
        ("mode", "Some_Day", "some-day"),
        ("rank", "k", Rank.KING),
        ("rank", 10, Rank.TEN),
        ("suit", "♦", Suit.DIAMONDS),
        ("card", "♠3", Card("3S")),
        ("card", "None", None),
        ("cards", ["4h", "3S"], CardSet("3S 4H")),
        ("cards", "4h 3S", CardSet("3S 4H")),
        ("ranks", ["8", 8, "J"], frozenset({Rank.EIGHT, Rank.JACK})),
        ("steps", [1, 1, 0], (1, 1, 0)),
        ("pairs", [["s", 2]], ((Suit.SPADES, 2),)),
    ],
)
def test_an_option_is_held_in_one_immutable_form_and_survives_json(name, given, held):
    rule = Kitchen(**{name: given})
    assert repr(getattr(rule, name)) == repr(held) or isinstance(held, frozenset)
    assert (getattr(rule, name), hash(rule)) == (held, hash(Kitchen(**{name: held})))
    assert ct.RuleSet.from_json(json.dumps(rule.to_dict()), custom=[Kitchen]) == rule


@pytest.mark.parametrize(
    ("name", "given", "right"),
    [
        ("flag", 1, "true or false"),
        ("flag", "false", "true or false"),
        ("count", 0, "from 1 to 4"),
        ("count", 5, "from 1 to 4"),
        ("count", True, "from 1 to 4"),
        ("count", 2.0, "from 1 to 4"),
        ("bonus", 1_000_001, "to 1000000"),
        pytest.param("bonus", 10**5000, "a huge number", id="huge"),
        ("motto", "x" * 101, "at most 100"),
        *[("motto", text, "no control") for text in ("\x1b[31m", "a\nb", "\u202eab", "\ud800")],
        ("mode", "never", "'at-once', 'some-day'"),
        ("rank", "8S", "a rank"),
        ("rank", 14, "a rank"),
        ("suit", "3", "a suit"),
        ("card", "3S 4S", "a card"),
        ("cards", 3, "cards such as"),
        ("cards", {"3S": False}, "cards such as"),
        ("ranks", "8", "a list"),
        ("steps", [0] * 101, "at most 100 items"),
        ("steps", {1, 2}, "a list"),
        ("pairs", [["S"]], "a suit"),
    ],
)
def test_a_wrong_value_is_told_what_would_be_right(name, given, right):
    words = f"Option '{name}' of rule 'club/kitchen' must be .*{re.escape(right)}"
    with pytest.raises(ct.RuleSetError, match=words):
        Kitchen(**{name: given})


def test_a_list_given_as_an_option_can_change_afterwards():
    steps = [3, 2]
    rule = Kitchen(steps=steps)
    steps.append(1)
    assert rule.steps == (3, 2)
