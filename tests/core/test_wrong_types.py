"""A value of the wrong type gets the library's own error, and NumPy's integers are numbers."""

import numpy as np
import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty
from tests.core.playing import MAIN_PRESETS, finish, new_game

both_games = pytest.mark.parametrize("rules", MAIN_PRESETS)


@both_games
@pytest.mark.parametrize(
    "call",
    [
        ct.legal_moves,
        ct.next_game,
        ct.undo,
        lambda given: ct.apply(given, ct.DECLINE),
        lambda given: ct.view(given, 0),
        lambda given: ct.events(given, 0),
    ],
)
def test_what_is_no_state_is_named_by_its_type_alone(rules, call):
    state = new_game(rules, seed=1)
    for given, words in (
        (ct.view(state, 0), r"not a View\. A view has its own \.legal_moves$"),
        (ct.dumps(state), "not a str$"),
        (3, "not an int$"),
    ):
        with pytest.raises(ct.SetupError, match=words):
            call(given)


@pytest.mark.parametrize(("call", "move"), [(ct.why_illegal, ct.DECLINE), (ct.parse_move, "pass")])
def test_what_is_neither_a_state_nor_a_view_is_named_likewise(call, move):
    for given, words in (ct.dumps(daifugo.new_game()), "not a str$"), (3, "not an int$"):
        with pytest.raises(ct.SetupError, match=words):
            call(given, move)


@both_games
def test_the_default_move_needs_a_view(rules):
    with pytest.raises(ct.SetupError, match=r"takes view\(state, player\), not a State"):
        ct.default_move(new_game(rules, seed=1))


@both_games
def test_a_numpy_integer_is_a_player_and_a_count(rules):
    state = new_game(rules, seed=1, players=np.int64(5))
    assert ct.dumps(state) == ct.dumps(new_game(rules, seed=1, players=5))
    turn, move = np.int8(state.turn), ct.legal_moves(state)[0]
    assert type(ct.view(state, turn).player) is int
    assert ct.events(state, turn) == ct.events(state, state.turn)
    assert ct.apply(state, move, player=turn, move_number=np.int64(0)) == ct.apply(state, move)
    end = finish(state)
    assert ct.dumps(ct.next_game(end, players=np.int64(4))) == ct.dumps(
        ct.next_game(end, players=4)
    )


def test_numpy_integers_set_up_a_game_and_name_a_move():
    def saves(number):
        standings = [number(player) for player in (2, 0, 3, 1)]
        state = mighty.new_game(seed=1, opener=number(2))
        return (
            ct.dumps(daifugo.new_game(seed=1, standings=standings)),
            ct.dumps(ct.apply(state, mighty.Bid(number(14), "S"))),
        )

    assert saves(np.int64) == saves(int)
    assert type(ct.Choice("choose", player=np.int64(2)).player) is int


@pytest.mark.parametrize("junk", [False, 0.0, np.zeros(2, int), "0"])
def test_what_only_equals_a_number_is_none(junk):
    state = mighty.new_game(seed=1)
    assert ct.why_illegal(state, mighty.PASS, player=junk).code == "not-your-turn"
    assert ct.why_illegal(state, mighty.PASS, move_number=junk).code == "stale-move"
    for field in ("player", "number"):
        with pytest.raises(ct.NotationError, match="whole number"):
            ct.Choice("choose", **{field: junk})


@pytest.mark.parametrize(
    "make",
    [
        ct.RuleSet,
        lambda: ct.Choice(None),
        lambda: ct.Choice("name", ranks=["Z"]),
        lambda: ct.Choice("name", ranks=5),
        lambda: ct.Choice("choose", number=10**18),
        lambda: mighty.Bid(-1, "S"),
        lambda: daifugo.new_game(seed=np.arange(3)),
    ],
)
def test_nonsense_is_refused_where_it_is_given(make):
    with pytest.raises(ct.ClimbingTricksError):
        make()


@pytest.mark.parametrize("names", [b"Ann", {0: "Ann"}, [None] * 5, [1, 2, 3, 4, 5], 5])
def test_names_are_a_list_of_texts(names):
    state = mighty.new_game(seed=1)
    refusal, event = ct.why_illegal(state, mighty.PASS, player=1), ct.events(state, 0)[-1]
    for call in (refusal.message, refusal.to_dict, event.message, ct.view(state, 0).to_dict):
        with pytest.raises(ct.ClimbingTricksError, match="a list of texts"):
            call("en", names)
