"""The leak check must be able to fail, so here the engine itself is made to leak."""

from random import Random

import attrs
import pytest

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty, testing
from climbing_tricks._core import view
from climbing_tricks._core.engine import position
from climbing_tricks.mighty._engine import position as mighty_position
from climbing_tricks.mighty._engine import sides
from climbing_tricks.testing._leaks import check_leaks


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


def all_see_moving_cards(patch):
    patch.setattr(position.Position, "witnesses", lambda *_: position.EVERYBODY)


def all_see_every_secret(patch):
    patch.setattr(view, "secrets_of", lambda secrets, player: secrets)
    patch.setattr("climbing_tricks._core.play.secrets_of", lambda secrets, player: secrets)


def all_see_the_friend(patch):
    patch.setattr(sides, "as_seen_by", lambda position, viewer: position.sides.friends)


def all_see_a_self_call(patch):
    patch.setattr(sides, "as_seen_by", lambda position, viewer: bool(position.sides.friends))


def points_count_the_discard(patch):
    def points(self):
        return ((self.mask("discard") & self.engine.point_cards).bit_count(),)

    patch.setattr(mighty_position.Position, "points", points)


def repr_shows_the_secret(patch):
    patch.setattr(ct.State, "__repr__", lambda self: self._position.origin.secret.hex())


def look_for_leaks(state):
    states = [*ct.replay(state)]
    for seed in range(8):
        assert check_leaks(states, None, Random(seed)) is not None


@pytest.mark.parametrize(
    ("game", "sabotage"),
    [
        (after_tax, all_see_moving_cards),
        (after_tax, all_see_every_secret),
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
