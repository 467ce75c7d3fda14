from random import Random

import pytest
from hypothesis import Phase, find, given, settings

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty
from climbing_tricks.testing import _mixing, strategies

few = settings(max_examples=10)


@few
@given(
    strategies.cards(ct.JOKERS), strategies.card_sets(ct.Suit.CLUBS.cards, min_size=2, max_size=3)
)
def test_cards_come_from_those_given(card, hand):
    assert card.is_joker
    assert hand <= ct.Suit.CLUBS.cards
    assert len(hand) in (2, 3)


@few
@given(strategies.rule_sets("daifugo", players=12, including=daifugo.FourStop(any_cut=True)))
def test_a_mix_keeps_the_given_rule_and_brings_what_it_needs(rules):
    assert rules[daifugo.FourStop].any_cut
    assert daifugo.EightCut in rules
    assert not daifugo.new_game(rules, players=12).is_over


@few
@given(strategies.states(strategies.rule_sets("mighty", including=mighty.Kill()), over=False))
def test_states_follow_a_strategy_for_rules(state):
    assert mighty.Kill() in state.rules
    assert ct.legal_moves(state)


def test_states_reach_later_games_and_shrink_to_the_plainest():
    search = settings(phases=[Phase.generate, Phase.shrink], database=None, derandomize=True)
    games = strategies.states(daifugo.Tax(), players=12)
    state = find(games, lambda state: state.match.game_number > 1, settings=search)
    assert (state.match.game_number, state.move_number) == (2, 0)


@pytest.mark.parametrize(("game", "counts"), [("daifugo", range(2, 13)), ("mighty", range(2, 9))])
def test_mixes_reach_every_rule_every_option_and_every_table(game, counts):
    unseen = {
        (entry["id"], name) for entry in ct.catalogue(game) for name in ["", *entry["options"]]
    }
    assert _mixing.seatings(_mixing.no_rules(game), None) == [*counts]
    for seed in range(150):
        for rule in _mixing.mix(_mixing.no_rules(game), counts[seed % len(counts)], Random(seed)):
            changed = [name for id, name in unseen if id == rule.id and is_changed(rule, name)]
            unseen -= {(rule.id, name) for name in changed}
        if not unseen:
            break
    assert not unseen


def is_changed(rule, option):
    return not option or getattr(rule, option) != getattr(type(rule)(), option)


def test_sequences_of_mixed_suits_are_kept_from_large_hands():
    mixed = daifugo.Sequences(same_suit=False)
    assert _mixing.seatings(mixed, None) == [*range(4, 13)]
    assert _mixing.seatings(daifugo.Emperor(), None) == [*range(2, 13)]
    mixes = [_mixing.mix(daifugo.Tax(), 3, Random(seed)) for seed in range(30)]
    assert {rules[daifugo.Sequences].same_suit for rules in mixes if "sequences" in rules} == {True}


@pytest.mark.parametrize(
    ("make", "error"),
    [
        (lambda: strategies.rule_sets("poker"), ct.RuleSetError),
        (lambda: strategies.rule_sets("mighty", including=daifugo.Tax()), ct.RuleSetError),
        (lambda: strategies.rule_sets("daifugo", players=13), ct.SetupError),
        (lambda: strategies.states(mighty.Claim(), players=3), ct.SetupError),
        (lambda: strategies.states(daifugo.Tax), ct.RuleSetError),
    ],
)
def test_a_strategy_with_nothing_to_draw_is_refused_at_once(make, error):
    with pytest.raises(error):
        make()
