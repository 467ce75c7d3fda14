import numpy as np
import pytest
from gymnasium import spaces, vector
from gymnasium.utils.env_checker import check_env
from gymnasium.wrappers.vector import DictInfoToList, RecordEpisodeStatistics

import climbing_tricks as ct
from climbing_tricks import mighty
from climbing_tricks.adapters.gymnasium import Env, VectorEnv
from climbing_tricks.bots import HeuristicBot, RandomBot

KOREAN, STANDARD = ct.preset("daifugo/korean"), ct.preset("mighty/standard")


def test_gymnasiums_own_checker():
    class Masked(spaces.Discrete):
        """The checker knows no masks. It draws actions ahead of its resets with this seed, too."""

        def sample(self):
            return env.reset(seed=123)[1]["action_mask"].argmax()

    env = Env(KOREAN, opponents=RandomBot)
    env.action_space = Masked(env.action_space.n)
    check_env(env, skip_render_check=True)


def test_the_rewards_of_an_episode_are_the_learners_total():
    env = Env(KOREAN, opponents=[RandomBot, HeuristicBot], players=3, games=2)
    for seat in (0, 1):
        (observation, info), total, ended = env.reset(seed=None if seat else 4), 0, False
        while not ended:
            assert env.view().turn == seat
            assert np.array_equal(info["action_mask"], env.action_masks())
            observation, reward, ended, _, info = env.step(info["action_mask"].argmax())
            total += reward
        assert (env.view().match.games_played, env.view().match.totals[seat]) == (2, total)
        assert np.array_equal(observation, env.encoding.observe(env.view()))
        with pytest.raises(ct.SetupError, match="reset"):
            env.step(150)


def test_the_vector_environments_first_table_is_the_single_one():
    env, many = Env(STANDARD, opponents=RandomBot), VectorEnv(STANDARD, 2, opponents=RandomBot)
    assert many.metadata["autoreset_mode"] == vector.AutoresetMode.SAME_STEP
    assert np.array_equal(env.reset(seed=2)[0], many.reset(seed=2)[0][0])
    paid = []
    while len(paid) < 3:
        actions = many.action_masks().argmax(axis=1)
        observation, reward, ended, _, _ = env.step(actions[0])
        observations, rewards, terminations, truncations, info = many.step(actions)
        assert (rewards[0], terminations[0], truncations[0]) == (reward, ended, False)
        if ended:
            assert np.array_equal(info["final_obs"][0], observation)
            observation, paid = env.reset()[0], [*paid, reward]
        assert observations in many.observation_space
        assert np.array_equal(observations[0], observation)
        assert np.array_equal(info["action_mask"][0], env.action_masks())
    assert any(paid)


def test_gymnasiums_vector_wrappers_fit():
    many = DictInfoToList(RecordEpisodeStatistics(VectorEnv(KOREAN, 2, opponents=RandomBot)))
    _, infos = many.reset(seed=0)
    while "episode" not in infos[1]:
        _, rewards, _, _, infos = many.step([info["action_mask"].argmax() for info in infos])
    assert infos[1]["episode"]["r"] == rewards[1]


def test_an_episode_starts_from_given_hands():
    hands = mighty.new_game(seed=1).hands
    env, many = Env(STANDARD), VectorEnv(STANDARD, 2)
    observation, _ = env.reset(options={"hands": hands})
    assert env.view().hand == hands[0]
    assert np.array_equal(many.reset(options={"hands": hands})[0][0], observation)


def test_wrong_calls():
    with pytest.raises(ct.SetupError, match="has 3 opponents, not 1"):
        Env(KOREAN, opponents=[RandomBot])
    env = Env(KOREAN)
    for call in (env.view, env.action_masks, VectorEnv(KOREAN, 1).action_masks):
        with pytest.raises(ct.SetupError, match="reset"):
            call()
    env.reset(seed=0)
    with pytest.raises(ct.IllegalMoveError):
        env.step(0)
