import copy
import gc
import itertools
import pickle
import random
import subprocess
import sys

import numpy as np
import pyspiel
import pytest
from open_spiel.python import observation
from open_spiel.python.algorithms import ismcts, mcts

import climbing_tricks as ct
from climbing_tricks import daifugo
from climbing_tricks.adapters.openspiel import load_game
from tests.encoding import club

KOREAN, STANDARD = ct.preset("daifugo/korean"), ct.preset("mighty/standard")
BY_LOT = KOREAN | daifugo.DealStart(first="lot") | daifugo.BlindCards()
TABLES = {
    "korean": (KOREAN, {"standings": [2, 0, 3, 1]}),
    "korean-full": (ct.preset("daifugo/korean-full"), {"players": 3}),
    "uecda": (ct.preset("daifugo/uecda"), {"players": 5}),
    "by-lot": (BY_LOT, {"players": 2}),
    "club-daifugo": (club.DAIFUGO, {"players": 3}),
    "standard": (STANDARD, {}),
    "pagat": (ct.preset("mighty/pagat"), {}),
    "network-2": (ct.preset("mighty/network-2"), {}),
    "network-6": (ct.preset("mighty/network-6"), {}),
    "club-mighty": (club.MIGHTY, {}),
}


def load(table):
    rules, options = TABLES[table]
    return load_game(rules, **options)


def playout(game, seed=0):
    """Yield one state, changed in place, at each node of a random game."""
    rng, state = random.Random(seed), game.new_initial_state()
    while not state.is_terminal():
        yield state
        state.apply_action(rng.choice(state.legal_actions()))
    yield state


def first_turn(game, seed=0):
    return next(state for state in playout(game, seed) if not state.is_chance_node())


def replayed(game, history):
    state = game.new_initial_state()
    for action in history:
        state.apply_action(action)
    return state


def hands(state):
    return [state.view(player).hand for player in range(state.num_players())]


@pytest.mark.slow
@pytest.mark.parametrize("table", TABLES)
def test_openspiels_own_suite(table):
    pyspiel.random_sim_test(load(table), num_sims=1, serialize=True, verbose=False)


@pytest.mark.slow
@pytest.mark.parametrize("table", ["korean", "club-daifugo", "standard", "network-6"])
def test_openspiels_ismcts_bot_plays(table):
    game, rng = load(table), np.random.RandomState(0)
    evaluator = mcts.RandomRolloutEvaluator(1, rng)
    bot = ismcts.ISMCTSBot(game, evaluator, uct_c=2, max_simulations=3, random_state=rng)
    bot.set_resampler(lambda state, player: state.resample_from_infostate(player, rng.uniform))
    state, searches = game.new_initial_state(), 0
    while not state.is_terminal():
        actions = state.legal_actions()
        searching = state.current_player() == 1 and len(actions) > 1
        searches += searching
        state.apply_action(bot.step(state) if searching else rng.choice(actions))
    assert searches
    assert state.returns() == [*state.view(None).outcome.scores]


def test_the_bot_needs_no_resampler_of_its_own():
    game = load("standard")
    state, bot = first_turn(game), ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(), 2, 3)
    assert bot.step(state) in state.legal_actions()


@pytest.mark.parametrize("table", TABLES)
def test_a_resampled_state_looks_the_same_and_has_its_own_true_history(table):
    game, rng, varied = load(table), random.Random(0), 0
    decisions = (state for state in playout(game) if not state.is_chance_node())
    for number, state in enumerate(decisions):
        if number % 17 in (1, 2) and not state.is_terminal():
            player = state.current_player() if number % 2 else rng.randrange(game.num_players())
            other = state.resample_from_infostate(player, rng.random)
            assert other.information_state_string(player) == state.information_state_string(player)
            assert other.information_state_tensor(player) == state.information_state_tensor(player)
            assert other.observation_tensor(player) == state.observation_tensor(player)
            assert other.legal_actions(player) == state.legal_actions(player)
            assert str(replayed(game, other.history())) == str(other)
            varied += hands(other) != hands(state)
    assert varied


def test_resampling_rests_on_the_information_state_alone():
    state = first_turn(load("standard"))
    twin = state.resample_from_infostate(0, random.Random(0).random)
    assert hands(twin) != hands(state)
    assert twin.information_state_string(1) != state.information_state_string(1)
    one, other = (s.resample_from_infostate(0, random.Random(1).random) for s in (state, twin))
    assert one.history() == other.history()


def test_steps_are_remembered_by_the_mover_and_hidden_from_the_rest():
    game = load("standard")
    state = first_turn(game)
    for name in ("bid 13S", *["pass"] * 4, "contract 13S"):
        state.apply_action(game.encoding.actions.index(name))
    one, other = (state.child(action) for action in state.legal_actions()[:2])
    for player in range(5):
        for kind, form in itertools.product(
            ["information_state", "observation"], ["string", "tensor"]
        ):
            read = f"{kind}_{form}"
            assert (getattr(one, read)(player) == getattr(other, read)(player)) == (player != 0)
    assert one.resample_from_infostate(0, random.random).history()[-1] == one.history()[-1]
    assert one.resample_from_infostate(1, random.random).history()[-1] == state.history()[-1]


