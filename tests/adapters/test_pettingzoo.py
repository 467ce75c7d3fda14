import pickle
import random

import attrs
import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty
from climbing_tricks.adapters.pettingzoo import env
from tests.encoding import club

KOREAN, STANDARD = ct.preset("daifugo/korean"), ct.preset("mighty/standard")
TABLES = {
    "korean": (KOREAN, None, 2),
    "korean-full": (ct.preset("daifugo/korean-full"), 3, 2),
    "uecda": (ct.preset("daifugo/uecda"), 5, 1),
    "president-party": (ct.preset("daifugo/president-party"), 7, 1),
    "club-daifugo": (club.DAIFUGO, 2, 1),
    "standard": (STANDARD, None, 2),
    "network-2": (ct.preset("mighty/network-2"), None, 1),
    "network-7": (ct.preset("mighty/network-7"), None, 1),
    "club-mighty": (club.MIGHTY, 5, 1),
}


# PettingZoo's suite excuses only its own games, by name, for having a mask in the observation.
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably should be")
@pytest.mark.filterwarnings("ignore:reset.. knows")
@pytest.mark.parametrize("table", TABLES)
def test_pettingzoos_own_suite(table):
    rules, players, games = TABLES[table]
    api_test(env(rules, players=players, games=games), num_cycles=100)
    seed_test(lambda: env(rules, players=players, games=games), num_cycles=100)


@pytest.mark.parametrize(("rules", "games"), [(KOREAN, 3), (STANDARD, 2)])
def test_an_episode_is_the_engines_match(rules, games):
    table, rng = env(rules, games=games), random.Random(0)
    table.reset(seed=np.int64(7))
    state = (daifugo if rules is KOREAN else mighty).new_game(rules, seed=7)
    paid = dict.fromkeys(table.agents, 0)
    while not state.is_over:
        view = table.view(table.agent_selection)
        assert view == ct.view(state, state.turn)
        move = rng.choice(view.legal_moves)
        for action in table.encoding.encode(view, move):
            paid[table.agent_selection] += table.last(observe=False)[1]
            table.step(action)
        state = ct.apply(state, move)
        assert any(table.rewards.values()) == state.is_over
        if state.is_over and state.match.game_number < games:
            state = ct.next_game(state)
    for agent in table.agent_iter():
        _, reward, terminated, truncated, info = table.last()
        assert (terminated, truncated, info) == (True, False, {})
        paid[agent] += reward
        table.step(None)
    assert tuple(paid.values()) == state.match.totals


def test_a_match_rule_ends_the_episode_early():
    table = env(daifugo.MatchLength(games=1), games=np.int64(5))
    table.reset(seed=0)
    for _ in table.agent_iter():
        seen, _, terminated, _, _ = table.last()
        table.step(None if terminated else seen["action_mask"].argmax())
    assert table.view("player_0").match.games_played == 1


def test_waiting_agents_see_no_mask_and_no_steps():
    table = env(STANDARD)
    table.reset(seed=1)
    for name in ("bid 13S", *["pass"] * 4, "contract 13S"):
        table.step(table.encoding.actions.index(name))
    before = [table.observe(agent)["observation"] for agent in table.agents]
    table.step(table.last()[0]["action_mask"].argmax())
    for agent, old in zip(table.agents, before, strict=True):
        seen = table.observe(agent)
        assert seen["action_mask"].any() == (agent == "player_0")
        assert np.array_equal(seen["observation"], old) == (agent != "player_0")


def test_a_seed_restarts_the_deals_and_none_continues_them():
    def hands(*seeds):
        table = env(KOREAN)
        return [table.reset(seed=seed) or table.view("player_0").hand for seed in seeds]

    first, second, again, second_again = hands(1, None, 1, None)
    assert (first, second) == (again, second_again)
    assert len({first, second, *hands(None, None), *hands(None)}) == 5


@pytest.mark.parametrize("action", [0, -1, 10**9, None, "pass"])
def test_an_illegal_action_changes_nothing(action):
    table = env(KOREAN)
    table.reset(seed=1)
    before = table.view(table.agent_selection)
    with pytest.raises(ct.IllegalMoveError):
        table.step(action)
    assert table.view(table.agent_selection) == before
    table.step(table.last()[0]["action_mask"].argmax())


