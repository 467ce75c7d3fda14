"""Learning where unseen cards lie in Mighty, from games that the trained policy plays."""

from __future__ import annotations

import math
import random
from collections.abc import Iterator
from typing import Final

import numpy as np

import climbing_tricks as ct
from climbing_tricks import bots, mighty
from climbing_tricks.bots._internals import is_asking, sight_of_view
from climbing_tricks.bots._mighty_deals import SIGNS, cards_by_place, riddles
from climbing_tricks.bots._mighty_sight import Sight
from climbing_tricks.bots._network import Network
from climbing_tricks.bots._weights import pack, unpack
from training.imitation import Example, imitate
from training.mighty import deals, turns
from training.networks import Learner

_GAMES: Final = 1000
_STEPS, _STEP = 300, 1024
_LOOKED_AT: Final = 0.07
"""The share of the turns that are learnt from. Those of one game are much alike."""
_GUESTS: Final = 0.3
"""The share of the seats that the heuristic plays, so that other styles are read too."""
_RATE: Final = 6e-3


def train(weights: bytes, seed: str) -> tuple[str, bytes]:
    """Return a line about the result and the file of weights, given the policy's file."""
    rng, policy = random.Random(f"{seed}/deals"), unpack(weights)["policy"]
    examples = [*_examples(policy, rng)]
    rng.shuffle(examples)
    unseen, examples = examples[:_STEP], examples[_STEP:]
    inputs = len(examples[0].position), len(SIGNS)
    learner = Learner(inputs, [48, 16, 1], np.random.default_rng(rng.getrandbits(64)))
    for step in range(_STEPS):
        imitate(learner, rng.sample(examples, _STEP), _RATE * (1 - step / _STEPS))
    blind = np.mean([math.log(len(example.options)) for example in unseen])
    line = f"surprise at a card's place {imitate(learner, unseen, 0):.3f}, by lot {blind:.3f}"
    return line, pack({"places": [matrix.tolist() for matrix in learner.matrices]})


def _examples(policy: Network, rng: random.Random) -> Iterator[Example]:
    """Yield unseen cards, each with the places where it might be."""

    def pick(_: object, sight: Sight, moves: list[bytearray]) -> int:
        ratings = policy.rate(sight.position(), moves)
        odds = [math.exp(rating - max(ratings)) for rating in ratings]
        return rng.choices(range(len(moves)), odds)[0]

    def is_guest(state: mighty.State) -> bool:
        return state.turn in guests

    heuristic = bots.HeuristicBot(seed=rng.getrandbits(64))
    for first, terms in deals(_GAMES, rng):
        guests = {player for player in first.seating if rng.random() < _GUESTS}
        for state in turns(first, terms, pick, is_guest, heuristic):
            if state.turn is None or rng.random() > _LOOKED_AT or is_asking(state):
                continue
            view = ct.view(state, state.turn)
            held = cards_by_place(state)
            for card, inputs, places in riddles(view, sight_of_view(view, terms)):
                is_there = [held[place] & card > 0 for place in places]
                yield Example(inputs, [*places.values()], is_there)
