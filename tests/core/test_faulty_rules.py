"""A faulty rule raises a RuleError that names it, and corrupts no state."""

import pickle

import attrs
import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty
from climbing_tricks.testing import daifugo_position
from tests.core.playing import play


def rule(base=daifugo.Rule, **members):
    return attrs.frozen(type("Faulty", (base,), {"id": "club/faulty", **members}))


def seat_three(self, setup):
    return attrs.evolve(setup, players=3)


def option(hint, *default):
    return rule(__annotations__={"size": hint}, **dict(zip(["size"], default, strict=False)))


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: rule(after_paly=lambda self, play: ()), "Did you mean 'after_play'"),
        (lambda: rule(after_play=lambda self: ()), r"as after_play\(self, "),
        (lambda: rule(mighty.Rule, after_clear=lambda self, game: ()), "not a hook"),
        (lambda: rule(__annotations__={"id": str}), "drop its annotation"),
        (lambda: rule(id="Six Cut"), "an id in lower case"),
        (lambda: rule(requires="tax"), "a tuple of ids"),
        (lambda: rule(priority="high"), "priority as an int"),
        (lambda: rule(question=["who"]), "question as a str"),
        (lambda: daifugo.new_game(rule(clashes=lambda self: [["tax"]])()), "a list where a str"),
        (lambda: daifugo.new_game(rule(configure=seat_three)()), "the number of players"),
        (lambda: mighty.new_game(rule(mighty.Rule, configure=seat_three)()), "number of players"),
        (lambda: rule(memory=0), r"Memory\(initial value\)"),
        (lambda: rule(memory=ct.Memory([])), r"mutable memory \(a list\)"),
        (lambda: rule(memory=ct.Memory((1, {}))), r"mutable memory \(a dict\)"),
        (lambda: rule(memory=ct.Memory(0, lasts="ever")), "'trick', a 'game' or a 'match'"),
        (lambda: rule(memory=ct.Memory((), lasts="match")), "must name the type"),
        (lambda: type("Faulty", (daifugo.Rule,), {"id": "club/faulty"})(), "@attrs.frozen"),
        (lambda: attrs.frozen(type("Faulty", (daifugo.Rule,), {}))(), "needs an id"),
        (lambda: option(list[int], ())(), "a rule file cannot hold"),
        (lambda: option(int)(size=1), "needs a plain default"),
        (lambda: rule()() | rule()(), "id of two classes"),
        (lambda: ct.catalogue("daifugo", custom=[rule(), rule()]), "id of two classes"),
    ],
)
def test_a_faulty_class_is_caught_before_any_game(make, words):
    with pytest.raises(ct.RuleError, match=words) as caught:
        make()
    assert caught.value.rule in ("club/faulty", "Faulty")


def test_a_built_in_id_cannot_be_taken():
    with pytest.raises(ct.RuleError, match="'eight-cut' has the id of a built-in rule"):
        daifugo.new_game(rule(id="eight-cut")())


def again(game):
    yield ct.Later(again)


def crash(game, *_):
    raise KeyError(str(game.cards(1)))


@pytest.mark.parametrize(
    ("effect", "words"),
    [
        (lambda r, p: crash(p), "raised KeyError in after_play"),
        (lambda r, p: ct.Later(crash), "raised KeyError in crash"),
        (lambda r, p: ct.Later(again), "no player ever moves"),
        (lambda r, p: ct.DrawLots([1, 2], crash), "raised KeyError in crash"),
        (lambda r, p: ct.DrawLots(range(257), crash), "more than 256"),
        (lambda r, p: "clear", "a str, which is no effect"),
        (lambda r, p: ct.MoveCards(0, 1, p.cards(1)), "not in player 0's hand"),
        (lambda r, p: ct.MoveCards(0, 1, ct.CardSet("JR")), "not in player 0's hand"),
        (lambda r, p: ct.MoveCards(0, 1, "3S"), "a str where a CardSet belongs"),
        (lambda r, p: ct.MoveCards(0, 2), "not at the table"),
        (lambda r, p: ct.MoveCards(0, "passing"), "keeps for itself"),
        (lambda r, p: ct.MoveCards(0, "passing 1"), "keeps for itself"),
        (lambda r, p: ct.Announce(ct.Text(8)), "wordings"),
        (lambda r, p: ct.Announce(ct.Text("Cut", ["자르기"])), "wordings"),
        (lambda r, p: ct.Ask.number(0, "Bet", 0, 10**12, then=crash), "raised ValueError"),
        (lambda r, p: ct.ChangeSeats(map(crash, [p])), "raised KeyError"),
        (lambda r, p: ct.ShowCards(0, p.cards(1)), "not in player 0's hand"),
        (lambda r, p: ct.ChangeSeats([0, 0]), "every player once"),
        (lambda r, p: ct.Remember(r.memory, [1]), "mutable memory"),
        (lambda r, p: ct.Remember(ct.Memory(0), 1), "only its own memory"),
        (lambda r, p: ct.Announce(ct.Text("{a}").fill(a=[])), "mutable values in a text"),
        (lambda r, p: ct.Ask.cards(-1, "Pick"), "not at the table"),
        (lambda r, p: ct.Ask.cards(1, "Pick", where=crash), "raised AttributeError"),
    ],
)
def test_a_fault_in_play_names_the_rule_and_no_hidden_card(effect, words):
    def after_play(self, play):
        if play.has_rank(ct.Rank.FOUR):
            yield effect(self, play)

    state = daifugo_position(rule(after_play=after_play, memory=ct.Memory(0))(), ["3S 4S", "2C"])
    before = ct.dumps(state), ct.view(state, 0).to_dict()
    with pytest.raises(ct.RuleError, match=words) as caught:
        play(state, "4S")
    assert caught.value.rule == "club/faulty"
    assert "2C" not in str(caught.value)
    assert (ct.dumps(state), ct.view(state, 0).to_dict()) == before
    assert play(state, "3S").turn == 1


def test_a_zone_that_only_sounds_like_the_engines_holds_up_no_finish():
    hide = rule(after_play=lambda self, play: [ct.MoveCards(1, "passing-lane", draw=1)])
    assert play(daifugo_position(hide(), ["3S", "2C 2D"]), "3S").outcome.standings == (0, 1)


def test_a_short_deck_is_no_fault_of_the_two_player_deck():
    deck = ct.CardSet(card for rank in "789TJQKA" for card in ct.Rank(rank).cards)
    piquet = rule(configure=lambda self, setup: attrs.evolve(setup, deck=deck))
    assert (piquet() | daifugo.TwoPlayerDeck()).player_counts == tuple(range(3, 13))


def test_a_rule_error_is_a_bug_and_not_bad_input():
    error = pickle.loads(pickle.dumps(ct.RuleError("club/faulty", "is faulty")))
    assert not isinstance(error, ValueError)
    assert (error.rule, str(error)) == ("club/faulty", "Rule 'club/faulty' is faulty")
