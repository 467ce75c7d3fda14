"""Code that mypy must accept, with exactly these types."""

from random import Random
from typing import Generic, TypeVar, assert_type

import attrs

import climbing_tricks as ct
from climbing_tricks import daifugo, mighty, testing

M = TypeVar("M", bound=ct.Move)


class Bot:
    """One bot for both games."""

    def choose(self, view: ct.View[M]) -> M:
        return Random(0).choice(view.legal_moves) if view.hand else ct.default_move(view)


def play_out(state: ct.State[M]) -> ct.State[M]:
    while not state.is_over:
        state = ct.apply(state, Bot().choose(ct.view(state, state.turn)))
    return state


class Lobby(Generic[M]):
    def __init__(self, rules: ct.RuleSet[M]) -> None:
        self.rules = rules


@attrs.frozen
class Counting(daifugo.Rule):
    id = "counting"
    memory = ct.Memory(0)

    def forbids_pass(self, game: daifugo.Context) -> None:
        assert_type(game.recall(self.memory), int)


def daifugo_table() -> None:
    rules = ct.preset("daifugo/korean") | Counting()
    assert_type(Lobby(rules).rules, ct.RuleSet[daifugo.Move])
    assert_type(rules[daifugo.EightCut].in_sequences, bool)
    state = testing.play(testing.daifugo_position(rules, ["3S", "4S"]), "3S")
    state = ct.apply(state, Bot().choose(ct.view(state, 0)))
    assert_type(ct.next_game(state).table, daifugo.Play | None)
    assert_type(play_out(state), ct.State[daifugo.Move])


def mighty_table() -> None:
    state = mighty.new_game(ct.preset("mighty/standard") | mighty.Claim())
    state = ct.apply(state, Bot().choose(ct.view(state, 0)))
    assert_type(ct.apply(state, mighty.PASS).contract, mighty.Contract | None)
    assert_type(play_out(state), ct.State[mighty.Move])
