"""What self-play writes down, in either game."""

from __future__ import annotations

import math
import random
from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

import numpy as np

from climbing_tricks.bots._network import Network
from training.networks import Bytes, Floats, Indexes, Learner

_NEGLIGIBLE: Final = 0.002
"""A move with smaller odds against the best is neither tried nor learnt from, which saves time."""


class Batch(NamedTuple):
    """Some games as arrays. Only turns with several moves count, and a *choice* is a close one."""

    scenes: Bytes
    """For each turn, the critic's inputs."""
    seats: Indexes
    """For each turn, the players whom the critic's outputs are for, or -1. The mover is first."""
    lengths: Indexes
    """For each game, how many turns it had."""
    rewards: Floats
    """For each game, each player's result."""
    turns: Indexes
    """For each choice, its turn."""
    positions: Bytes
    """For each choice, the policy's inputs."""
    counts: Indexes
    """For each choice, how many moves it had."""
    chances: Floats
    """For each choice, how likely the move was that was made."""
    moves: Bytes
    """The inputs of each choice's moves. The move that was made comes first."""


class Recorder:
    """Picks moves by a policy, and keeps what is needed to learn from them."""

    def __init__(self, policy: Network, outputs: int, rng: random.Random) -> None:
        self._policy, self._outputs, self._rng = policy, outputs, rng
        self._scenes: list[bytearray] = []
        self._seats: list[Sequence[int]] = []
        self._ends: list[int] = []
        self._rewards: list[Sequence[float]] = []
        self._choices: list[tuple[int, bytearray, int, float]] = []
        self._moves: list[bytearray] = []

    def pick(
        self, position: bytearray, moves: list[bytearray], scene: bytearray, seats: Sequence[int]
    ) -> int:
        """Return the index of the move to make.

        :param position: The policy's inputs, as are ``moves``: only what the mover may know.
        :param scene: The critic's inputs, which may show every hand.
        :param seats: The players whose results the critic's outputs estimate, the mover first.
        """
        ratings = self._policy.rate(position, moves)
        best = max(ratings)
        least = best + math.log(_NEGLIGIBLE)
        odds = {at: math.exp(rating - best) for at, rating in enumerate(ratings) if rating > least}
        picked = next(iter(odds))
        if len(odds) > 1:
            [picked] = self._rng.choices(list(odds), list(odds.values()))
            chance = odds[picked] / sum(odds.values())
            self._choices.append((len(self._scenes), position, len(odds), chance))
            self._moves += [moves[picked], *[moves[at] for at in odds if at != picked]]
        self._scenes.append(scene)
        self._seats.append([*seats, *[-1] * (self._outputs - len(seats))])
        return picked

    def end_game(self, rewards: Sequence[float]) -> None:
        """Note each player's result, which should be of the order of 1."""
        self._ends.append(len(self._scenes))
        self._rewards.append(rewards)

    def batch(self) -> Batch:
        """Return the games so far."""
        turns, positions, counts, chances = zip(*self._choices, strict=True)
        most = max(map(len, self._rewards))
        return Batch(
            stacked(self._scenes),
            np.array(self._seats),
            np.diff(self._ends, prepend=0),
            np.array([[*each, *[0] * (most - len(each))] for each in self._rewards], np.float32),
            np.array(turns),
            stacked(positions),
            np.array(counts),
            np.array(chances, np.float32),
            stacked(self._moves),
        )


def stacked(rows: Sequence[bytearray]) -> Bytes:
    """Return some inputs as the rows of an array."""
    return np.frombuffer(b"".join(rows), np.uint8).reshape(len(rows), -1)


class Course(NamedTuple):
    """How one game is learnt."""

    play: Callable[[Recorder, random.Random], None]
    """Plays one round's games, with all their chance drawn from the generator."""
    rounds: int
    policy_inputs: tuple[int, int]
    """How many inputs a position has, and how many a move has."""
    critic_inputs: int
    critic_outputs: int
    widths: tuple[int, ...] = (128, 64)
    """The hidden layers of both networks."""
    rate: float = 2e-3
    """The learning rate at first."""
    entropy: tuple[float, float] = (0.02, 0.006)
    """The reward for keeping an open mind, at first and at last."""
    foresight: float = 0.9
    """How far a turn is judged by later turns and not by the critic's next estimate: lambda."""
    cooling: int | None = None
    """Over so many last rounds, or else over all, the rate and the reward for entropy fall."""
    head_start: Callable[[Learner, Learner, random.Random], None] | None = None
    """Teaches the policy and the critic something before the first round."""
