"""Resigning, and changing the players between games."""

import json
import pickle
from random import Random

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty
from climbing_tricks.bots import HeuristicBot
from climbing_tricks.testing import daifugo_position, mighty_position, play, strategies
from tests.properties.support import examples

BASIC, STANDARD = ct.preset("daifugo/basic"), ct.preset("mighty/standard")
HANDS = ["3S 9S", "4S TS", "5S JS", "6S QS"]


def finished(state, seed=0):
    rng = Random(seed)
    while not state.is_over:
        state = ct.apply(state, rng.choice(ct.legal_moves(state)))
    return state


def test_resigning_out_of_turn_takes_the_worst_place_and_leaves_the_turn():
    state = ct.resign(ct.resign(daifugo_position(BASIC, HANDS), 2), 1)
    assert (state.turn, state.move_number, [*map(len, state.hands)]) == (0, 2, [2, 0, 0, 2])
    assert finished(state).outcome.standings[2:] == (1, 2)
    assert [*map(str, state.moves)] == ["resign 2", "resign 1"]


def test_a_resignation_is_announced_as_one_and_shows_no_card():
    events = ct.events(ct.resign(daifugo_position(BASIC, HANDS), 2), 0)
    assert [event.kind for event in events] == ["resigned", "cards-moved"]
    assert (events[0].message("en", "NESW"), events[1].cards) == ("S resigns", None)


@pytest.mark.parametrize(
    ("moves", "player", "turn", "table"),
    [
        ([], 0, 1, "None"),
        (["3S"], 1, 2, "3S"),
        (["3S"], 0, 1, "3S"),
        (["3S", "pass", "pass"], 3, 0, "None"),
    ],
)
def test_the_turn_goes_on_from_a_player_who_resigns(moves, player, turn, table):
    state = ct.resign(play(daifugo_position(BASIC, HANDS), *moves), player)
    assert (state.turn, str(state.table)) == (turn, table)


def test_the_last_but_one_to_resign_ends_the_game():
    state = ct.resign(daifugo_position(BASIC, HANDS[:2]), 0)
    assert (state.outcome.standings, ct.events(state, 1)[-1].kind) == ((1, 0), "game-ended")


def test_a_resignation_is_no_finish_that_topples_anybody():
    state = daifugo_position(ct.preset("daifugo/korean"), HANDS, standings=[0, 1, 2, 3])
    assert ct.view(ct.resign(state, 3), None).active == (0, 1, 2)


@pytest.mark.parametrize("player", range(4))
def test_the_tax_is_still_paid_both_ways(player):
    dealt = daifugo.new_game(BASIC, seed=1, standings=[0, 1, 2, 3])
    state = ct.resign(dealt, player)
    while state.phase == "exchange":
        assert state.turn != player
        state = ct.apply(state, ct.legal_moves(state)[0])
    sizes = [0 if seat == player else len(hand) for seat, hand in enumerate(dealt.hands)]
    assert [*map(len, state.hands)] == sizes


@pytest.mark.parametrize("player", [4, -1, None, "0", 1.0])
def test_nobody_else_can_resign(player):
    with pytest.raises(ct.SetupError):
        ct.resign(daifugo_position(BASIC, HANDS), player)


def test_a_player_resigns_only_while_in_the_game():
    state = ct.resign(daifugo_position(BASIC, HANDS), 2)
    with pytest.raises(ct.IllegalMoveError, match="no longer in this game"):
        ct.resign(state, 2)
    with pytest.raises(ct.IllegalMoveError, match="over"):
        ct.resign(finished(state), 0)
    with pytest.raises(ct.IllegalMoveError):
        ct.apply(state, ct.Resignation(0))
    save = json.loads(ct.dumps(state)) | {"moves": ["resign 2", "resign 2"], "check": None}
    with pytest.raises(ct.RecordError, match="Move 2"):
        ct.loads(json.dumps(save))


def test_mighty_is_redealt_during_the_auction():
    state = ct.resign(play(mighty.new_game(seed=1), "bid 14S"), 3)
    assert (state.outcome.redeal, state.match.games_played) == (True, 0)


