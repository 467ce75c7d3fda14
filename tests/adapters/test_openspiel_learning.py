"""The information state, other starts than the deal, and OpenSpiel's agents as our bots."""

import functools
import itertools
import pickle
import random

import numpy as np
import pyspiel
import pytest
from open_spiel.python import observation, policy, rl_environment
from open_spiel.python.algorithms import generate_playthrough, ismcts, mcts
from open_spiel.python.bots.uniform_random import UniformRandomBot

import climbing_tricks as ct
from climbing_tricks import bots, daifugo, mighty
from climbing_tricks.adapters.openspiel import OpenSpielBot, load_game
from climbing_tricks.encoding import EncodingError
from climbing_tricks.testing import daifugo_position
from tests.adapters.test_openspiel import KOREAN, STANDARD, first_turn, hands, load, playout
from tests.encoding import club

BASIC = ct.preset("daifugo/basic")


def played(state, moves):
    bot = bots.RandomBot(seed=0)
    while not state.is_over and state.move_number < moves:
        state = ct.apply(state, bot.choose(ct.view(state, state.turn)))
    return state


@pytest.mark.parametrize("table", ["korean", "standard"])
def test_the_tensor_gives_back_the_order_of_the_game(table):
    game = load(table)
    *_, end = playout(game)
    seen, view = observation.make_observation(game, observation.INFO_STATE_OBS_TYPE), end.view(2)
    seen.set_from(end, 2)
    assert seen.tensor.tolist() == end.information_state_tensor(2)
    assert seen.tensor[: game.observation_tensor_size()].tolist() == end.observation_tensor(2)
    dealt = next(event.cards for event in view.history if isinstance(event, ct.Dealt))
    assert [*itertools.compress(ct.ALL_CARDS, seen.dict["dealt"])] == [*dealt]
    at, by, ring = seen.dict["taken_at"], seen.dict["taken_by"], view.seating * 2
    found = {
        (round(50 * at[a] / (1 - at[a])), ring[ring.index(2) + round(by[a] * len(ring) / 2) - 1], n)
        for a, n in enumerate(game.encoding.actions)
        if at[a] and n != "pass"
    }
    moves = [event for event in view.history if isinstance(event, ct.MoveMade)]
    assert found == {
        (number, event.player, name)
        for number, event in enumerate(moves, 1)
        if event.move is not None and (whole := str(event.move)) != "pass"
        for name in (
            [whole] if whole in game.encoding.actions else [f"pick {c}" for c in event.move.cards]
        )
    }
    assert seen.dict["moves"] == pytest.approx(len(moves) / (50 + len(moves)))


def test_two_ways_to_one_observation_have_two_information_states():
    game = load_game(BASIC, players=2)
    start = game.new_initial_state(daifugo_position(BASIC, ["8S 9S 2S", "3H 4H"]))
    ends = start.clone(), start.clone()
    for node, order in zip(ends, ["8S pass 9S pass", "9S pass 8S pass"], strict=True):
        for name in order.split():
            node.apply_action(node.string_to_action(name))
    assert ends[0].observation_tensor(1) == ends[1].observation_tensor(1)
    assert ends[0].information_state_tensor(1) != ends[1].information_state_tensor(1)
    assert ends[0].resample_from_infostate(1, random.random).view(1) == ends[0].view(1)


def test_the_environment_of_nfsp_gets_the_information_state():
    game = load("standard")
    table = rl_environment.Environment(game)
    step = table.reset()
    size = game.observation_tensor_size() + 54 + 1 + 2 * game.num_distinct_actions()
    assert table.observation_spec()["info_state"] == (size,)
    assert [len(each) for each in step.observations["info_state"]] == [size] * 5


def test_a_playthrough_is_written():
    name = "climbing_tricks(rules=mighty/network-3)"
    actions = [*first_turn(pyspiel.load_game(name)).history(), *["pass"] * 3]
    text = generate_playthrough.playthrough(name, actions)
    for wanted in "InformationStateTensor(0).taken_at", "IsTerminal() = True":
        assert wanted in text
    assert 'PrivateObservationString(0) = "player 0\\nhand: ' in text


def test_each_kind_of_observer_shows_its_part_or_is_none():
    game, kinds = load("standard"), pyspiel.PrivateInfoType
    state = first_turn(game)
    offered = {}
    for recall, public, private in itertools.product([0, 1], [0, 1], kinds.__members__):
        kind = pyspiel.IIGObservationType(
            perfect_recall=recall, public_info=public, private_info=getattr(kinds, private)
        )
        if (seen := observation.make_observation(game, kind)) is not None:
            seen.set_from(state, 1)
            offered[recall, public, private] = seen.dict["hand"].sum(), "turn" in seen.dict
    assert offered == {
        (0, 0, "SINGLE_PLAYER"): (10, False),
        **{(recall, 1, "SINGLE_PLAYER"): (10, True) for recall in (0, 1)},
        **{(recall, 1, "NONE"): (0, True) for recall in (0, 1)},
    }
    with pytest.raises(ct.SetupError, match="no parameters"):
        observation.make_observation(game, params={"hands": True})


