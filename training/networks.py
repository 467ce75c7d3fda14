"""The networks of ``bots/_network.py`` in NumPy, with their gradients and an optimiser."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from typing import Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

from climbing_tricks.bots._network import ONE

Floats: TypeAlias = NDArray[np.float32]
Bytes: TypeAlias = NDArray[np.uint8]
Indexes: TypeAlias = NDArray[np.int64]

_MOMENTUM: Final = 0.9
_MEMORY: Final = 0.99
_DECAY: Final = 0.05
_STEPS_PER_BASIS: Final = 40


class Optimiser:
    """Adam in the eigenbasis of a matrix's gradients: SOAP, by Vyas and others (2024).

    The inputs overlap a great deal, and plain Adam would need more games to tell them apart.
    """

    def __init__(self, weights: Floats) -> None:
        self._weights, self._steps = weights, 0
        self._mean, self._square = np.zeros_like(weights), np.zeros_like(weights)
        self._spreads = [np.zeros((size, size), np.float32) for size in weights.shape]
        self._bases: list[Floats] = []

    def step(self, gradient: Floats, rate: float) -> None:
        """Move the weights against a gradient."""
        for spread, side in zip(self._spreads, (gradient, gradient.T), strict=True):
            spread *= _MEMORY
            spread += side @ side.T
        if self._steps % _STEPS_PER_BASIS == 0 or self._steps < 10:
            self._bases = [np.linalg.eigh(_steadied(spread))[1] for spread in self._spreads]
        self._steps += 1
        left, right = self._bases
        self._mean += (1 - _MOMENTUM) * (gradient - self._mean)
        self._square += (1 - _MEMORY) * ((left.T @ gradient @ right) ** 2 - self._square)
        size = np.sqrt(self._square / (1 - _MEMORY**self._steps))
        change = np.clip(left.T @ self._mean @ right / (size + 1e-3 * size.mean() + 1e-12), -1, 1)
        self._weights -= rate * (left @ change @ right.T + _DECAY * self._weights)


def _steadied(spread: Floats) -> Floats:
    """Keep the rows of inputs that are never set from sinking into denormal numbers."""
    floor = np.eye(len(spread), dtype=np.float32) * 1e-9
    return np.asarray(spread / (spread.max() + 1e-30) + floor, np.float32)


class Learner:
    """A network that is being trained.

    :param inputs: How many inputs a position has, and how many a move has.
    :param widths: The units of each layer. The last are the outputs.
    """

    def __init__(
        self, inputs: tuple[int, int], widths: Sequence[int], rng: np.random.Generator
    ) -> None:
        shapes = [(inputs[0], widths[0]), (inputs[1], widths[0]), *pairwise(widths)]
        scales = [0.1, 0.1, *[(2 / rows) ** 0.5 for rows in widths[:-2]], 0.01]
        self.matrices: list[Floats] = [
            np.vstack([rng.normal(0, scale, shape), np.zeros(shape[1])]).astype(np.float32)
            for shape, scale in zip(shapes, scales, strict=True)
        ]
        self._optimisers = [Optimiser(matrix) for matrix in self.matrices]
        self._inputs: list[Floats] = []
        self._counts: Indexes | None = None

    def forward(
        self, positions: Bytes, moves: Bytes | None = None, counts: Indexes | None = None
    ) -> Floats:
        """Return the outputs for each position or, given so many moves for each, for each move."""
        moves = positions[:, :0] if moves is None else moves
        self._inputs = [np.multiply(x, 1 / ONE, dtype=np.float32) for x in (positions, moves)]
        self._counts = counts
        sums = self._layer(0)
        sums = (sums if counts is None else np.repeat(sums, counts, axis=0)) + self._layer(1)
        for number in range(2, len(self.matrices)):
            self._inputs.append(np.maximum(sums, 0, out=sums))
            sums = self._layer(number)
        return sums

    def learn(self, slopes: Floats, rate: float) -> None:
        """Take a step, given the slope of the loss at each output of the latest ``forward``."""
        for number in reversed(range(len(self.matrices))):
            inputs = self._inputs[number]
            if number == 0 and self._counts is not None:
                slopes = np.add.reduceat(slopes, np.cumsum(self._counts) - self._counts)
            gradient = np.vstack([inputs.T @ slopes, slopes.sum(axis=0)])
            if number > 1:
                slopes = slopes @ self.matrices[number][:-1].T
                slopes *= inputs > 0
            self._optimisers[number].step(gradient, rate)

    def _layer(self, number: int) -> Floats:
        sums = self._inputs[number] @ self.matrices[number][:-1]
        sums += self.matrices[number][-1]
        return sums
