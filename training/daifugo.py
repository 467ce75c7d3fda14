"""Self-play at Daifugō. A result is a place: 1 for the first, -1 for the last."""

from __future__ import annotations

import gc
import random
from typing import Final

import climbing_tricks as ct
from climbing_tricks import bots, daifugo
from climbing_tricks.bots._daifugo_policy import judged
from climbing_tricks.bots._daifugo_sight import SEATS
from climbing_tricks.bots._daifugo_terms import Terms, terms_for
from climbing_tricks.bots._internals import daifugo_sight
from training.games import Course, Recorder


def play(recorder: Recorder, rng: random.Random) -> None:
    """Play a round's matches: most under three presets, and a few at other sizes of table."""
    gc.disable()  # a round makes no cycles to speak of
    tables = [("uecda", 5, 12)] * 9 + [("korean", 4, 4), ("federation", 4, 4)] * 8
    tables += [("korean-full", 6, 3), ("basic", 3, 3), ("tycoon", 5, 3)]
    for name, players, games in tables:
        rules = ct.preset(f"daifugo/{name}")
        state = daifugo.new_game(rules, players=players, seed=rng.getrandbits(64))
        for _ in range(games):
            state = _finish(state, terms_for(rules, players), recorder, rng)
            places = map(state.outcome.standings.index, range(players))
            recorder.end_game([1 - 2 * place / (players - 1) for place in places])
            if state.match.is_over:
                break
            state = ct.next_game(state)
    gc.enable()


def _finish(
    state: daifugo.State, terms: Terms, recorder: Recorder, rng: random.Random
) -> daifugo.State:
    while state.turn is not None:
        moves = ct.legal_moves(state)
        if len(moves) == 1:
            move = moves[0]
        elif moves := judged(moves, state.phase):
            sight, hands = daifugo_sight(state, terms)
            inputs = sight.position(), sight.moves(moves), sight.scene(hands)
            move = moves[recorder.pick(*inputs, sight.seats)]
        else:
            move = bots.HeuristicBot(seed=rng.getrandbits(64)).choose(ct.view(state, state.turn))
        state = ct.apply(state, move)
    return state


def _course() -> Course:
    state = daifugo.new_game(seed=0)
    sight, hands = daifugo_sight(state, terms_for(state.rules, len(state.seating)))
    inputs = len(sight.position()), len(sight.moves([daifugo.PASS])[0])
    return Course(
        play,
        rounds=750,
        policy_inputs=inputs,
        critic_inputs=len(sight.scene(hands)),
        critic_outputs=SEATS,
        rate=3e-3,
        entropy=(0.01, 0.003),
        foresight=0.8,
        cooling=300,
    )


COURSE: Final = _course()
