import pickle
import random

import numpy as np
import pytest

import climbing_tricks as ct
from climbing_tricks import mighty
from climbing_tricks.adapters import pettingzoo
from climbing_tricks.adapters.batch import Batch
from climbing_tricks.bots import HeuristicBot, RandomBot

KOREAN, STANDARD = ct.preset("daifugo/korean"), ct.preset("mighty/standard")


def run(batch, seed, count):
    """Return some steps of random play, in which each table's choices are its own."""
    rngs, steps = [random.Random(row) for row in range(len(batch))], [batch.reset(seed)]
    for _ in range(count):
        legal = map(np.flatnonzero, steps[-1].masks)
        steps.append(batch.step([*map(random.Random.choice, rngs, legal)]))
    return steps


def same(ours, theirs, rows=slice(None)):
    pairs = zip(sum(ours, ()), sum(theirs, ()), strict=True)
    return all(np.array_equal(one[rows], other[rows]) for one, other in pairs)


@pytest.mark.parametrize(("rules", "games"), [(KOREAN, 2), (STANDARD, 1)])
def test_the_first_table_plays_as_the_pettingzoo_environment_does(rules, games):
    table, rng = pettingzoo.env(rules, games=games), random.Random(0)
    table.reset(seed=3)
    steps = run(Batch(rules, 2, games=games), 3, 230)
    for step in steps:
        assert step.rewards[0].tolist() == [*table.rewards.values()]
        assert step.ended[0] == table.terminations["player_0"]
        if step.ended[0]:
            table.reset()
        seen = table.last()[0]
        assert table.agent_selection == f"player_{step.players[0]}"
        assert np.array_equal(step.observations[0], seen["observation"])
        assert np.array_equal(step.masks[0], seen["action_mask"])
        table.step(rng.choice(np.flatnonzero(seen["action_mask"])))
    assert any(step.ended[0] and step.rewards[0].any() for step in steps)


@pytest.mark.parametrize("bots", [(), [RandomBot] * 2])
def test_results_depend_on_the_seed_and_not_on_the_number_of_tables(bots):
    small, large = (run(Batch(STANDARD, tables, bots=bots), 5, 70) for tables in (2, 3))
    assert same(small, large, slice(2))
    assert sum(step.ended[1] for step in small)
    other = Batch(STANDARD, 3, bots=bots).reset(6)
    assert len({row.tobytes() for row in (*large[0].observations, *other.observations)}) == 6


def test_without_a_seed_every_deal_is_new():
    rows = [row for _ in range(2) for row in Batch(KOREAN, 2).reset().observations]
    assert len({row.tobytes() for row in rows}) == 4


def test_every_row_is_its_own_tables_view():
    batch = Batch(KOREAN, 4, players=3, bots=[HeuristicBot])
    step = run(batch, 0, 9)[-1]
    for row, view in enumerate(map(batch.view, range(4))):
        assert step.players[row] == view.player == view.turn
        assert np.array_equal(step.observations[row], batch.encoding.observe(view))
        assert np.array_equal(step.masks[row], batch.encoding.mask(view))


def test_the_learner_moves_one_seat_on_for_each_table_and_each_episode():
    steps = run(Batch(KOREAN, 3, bots=RandomBot), 0, 60)
    episodes = np.cumsum([step.ended for step in steps], axis=0)
    assert episodes[-1].all()
    assert np.array_equal([step.players for step in steps], (episodes + np.arange(3)) % 4)


@pytest.mark.parametrize("wrong", [0, -1, 10**9, 2**70, 1.5, None, "pass", [1, 2]])
def test_an_illegal_action_changes_no_table(wrong):
    batch = Batch(KOREAN, 2)
    actions, before = batch.reset(1).masks.argmax(axis=1), batch.view(0)
    with pytest.raises(ct.IllegalMoveError, match="table"):
        batch.step([actions[0], wrong])
    with pytest.raises(ct.IllegalMoveError, match="2 whole numbers"):
        batch.step(actions[:1])
    with pytest.raises(ct.SetupError, match="seed"):
        batch.reset(1.5)
    assert batch.view(0) == before
    batch.step(actions)


def test_a_bot_that_fails_never_hands_its_seat_to_the_learner():
    class Fragile(RandomBot):
        def choose(self, view):
            if view.move_number > 6:
                raise ZeroDivisionError
            return super().choose(view)

    batch = Batch(KOREAN, 1, bots=Fragile)
    with pytest.raises(ZeroDivisionError):
        run(batch, 0, 30)
    for call in (lambda: batch.view(0), lambda: batch.step([150])):
        with pytest.raises(ct.SetupError, match="reset"):
            call()
    assert batch.reset(0).masks.any()


def test_a_learner_who_would_rest_is_dealt_another_game():
    rules = ct.preset("mighty/standard") | mighty.RestingPlayers()
    batch = Batch(rules, 6, players=6, bots=RandomBot)
    batch.reset(0)
    assert all(batch.view(row).hand for row in range(6))


def test_a_batch_pickles_in_mid_game():
    batch = Batch(STANDARD, 2, bots=[RandomBot])
    actions = run(batch, 0, 12)[-1].masks.argmax(axis=1)
    assert same([pickle.loads(pickle.dumps(batch)).step(actions)], [batch.step(actions)])


@pytest.mark.parametrize(
    ("wrong", "reason"),
    [
        ({"tables": 0}, "tables is"),
        ({"games": True}, "games is"),
        ({"bots": RandomBot()}, "RandomBot itself"),
        ({"bots": "random"}, "RandomBot itself"),
        ({"bots": [RandomBot] * 4}, "none of the 4 seats"),
        ({"bots": dict}, "no bot"),
    ],
)
def test_wrong_arguments(wrong, reason):
    with pytest.raises(ct.SetupError, match=reason):
        Batch(KOREAN, **{"tables": 1} | wrong).reset()


def test_calls_out_of_order_or_out_of_range():
    batch = Batch(KOREAN, 1)
    with pytest.raises(ct.SetupError, match="reset"):
        batch.step([0])
    batch.reset()
    with pytest.raises(ct.SetupError, match="tables are 0 to 0"):
        batch.view(1)
