"""Each secret by name, with pairs of states built by hand rather than by the kit's leak check."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty, testing
from climbing_tricks.testing import strategies
from tests.properties.support import GAMES, START, examples


def assert_alike(one, other, viewers):
    assert one != other
    assert (one.turn, repr(one)) == (other.turn, repr(other))
    tries = [*ct.legal_moves(one)[:3], *ct.legal_moves(other)[-3:], ct.ACCEPT]
    for viewer in viewers:
        assert ct.view(one, viewer) == ct.view(other, viewer)
        assert ct.events(one, viewer) == ct.events(other, viewer)
        for move in tries if viewer is not None else ():
            refusal = ct.why_illegal(one, move, player=viewer)
            assert refusal == ct.why_illegal(other, move, player=viewer)


def play_alike(one, other, viewers, secret):
    """Make the same moves in both games, until a secret card is played or moved."""
    rng = Random(0)
    assert_alike(one, other, viewers)
    for _ in range(12):
        open_moves = [m for m in ct.legal_moves(one) if isinstance(m, mighty.Play | daifugo.Play)]
        open_moves = [m for m in open_moves if m in ct.legal_moves(other) and not m.cards & secret]
        if not open_moves:
            return
        move = rng.choice(open_moves)
        one, other = ct.apply(one, move), ct.apply(other, move)
        if one.is_over or other.is_over:
            return
        assert_alike(one, other, viewers)


def without(rules, *ids):
    for id in ids:
        rules = rules - id if id in rules else rules
    return rules


@pytest.mark.parametrize(
    ("rule", "hidden_by"),
    [(daifugo.Tax(), "tax"), (daifugo.SevenPass(), "seven-pass"), (mighty.NoFriend(), None)],
    ids=["tax", "seven-pass", "buried points"],
)
def test_onlookers_cannot_tell_which_cards_were_given_or_buried(rule, hidden_by):
    compared = Counter()
    # The opening card's holder shows by leading, and an asked tribute is named in public.
    mixes = strategies.rule_sets(rule.game, including=rule).map(
        lambda r: without(r, "opening-card", "asking-tax")
    )

    @examples(20)
    @given(strategies.states(mixes, over=True))
    def check(last):
        for state in ct.replay(last):
            seen = ct.view(state, None)
            is_due = seen.decision.rule == hidden_by if seen.decision else seen.phase == "discard"
            moves = ct.legal_moves(state)[:40] if is_due else ()
            if alike := [m for m in moves[1:] if len(m.cards) == len(moves[0].cards)]:
                one, other = ct.apply(state, moves[0]), ct.apply(state, alike[-1])
                onlookers = [p for p in state.seating if one.hands[p] == other.hands[p]]
                if ct.view(state, None).decision is not None:
                    receiver = seen.decision.prompt.params["player"]
                    onlookers = [p for p in onlookers if p != receiver]
                assert_alike(one, other, [None, *(p for p in onlookers if p != state.turn)])
                compared["pairs"] += 1

    check()
    assert compared["pairs"] >= 5


@pytest.mark.parametrize("holder", [0, 2], ids=["self-call", "another friend"])
@examples(20)
@given(
    strategies.rule_sets("mighty", players=5, including=mighty.FriendByCard()), st.integers(0, 99)
)
def test_nobody_else_can_tell_who_holds_the_called_card(holder, rules, seed):
    rules = without(rules, "friend-reveal")
    deck = Random(seed).sample([*ct.ALL_CARDS.naturals], 30)
    hands = [deck[player::5] for player in range(5)]
    called, swapped = hands[1][0], hands[holder][0]
    one = testing.mighty_position(rules, hands, friend=str(called))
    hands[1][0], hands[holder][0] = swapped, called
    other = testing.mighty_position(rules, hands, friend=str(called))
    assert (one.friends, other.friends) == ((1,), (2,) if holder else ())
    viewers = {None, 0, 2, 3, 4} - {holder}
    play_alike(one, other, viewers, ct.CardSet([called, swapped]))


@pytest.mark.parametrize("game", GAMES)
@examples(15)
@given(data=st.data())
def test_nobody_can_tell_the_seed(game, data):
    rules = data.draw(strategies.rule_sets(game, players=5))
    rules = without(rules, "deal-start", "opening-card", "reseat", "next-opener")  # they draw lots
    rules = without(rules, "trump-rank", "forced-draws", "cyclone", "red-five")  # or cards
    hands = START[game](rules, players=5, seed=0).hands
    one, other = (START[game](rules, hands=hands, seed=seed) for seed in (1, 2))
    play_alike(one, other, [None, *range(5)], ct.CardSet())
