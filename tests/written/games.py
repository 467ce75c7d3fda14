"""Games and texts for the tests of written records."""

import attrs

import climbing_tricks as ct

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo", "Kim", "Lee"]


def essence(state):
    """Return all that decides a state, but for its secret."""
    record = state._record()
    return record._replace(origin=attrs.evolve(record.origin, secret=b""))


def reads_back(state, names=None, custom=()):
    text = ct.write_game(state, names=names)
    [game] = ct.read_games(text, custom=custom)
    assert essence(game.state) == essence(state), text
    assert names is None or game.names == tuple(names)
    assert ct.write_game(game.state, names=names) == text
    return text


def play_out(state, rng, until=lambda state: False):
    while not state.is_over and not until(state):
        moves = ct.legal_moves(state)
        state = ct.apply(state, moves[0] if rng.random() < 0.5 else rng.choice(moves))
    return state