@pytest.mark.parametrize(("player", "points"), [(0, 0), (3, 20)])
def test_mighty_is_lost_once_the_auction_is_won(player, points):
    state = ct.resign(play(mighty.new_game(seed=1), "bid 14S", *["pass"] * 4), player)
    assert (state.outcome.result.points, state.outcome.result.made) == (points, points > 0)
    assert sum(state.outcome.scores) == 0 > state.outcome.scores[player]


@pytest.mark.parametrize(("player", "is_declarers"), [(0, True), (1, True), (2, False)])
def test_a_side_loses_the_open_trick_and_the_rest(player, is_declarers):
    hands = ["KH 3S", "AS QH", "JH 4S", "TH 5S", "4H 6S"]
    start = mighty_position(STANDARD, hands, contract="14C", friend="AS", trick=9)
    state = ct.resign(play(start, "KH"), player)
    taker = 2 if is_declarers else 0
    assert state.zones[f"taken {taker}"] >= ct.CardSet(" ".join(hands))
    assert state.outcome.result.friends == (1,)


@pytest.mark.parametrize("call", ["friend first-trick", "friend last-trick"])
def test_tricks_that_are_given_up_win_the_declarer_no_friend(call):
    state = play(mighty.new_game(STANDARD | mighty.LastTrickFriend(), seed=1), "bid 14S")
    while state.phase != "friend":
        state = ct.apply(state, ct.default_move(ct.view(state, state.turn)))
    result = ct.resign(play(state, call), 0).outcome.result
    assert (result.friends, result.made) == ((), False)


def test_a_resignation_between_two_kills_leaves_no_point_behind():
    state = mighty.new_game(ct.preset("mighty/network-7"), seed=1)
    state = play(state, "bid 13S", *["pass"] * 6, "kill 3S")
    assert ct.resign(state, 1).outcome.result.points == 20


@pytest.mark.slow
@pytest.mark.parametrize("game", ["daifugo", "mighty"])
@examples(12)
@given(data=st.data(), seed=st.integers(0, 10**6))
def test_players_can_resign_at_any_moment(game, data, seed):
    state, rng = data.draw(strategies.states(strategies.rule_sets(game))), Random(seed)
    resigned = set()
    while not state.is_over:
        if rng.random() < (0.1 if resigned else 0.5):
            player = rng.choice(ct.view(state, None).active)
            if player not in resigned:
                resigned.add(player)
                state = ct.resign(state, player)
                assert ct.loads(ct.dumps(state)) == state == pickle.loads(pickle.dumps(state))
                assert ct.undo(state).moves == state.moves[:-1]
        else:
            assert state.turn not in resigned
            state = ct.apply(state, rng.choice(ct.legal_moves(state)))
        assert sum(map(len, state.zones.values())) == len(ct.view(state, None).deck)
    json.dumps(ct.view(state, 0).to_dict("ko"))
    assert [*ct.replay(state)][-1] == state
    assert state.match.is_over or not ct.next_game(state).move_number


def test_a_game_can_be_sampled_and_played_after_a_resignation():
    view = ct.view(ct.resign(daifugo.new_game(BASIC, seed=3), 1), 2)
    state = ct.sample_state(view, Random(0))
    assert ct.view(state, 2) == view
    assert HeuristicBot().choose(ct.view(state, state.turn)) in ct.legal_moves(state)


def test_a_bomb_says_nothing_of_the_hand_of_a_player_who_has_resigned():
    state = daifugo_position(BASIC | daifugo.QueenBomber(), ["QS 3S", "JH 4S", "5S 6S"])
    view = ct.view(play(ct.resign(play(state, "QS"), 1), "name J"), 1)
    assert ct.view(ct.sample_state(view, Random(0)), 1) == view


def ended(rules=BASIC, players=4):
    """Return a game that the players leave in the order of their numbers."""
    hands = [f"{rank}S" for rank in "345678"[:players]]
    return play(daifugo_position(rules, hands), *hands[:-1])


