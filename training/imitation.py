"""Teaching a network from examples whose right answers are known."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from training.games import stacked
from training.networks import Learner


class Example(NamedTuple):
    """A choice among some options."""

    position: bytearray
    options: Sequence[bytearray]
    shares: Sequence[float]
    """How right each option is, in any unit."""


def imitate(learner: Learner, examples: Sequence[Example], rate: float) -> float:
    """Take one step towards the right answers. Return the surprise at them: the cross-entropy."""
    counts = np.array([len(example.options) for example in examples])
    firsts = np.cumsum(counts) - counts
    positions = stacked([example.position for example in examples])
    options = stacked([option for example in examples for option in example.options])
    odds = np.exp(learner.forward(positions, options, counts)[:, 0])
    shares = np.array([share for example in examples for share in example.shares], np.float32)
    for each in odds, shares:
        each /= np.repeat(np.add.reduceat(each, firsts), counts)
    slopes = (odds - shares)[:, None]
    slopes /= len(examples)
    learner.learn(slopes, rate)
    return float(-shares @ np.log(odds + 1e-9)) / len(examples)
