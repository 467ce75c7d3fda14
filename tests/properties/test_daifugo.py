from collections import Counter
from itertools import pairwise
from random import Random

from hypothesis import given
from hypothesis import strategies as st

import climbing_tricks as ct
from climbing_tricks import daifugo, testing
from climbing_tricks.testing import strategies
from tests.properties.support import examples

LOCKED_BY_ONE_PLAY = {"five-lock", "parity-lock", "no-court-cards", "reformation", "six-nine"}
INTERRUPTING = {rule.id for rule in daifugo.rare.RULES if "interruptions" in vars(rule)}


def check_flow(states):
    """Check a whole game, and count the corners that it reaches."""
    deck, reached = sorted(ct.view(states[0], None).deck), Counter()
    for before, state in pairwise(states):
        seen, move, caused = ct.view(state, None), state.moves[-1], ct.events(state, None)
        assert sorted(card for cards in state.zones.values() for card in cards) == deck
        if before.table is None:
            assert seen.locks.keys() <= LOCKED_BY_ONE_PLAY, "any other lock takes two plays"
        if not state.is_over:
            assert state.turn in seen.active or seen.decision  # a last queen still names a rank
            assert ct.legal_moves(state)
            if not any(zone.startswith("passing") for zone in state.zones):
                # A last play goes out only once nobody can interrupt it any more.
                waits = seen.owner if seen.decision and seen.decision.rule in INTERRUPTING else None
                holding = [p for p in state.seating if state.hands[p] or p == waits]
                assert seen.active == tuple(holding), (seen.decision, caused)
        if isinstance(move, ct.Choice):
            reached["out without a play"] += any(isinstance(e, daifugo.WentOut) for e in caused)
        reached["no option"] += seen.decision is not None and len(ct.legal_moves(state)) == 1
        reached["lock"] += bool(seen.locks)
    assert sorted(states[-1].outcome.standings) == sorted(states[0].seating)
    return reached


def test_hands_turns_locks_and_standings_stay_in_order():
    reached = Counter()

    @examples(20)
    @given(strategies.states("daifugo", over=True))
    def check(state):
        reached.update(check_flow([*ct.replay(state)]))

    check()
    assert reached["lock"]


def test_a_hand_can_empty_in_any_way_and_a_choice_can_have_no_option():
    """Hands of a few sevens, tens and queens run out in the middle of the questions."""
    asking = (
        daifugo.SevenPass(exactly=True)
        | daifugo.TenDiscard(exactly=True, below_ten_only=True)
        | daifugo.QueenBomber()
    )
    cards = [ct.Card(rank + suit) for rank in "478TQ" for suit in "SHDC"]
    reached = Counter()

    @examples(40)
    @given(strategies.rule_sets("daifugo", players=4, including=asking), st.integers(0, 999))
    def check(rules, seed):
        rng = Random(seed)
        deck = rng.sample(cards, rng.randint(4, 14))
        hands = [deck[player::4] for player in range(4)]
        states = [testing.daifugo_position(rules, hands, standings=rng.sample(range(4), 4))]
        while not states[-1].is_over:
            states.append(ct.apply(states[-1], rng.choice(ct.legal_moves(states[-1]))))
        assert len(states) < 1000
        reached.update(check_flow(states))

    check()
    assert reached["out without a play"]
    assert reached["no option"]
