"""The expert at Mighty: what its networks are shown, its guesses, its solver and its search."""

import hashlib
import random

import attrs
import pytest
from hypothesis import given
from hypothesis import strategies as st

import climbing_tricks as ct
from climbing_tricks import bots, mighty
from climbing_tricks.bots import _internals, _mighty_deals, _mighty_expert
from climbing_tricks.bots._mighty_policy import decide
from climbing_tricks.bots._mighty_terms import terms_for
from climbing_tricks.testing import mighty_position, strategies
from tests.bots.odd_rules import Swap, choice, dealt, tiny_networks
from tests.core.playing import MIGHTY_DEAL, new_game, play, walk
from tests.properties.support import examples
from training.mighty import COURSE

STANDARD = ct.preset("mighty/standard")
INSTANT = bots.ExpertBot(seed=0, search=False)
TINY = tiny_networks(COURSE)


@attrs.frozen
class Misere(mighty.Rule):
    """The scores are turned over."""

    id = "club/misere"

    def score(self, scores, game):
        return tuple(-score for score in scores)


def use_tiny_networks(patch):
    patch.setattr(_mighty_expert, "shipped", lambda game: TINY)


def sight_of(view):
    return _internals.sight_of_view(view, terms_for(view.rules, view.setup))


def inputs(sight, moves):
    written = []

    def pick(sight, options):
        written.extend([sight.position(), *options])
        return 0

    decide(sight, moves, pick)
    return written


def ordinary(states):
    return [state for state in states if state.turn is not None and not _internals.is_asking(state)]


def played(rules, seed, tricks, players=None):
    """Return a game of the heuristic's, at the lead after so many tricks."""
    state, bot = new_game(rules, seed=seed, players=players), bots.HeuristicBot(seed=0)
    while state.trick is None or len(state.tricks) < tricks:
        state = ct.apply(state, bot.choose(ct.view(state, state.turn)))
    return state


@examples(4)
@given(state=strategies.states("mighty", over=False))
def test_a_player_in_a_search_is_shown_just_what_their_view_shows(state):
    for each in ordinary(walk(state)[::9]):
        view = ct.view(each, each.turn)
        direct = _internals.sight_of_state(each, terms_for(view.rules, view.setup))
        assert inputs(direct, view.legal_moves) == inputs(sight_of(view), view.legal_moves)


def test_the_inputs_are_those_that_the_weights_were_trained_on():
    """If they have changed, run ``python -m training`` again, and then renew the digest."""
    digest = hashlib.sha256()
    for name, players in ("standard", 5), ("network-4", 4), ("web-gyeonggi", 5):
        states = ordinary(walk(new_game(f"mighty/{name}", players=players, seed=1), 1))
        for state in [state for at, state in enumerate(states) if not state.trick or at % 4 == 0]:
            view = ct.view(state, state.turn)
            digest.update(_internals.scene_of(state, sight_of(view))[0])
            digest.update(b"".join(inputs(sight_of(view), view.legal_moves)))
        for state in states[5::16]:
            view = ct.view(state, state.turn)
            for riddle in _mighty_deals.riddles(view, sight_of(view)):
                digest.update(b"".join([riddle.inputs, *riddle.places.values()]))
    assert digest.hexdigest()[:16] == "9aef3aa7904c1d3e"


@examples(4)
@given(state=strategies.states("mighty", over=False), back=st.integers(1, 30))
def test_it_is_legal_under_any_mix(state, back):
    with pytest.MonkeyPatch.context() as patch:
        use_tiny_networks(patch)
        states = walk(state)[:-1]
        for each in [each for at, each in enumerate(states) if not each.trick or at % 7 == 0][-14:]:
            assert INSTANT.choose(ct.view(each, each.turn)) in ct.legal_moves(each)
        late = states[-back:][0]
        view = ct.view(late, late.turn)
        values = bots.ExpertBot(seed=0, iterations=1).evaluate(view, view.legal_moves[:1])
        assert [*values] == [view.legal_moves[0]]


@pytest.mark.parametrize(("rules", "players"), [(STANDARD | Swap(), 5), (STANDARD, 7)])
def test_it_answers_the_questions_of_rules(monkeypatch, rules, players):
    use_tiny_networks(monkeypatch)
    states = walk(new_game(rules, players=players, seed=1), 1)[:-1]
    state = [state for state in states if _internals.is_asking(state)][-1]
    view = ct.view(state, state.turn)
    assert INSTANT.choose(view) in view.legal_moves
    assert bots.ExpertBot(seed=0, iterations=1).evaluate(view, view.legal_moves[:1])


def test_a_choice_depends_on_the_view_alone(monkeypatch):
    use_tiny_networks(monkeypatch)
    state = played(STANDARD, 1, 4)
    twin = ct.sample_state(ct.view(state, state.turn), random.Random(0))
    assert twin.hands != state.hands
    first, second = (
        bots.ExpertBot(seed=1, iterations=6).evaluate(ct.view(each, state.turn))
        for each in (state, twin)
    )
    assert [*first.items()] == [*second.items()]


