"""The solver of Mighty gives what a plain search through `apply` gives, under any rules."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import climbing_tricks as ct
from climbing_tricks import analysis, mighty, testing
from climbing_tricks.analysis._budget import Budget
from climbing_tricks.analysis._internals.mighty_rulings import Untabled
from climbing_tricks.analysis._mighty.tabled import Tabled
from climbing_tricks.testing import strategies

STANDARD = ct.preset("mighty/standard")
PRESETS = [name for name in ct.presets() if name.startswith("mighty")]
DEEP = settings().max_examples > 100


def by_apply(state, measure, low=-99, high=99):
    """Alpha-beta, which shares no code with the solver."""
    if state.is_over:
        return measure(state.outcome)
    wants_more = state.turn in (state.declarer, *state.friends)
    for move in ct.legal_moves(state):
        value = by_apply(ct.apply(state, move), measure, low, high)
        low, high = (max(low, value), high) if wants_more else (low, min(high, value))
        if low >= high:
            break
    return low if wants_more else high


def points(outcome):
    return outcome.points


def made(outcome):
    return outcome.result is not None and outcome.result.made


def check(state):
    wanted = {move: by_apply(ct.apply(state, move), points) for move in ct.legal_moves(state)}
    best = (max if state.turn in (state.declarer, *state.friends) else min)(wanted.values())
    solution = analysis.solve(state)
    assert (solution.points, wanted[solution.move], solution.values) == (best, best, wanted)
    assert solution.made == by_apply(state, made, 0, 1)


def is_tabled(state):
    try:
        Tabled(state, Budget(None, None, None), exact=True).question(state)
    except Untabled:
        return False
    return True


def ending(rules, players, rng, cards):
    """Play a deal at random, until the hands hold so many cards. The jokers tend to be kept."""
    state = mighty.new_game(rules, players=players, seed=rng.randrange(1000))
    while state.phase != "play" or sum(len(state.hands[p]) for p in state.active) > cards:
        if state.is_over:
            state = mighty.new_game(rules, players=players, seed=rng.randrange(1000))
        moves = ct.legal_moves(state)
        move = rng.choice(moves[:3] if state.phase in ("auction", "contract") else moves)
        if isinstance(move, mighty.Play) and move.card.is_joker:
            move = rng.choice(moves)
        state = ct.apply(state, move)
    return state


def crowded(rules, players, rng, tricks):
    """Arrange small hands from two suits and the special cards, so that ranks often meet."""
    dealt = ending(rules, players, rng, 99)
    deck = {card for cards in dealt.zones.values() for card in cards}
    suits = rng.sample(list(ct.Suit), 2)
    special = ct.JOKERS | ct.CardSet("AS AD 3C 3S 3H")
    pool = sorted(deck, key=lambda card: (card.suit not in suits and card not in special, card))
    cards = rng.sample(pool[: max(len(deck) // 2 + 3, 24)], tricks * len(dealt.active))
    hands = [[cards.pop() for _ in range(tricks * (p in dealt.active))] for p in range(players)]
    friends = [str(rng.choice(hands[rng.choice(dealt.active)])), "first-trick", "last-trick", None]
    return testing.mighty_position(
        rules,
        hands,
        declarer=dealt.declarer,
        contract=mighty.Contract(rng.randrange(1, 6), rng.choice([*suits, *ct.Suit, None])),
        friend=rng.choices(friends, [5, 1, 1, 1])[0],
        leader=rng.choice(dealt.active),
        trick=rng.choice([1, None, None]),
    )


def mixes():
    return st.integers(2, 8).flatmap(
        lambda players: st.tuples(strategies.rule_sets("mighty", players=players), st.just(players))
    )


@settings(max_examples=settings().max_examples // 10)
@given(mixes(), st.integers(0, 2**32))
def test_any_mix_of_rules_is_solved_as_by_a_plain_search(mix, seed):
    rules, players = mix
    rng = random.Random(seed)
    check(ending(rules, players, rng, rng.randint(9, 13)))
    state = crowded(rules, players, rng, {2: 5, 3: 4, 4: 3}.get(players, 2 + DEEP))
    for _ in range(rng.randrange(2)):
        state = ct.apply(state, rng.choice(ct.legal_moves(state)))
    if not state.is_over:
        check(state)


@pytest.mark.parametrize("name", PRESETS)
def test_every_preset_is_tabled(name):
    players = ct.preset_info(name).players
    state = ending(ct.preset(name), players, random.Random(name), 10)
    assert is_tabled(state)
    check(state)
