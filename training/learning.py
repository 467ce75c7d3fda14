"""Proximal policy optimisation, with a critic that sees every hand."""

from __future__ import annotations

import itertools
import random
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from typing import Final

import numpy as np

from climbing_tricks.bots._network import Network
from climbing_tricks.bots._weights import pack
from training.games import Batch, Course, Recorder
from training.networks import Floats, Indexes, Learner

_CLIP: Final = 0.2
_CHOICES_A_STEP: Final = 2048
_TURNS_A_STEP: Final = 3072
_ONE_ROUND_IN: Final = 3
"""The process that learns has time to play one round in so many."""
_ROUNDS_A_REPORT: Final = 25


def train(course: Course, seed: str) -> Iterator[tuple[str, bytes]]:
    """Yield a line of progress and the file of weights, now and then and at the end.

    A second process plays most of the rounds, a little ahead. Which weights play which round is
    fixed, so the result does not depend on which process is the faster.
    """
    rng = np.random.default_rng(random.Random(seed).getrandbits(64))
    policy = Learner(course.policy_inputs, [*course.widths, 1], rng)
    critic = Learner((course.critic_inputs, 0), [*course.widths, course.critic_outputs], rng)
    if course.head_start is not None:
        course.head_start(policy, critic, random.Random(f"{seed}/0"))
    games, figures = 0, []
    with ProcessPoolExecutor(1) as pool:

        def begin(number: int) -> Callable[[], Batch]:
            game = partial(_play, course, [m.copy() for m in policy.matrices], seed, number)
            return game if number % _ONE_ROUND_IN == 0 else pool.submit(game).result

        coming = deque([begin(1), begin(2)])
        for number in itertools.count(1):
            finish = coming.popleft()
            coming.append(begin(number + 2))
            batch = finish()
            warmth = min(1, (course.rounds - number + 1) / (course.cooling or course.rounds))
            rate = course.rate * warmth
            estimates = critic.forward(batch.scenes)
            returns = _returns(batch, estimates, course.foresight)
            gains = (returns - estimates)[batch.turns, 0]
            bonus = float(np.interp(1 - warmth, (0, 1), course.entropy))
            _teach_critic(critic, batch, returns, rate, rng)
            figures.append([gains.std(), *_teach_policy(policy, batch, gains, bonus, rate, rng)])
            games += len(batch.lengths)
            if number % _ROUNDS_A_REPORT == 0 or number == course.rounds:
                surprise, entropy, clipped = np.mean(figures, axis=0)
                figures.clear()
                line = (
                    f"round {number}, {games} games: surprise {surprise:.3f},"
                    f" entropy {entropy:.3f}, clipped {clipped:.3f}"
                )
                yield line, pack({"policy": _lists(policy), "critic": _lists(critic)})
            if number == course.rounds:
                return


def _lists(learner: Learner) -> list[list[list[float]]]:
    return [matrix.tolist() for matrix in learner.matrices]


def _play(course: Course, policy: Sequence[Floats], seed: str, number: int) -> Batch:
    rng = random.Random(f"{seed}/{number}")
    network = Network([matrix.tolist() for matrix in policy])
    recorder = Recorder(network, course.critic_outputs, rng)
    course.play(recorder, rng)
    return recorder.batch()


def _returns(batch: Batch, estimates: Floats, foresight: float) -> Floats:
    """Return, for each estimate, a better one: a blend of the later estimates and the result."""
    later = np.pad(batch.rewards, ((0, 0), (0, 1)))  # the spare column is for the seat -1
    returns, ends = np.empty_like(estimates), np.cumsum(batch.lengths)
    for back in range(1, batch.lengths.max() + 1):
        games = np.flatnonzero(batch.lengths >= back)
        turns = ends[games] - back
        cells = games[:, None], batch.seats[turns]
        returns[turns] = later[cells]
        later[cells] = foresight * returns[turns] + (1 - foresight) * estimates[turns]
    return returns


def _shares(count: int, size: int, rng: np.random.Generator) -> list[Indexes]:
    return np.array_split(rng.permutation(count), max(1, round(count / size)))


def _teach_critic(
    critic: Learner, batch: Batch, returns: Floats, rate: float, rng: np.random.Generator
) -> None:
    for turns in _shares(len(returns), _TURNS_A_STEP, rng):
        errors = (critic.forward(batch.scenes[turns]) - returns[turns]) * (batch.seats[turns] >= 0)
        errors /= len(turns)
        critic.learn(errors, rate)


def _teach_policy(
    policy: Learner,
    batch: Batch,
    gains: Floats,
    bonus: float,
    rate: float,
    rng: np.random.Generator,
) -> list[float]:
    """Make the moves that gained likelier. Return the entropy, and the share that was clipped."""
    firsts, figures = np.cumsum(batch.counts) - batch.counts, []
    for choices in _shares(len(gains), _CHOICES_A_STEP, rng):
        counts, gain = batch.counts[choices], gains[choices]
        made = np.cumsum(counts) - counts
        of = np.repeat(np.arange(len(choices)), counts)  # each move's choice
        moves = batch.moves[np.arange(len(of)) + (firsts[choices] - made)[of]]
        logs = policy.forward(batch.positions[choices], moves, counts)[:, 0]
        logs -= np.maximum.reduceat(logs, made)[of]
        logs -= np.log(np.add.reduceat(np.exp(logs), made))[of]
        chances = np.exp(logs)
        entropy = -np.add.reduceat(chances * logs, made)
        ratio = chances[made] / batch.chances[choices]
        is_clipped = np.where(gain > 0, ratio > 1 + _CLIP, (ratio < 1 - _CLIP) | (ratio > 3))
        pull = gain * ratio * ~is_clipped
        slopes = chances * (pull[of] + bonus * (logs + entropy[of]))
        slopes[made] -= pull
        policy.learn(slopes[:, None] / len(choices), rate)
        figures.append([entropy.mean(), is_clipped.mean()])
    return list(np.mean(figures, axis=0))
