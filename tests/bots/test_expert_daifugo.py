"""The expert at Daifugō: what its networks are shown, its guesses, its solvers and its search."""

import hashlib
import random
from importlib import resources

import pytest
from hypothesis import given
from hypothesis import strategies as st

import climbing_tricks as ct
from climbing_tricks import analysis, bots, daifugo
from climbing_tricks.bots import _daifugo_deals, _daifugo_expert, _internals
from climbing_tricks.bots._daifugo_policy import judged, sight_of
from climbing_tricks.bots._daifugo_terms import terms_for
from climbing_tricks.testing import daifugo_position, strategies
from tests.bots.odd_rules import BigGift, NoLastKing, choice, tiny_networks
from tests.core.playing import new_game, play, second_game, walk
from tests.properties.support import examples
from tests.records.house_rules import HOUSE
from training.daifugo import COURSE

BASIC, UECDA, FEDERATION = (ct.preset(f"daifugo/{n}") for n in ("basic", "uecda", "federation"))
INSTANT = bots.ExpertBot(seed=0, search=False)


@pytest.fixture(scope="module")
def tiny():
    return tiny_networks(COURSE)


def use(networks, patch):
    for module in _daifugo_expert, _daifugo_deals:
        patch.setattr(module, "shipped", lambda game: networks)


def inputs(sight, state):
    return [sight.position(), *sight.moves(judged(ct.legal_moves(state), state.phase)[:3])]


@examples(6)
@given(state=strategies.states("daifugo", over=False))
def test_a_player_in_a_search_is_shown_just_what_their_view_shows(state):
    terms = terms_for(state.rules, len(state.seating))
    direct, _ = _internals.daifugo_sight(state, terms)
    assert inputs(direct, state) == inputs(sight_of(ct.view(state, state.turn), terms), state)


def test_the_inputs_are_those_that_the_weights_were_trained_on():
    """If they have changed, run ``python -m training`` again, and then renew the digest."""
    digest = hashlib.sha256()
    for rules, players in (UECDA, 5), (FEDERATION, 4), ("daifugo/korean-full", 7):
        for state in walk(second_game(rules, players=players))[:-1:3]:
            sight, hands = _internals.daifugo_sight(state, terms_for(state.rules, players))
            digest.update(b"".join([*inputs(sight, state), sight.scene(hands)]))
    assert digest.hexdigest()[:16] == "142c1167fc0560e9"


def test_all_the_weights_come_to_less_than_a_megabyte():
    files = [f for f in resources.files(bots).iterdir() if f.name.endswith(".weights")]
    assert 0 < sum(len(file.read_bytes()) for file in files) < 10**6


