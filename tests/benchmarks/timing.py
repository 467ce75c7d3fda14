"""Timing random games. Absolute speeds swing with the machine, so loads are timed in turns."""

import itertools
import random
from statistics import median
from time import process_time
from typing import NamedTuple

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty

ROUNDS = 15
SLICE = 0.15


class Load(NamedTuple):
    deal: object
    """Returns a new game. It is not timed."""
    play: object
    """Plays a game out, keeping each old state intact, and returns the number of decisions."""


def new_game(rules, seed, players=None):
    game = daifugo if rules.game == "daifugo" else mighty
    return game.new_game(rules, players=players, seed=seed)


def finish(state, chance=random.random):
    apply, legal_moves = ct.apply, ct.legal_moves
    while moves := legal_moves(state):
        state = apply(state, moves[int(chance() * len(moves))])
    return state


def count_moves(state):
    return finish(state).move_number


def ours(rules, players=None):
    seeds = itertools.count()
    return Load(lambda: new_game(rules, next(seeds), players), count_moves)


def rate(load, seconds):
    """Return decisions per second of CPU time."""
    decisions = spent = 0
    while spent < seconds:
        games = [load.deal() for _ in range(8)]
        began = process_time()
        for game in games:
            decisions += load.play(game)
            if process_time() - began > seconds:
                break
        spent += process_time() - began
    return decisions / spent


def compare(load, yardstick):
    """Return a load's median speed, and the median of its ratio to another's, after a warm-up."""
    rate(load, 1)
    rounds = [(rate(load, SLICE), rate(yardstick, SLICE)) for _ in range(ROUNDS)]
    return median(speed for speed, _ in rounds), median(a / b for a, b in rounds)
