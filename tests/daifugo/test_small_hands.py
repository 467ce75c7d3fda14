"""Twelve players hold four or five cards each, which can be too few for a rule's usual course."""

import climbing_tricks as ct
from climbing_tricks import daifugo


def test_an_exempt_joker_is_paid_when_the_natural_cards_run_out():
    rules = daifugo.Jokers(count=2) | daifugo.Tax(joker="never", sizes="growing")
    poorest = ct.CardSet("3S 4S JK JR")
    rest = [*ct.ALL_CARDS - poorest]
    hands = [*(rest[player::11] for player in range(11)), poorest]
    state = daifugo.new_game(rules, hands=hands, standings=range(12))
    assert state.turn == 11
    assert [*map(str, ct.legal_moves(state))] == ["give 3S 4S JK", "give 3S 4S JR"]