@pytest.mark.parametrize(
    ("roster", "totals", "standings", "seating"),
    [
        ([0, 1, 2, 3], (3, 2, 1, 0), (0, 1, 2, 3), (0, 1, 2, 3)),
        ([None, 1, 2, 3], (0, 2, 1, 0), (1, 2, 0, 3), (0, 1, 2, 3)),
        ([3, 0, 1], (0, 3, 2), (1, 2, 0), (1, 2, 0)),
        ([0, 1, 2, 3, None], (3, 2, 1, 0, 0), (0, 1, 4, 2, 3), (0, 1, 2, 3, 4)),
        ([0, 2, 3, None], (3, 1, 0, 0), (0, 1, 3, 2), (0, 3, 1, 2)),
        ([None, None, 0], (0, 0, 3), None, (2, 1, 0)),
    ],
)
def test_those_who_stay_keep_totals_classes_and_seats(roster, totals, standings, seating):
    state = ct.next_game(ended(), roster=roster)
    view = ct.view(state, None)
    assert (view.match.totals, view.standings, view.seating) == (totals, standings, seating)
    assert (view.match.game_number, view.match.games_played) == (2, 1)
    assert ct.loads(ct.dumps(state)) == state


@pytest.mark.parametrize("roster", [[0, 0, 1], [0, 4], "012", [0], [], 3, [0, 1.0], {0, 1}])
def test_a_bad_roster_is_refused(roster):
    with pytest.raises(ct.SetupError):
        ct.next_game(ended(), roster=roster)


def test_the_roster_and_the_number_of_players_must_agree():
    with pytest.raises(ct.SetupError, match="one entry for each"):
        ct.next_game(ended(), roster=[0, 1, 2], players=4)


@attrs.frozen
class LastWinner(daifugo.Rule):
    """Remembers a player, and does not say how to renumber them."""

    id = "my/last-winner"
    memory = ct.Memory(-1, lasts="match", public=True)

    def after_game(self, end):
        yield ct.Remember(self.memory, end.places[0])


@pytest.mark.parametrize(
    ("roster", "streak", "winner"),
    [([0, 1, 2, 3], (0, 1), 0), ([1, 0, 2], (1, 1), -1), ([None, 1, 2, 3], None, -1)],
)
def test_memory_never_names_the_wrong_player(roster, streak, winner):
    state = ct.next_game(ended(BASIC | daifugo.RoyalCommand() | LastWinner()), roster=roster)
    facts = ct.view(state, None).facts
    assert (facts["royal-command"], facts["my/last-winner"]) == (streak, winner)


@pytest.mark.parametrize("roster", [None, [0, 1, 3, 2], [0, 1, 2, 3, None]])
def test_a_reign_outlasts_a_change_of_the_others(roster):
    state = daifugo.new_game(BASIC | daifugo.rare.RisingTax(), seed=1, standings=[0, 1, 2, 3])
    state = ct.next_game(ct.resign(ct.resign(ct.resign(state, 3), 2), 1), roster=roster)
    assert len(ct.legal_moves(state)[0].cards) == 3


def test_mightys_opener_follows_the_roster():
    over = ct.resign(mighty.new_game(seed=1, opener=3), 0)
    assert ct.view(ct.next_game(over, roster=[3, 4, 0, 1, 2]), None).opener == 0
    assert ct.view(ct.next_game(over, roster=[0, 1, 2, None, 4]), None).opener == 3


RESTING = STANDARD | mighty.RestingPlayers()


def test_a_table_chooses_who_rests():
    state = mighty.new_game(RESTING, players=7, seed=1, resting=[2, 0])
    assert ct.view(state, None).active == (1, 3, 4, 5, 6)
    following = ct.next_game(finished(state), roster=[0, 1, 2, 3, 4, 5], resting=[4])
    assert ct.view(following, None).active == (0, 1, 2, 3, 5)
    assert ct.loads(ct.dumps(following)) == following
    with pytest.raises(ct.IllegalMoveError, match="no longer"):
        ct.resign(following, 4)


def test_a_redeal_keeps_the_choice_of_who_rests():
    redealt = ct.resign(mighty.new_game(RESTING, players=6, seed=1, resting=[2]), 0)
    assert ct.view(ct.next_game(redealt), None).active == (0, 1, 3, 4, 5)


def test_resting_must_fit_the_rules():
    with pytest.raises(ct.SetupError, match="1 of the players rest, not 2"):
        mighty.new_game(RESTING, players=6, resting=[0, 1])
    with pytest.raises(ct.SetupError, match="0 of the players rest"):
        mighty.new_game(resting=[0])
    with pytest.raises(ct.SetupError, match="Nobody rests"):
        ct.next_game(ended(), resting=[0])
