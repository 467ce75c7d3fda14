"""Self-play at Mighty. A result is a score, in units of what is usual under the rules."""

from __future__ import annotations

import gc
import random
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Final

import numpy as np

import climbing_tricks as ct
from climbing_tricks import bots, mighty
from climbing_tricks.bots._internals import is_asking, scene_of, sight_of_state
from climbing_tricks.bots._masks import mask
from climbing_tricks.bots._mighty_policy import MOVE_INPUTS, bits_of, decide, has_opinion, options
from climbing_tricks.bots._mighty_sight import SEATS, Sight
from climbing_tricks.bots._mighty_terms import Terms, terms_for
from training.games import Course, Recorder, stacked
from training.imitation import Example, imitate
from training.networks import Learner

_GAMES: Final = 120
_RATE: Final = 4e-3
_LESSONS: Final = 1500
"""How many games of the heuristic are learnt from, in so many steps of so many examples."""
_STEPS, _STEP = 330, 512
_DOUBT: Final = 0.03
_TABLES: Final = {
    ("standard", 5): 40,
    ("league", 5): 28,
    ("standard", 3): 6,
    ("standard", 4): 5,
    ("standard", 6): 3,
    ("standard", 7): 2,
    ("network-2", 2): 2,
    ("network-sinchon", 5): 4,
    ("namuwiki", 5): 3,
    ("web-gyeonggi", 5): 4,
    ("web-skku", 5): 3,
}
"""How many games in a hundred are played under each preset, by so many players."""
_GUESTS: Final = 0.12
"""The share of the seats that the heuristic bids for, so that the policy meets another style."""


def deals(count: int, rng: random.Random) -> Iterator[tuple[mighty.State, Terms]]:
    """Yield new games, each with its terms."""
    for _ in range(count):
        [(name, players)] = rng.choices([*_TABLES], [*_TABLES.values()])
        rules = ct.preset(f"mighty/{name}")
        state = mighty.new_game(rules, players=players, seed=rng.getrandbits(64))
        yield state, terms_for(rules, ct.view(state, None).setup)


def turns(
    state: mighty.State,
    terms: Terms,
    pick: Callable[[mighty.State, Sight, list[bytearray]], int],
    is_for_heuristic: Callable[[mighty.State], bool],
    heuristic: bots.Bot,
) -> Iterator[mighty.State]:
    """Play a game, and yield the state after each move."""
    while (player := state.turn) is not None:
        moves = ct.legal_moves(state)
        move = moves[0] if len(moves) == 1 else None
        if not (move or is_for_heuristic(state) or is_asking(state)) and has_opinion(moves):
            move = decide(sight_of_state(state, terms), moves, partial(pick, state))
        state = ct.apply(state, move or heuristic.choose(ct.view(state, player)))
        yield state


def play(recorder: Recorder, rng: random.Random) -> None:
    """Play a round's games."""
    heuristic, guests = bots.HeuristicBot(seed=rng.getrandbits(64)), set[int]()

    def pick(state: mighty.State, sight: Sight, moves: list[bytearray]) -> int:
        return recorder.pick(sight.position(), moves, *scene_of(state, sight))

    def is_guest(state: mighty.State) -> bool:
        return state.turn in guests and state.phase == "auction"

    gc.disable()  # a round makes no cycles to speak of
    for first, terms in deals(_GAMES, rng):
        guests = {player for player in range(len(first.seating)) if rng.random() < _GUESTS}
        *_, last = first, *turns(first, terms, pick, is_guest, heuristic)
        recorder.end_game([score / terms.unit for score in last.outcome.scores])
    gc.enable()


def head_start(policy: Learner, critic: Learner, rng: random.Random) -> None:
    """Begin from the heuristic's games. A policy that cannot play would learn never to bid."""
    heuristic, examples, scenes = bots.HeuristicBot(seed=rng.getrandbits(64)), list[Example](), []
    for state, terms in deals(_LESSONS, rng):
        seen = []
        while state.turn is not None:
            moves = ct.legal_moves(state)
            move = moves[0] if len(moves) == 1 else heuristic.choose(ct.view(state, state.turn))
            if len(moves) > 1 and not is_asking(state) and has_opinion(moves):
                sight = sight_of_state(state, terms)
                seen.append(scene_of(state, sight))
                examples += _examples(sight, moves, move)
            state = ct.apply(state, move)
        for scene, seats in seen:
            results = [state.outcome.scores[player] / terms.unit for player in seats]
            scenes.append((scene, results + [0] * (SEATS + 1 - len(seats))))
    for step in range(_STEPS):
        rate = _RATE * min(1, 2 - 2 * step / _STEPS)
        imitate(policy, rng.sample(examples, _STEP), rate)
        if step % 3 == 0:  # more would only learn these games by heart
            inputs, wanted = zip(*rng.sample(scenes, _STEP), strict=True)
            errors = critic.forward(stacked(inputs)) - np.array(wanted, np.float32)
            errors /= _STEP
            critic.learn(errors, rate)


def _examples(sight: Sight, moves: Sequence[mighty.Move], made: mighty.Move) -> list[Example]:
    """Return a move as examples. The other moves are not quite wrong, so that they get tried."""
    examples = []

    def note(inputs: list[bytearray], right: list[bool]) -> int:
        examples.append(Example(sight.position(), inputs, [_DOUBT + each for each in right]))
        return right.index(True)

    def bury(_: Sight, inputs: list[bytearray]) -> int:
        return note(inputs, [card & mask(made.cards) > 0 for card in bits_of(sight.hand)])

    if isinstance(made, mighty.Discard):
        decide(sight, moves, bury)
    else:
        judged, inputs = options(sight, moves)
        if made in judged and len(judged) > 1:
            note(inputs, [move == made for move in judged])
    return examples


def _course() -> Course:
    state = mighty.new_game(seed=0)
    sight = sight_of_state(state, terms_for(state.rules, ct.view(state, None).setup))
    return Course(
        play,
        rounds=400,
        policy_inputs=(len(sight.position()), MOVE_INPUTS),
        critic_inputs=len(scene_of(state, sight)[0]),
        critic_outputs=SEATS + 1,
        widths=(96, 48),
        rate=_RATE,
        entropy=(0.01, 0.003),
        foresight=0.8,
        head_start=head_start,
    )


COURSE: Final = _course()