def test_chance_deals_as_the_rules_do():
    game = load("standard")
    states = [first_turn(game, seed) for seed in range(25)]
    assert {len(state.history()) for state in states} > {50}
    assert not any(state.is_terminal() for state in states)
    game = load_game(KOREAN | daifugo.DealStart(first="lot"))
    assert len({first_turn(game, seed).view(None).hand_sizes for seed in range(12)}) > 1
    assert game.new_initial_state().chance_outcomes() == [(54 + lot, 1 / 4) for lot in range(4)]


def test_a_deal_that_only_the_last_shuffle_lets_stand_is_resampled():
    state = load("standard").new_initial_state()
    while state.is_chance_node():
        state.apply_action(state.legal_actions()[0])
    gc.collect()  # the state alone must keep its game alive
    other = state.resample_from_infostate(0, random.Random(0).random)
    assert len(other.history()) == len(state.history()) == 100 * 50
    assert other.information_state_string(0) == state.information_state_string(0)


@pytest.mark.parametrize("table", ["by-lot", "club-mighty"])
def test_clones_and_pickles_are_equal_and_independent(table):
    for number, state in enumerate(playout(load(table))):
        if number % 23 == 0 and not state.is_terminal():
            before = str(state), state.history()
            for twin in (state.clone(), copy.deepcopy(state), pickle.loads(pickle.dumps(state))):
                assert (str(twin), twin.history()) == before
                twin.apply_action(twin.legal_actions()[0])
                assert str(twin) != str(state) == before[0]
    game = pickle.loads(pickle.dumps(state.get_game()))
    assert (str(game), game.encoding.rules) == (str(load(table)), TABLES[table][0])


def test_a_game_string_loads_in_another_process():
    code = (
        "import sys, pyspiel, climbing_tricks.adapters.openspiel\n"
        "print(pyspiel.load_game(sys.argv[1]).encoding.fingerprint, flush=True)\n"
        "pyspiel.load_game(sys.argv[2])"
    )
    game = load_game(BY_LOT, standings=[1, 0, 2])
    command = [sys.executable, "-c", code, str(game), str(load("club-mighty"))]
    run = subprocess.run(command, capture_output=True, text=True)
    assert run.stdout.strip() == game.encoding.fingerprint
    assert "call load_game() with them first" in run.stderr


def test_a_preset_loads_by_name():
    game = pyspiel.load_game("climbing_tricks(rules=mighty/network-3)")
    assert (game.num_players(), game.encoding.rules) == (3, ct.preset("mighty/network-3"))


def test_the_declared_utility_follows_the_rules():
    kinds, game = pyspiel.GameType.Utility, load_game(ct.preset("daifugo/basic"))
    assert (game.get_type().utility, game.utility_sum()) == (kinds.CONSTANT_SUM, 6)
    assert (game.min_utility(), game.max_utility()) == (0, 3)
    assert load("standard").get_type().utility == kinds.ZERO_SUM
    game = load_game(KOREAN | daifugo.Points(by_place=(9, 0, 0, 0)), max_score=8)
    assert (game.get_type().utility, game.max_utility()) == (kinds.GENERAL_SUM, 8)
    *_, end = playout(game)
    with pytest.raises(ct.SetupError, match="max_score=8"):
        end.returns()


def test_a_public_observer_and_repr_show_no_hand():
    game = load("standard")
    kind = pyspiel.IIGObservationType(
        perfect_recall=False, public_info=True, private_info=pyspiel.PrivateInfoType.NONE
    )
    public, own = observation.make_observation(game, kind), observation.make_observation(game)
    one, other = first_turn(game, 0), first_turn(game, 1)
    assert (public.string_from(one, 0), repr(one)) == (public.string_from(other, 1), repr(other))
    own.set_from(one, 0)
    assert own.dict["hand"].sum() == 10


def test_wrong_actions_and_arguments_are_refused():
    game = load("standard")
    for state in (game.new_initial_state(), first_turn(game)):
        before = str(state), state.history()
        with pytest.raises(ct.IllegalMoveError):
            state.apply_action(53)
        assert (str(state), state.history()) == before
    with pytest.raises(ct.SamplingError, match="chance"):
        game.new_initial_state().resample_from_infostate(0, random.random)
    for rules, wrong in [
        (STANDARD, {"standings": [0, 1, 2, 3, 4]}),
        (KOREAN, {"standings": [0, 0]}),
        (KOREAN, {"standings": 3}),
        (KOREAN, {"players": 13}),
        (KOREAN, {"max_score": 0}),
    ]:
        with pytest.raises(ct.SetupError):
            load_game(rules, **wrong)
