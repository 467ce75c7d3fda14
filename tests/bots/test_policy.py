"""A function from observation and mask to action, as a bot."""

import functools
import math
import pickle

import numpy as np
import pytest

import climbing_tricks as ct
from climbing_tricks import bots, mighty
from climbing_tricks.encoding import Encoding, EncodingError
from tests.core.playing import mighty_at
from tests.encoding import club

STATE = mighty_at("discard")
VIEW, ENCODING = ct.view(STATE, STATE.turn), Encoding(STATE.rules)
ACTIONS = len(ENCODING.actions)


def evenly(observation, mask):
    return np.full(mask.shape, 1 / mask.size)


@pytest.mark.parametrize("kind", [int, np.int32, np.array])
def test_the_function_is_asked_for_each_step_of_a_move(kind):
    wanted, calls = VIEW.legal_moves[100], []
    steps = ENCODING.encode(VIEW, wanted)

    def policy(observation, mask):
        taken = steps[: len(calls)]
        assert np.array_equal(observation, ENCODING.observe(VIEW, taken))
        assert np.array_equal(mask, ENCODING.mask(VIEW, taken))
        calls.append(taken)
        return kind(steps[len(taken)])

    assert bots.PolicyBot(ENCODING, policy).choose(VIEW) == wanted
    assert len(calls) == 3


def test_probabilities_are_drawn_from_by_the_seed():
    view = ct.view(mighty.new_game(STATE.rules, seed=1), 0)
    chances = np.zeros(ACTIONS)
    for name, chance in ("pass", 0.4), ("bid 15S", 0.1), ("AS", 0.5):
        chances[ENCODING.actions.index(name)] = chance
    bot, twin = (bots.PolicyBot(ENCODING, lambda *_: chances, seed=1) for _ in range(2))
    moves = [str(bot.choose(view)) for _ in range(100)]
    assert set(moves) == {"pass", "bid 15S"}
    assert 68 < moves.count("pass") < 92
    assert moves[:20] == [str(twin.choose(view)) for _ in range(20)]


@pytest.mark.parametrize("rules", [club.DAIFUGO, club.MIGHTY], ids=["daifugo", "mighty"])
def test_it_plays_in_the_arena_under_users_rules(rules):
    entrant = pickle.dumps(functools.partial(bots.PolicyBot, Encoding(rules), evenly))
    report = bots.arena(rules, {"agent": pickle.loads(entrant)}, deals=1, games=2)
    assert (report.failures, report.games) == ((), 2)


@pytest.mark.parametrize(
    ("answer", "error", "reason"),
    [
        (ACTIONS - 1, ct.IllegalMoveError, "not legal"),
        (-1, ct.IllegalMoveError, "No such action"),
        *[(odd, ct.SetupError, "an action or") for odd in (None, True, 1.0, "pass", [3])],
        ((np.array(3), None), ct.SetupError, "an action or"),
        *[([odd] * ACTIONS, ct.SetupError, "must be finite") for odd in (0, -1, math.nan)],
    ],
)
def test_an_answer_that_is_no_legal_action_is_refused(answer, error, reason):
    with pytest.raises(error, match=reason):
        bots.PolicyBot(ENCODING, lambda *_: answer).choose(VIEW)


def test_wrong_arguments_and_views_are_refused():
    for wrong in (STATE.rules, evenly), (ENCODING, "model.zip"):
        with pytest.raises(ct.SetupError):
            bots.PolicyBot(*wrong)
    with pytest.raises(EncodingError, match="other rules"):
        bots.PolicyBot(Encoding(club.MIGHTY), evenly).choose(VIEW)
    with pytest.raises(ct.IllegalMoveError):
        bots.PolicyBot(ENCODING, evenly).choose(ct.view(STATE, None))
