"""The leak check must be able to fail, so here what it reads of the engine is made to leak.

Compiled classes cannot be patched, so the leaks go into the functions that the check has imported.
"""

from random import Random

import attrs
import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty, testing
from climbing_tricks.testing import _leaks
from climbing_tricks.testing._leaks import check_leaks

POINT_CARDS = mighty.Setup(players=5, dealt_to=5, hand_size=10).point_cards


def until(state, is_reached):
    while not is_reached(ct.view(state, state.turn)):
        state = ct.apply(state, ct.default_move(ct.view(state, state.turn)))
    return state


def after_tax():
    state = daifugo.new_game(daifugo.Tax(), players=5, seed=1, standings=range(5))
    return until(state, lambda seen: seen.phase == "play")


def after_seven_pass():
    state = testing.daifugo_position(daifugo.SevenPass(), ["7S 3S 4S", "5S", "6S"])
    return testing.play(state, "7S", "give 3S")


def after_friend_call():
    state = testing.play(mighty.new_game(seed=1), "bid 13S")
    return until(state, lambda seen: seen.phase == "play")


def during_draft():
    state = mighty.new_game(mighty.Draft(), players=2, seed=1)
    return testing.play(state, "keep hidden", "keep shown", "keep shown")


def leak_into_views(patch, **fields):
    """Let each view have these fields, given as functions of the state."""

    def view(state, player):
        leaked = {name: read(state) for name, read in fields.items()}
        return attrs.evolve(ct.view(state, player), **leaked)

    patch.setattr(_leaks, "view", view)


def leak_into_events(patch, seen_by):
    """Replace the events of each move with what ``seen_by`` makes of the state and the viewer."""

    def view(state, player):
        history = [event for past in ct.replay(state) for event in seen_by(past, player)]
        return attrs.evolve(ct.view(state, player), history=history)

    patch.setattr(_leaks, "events", seen_by)
    patch.setattr(_leaks, "view", view)


def all_see_moving_cards(patch):
    def events(state, player):
        seen = [event for other in state.seating for event in ct.events(state, other)]
        moves = [event for event in seen if isinstance(event, ct.CardsMoved) and event.cards]
        return (*ct.events(state, player), *dict.fromkeys(moves))

    leak_into_events(patch, events)


def all_see_the_first_players_secrets(patch):
    leak_into_events(patch, lambda state, player: ct.events(state, 0))


def all_see_the_friend(patch):
    leak_into_views(patch, sides=lambda state: state.friends)


def all_see_a_self_call(patch):
    leak_into_views(patch, sides=lambda state: bool(state.friends))


def points_count_the_discard(patch):
    def points(state):
        return (len(state.zones.get("discard", ct.CardSet()) & POINT_CARDS),)

    leak_into_views(patch, points=points)


def repr_shows_the_secret(patch):
    patch.setattr(_leaks, "repr", lambda state: state._position.origin.secret.hex(), raising=False)


def look_for_leaks(state):
    states = [*ct.replay(state)]
    for seed in range(8):
        assert check_leaks(states, None, Random(seed)) is not None


@pytest.mark.parametrize(
    ("game", "sabotage"),
    [
        (after_tax, all_see_moving_cards),
        (after_tax, all_see_the_first_players_secrets),
        (after_tax, repr_shows_the_secret),
        (after_seven_pass, all_see_moving_cards),
        (after_friend_call, all_see_moving_cards),
        (after_friend_call, all_see_the_friend),
        (after_friend_call, all_see_a_self_call),
        (after_friend_call, points_count_the_discard),
    ],
)
def test_a_leak_in_the_engine_is_found(game, sabotage, monkeypatch):
    look_for_leaks(game())
    sabotage(monkeypatch)
    with pytest.raises(testing.CheckError, match="learns something hidden"):
        look_for_leaks(game())


@pytest.mark.parametrize("game", [after_tax, after_seven_pass, after_friend_call, during_draft])
def test_a_twin_holds_other_cards_except_in_the_viewers_hand(game):
    state = game()
    viewer = len(state.hands) // 2
    twin = check_leaks([*ct.replay(state)], viewer, Random(0))
    assert twin.move_number == state.move_number
    assert twin.hands[viewer] == state.hands[viewer]
    assert all(twin.hands[p] != state.hands[p] for p in state.seating if p != viewer)
    assert ct.view(twin, viewer) == ct.view(state, viewer)


def test_a_secret_answer_is_changed_too():
    @attrs.frozen
    class SealedBid(daifugo.Rule):
        id = "sealed-bid"
        memory = ct.Memory(0, public=True)

        def after_deal(self, game):
            yield ct.Ask.number(0, "Bid", 1, 9, then=self._note).in_secret()

        def _note(self, game, answer):
            yield ct.Remember(self.memory, answer.number)

    with pytest.raises(testing.CheckError, match="for 'choose 5'"):
        look_for_leaks(testing.play(daifugo.new_game(SealedBid(), seed=1), "choose 5"))
