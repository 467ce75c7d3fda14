"""Playing the same match on an engine with caches and on one without, and comparing all of it."""

from itertools import zip_longest
from random import Random

import attrs

import climbing_tricks as ct
from climbing_tricks._core.cache.engines import new_engine
from climbing_tricks._core.engine.chance import BY_SECRET, make_secret
from climbing_tricks._core.engine.holder import hold
from climbing_tricks._core.start import _carry_on
from climbing_tricks._core.values.match import Origin
from tests.core.playing import GAMES

MOST_MOVES = 300
"""Random play under some mixes goes on for thousands of moves."""


def house_rule(base, name="odd", **members):
    """Return a rule of a new class, with these hooks."""
    return attrs.frozen(type("Odd", (base,), {"id": f"club/{name}", **members}))()


def transcript(engine, seed, games):
    """Yield what the players learn in some games, or up to the fault of a rule."""
    rng = Random(seed)
    origin = Origin(engine.game.first_carry(engine.players), make_secret(seed), None)
    try:
        for _ in range(games):
            state = yield from _game(hold(engine.game.start(engine, origin, BY_SECRET)), rng)
            if state.match.is_over or not state.is_over:
                return
            origin = Origin(_carry_on(state._position), origin.secret, None)
    except ct.RuleError as error:
        yield "fault", str(error)


def _game(state, rng):
    seen = []
    while not state.is_over and state.move_number < MOST_MOVES:
        moves = ct.legal_moves(state)
        # A gift of several cards has very many moves.
        listed = [moves[at] for at in range(0, len(moves), 1 + len(moves) // 500)]
        yield "moves", (len(moves), [(move, str(move)) for move in listed])
        view = ct.view(state, state.turn)
        yield "view", attrs.evolve(view, history=(), legal_moves=())
        seen += rng.choices(listed, k=2)
        for stray in (*rng.choices(seen, k=2), *_singles(view, rng)):
            yield "refusal", ct.why_illegal(state, stray)
        # Mostly low moves, or nearly every auction would end at twenty.
        state = ct.apply(state, rng.choice(listed[:3] if rng.randrange(2) else listed))
    for player in (None, *state.seating):
        yield from (("event", event) for event in ct.view(state, player).history)
    yield "end", (state.is_over and state.outcome, state.match, dict(state.zones))
    return state


def _singles(view, rng):
    """Return a play of one card of the hand, which a rule may well refuse."""
    game = GAMES[view.rules.game]
    return [game.Play(rng.choice([*view.hand]))] if view.hand else []


def compare(rules, players=5, seeds=(0,), games=1):
    """Return the transcript that both engines give. The cached one keeps what it has learnt."""
    plain, cached = (new_engine(rules, players, uses_caches=each) for each in (False, True))
    assert type(plain) is not type(cached)
    lines = []
    for seed in seeds:
        both = transcript(plain, seed, games), transcript(cached, seed, games)
        for expected, found in zip_longest(*both):
            assert found == expected
            lines.append(expected)
    return lines


def faults(lines):
    return {detail for kind, detail in lines if kind == "fault"}


def said(lines):
    """Return all that the rules of the club announced."""
    events = [detail for kind, detail in lines if kind == "event"]
    return [e.message() for e in events if isinstance(e, ct.Announced) and "club/" in e.rule]
