"""Scoring a result, and explaining a score."""

import pickle
from random import Random

import attrs
import pytest

import climbing_tricks as ct
from climbing_tricks import mighty
from climbing_tricks.testing import mighty_position
from tests.written.games import play_out

STANDARD = ct.preset("mighty/standard")
USUAL = {"contract": "15H", "points": 17, "declarer": 0, "friends": [3]}


def lines(outcome, lang="en"):
    return [line.render(lang, "ABCDEF") for line in outcome.explain()]


@pytest.mark.parametrize("preset", ct.presets("mighty"))
def test_a_result_scores_as_its_game_did(preset):
    info, rng = ct.preset_info(preset), Random(0)
    games = (mighty.new_game(info.rules, players=info.players, seed=seed) for seed in range(30))
    state = next(end for game in games if (end := play_out(game, rng)).outcome.result)
    result = state.outcome.result
    outcome = mighty.score(
        info.rules,
        contract=result.contract,
        points=result.points,
        declarer=result.declarer,
        friends=result.friends,
        players=info.players,
        out=set(state.seating) - set(state.active),
        alone=result.alone,
    )
    assert outcome == state.outcome


@pytest.mark.parametrize("contract", ["15H", "하트 15", "닷하", "bid 15♥", mighty.Bid(15, "H")])
def test_the_contract_is_typed_freely(contract):
    assert mighty.score(STANDARD, **USUAL | {"contract": contract}).scores == (12, -6, -6, 6, -6)


def test_the_base_is_worked_out():
    outcome = pickle.loads(pickle.dumps(mighty.score(STANDARD, **USUAL)))
    assert lines(outcome)[1:4] == [
        "Bid 15, points 17, minimum bid 13",
        "Score for a win: 2(15 − 13) + (17 − 15) → 6",
        "Base: 6",
    ]
    assert lines(outcome, "ko")[2] == "승리 점수: 2×(15−13)+(17−15) → 6"
    assert lines(outcome, "ja")[2] == "成功時の得点：2×(15−13)+(17−15) → 6"
    assert "Score for a loss: 15 − 14 → 1" in lines(
        mighty.score(STANDARD, **USUAL | {"points": 14})
    )
    assert "Cap: 5" in lines(mighty.score(STANDARD | mighty.StakeCap(5), **USUAL))


def test_playing_alone():
    announced = mighty.score(STANDARD, **USUAL | {"friends": []})
    secret = mighty.score(STANDARD, **USUAL | {"friends": []}, alone=False)
    assert (announced.scores[0], secret.scores[0]) == (48, 24)
    assert lines(announced)[1] == "A announced playing alone"
    assert lines(secret)[1] == "A played alone, with no announcement"


@pytest.mark.parametrize("counts", [True, False])
def test_buried_points_are_mentioned(counts):
    @attrs.frozen
    class Burial(mighty.Rule):
        id = "burial"

        def configure(self, setup):
            return attrs.evolve(setup, discard_counts=counts)

    state = mighty.new_game(STANDARD | Burial(), seed=1)
    state = ct.apply(state, ct.legal_moves(state)[-1])
    state = play_out(state, Random(1), lambda now: now.phase == "discard")
    honours = [*state.hands[state.declarer] & ct.view(state, None).setup.point_cards]
    state = play_out(ct.apply(state, mighty.Discard(ct.CardSet(honours[:3]))), Random(1))
    told = f"Buried points: 3, {'' if counts else 'not '}counted for the declarer's side"
    assert told in lines(ct.view(state, None).outcome)


def test_a_users_formula():
    @attrs.frozen
    class Square(mighty.Rule):
        """A win is worth the square of its spare points."""

        id = "square"
        title = "Square"
        question = "win-formula"

        def base_stake(self, base, result, game):
            return (result.points - result.needed) ** 2 if result.made else base

    outcome = mighty.score(STANDARD | Square(), **USUAL)
    assert outcome.scores == (8, -4, -4, 4, -4)
    assert lines(outcome)[2] == "Square: A win is worth the square of its spare points. → 4"


def test_a_rule_that_needs_the_tricks_says_so():
    @attrs.frozen
    class LastTrick(mighty.Rule):
        id = "last"

        def multipliers(self, result, game):
            yield 2 if game.winners[-1] == result.declarer else 1

    rules = STANDARD | LastTrick()
    assert play_out(mighty_position(rules, ["3S", "4S", "5S", "6S", "7S"]), Random(0)).is_over
    with pytest.raises(ct.SetupError, match="'last' needs more than the result"):
        mighty.score(rules, **USUAL)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"points": 21}, "0 to 20"),
        ({"points": "17"}, "0 to 20"),
        ({"contract": "21S"}, "1 to 20"),
        ({"contract": "spades"}, "spades"),
        ({"contract": 14}, "'14S'"),
        ({"declarer": 5}, "0 to 4"),
        ({"friends": [0]}, "different"),
        ({"friends": [1, 2]}, "at most 1"),
        ({"friends": 3}, "list"),
        ({"alone": True}, "no friend"),
        ({"players": 6}, "who was out"),
        ({"players": 9}, "not 9"),
    ],
)
def test_a_result_that_cannot_be(change, reason):
    with pytest.raises(ct.ClimbingTricksError, match=reason):
        mighty.score(STANDARD, **USUAL | change)