@examples(6)
@given(state=strategies.states("daifugo", over=False), back=st.integers(1, 12))
def test_it_is_legal_under_any_mix(tiny, state, back):
    with pytest.MonkeyPatch.context() as patch:
        use(tiny, patch)
        states = walk(state)[:-1]
        for each in states[:: max(1, len(states) // 6)]:
            assert INSTANT.choose(ct.view(each, each.turn)) in ct.legal_moves(each)
        late = states[-back:][0]
        view, bot = ct.view(late, late.turn), bots.ExpertBot(seed=0, iterations=4)
        assert bot.choose(view) in view.legal_moves


@pytest.mark.parametrize("rules", [HOUSE, BASIC | BigGift(), FEDERATION], ids=["ask", "big", "tax"])
def test_it_answers_questions_even_if_they_are_put_at_once(tiny, monkeypatch, rules):
    use(tiny, monkeypatch)
    states = walk(second_game(rules, players=4))[:-1]
    views = [ct.view(s, p, at_once=True) for s in states for p in ct.waiting_for(s)]
    asked = {(view.decision.prompt.code, view.player): view for view in views if view.decision}
    assert asked
    for view in [view for view in asked.values() if len(view.legal_moves) > 1][-2:]:
        assert bots.ExpertBot(seed=0, iterations=2).choose(view) in view.legal_moves


def test_it_copes_with_more_runs_than_can_be_listed():
    rules = BASIC | daifugo.Jokers(count=2) | daifugo.Sequences(same_suit=False)
    state = daifugo.new_game(rules, players=2, seed=0)
    assert len(ct.legal_moves(state)) > 1000
    assert INSTANT.choose(ct.view(state, state.turn)) in ct.legal_moves(state)


def test_a_choice_depends_on_the_view_alone(tiny, monkeypatch):
    use(tiny, monkeypatch)
    state = next(s for s in walk(second_game(UECDA, players=5))[-45:] if len(ct.legal_moves(s)) > 2)
    twin = ct.sample_state(ct.view(state, state.turn), random.Random(0))
    assert twin.hands != state.hands
    first, second = (
        bots.ExpertBot(seed=1, iterations=6).evaluate(ct.view(each, state.turn))
        for each in (state, twin)
    )
    assert [*first.items()] == [*second.items()]


@pytest.mark.parametrize(
    ("rules", "hand", "expected"),
    [
        (UECDA, "4S 8H", "8H"),
        (UECDA, "4S 4H 5D 6D 7D", "5D 6D 7D"),
        (FEDERATION, "4S 2H", "2H"),  # the 2 may not come last
    ],
)
def test_the_network_alone_finds_the_plain_move(rules, hand, expected):
    rivals = ["5C 6C 9C TD", "5S 6S 9D TH", "5H 6H 9H TS", "3H 7H 9S TC"][: 3 + (rules is UECDA)]
    assert choice(daifugo_position(rules, [hand, *rivals]), INSTANT) == expected


def test_the_network_gives_back_odd_weak_cards():
    hand = ct.CardSet("4S 6H 5S 5H 9S 9H 9D AS AH 2S 2H")
    rest = [*(ct.ALL_CARDS.naturals - hand), ct.Card("JK")]
    hands = [hand, *[ct.CardSet(rest[first::4]) for first in range(4)]]
    state = daifugo.new_game(UECDA, hands=hands, standings=range(5), seed=0)
    while state.turn != 0:
        state = ct.apply(state, ct.legal_moves(state)[0])
    assert choice(state, INSTANT) == "give 4S 6H"


def test_a_house_rule_s_foul_is_avoided():
    state = daifugo_position(BASIC | NoLastKing(), ["4S KH", "5C 6C 9C", "5D 6D 9D"])
    values = bots.ExpertBot(seed=0, iterations=8).evaluate(ct.view(state, 0))
    assert [*map(str, values)] == ["KH", "4S"]


def test_the_solvers_overrule_a_poor_network(tiny, monkeypatch):
    use(tiny, monkeypatch)
    bot = bots.ExpertBot(seed=0, iterations=1)  # too few for any search
    cut = daifugo_position(BASIC | daifugo.EightCut(), ["4S 8H", "5C", "6C"])
    assert choice(cut, bot) == "8H"
    ends = [s for seed in range(6) for s in walk(new_game(BASIC, players=3, seed=seed), seed)[:-1]]
    ends = [s for s in ends if sum(map(bool, s.hands)) == 2 and sum(map(len, s.hands)) <= 8]
    wins = [(s, analysis.solve(s, exact=False)) for s in ends if len(ct.legal_moves(s)) > 1]
    wins = [(s, found) for s, found in wins if found.value and not all(found.values.values())]
    assert len(wins) >= 3
    for state, solution in wins:
        assert solution.values[bot.choose(ct.view(state, state.turn))]


def test_a_rival_who_passed_is_seldom_dealt_a_card_that_would_have_gone_out():
    state = play(daifugo_position(BASIC, ["9S 4H", "5C", "TD 6D"]), "9S", "pass")
    view, rng = ct.view(state, 2), random.Random(0)
    deals = _daifugo_deals.LikelyDeals(view, terms_for(BASIC, 3), rng)

    def could_have(sample):
        return max(sample.hands[1]) > ct.Card("9C")

    plain = sum(could_have(ct.sample_state(view, rng)) for _ in range(40))
    assert sum(could_have(deals.sample()) for _ in range(40)) < plain / 2


def test_values_are_in_the_game_s_own_points():
    state = play(daifugo_position(FEDERATION, ["4S 5H", "9C 9D", "TC TD", "QC QD"]), "4S")
    state = play(state, "pass", "pass", "pass")
    assert bots.ExpertBot(iterations=2).evaluate(ct.view(state, 0)) == {
        ct.parse_move(state, "5H"): 6
    }


def test_search_is_true_or_false():
    with pytest.raises(ct.SetupError, match="True or False"):
        bots.ExpertBot(search="no")
