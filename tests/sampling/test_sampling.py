import random
from collections import Counter

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty, testing
from climbing_tricks.testing import strategies
from tests.properties.support import examples


def at_random(state, moves, rng):
    for _ in range(moves):
        if not state.is_over:
            state = ct.apply(state, rng.choice(ct.legal_moves(state)))
    return state


def played(state, script):
    return testing.play(state, *script.split("; "))


def samples(state, player, count=40):
    view, rng = ct.view(state, player), random.Random(0)
    return [ct.sample_state(view, rng) for _ in range(count)]


def assert_fits(state, player, rng):
    view = ct.view(state, player)
    sample = ct.sample_state(view, rng)
    assert ct.view(sample, player) == view
    assert ct.loads(ct.dumps(sample)) == sample  # loading judges every move


@pytest.mark.parametrize("name", ct.presets())
def test_every_preset_samples_in_its_first_two_games(name):
    info, rng = ct.preset_info(name), random.Random(name)
    game = daifugo if info.rules.game == "daifugo" else mighty
    state = game.new_game(info.rules, players=info.players, seed=name)
    for _ in range(2):
        while not state.is_over:
            assert_fits(state, rng.choice([None, *state.seating]), rng)
            state = at_random(state, rng.randint(1, 40), rng)
        assert_fits(state, 0, rng)
        state = ct.next_game(state)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["daifugo", "mighty"])
@examples(20)
@given(data=st.data(), seed=st.integers(0, 99))
def test_any_mix_of_rules_samples(game, data, seed):
    state = data.draw(strategies.states(game))
    assert_fits(state, data.draw(st.sampled_from([None, *state.seating])), random.Random(seed))


@pytest.mark.parametrize("timing", ["tribute-first", "simultaneous"])
@pytest.mark.parametrize("joker", ["taxed", "optional", "never"])
def test_an_onlooker_samples_the_most_binding_tax(timing, joker):
    tax = daifugo.Tax(
        joker=joker, sizes="growing", returns="weakest", ties="by-suit", timing=timing
    )
    rules, rng = ct.preset("daifugo/korean") | tax | daifugo.SevenPass(), random.Random(0)
    for seed in range(4):
        state = daifugo.new_game(rules, players=6, seed=seed, standings=range(6))
        assert_fits(at_random(state, 10 + 25 * seed, rng), None, rng)


@pytest.mark.parametrize("game", [daifugo, mighty])
def test_a_card_is_as_likely_in_any_hand_where_nothing_is_known(game):
    rules = daifugo.Jokers(count=0) if game is daifugo else ct.preset("mighty/standard")
    state = game.new_game(rules, seed=1)
    card = next(iter(state.hands[1]))
    places = Counter(
        zone for s in samples(state, 0, 900) for zone, cards in s.zones.items() if card in cards
    )
    unseen = {zone: len(cards) for zone, cards in state.zones.items() if cards and zone != "hand 0"}
    expected = {zone: 900 * size / sum(unseen.values()) for zone, size in unseen.items()}
    assert set(places) == set(unseen)
    chi_square = sum((places[zone] - mean) ** 2 / mean for zone, mean in expected.items())
    assert chi_square < 18.5  # the 99.9% point for four degrees of freedom


def test_samples_vary_and_follow_the_generator():
    state = at_random(mighty.new_game(seed=3), 30, random.Random(3))
    assert len({sample.hands for sample in samples(state, 0)}) == 40
    assert samples(state, 0, 3) == samples(state, 0, 3)


def test_a_sample_owes_nothing_to_the_true_deal_or_seed():
    rules = daifugo.Jokers(count=0)
    one = daifugo.new_game(rules, seed=1)
    other = daifugo.new_game(rules, seed=2, hands=[one.hands[at] for at in (0, 2, 3, 1)])
    assert samples(one, 0, 3) == samples(other, 0, 3)


def test_later_deals_of_a_sample_are_not_the_real_ones():
    state = at_random(daifugo.new_game(seed=1), 1000, random.Random(1))
    assert ct.next_game(samples(state, 0, 1)[0]).hands != ct.next_game(state).hands


def test_a_pass_shows_nothing():
    state = testing.daifugo_position(daifugo.Jokers(), ["3S 4S", "5S 6S 7S 8S 9S", "3H 4H"])
    state = played(state, "3S; pass")
    assert any(sample.hands[1] & ct.Rank.ACE.cards for sample in samples(state, 0))


def test_the_opener_holds_the_opening_card():
    state = daifugo.new_game(seed=4)
    assert all(ct.Card("3D") in sample.hands[state.turn] for sample in samples(state, None))


def test_a_tribute_was_its_payers_strongest():
    state = daifugo.new_game(seed=5, standings=[0, 1, 2, 3])
    state = ct.apply(state, ct.legal_moves(state)[0])
    for sample in samples(state, 1):
        order = [*daifugo.ORDER, None]
        weakest_given = min(order.index(card.rank) for card in sample.moves[0].cards)
        assert all(order.index(card.rank) <= weakest_given for card in sample.hands[3])


