"""Short ways to get a game to some point."""

import random

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty

GAMES = {"daifugo": daifugo, "mighty": mighty}
MAIN_PRESETS = ["daifugo/korean-full", "mighty/standard"]

# Player 0 holds the mighty and the best hearts. The kitty is 2H 2D 2C.
MIGHTY_DEAL = [
    "AS AH KH QH JH TH 9H 3C 3D 3S",
    "KS QS JS TS 9S 8S 7S 6S 5S JK",
    "AD KD QD JD TD 9D 8D 7D 6D 5D",
    "AC KC QC JC 4C 9C 8C 7C 6C 5C",
    "8H 7H 6H 5H 4H 3H 4S 4D TC 2S",
]


def new_game(rules, **arguments):
    rules = ct.preset(rules) if isinstance(rules, str) else rules
    return GAMES[rules.game].new_game(rules, **arguments)


def walk(state, seed=0):
    """Return the states of a game played at random, this one first."""
    rng, states = random.Random(seed), [state]
    while not states[-1].is_over:
        states.append(ct.apply(states[-1], rng.choice(ct.legal_moves(states[-1]))))
    return states


def finish(state, seed=0):
    return walk(state, seed)[-1]


def second_game(rules, seed=0, **arguments):
    return ct.next_game(finish(new_game(rules, seed=seed, **arguments), seed))


def play(state, *moves):
    for move in moves:
        state = ct.apply(state, ct.parse_move(state, move))
    return state


def mighty_at(phase):
    """Return a game of Mighty in which player 0 is about to take that step."""
    steps = {
        "bid": [],
        "contract": ["bid 14H", "pass", "pass", "pass", "pass"],
        "discard": ["contract 14H"],
        "friend": ["discard 2H 2D 2C"],
        "lead": ["friend JK"],
    }
    state = mighty.new_game(hands=MIGHTY_DEAL, seed=0)
    for name, moves in steps.items():
        state = play(state, *moves)
        if name == phase:
            return state
    raise LookupError(phase)