@attrs.frozen
class Fussy(mighty.Rule):
    """Throws the deal in unless player 0 holds one of some cards."""

    id = "club/fussy"
    cards: ct.CardSet = ct.CardSet("AS")

    def after_deal(self, game):
        if not game.cards(0) & self.cards:
            yield mighty.Redeal()


def test_an_episode_never_starts_ended():
    table = env(STANDARD | Fussy())
    for seed in range(5):
        table.reset(seed=seed)
        assert ct.Card("AS") in table.view("player_0").hand
    with pytest.raises(ct.SetupError, match="before its first move"):
        env(STANDARD | Fussy(ct.CardSet())).reset()


def test_rendering_shows_what_a_spectator_sees(capsys):
    table, loud = env(STANDARD, render_mode="ansi"), env(STANDARD, render_mode="human")
    table.reset(seed=1)
    loud.reset(seed=1)
    events = ct.events(mighty.new_game(seed=1), None)
    assert table.render().splitlines() == [event.message(names=table.agents) for event in events]
    assert capsys.readouterr().out == table.render() + "\n"


def test_an_episode_starts_from_given_hands():
    table, hands = env(STANDARD), mighty.new_game(seed=9).hands
    table.reset(seed=1, options={"hands": [*map(str, hands)]})
    assert tuple(table.view(agent).hand for agent in table.agents) == hands


@pytest.mark.parametrize("saved", [lambda state: state, ct.dumps])
def test_an_episode_goes_on_from_a_state_or_its_save(saved):
    *_, first = club.states(club.MIGHTY)
    state, table = club.play(ct.next_game(first), "bid 14H"), env(club.MIGHTY, games=2)
    table.reset(options={"state": saved(state)})
    assert table.view(table.agent_selection) == ct.view(state, state.turn)
    while not table.terminations["player_0"]:
        table.step(table.last()[0]["action_mask"].argmax())
    assert table.view("player_0").match.game_number == 3


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"hands": ["3S", "4S"]}, "2 hands for 4 players"),
        ({"hands": ["3S", "4S", "5S", "6S"]}, "These rules deal"),
        ({"state": mighty.new_game()}, "other rules"),
        ({"state": daifugo.new_game(players=3)}, "3 players"),
        ({"state": ct.view(daifugo.new_game(), 0)}, "not a View"),
        ({"state": [*club.states(KOREAN)][-1]}, "is over"),
        ({"state": daifugo.new_game(), "hands": []}, "either"),
        (["hands"], "a dict"),
    ],
)
def test_a_wrong_start_changes_nothing(options, reason):
    table = env(KOREAN)
    table.reset(seed=1)
    before = table.view("player_0")
    with pytest.raises(ct.SetupError, match=reason):
        table.reset(seed=2, options=options)
    assert table.view("player_0") == before


def test_an_unknown_option_draws_a_warning():
    with pytest.warns(UserWarning, match="ignores .'hand'"):
        env(KOREAN).reset(options={"hand": []})


def test_the_critics_state_is_every_agents_observation():
    table = env(STANDARD)
    table.reset(seed=1)
    assert table.state() in table.state_space
    rows = [table.observe(agent)["observation"] for agent in table.agents]
    assert np.array_equal(table.state().reshape(5, -1), rows)


def test_nothing_can_be_read_before_a_reset():
    table = env(KOREAN)
    with pytest.raises(ct.SetupError, match=r"call reset\(\) first"):
        table.view("player_0")
    for read in (table.last, lambda: table.agents):
        with pytest.raises(AttributeError, match="before reset"):
            read()
    assert str(table) == "daifugo_v1"


def test_an_environment_pickles_in_mid_game():
    table = env(KOREAN)
    table.reset(seed=1)
    table.step(table.last()[0]["action_mask"].argmax())
    assert pickle.loads(pickle.dumps(table)).view("player_1") == table.view("player_1")


@pytest.mark.parametrize("wrong", [{"games": 0}, {"render_mode": "rgb_array"}, {"players": 1}])
def test_wrong_arguments(wrong):
    with pytest.raises(ct.SetupError):
        env(KOREAN, **wrong)