@pytest.mark.parametrize(
    "start",
    [
        lambda: played(ct.next_game(played(daifugo.new_game(KOREAN, seed=1), 999)), 20),
        lambda: played(daifugo.new_game(club.DAIFUGO, players=3, seed=1), 3),
        lambda: played(mighty.new_game(seed=1), 30),
    ],
    ids=["second-game", "own-rules", "mighty"],
)
def test_a_game_goes_on_from_a_save(start):
    state, rng = start(), random.Random(0)
    game = load_game(state.rules, players=len(state.seating))
    node = game.new_initial_state(ct.dumps(state))
    assert (node.history(), node.view(state.turn)) == ([], ct.view(state, state.turn))
    node.apply_action(node.legal_actions()[0])
    player = node.current_player()
    other = node.resample_from_infostate(player, rng.random)
    assert hands(other) != hands(node)
    assert other.information_state_string(player) == node.information_state_string(player)
    for each in node, other:
        for twin in pickle.loads(pickle.dumps(each)), game.deserialize_state(each.serialize()):
            assert (str(twin), twin.history()) == (str(each), each.history())
    while not node.is_terminal():
        node.apply_action(rng.choice(node.legal_actions()))
    assert node.returns() == [*node.view(None).outcome.scores]


@pytest.mark.parametrize(
    ("start", "error", "reason"),
    [
        (daifugo.new_game(KOREAN, seed=0), ct.SetupError, "other rules"),
        (daifugo.new_game(BASIC, players=3, seed=0), ct.SetupError, "3 players, the game 4"),
        (["3S", "4S"], ct.SetupError, "not a list"),
        ("3S 4S", ct.RecordError, "JSON"),
    ],
)
def test_a_start_that_does_not_fit_is_refused(start, error, reason):
    with pytest.raises(error, match=reason):
        load_game(BASIC).new_initial_state(start)


@pytest.mark.parametrize(("rules", "games"), [(KOREAN, 2), (STANDARD, 1)])
def test_a_bot_and_a_policy_play_in_the_arena(rules, games):
    game = load_game(rules)
    uniform = policy.UniformRandomPolicy(game)
    for agent in UniformRandomBot, uniform:
        entrant = pickle.loads(pickle.dumps(functools.partial(OpenSpielBot, game, agent)))
        report = bots.arena(rules, {"theirs": entrant}, deals=1, games=games)
        assert (report.failures, report.games) == ((), games)


def test_the_agent_sees_nothing_that_the_view_does_not_show():
    class Peeker(pyspiel.Bot):
        def step(self, node):
            seen.append(hands(node))
            action = node.legal_actions()[0]
            node.apply_action(action)  # which must not disturb the next step
            return action

    state = mighty.new_game(seed=1)
    for move in "bid 13S", *["pass"] * 4, "contract 13S":
        state = ct.apply(state, ct.parse_move(state, move))
    view, seen = ct.view(state, state.turn), []
    move = OpenSpielBot(load_game(STANDARD), Peeker(), seed=0).choose(view)
    assert move in view.legal_moves
    assert len(seen) == len(move.cards) == 3
    assert [theirs == real for theirs, real in zip(seen[0], state.hands, strict=True)] == [
        player == view.player for player in range(5)
    ]


def test_the_seed_fixes_a_search():
    game = load_game(STANDARD)
    state = played(mighty.new_game(seed=1), 45)
    view = ct.view(state, state.turn)

    def searcher(player, rng):
        draws.append(rng.uniform())
        evaluator = mcts.RandomRolloutEvaluator(1, rng)
        bot = ismcts.ISMCTSBot(game, evaluator, uct_c=2, max_simulations=5, random_state=rng)
        bot.set_resampler(lambda node, player: node.resample_from_infostate(player, rng.uniform))
        return bot

    draws = []
    moves = [OpenSpielBot(game, searcher, seed=seed).choose(view) for seed in (1, np.int64(1), 2)]
    assert moves[0] == moves[1] in view.legal_moves
    assert draws[0] == draws[1] != draws[2]


def test_what_cannot_be_seated_is_refused():
    game, state = load_game(BASIC), daifugo.new_game(BASIC, seed=0)
    view = ct.view(state, state.turn)
    with pytest.raises(ct.SetupError, match="load_game"):
        OpenSpielBot(BASIC, UniformRandomBot)
    for agent in "uniform", lambda player, rng: None:
        with pytest.raises(ct.SetupError, match="An agent is"):
            OpenSpielBot(game, agent).choose(view)
    with pytest.raises(EncodingError, match="other rules"):
        OpenSpielBot(load_game(KOREAN), UniformRandomBot).choose(view)
    with pytest.raises(ct.IllegalMoveError):
        OpenSpielBot(game, UniformRandomBot).choose(ct.view(state, (state.turn + 1) % 4))