def test_given_and_shown_cards_stay_where_they_went():
    rules = daifugo.SevenPass() | daifugo.ShowRevolution()
    state = testing.daifugo_position(rules, ["7S 4D 5D", "3H 3C", "9S 9H 9D 9C"])
    state = played(state, "7S; give 4D; pass; show 9S 9H 9D 9C")
    for sample in samples(state, 0):
        assert ct.Card("4D") in sample.hands[1]
        assert sample.hands[2] == ct.Rank.NINE.cards


HANDS = ["KD 3C 4H 5H", "4C 5C 6C 7C", "AS 4D 5D 6D", "8C 9C 7D 8D", "TC JC 9D TD"]


def test_not_following_shows_a_void_but_playing_the_mighty_does_not():
    state = testing.mighty_position(ct.preset("mighty/standard"), HANDS, trick=3)
    drawn = samples(played(state, "KD; 4C; AS"), 0)
    assert not any(sample.hands[1] & ct.Suit.DIAMONDS.cards for sample in drawn)
    assert any(sample.hands[2] & ct.Suit.DIAMONDS.cards for sample in drawn)


def test_not_answering_a_call_denies_the_joker():
    state = testing.mighty_position(ct.preset("mighty/standard"), HANDS, trick=3)
    called, uncalled = (played(state, f"{lead}; 4C") for lead in ("3C call", "3C"))
    assert not any(sample.hands[1].jokers for sample in samples(called, 0, 150))
    assert any(sample.hands[1].jokers for sample in samples(uncalled, 0, 150))


@attrs.frozen
class Boast(daifugo.Rule):
    """Whoever is dealt nothing but spades says so."""

    id = "test/boast"

    def after_deal(self, game):
        if game.cards(1) == ct.Suit.SPADES.cards:
            yield ct.Announce("Player 1 has every spade")


@attrs.frozen
class BoastWithClue(Boast):
    id = "test/boast-with-clue"

    def clues(self, view):
        for at, event in enumerate(view.history):
            if event.rule == self.id:
                yield ct.Clue.holds(1, ct.Suit.SPADES.cards, at=at)


@attrs.frozen
class WrongClue(daifugo.Rule):
    id = "test/wrong-clue"

    def clues(self, view):
        yield ct.Clue.lacks(9, ct.JOKERS, at=0)


BY_SUIT = [ct.Suit(suit).cards for suit in "HSDC"]


def test_a_rare_fact_needs_its_clue():
    with pytest.raises(ct.SamplingError, match="clues"):
        samples(daifugo.new_game(Boast(), hands=BY_SUIT), 0, 1)
    drawn = samples(daifugo.new_game(BoastWithClue(), hands=BY_SUIT), 0)
    assert {sample.hands[1] for sample in drawn} == {ct.Suit.SPADES.cards}
    assert len({sample.hands[2] for sample in drawn}) > 1


def test_a_faulty_clue_names_its_rule():
    with pytest.raises(ct.RuleError, match="test/wrong-clue"):
        samples(daifugo.new_game(WrongClue(), seed=0), 0, 1)


def test_a_state_is_not_taken_for_a_view():
    with pytest.raises(ct.SamplingError, match="takes a view"):
        ct.sample_state(daifugo.new_game(seed=0), random.Random(0))


def test_a_key_forgets_the_order_of_past_moves():
    start = testing.daifugo_position(daifugo.Jokers(), ["3S 4S 9S", "5H 6H"])
    one, other, third = (
        ct.view(played(start, script), 1)
        for script in ("3S; pass; 4S; pass", "4S; pass; 3S; pass", "3S; pass; 9S; pass")
    )
    assert one != other
    assert len({one.key, other.key, third.key}) == 2
    assert one.key == other.key


def test_a_mighty_key_forgets_the_order_of_tricks():
    hands = ["AD KD 4H", "4D 5D 4C", "6D 7D 5C", "8D 9D 6C", "2D 3D 7C"]
    start = testing.mighty_position(ct.preset("mighty/standard"), hands)
    first, second = "AD; 4D; 6D; 8D; 2D", "KD; 5D; 7D; 9D; 3D"
    one, other = (
        ct.view(played(start, f"{a}; {b}"), 1) for a, b in [(first, second), (second, first)]
    )
    assert one != other
    assert one.key == other.key != ct.view(played(start, first), 1).key


@attrs.frozen
class NoPassing(daifugo.Rule):
    """Nobody may pass while they can play. It gives no clues."""

    id = "my/no-passing"

    def forbids_pass(self, game):
        return "Play if you can"


@pytest.mark.parametrize("seed", range(4))
def test_a_rule_that_forces_plays_needs_no_clues(seed):
    spades, hearts, *others = (suit.cards for suit in ct.Suit)
    swapped = ct.CardSet("3H 4S")
    state = daifugo.new_game(NoPassing(), hands=[spades ^ swapped, hearts ^ swapped, *others])
    state = testing.play(state, "3S 3H", "4S 4H", "pass", "pass")  # so neither has a pair
    view = ct.view(state, 0)
    assert ct.view(ct.sample_state(view, random.Random(seed)), 0) == view
