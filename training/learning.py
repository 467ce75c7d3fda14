"""Proximal policy optimisation, with a critic that sees every hand."""

from __future__ import annotations

import random
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import Final

import numpy as np

from climbing_tricks.bots._network import Network
from climbing_tricks.bots._weights import pack
from training.games import Batch, Course, Recorder
from training.networks import Floats, Indexes, Learner

_CLIP: Final = 0.2
_CHOICES_A_STEP: Final = 2048
_TURNS_A_STEP: Final = 3072
_ROUNDS_A_REPORT: Final = 25


def train(course: Course, seed: str) -> Iterator[tuple[str, bytes]]:
    """Yield a line of progress and the file of weights, now and then and at the end.

    A second process plays the next round while this one learns from the last. Which weights play
    which round is fixed, so the result does not depend on which process is the faster.
    """
    rng = np.random.default_rng(random.Random(seed).getrandbits(64))
    policy = Learner(course.policy_inputs, [*course.widths, 1], rng)
    critic = Learner((course.critic_inputs, 0), [*course.widths, course.critic_outputs], rng)
    games, playing, figures = 0, 0.0, []
    with ProcessPoolExecutor(1) as pool:
        coming = pool.submit(_play, course, [m.copy() for m in policy.matrices], f"{seed}/0")
        for number in range(1, course.rounds + 1):
            batch, seconds = coming.result()
            if number < course.rounds:
                weights = [matrix.copy() for matrix in policy.matrices]
                coming = pool.submit(_play, course, weights, f"{seed}/{number}")
            done = (number - 1) / course.rounds
            rate = course.rate * min(1, 1.25 * (1 - done))
            estimates = critic.forward(batch.scenes)
            returns = _returns(batch, estimates, course.foresight)
            gains = (returns - estimates)[batch.turns, 0]
            bonus = float(np.interp(done, (0, 1), course.entropy))
            _teach_critic(critic, batch, returns, rate, rng)
            figures.append([gains.std(), *_teach_policy(policy, batch, gains, bonus, rate, rng)])
            games, playing = games + len(batch.lengths), playing + seconds
            if number % _ROUNDS_A_REPORT == 0 or number == course.rounds:
                surprise, entropy, clipped = np.mean(figures, axis=0)
                figures.clear()
                line = (
                    f"round {number}, {games} games: surprise {surprise:.3f},"
                    f" entropy {entropy:.3f}, clipped {clipped:.3f};"
                    f" CPU {playing:.0f} s playing, {time.process_time():.0f} s learning"
                )
                yield line, pack({"policy": _lists(policy), "critic": _lists(critic)})


def _lists(learner: Learner) -> list[list[list[float]]]:
    return [matrix.tolist() for matrix in learner.matrices]


def _play(course: Course, policy: Sequence[Floats], seed: str) -> tuple[Batch, float]:
    start, rng = time.process_time(), random.Random(seed)
    recorder = Recorder(Network([m.tolist() for m in policy]), course.critic_outputs, rng)
    course.play(recorder, rng)
    return recorder.batch(), time.process_time() - start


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
