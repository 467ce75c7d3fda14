"""What Mighty's tests share: deals from a few cards, scripts, and examples of rules."""

import itertools
import random

import attrs
import pytest

import climbing_tricks as ct
from climbing_tricks import mighty
from climbing_tricks.testing import mighty_position

STANDARD = ct.preset("mighty/standard")
BARE = STANDARD - STANDARD
POINTS = [ct.Card(rank + suit) for rank in "TJQKA" for suit in "SHDC"]
BLANK = "2S 3S 4S 5S 2H 3H 4H 5H 2D"  # nine cards, none of them a point


def example(rule, base=STANDARD, *, without=None):
    """Turn a function of a rule set into a test that passes with the rule and needs all of it.

    It must fail with each changed option put back, and with none changed, without the rule.
    """
    usual = type(rule)()
    changed = [
        f.name for f in attrs.fields(type(rule)) if getattr(rule, f.name) != getattr(usual, f.name)
    ]
    controls = [base | attrs.evolve(rule, **{name: getattr(usual, name)}) for name in changed]
    without = not changed if without is None else without
    if without:
        controls.append((base | rule) - rule)

    def decorate(check):
        def test():
            check(base | rule)
            for control in controls:
                with pytest.raises((AssertionError, ct.ClimbingTricksError)):
                    check(control)

        test.covers = {(rule.id, name, getattr(rule, name)) for name in changed}
        test.covers |= {(rule.id, None, None)} if without else set()
        return test

    return decorate


def deal(rules, *given, players=5, kitty="", **options):
    """Start a game whose hands and kitty hold these cards, and whatever else fills them up."""
    sample = mighty.new_game(rules, players=players, seed=0)
    setup = ct.view(sample, None).setup
    hands = [list(ct.CardSet(cards)) for cards in (*given, *[""] * players)][:players]
    free = setup.deck - ct.CardSet(kitty) - ct.CardSet(itertools.chain(*hands))
    free = sorted(free, key=lambda card: card not in POINTS)
    for _ in range(setup.hand_size):
        for player in sample.active:
            if len(hands[player]) < setup.hand_size:
                hands[player].append(free.pop(0))
    return mighty.new_game(rules, hands=hands, **{"seed": 0, **options})


def play(state, script):
    for text in filter(str.strip, script.split(";")):
        state = ct.apply(state, ct.parse_move(state, text))
    return state


def declare(state, bid="14H"):
    """The player to move bids, and the others pass."""
    state = play(state, f"bid {bid}")
    while mighty.PASS in ct.legal_moves(state):
        state = play(state, "pass")
    return state


def until(state, phase):
    """Make default moves until that phase."""
    while state.phase != phase:
        state = ct.apply(state, ct.default_move(ct.view(state, state.turn)))
    return state


def at_random(state, seed=0):
    """Yield every state of a game played at random."""
    rng = random.Random(seed)
    yield state
    while not state.is_over:
        yield (state := ct.apply(state, rng.choice(ct.legal_moves(state))))


def legal(state):
    return {str(move) for move in ct.legal_moves(state)}


def why(state, text):
    """Return the rule and the code of a move's refusal, or ``None`` if it is legal."""
    refusal = ct.why_illegal(state, ct.parse_move(state, text))
    return refusal and (refusal.rule, refusal.code)


def lead(rules, hands, trick=5, **options):
    """Player 0 leads to a trick, with hearts as trump. Hands are parted by bars."""
    return mighty_position(rules, hands.split("|"), trick=trick, **options)


def winner(rules, plays, trick=5, contract="13H"):
    """Return who takes a trick of these plays, from player 0 on."""
    hands = "|".join(text.strip()[:2] for text in plays.split(";"))
    return play(lead(rules, hands, trick, contract=contract), plays).tricks[-1].winner


def scored(rules, contract, points, friend="player 1", players=5):
    """Return the finished game in which player 0's side took that many points."""
    taken = [POINTS[:points], *[""] * (players - 2), POINTS[points:]]
    hands = ["9C", "8C", "9D", "8D", "9S", "8S", "9H"][:players]
    return until(
        mighty_position(rules, hands, contract=contract, friend=friend, taken=taken), "over"
    )


def stake(rules, contract, points, friend="player 1"):
    return scored(rules, contract, points, friend).outcome.stake


def is_weak(rules, hand, players=5, script=""):
    """Say whether player 1 may claim a misdeal on this hand."""
    state = deal(rules | mighty.ClaimedMisdeal(), "", hand, players=players)
    return "misdeal" in legal(play(state, script or "pass"))


def events(state, player, kind):
    return [event for event in ct.events(state, player) if isinstance(event, kind)]
