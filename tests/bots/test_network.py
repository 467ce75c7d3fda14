"""The network that the expert plays with, and the one that is trained, which must agree."""

import random

import numpy as np
import pytest

from climbing_tricks.bots._network import ONE, WIDEST, Network, Pen
from climbing_tricks.bots._weights import pack, unpack
from training.games import Course
from training.learning import train
from training.networks import Learner


def test_a_pen_writes_in_order_and_cuts_what_does_not_fit():
    pen = Pen()
    for value in 0.5, -1, 1e9:
        pen.number(value)
    pen.flag(True)
    for value in 1, 7, -1:
        pen.one_of(value, 2)
    pen.add(0, 1)
    assert list(pen.take()) == [3 * ONE // 2, 0, 255, ONE, 0, ONE, 0, ONE, 0, 0]
    assert pen.space(2) == 0
    assert pen.take() == bytes(2)


def test_a_file_of_weights_gives_the_outputs_that_the_learner_gave():
    rng = np.random.default_rng(0)
    policy, critic = Learner((9, 5), [16, 8, 1], rng), Learner((9, 0), [16, 3], rng)
    for matrix in *policy.matrices, *critic.matrices:
        matrix[:] = rng.normal(size=matrix.shape).astype(np.float16)
    learners = {"policy": policy, "critic": critic}
    networks = unpack(pack({n: [m.tolist() for m in x.matrices] for n, x in learners.items()}))
    position, moves = (rng.integers(0, 3, shape, np.uint8) * 20 for shape in [(1, 9), (4, 5)])
    rated = networks["policy"].rate(bytearray(position), [bytearray(move) for move in moves])
    assert rated == pytest.approx(policy.forward(position, moves, np.array([4]))[:, 0], abs=1e-3)
    outputs = networks["critic"].outputs(bytearray(position))
    assert outputs == pytest.approx(critic.forward(position)[0], abs=1e-3)


def test_inputs_or_layers_of_the_wrong_size_are_refused():
    with pytest.raises(ValueError, match="for 1 inputs, not 2"):
        Network([[[1], [0]], [[0]]]).outputs(bytearray(2))
    with pytest.raises(ValueError, match="at most"):
        Network([[[0] * (WIDEST + 1)], [[0]]])


def one_hot(at):
    return bytearray([ONE * (at == index) for index in range(3)])


def match_the_sign(recorder, rng: random.Random):
    for _ in range(60):
        sign = rng.randrange(3)
        picked = recorder.pick(one_hot(sign), [*map(one_hot, range(3))], one_hot(sign), [1, 0])
        recorder.end_game([0, picked == sign])


def test_training_learns_a_small_game_and_repeats_itself():
    course = Course(match_the_sign, 60, (3, 3), 3, 2, widths=(32,), rate=0.05)
    weights, again = (list(train(course, "seed"))[-1][1] for _ in range(2))
    assert weights == again
    networks = unpack(weights)
    for sign in range(3):
        rated = networks["policy"].rate(one_hot(sign), [*map(one_hot, range(3))])
        assert rated.index(max(rated)) == sign
        assert networks["critic"].outputs(one_hot(sign)) == pytest.approx([1, 0], abs=0.25)
