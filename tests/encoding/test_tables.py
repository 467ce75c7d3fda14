"""The environments read a game's position, and must write just what a view would give."""

import pickle
import random
from itertools import islice

import attrs
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty
from climbing_tricks.adapters.pettingzoo import env
from climbing_tricks.daifugo._engine.bundles import Bundle
from climbing_tricks.encoding import Encoding
from climbing_tricks.testing import daifugo_position, strategies
from tests.encoding import club
from tests.encoding.test_actions import discarding


def follow(state, seed, most=150):
    """Play on from a state. Seats look now and then, so each has some moves to catch up on."""
    table, rng = env(state.rules, players=len(state.seating), games=2), random.Random(seed)
    table.reset(options={"state": state})
    encoding, steps = table.encoding, []
    for mover in islice(table.agent_iter(), most):
        is_over = table.terminations[mover]
        if is_over or steps or rng.random() < 0.3:
            agent = mover if is_over or rng.random() < 0.5 else rng.choice(table.agents)
            view, seen = table.view(agent), table.observe(agent)
            own = steps if agent == mover else ()
            assert np.array_equal(seen["observation"], encoding.observe(view, own))
            assert np.array_equal(seen["action_mask"], encoding.mask(view, own))
        if is_over:
            table.step(None)
            continue
        view = table.view(mover)
        steps.append(rng.choice(np.flatnonzero(table.observe(mover)["action_mask"])))
        table.step(steps[-1])
        if (move := encoding.decode(view, steps)) is not None:
            state, steps = ct.apply(state, move), []
            while state.is_over and not table.terminations[mover]:
                if state.match.game_number == table.view(mover).match.game_number:
                    break
                state = ct.next_game(state)
            assert table.view(mover).key == ct.view(state, view.player).key


@pytest.mark.parametrize("game", ["daifugo", "mighty"])
@settings(max_examples=settings().max_examples // 12)
@given(data=st.data())
def test_any_mix_of_rules_is_observed_as_its_views_are(game, data):
    follow(data.draw(strategies.states(game, over=False)), data.draw(st.integers(0, 99)), most=70)


@pytest.mark.parametrize("rules", [club.DAIFUGO, club.MIGHTY], ids=["daifugo", "mighty"])
def test_users_rules_are_observed_as_their_views_are(rules):
    follow(club.deal(rules), 0)


def test_a_game_goes_on_with_a_held_answer_or_after_a_resignation():
    taxed = club.deal(ct.preset("daifugo/korean"))
    _, second = ct.waiting_for(taxed)
    answer = ct.view(taxed, second, at_once=True).legal_moves[0]
    follow(ct.apply(taxed, answer, player=second, at_once=True), 0, most=10)
    follow(ct.resign(taxed, 2), 0, most=20)


def test_a_second_auction_wipes_the_passes_of_the_first():
    table = env(ct.preset("mighty/standard") | mighty.AllPass())
    table.reset(seed=0)
    passed, counts = table.encoding.segments["passed"], []
    for _ in range(6):
        counts.append(passed.read(table.last()[0]["observation"]).sum())
        table.step(table.encoding.actions.index("pass"))
    assert counts == [0, 1, 2, 3, 4, 0]


@attrs.frozen
class BidTwice(mighty.Rule):
    id = "my/bid-twice"

    def after_auction(self, game):
        if game.auction_number == 1:
            yield mighty.NewAuction()


def test_a_second_auction_wipes_the_bids_of_the_first():
    table = env(ct.preset("mighty/standard") | BidTwice())
    table.reset(seed=0)
    bids, counts = table.encoding.segments["bids"], []
    for action in ["bid 14S", "pass", "pass", "pass", "pass", "bid 13H"]:
        table.step(table.encoding.actions.index(action))
        counts.append(np.count_nonzero(bids.read(table.last()[0]["observation"])))
    assert counts == [1, 1, 1, 1, 0, 1]


def test_a_turn_may_have_hundreds_of_whole_moves():
    rules = daifugo.Jokers(2) | daifugo.Sequences()
    state = daifugo_position(rules, ["3S 3H 3D 4S 4H 4D 5S 5H 6S 6H 7S 8S 9S JK JR", "6C"])
    table = env(rules, players=2)
    table.reset(options={"state": state})
    (actions,) = table.last()[0]["action_mask"].nonzero()
    assert len(actions) == len(ct.legal_moves(state)) > 200
    table.step(actions[-1])
    assert str(table.view("player_0").table) == table.encoding.actions[actions[-1]]


@attrs.frozen
class NewObjects(daifugo.Rule):
    """Offers a move that is made anew at every turn, and that leaves the turn where it is."""

    id = "new-objects"

    def offers(self, game):
        if game.hand:
            yield ct.Offer(attrs.evolve(ct.ACCEPT), lambda *_: ())


def test_ids_are_found_after_more_objects_have_come_up_than_are_remembered():
    table = env(daifugo.Jokers() | NewObjects())
    accept = table.encoding.actions.index(str(ct.ACCEPT))
    for seed in range(4):
        table.reset(seed=seed)
        first = table.last()[0]["action_mask"]
        for _ in range(9000):
            table.step(accept)
        assert np.array_equal(table.last()[0]["action_mask"], first)


def test_a_table_pickles_between_the_steps_of_a_move():
    table = env(ct.preset("mighty/standard"))
    table.reset(options={"state": discarding()})
    table.step(table.last()[0]["action_mask"].argmax())
    seen, copied = table.last()[0], pickle.loads(pickle.dumps(table)).last()[0]
    assert table.encoding.segments["steps"].read(seen["observation"]).any()
    assert all(np.array_equal(seen[name], copied[name]) for name in seen)


MIXED = daifugo.Jokers() | daifugo.Sequences(same_suit=False, past_the_ends="both")


def test_runs_that_are_not_listed_have_the_steps_that_they_would_have_in_a_list():
    state = daifugo_position(MIXED, ["3S 3H 4H 4D 5C 5S 6S 6H 7D 7C 9S JK", "6C"])
    encoding, view = Encoding(MIXED, 2), ct.view(state, 0)
    assert not isinstance(view.legal_moves, tuple)
    listed = attrs.evolve(view, legal_moves=tuple(view.legal_moves))
    lazy, plain = encoding._menu(view), encoding._menu(listed)
    ends, paths = [], [()]
    for at in paths:
        assert (lazy.choices(at), lazy.move(at)) == (plain.choices(at), plain.move(at))
        paths += [lazy.after(at, action) for action in lazy.choices(at)]
        ends += [lazy.move(at)] * (not lazy.choices(at))
    assert sorted(ends, key=str) == sorted(view.legal_moves, key=str)


def test_a_hand_with_too_many_runs_to_list_is_encoded(monkeypatch):
    view = ct.view(daifugo.new_game(MIXED, players=2, seed=1), 0)
    encoding, moves = Encoding(MIXED, 2), view.legal_moves
    assert len(moves) > 100_000
    monkeypatch.delattr(Bundle, "__iter__")
    move = moves[len(moves) // 2]
    assert encoding.decode(view, encoding.encode(view, move)) == move
