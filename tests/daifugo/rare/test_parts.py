"""The triggers and effects that rare rules, and users' rules, are made of."""

import attrs
import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo, testing
from climbing_tricks.daifugo import rare

BASIC = ct.preset("daifugo/basic")


def rule(base, id="mine", **hooks):
    return attrs.frozen(type("Mine", (base,), {"id": id, "__doc__": "Mine.", **hooks}))


def say_count(self, game, count):
    yield ct.Announce(f"{self.id} {count}")


def said(rules, move):
    cards = " ".join(word.partition("=")[0] for word in move.split())
    state = testing.daifugo_position(BASIC | daifugo.Sequences() | rules, [f"{cards} 3C", "4C"])
    events = ct.events(testing.play(state, move), None)
    return [str(event.text) for event in events if isinstance(event, ct.Announced)]


@pytest.mark.parametrize("hook", ["when_played", "afterwards"])
@pytest.mark.parametrize(
    ("base", "options", "move", "count"),
    [
        (rare.OnRanks, {"ranks": ["9"]}, "9S 9H JK", 3),
        (rare.OnRanks, {"ranks": ["9"], "jokers_count": False}, "9S 9H JK", 2),
        (rare.OnRanks, {"ranks": ["9"]}, "TS", 0),
        (rare.OnRanks, {"ranks": ["9"]}, "JK", 0),
        (rare.OnRanks, {"ranks": ["9"]}, "8S 9S TS", 0),
        (rare.OnRanks, {"ranks": ["9", "T"], "in_sequences": True}, "8S 9S JK=TS", 2),
        (rare.OnGroup, {"ranks": ["9"]}, "9S 9H JK", 3),
        (rare.OnGroup, {"ranks": ["9"], "jokers_count": False}, "9S 9H JK", 0),
        (rare.OnGroup, {"ranks": ["9"]}, "9S 9H 9D 9C", 0),
        (rare.OnGroup, {"ranks": ["9"], "size": 4}, "9S 9H 9D 9C", 4),
        (rare.OnGroup, {"ranks": ["9"]}, "9S TS JS", 0),
        (rare.OnCards, {"cards": "5H 5D"}, "5D", 1),
        (rare.OnCards, {"cards": "5H 5D"}, "5S", 0),
        (rare.OnCards, {"cards": "5H 5D"}, "5H 5D", 0),
        (rare.OnCards, {"cards": "5H 5D", "size": 2}, "5H 5D", 2),
        (rare.OnCards, {"cards": "5H 5D", "size": 2}, "5H JK", 0),
    ],
)
def test_what_sets_a_trigger_off(hook, base, options, move, count):
    assert said(rule(base, **{hook: say_count})(**options), move) == [f"mine {count}"] * bool(count)


def test_later_steps_run_from_the_lowest_rank_up():
    high = rule(rare.OnRanks, "a", afterwards=say_count)(ranks=["T"], in_sequences=True)
    low = rule(rare.OnRanks, "b", afterwards=say_count)(ranks=["9"], in_sequences=True)
    assert said(high | low, "8S 9S TS") == ["b 1", "a 1"]


def test_a_misspelt_hook_of_a_trigger_is_caught():
    with pytest.raises(ct.RuleError, match="afterwards"):
        rule(rare.OnRanks, afterward=say_count)


def test_rules_that_a_rank_sets_off_are_told_from_others():
    for each in (daifugo.EightCut(), daifugo.Coup(), rare.NineBack(), rare.Satan()):
        assert isinstance(each, rare.ByRank)
    for each in (daifugo.Revolution(), rule(rare.OnCards)()):
        assert not isinstance(each, rare.ByRank)


@pytest.mark.parametrize(
    ("options", "moves"),
    [
        ({}, ["choose player 1", "choose player 2"]),
        ({"among": [2], "optional": True}, ["choose player 2", "decline"]),
        ({"among": []}, ["pass"]),
    ],
)
def test_choosing_a_player(options, moves):
    def ask(self, game, count):
        return rare.choose_player(game, "Who?", rare.swap_hands, **options)

    mine = rule(rare.OnRanks, afterwards=ask)(ranks=["9"])
    state = testing.play(testing.daifugo_position(mine, ["9S 3C", "4C", "5C"]), "9S")
    assert [*map(str, ct.legal_moves(state))] == moves
    hand = testing.play(state, moves[-1]).hands[0]
    assert hand == ct.CardSet("3C" if options else "5C")