@pytest.mark.parametrize(("players", "tricks"), [(5, 0), (5, 6), (3, 3), (6, 2)])
def test_likely_deals_keep_all_that_the_view_shows(players, tricks):
    state = played(STANDARD, 1, tricks, players)
    state = ct.apply(state, ct.legal_moves(state)[0])
    view = ct.view(state, state.turn)
    deals = _mighty_deals.LikelyDeals(view, sight_of(view), random.Random(0))
    samples = [deals.sample() for _ in range(6)]
    assert len({sample.hands for sample in samples}) > 3
    for sample in samples:
        assert ct.view(sample, view.player).key == view.key
        for trick in view.tricks:
            for player, card in zip(trick.players, (p.card for p in trick.plays), strict=True):
                if card.suit not in (trick.suit, None) and card != trick.mighty:
                    assert not sample.hands[player] & trick.suit.cards
        called = view.friend_call.cards - view.played if view.friend_call else None
        if called:
            holders = [p for p in view.active if sample.hands[p] & called and p != view.declarer]
            assert [*sample.friends] == holders


def test_the_declarer_is_dealt_long_trumps_and_seldom_the_called_card():
    state = played(STANDARD, 1, 0)
    while state.turn in (state.declarer, *state.friends):
        state = ct.apply(state, bots.HeuristicBot().choose(ct.view(state, state.turn)))
    view, rng = ct.view(state, state.turn), random.Random(0)
    deals = _mighty_deals.LikelyDeals(view, sight_of(view), rng)
    likely = [deals.sample() for _ in range(30)]
    plain = [ct.sample_state(view, rng) for _ in range(30)]

    def trumps(samples):
        return sum(len(s.hands[view.declarer] & view.contract.trump.cards) for s in samples) / 30

    assert trumps(likely) > trumps(plain) + 1.5
    assert view.sides[view.player] == "defender"
    assert sum(not sample.friends for sample in likely) < 5


def test_the_network_alone_bids_buries_and_calls_like_a_player():
    assert choice(dealt("QS 8S 4S JH 7H 3H KD 5D TC 6C"), INSTANT) == "pass"
    state = mighty.new_game(hands=MIGHTY_DEAL, seed=0)
    assert choice(state, INSTANT) == "bid 13H"
    state = play(state, "bid 13H", *["pass"] * 4, "contract 13H")
    discard = INSTANT.choose(ct.view(state, 0))
    assert not discard.cards & (ct.Suit.HEARTS.cards | ct.CardSet("AS"))
    assert choice(ct.apply(state, discard), INSTANT) == "friend JK"


@pytest.mark.parametrize(("friend", "card"), [("player 4", "TD"), ("player 1", "4D")])
def test_the_network_alone_feeds_its_partner_and_starves_the_other_side(friend, card):
    hands = ["AD 2H 3H", "5D 4C 5C", "6D 6C 7C", "7D 8C 9C", "4D TD 2C"]
    taken = ["KD QD JD TC JC QC KC TS JS", "", "", "", ""]
    state = mighty_position(STANDARD, hands, friend=friend, taken=taken)
    assert choice(play(state, "AD", "5D", "6D", "7D"), INSTANT) == card


@pytest.mark.parametrize(("rules", "sign"), [(STANDARD, 1), (STANDARD | Misere(), -1)])
def test_values_are_scores_by_the_rules_in_force(monkeypatch, rules, sign):
    """The declarer's last two cards win in any case, whether solved or played out."""
    use_tiny_networks(monkeypatch)
    hands = ["AH KH", "TD JD", "QD KD", "TC JC", "QC KC"]
    everything = ct.ALL_CARDS - ct.CardSet("JR") - ct.CardSet(" ".join(hands))
    state = mighty_position(rules, hands, friend="player 1", taken=[everything, "", "", "", ""])
    values = bots.ExpertBot(seed=0, iterations=4).evaluate(ct.view(state, 0))
    assert {str(move): value for move, value in values.items()} == {
        "AH": 28 * sign,
        "KH": 28 * sign,
    }


def test_the_solver_overrules_a_poor_network(monkeypatch):
    """A joker that is kept for the last trick has no power there."""
    use_tiny_networks(monkeypatch)
    monkeypatch.setattr(_mighty_expert, "rate", lambda _, __, moves: dict.fromkeys(moves, 0.0))
    hands = ["4H JK", "TH JD", "QH KD", "AH JC", "QC KH"]
    everything = ct.ALL_CARDS - ct.CardSet("JR") - ct.CardSet(" ".join(hands))
    state = mighty_position(STANDARD, hands, friend="player 1", taken=[everything, "", "", "", ""])
    assert str(ct.legal_moves(state)[0]) == "4H"
    assert choice(state, bots.ExpertBot(seed=0, iterations=25)).startswith("JK")
