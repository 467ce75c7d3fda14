"""Playing a game a second time without the caches, where every hook is called every time."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from random import Random
from typing import Final, Generic, NamedTuple

import attrs

from climbing_tricks import daifugo
from climbing_tricks._core.engine.chance import Recorded
from climbing_tricks._core.engine.flow import advance
from climbing_tricks._core.engine.game import game_named
from climbing_tricks._core.engine.holder import hold
from climbing_tricks._core.play import legal_moves, view
from climbing_tricks._core.rules.ruleset import RuleSet
from climbing_tricks._core.state import State
from climbing_tricks._core.values.cards import JOKERS, SUITS, CardSet, cards_of
from climbing_tricks._core.values.errors import RuleError
from climbing_tricks._core.values.events import Announced, Event
from climbing_tricks._core.values.moves import M
from climbing_tricks.testing._failures import CheckError, blaming
from climbing_tricks.testing._watching import Sign, Watch

_ADVICE: Final = (
    "The engine remembers what hooks say, so a hook, a lock or a shape must answer from its"
    " arguments and its options alone.\nKeep a count in a Memory and not in a variable, and take"
    " chance from DrawLots and not from random or the clock."
)
_HANDS_TRIED: Final = 4


class Moment(NamedTuple, Generic[M]):
    """A state without caches, and what the watched rules said on the way to it."""

    state: State[M]
    signs: frozenset[Sign]
    listed: list[tuple[Sign, object]]
    """What they said while its moves were listed."""


class Shadow(Generic[M]):
    """Plays by some rules without the caches, under a watch."""

    def __init__(self, rules: RuleSet[M], players: int, watch: Watch) -> None:
        self.watch = watch
        # Not by new_engine(), which takes a built-in rule's stand-in for an impostor.
        game = game_named(rules.game)
        self._engine = game.engine(game, watch.over(rules), players)
        self.deck = cards_of(self._engine.deck)
        self._at_setup = watch.take()
        self._chance = Recorded(())

    def start(self, like: State[M], *, shuffles: bool = False) -> Moment[M]:
        """Deal the game of a state again, with the chance that this state has had."""
        origin = like._position.origin
        origin = attrs.evolve(origin, hands=None) if shuffles else origin
        self._chance = Recorded(like._position.draws)
        self.watch.take()
        state = hold(self._engine.game.start(self._engine, origin, self._chance))
        return self._moment(state, [sign for sign, _ in self._at_setup])

    def after(self, before: Moment[M], move: M) -> Moment[M]:
        """Make a legal move."""
        self.watch.take()
        state = hold(advance(before.state._position, move, self._chance))
        return self._moment(state, [*self.watch.uses(move, before.listed)])

    def check(self, states: Sequence[State[M]]) -> None:
        """Fail a game that goes another way without the caches."""
        with blaming("caches", "replaying the game without the caches", states[-1]):
            failure = self._first_difference(states, shuffles=False)
        if failure:
            raise failure

    def matters(self, sign: Sign, states: Sequence[State[M]], *, shuffles: bool) -> bool:
        """Say whether a game would have gone otherwise without one kind of effect."""
        self.watch.muted = sign
        try:
            return self._first_difference(states, shuffles=shuffles) is not None
        except Exception:  # the rule's other effects count on this one
            return True
        finally:
            self.watch.muted = None

    def check_shapes(self, state: State[M], rng: Random) -> None:
        """Test the promise of ``ignores_other_cards``, which play would take long to disprove."""
        for _, usual in self.watch.shapes.values():
            for shape in dict.fromkeys((usual, usual.when_reversed())):
                if shape.is_one_suit and shape.ignores_other_cards:
                    with blaming("caches", "listing the plays of a whole suit", state):
                        _check_shape(
                            shape, self.deck & (rng.choice(SUITS).cards | JOKERS), state, rng
                        )

    def _moment(self, state: State[M], signs: list[Sign]) -> Moment[M]:
        if state.is_over:  # for the hooks that prepare the next game, whose deal reports a fault
            with contextlib.suppress(RuleError):
                self._engine.game.carry_on(state._position, state._position.origin.carry)
        said = self.watch.take()
        legal_moves(state)
        listed = self.watch.take()
        return Moment(state, frozenset([*signs, *(sign for sign, _ in said + listed)]), listed)

    def _first_difference(self, states: Sequence[State[M]], *, shuffles: bool) -> CheckError | None:
        moment = self.start(states[-1], shuffles=shuffles)
        for state, move in zip(states, states[-1].moves, strict=False):
            if failure := difference(state, moment.state):
                return failure
            moment = self.after(moment, move)
        return difference(states[-1], moment.state, is_last=True)


def difference(state: State[M], shadow: State[M], *, is_last: bool = False) -> CheckError | None:
    """Return the failure, if a state is not the same as its shadow."""
    for what, ours, theirs in _comparisons(state, shadow, is_last):
        if ours != theirs and _shown(ours) != _shown(theirs):
            reason = (
                f"the game differs in {what} when every hook is called every time.\n"
                f"  With the caches: {_shown(ours)}\n  Without them: {_shown(theirs)}\n{_ADVICE}"
            )
            return CheckError("caches", reason, state)
    return None


def _comparisons(
    state: State[M], shadow: State[M], is_last: bool
) -> Iterator[tuple[str, object, object]]:
    ours, theirs = legal_moves(state), legal_moves(shadow)
    if is_last or ours != theirs or state.turn != shadow.turn:  # a history is slow to read
        for pair in zip_longest(_history(state), _history(shadow)):
            yield "an event", *pair
    yield "whose turn it is", state.turn, shadow.turn
    if ours != theirs:
        only = [m for m in ours if m not in theirs], [m for m in theirs if m not in ours]
        for moves in (only, (ours, theirs)):
            yield "its legal moves", *(", ".join(map(str, some[:12])) for some in moves)  # type: ignore[misc]
    yield "the rules' memory", state._position.memory, shadow._position.memory


def _history(state: State[M]) -> Iterator[Event]:
    """Yield a game's events, but for those that are about no cards or that nobody hears."""
    events = [event for event in state._position.history() if getattr(event, "count", None) != 0]
    hearers = state.seating if any(isinstance(event, Announced) for event in events) else ()
    heard = [e for p in hearers for e in view(state, p).history if isinstance(e, Announced)]
    return (event for event in events if not isinstance(event, Announced) or event in heard)


def _shown(value: object) -> str:
    """Write a value without addresses, since a lock may hold a function that is made afresh."""
    return re.sub(r" at 0x\w+", "", repr(value))


def _check_shape(shape: daifugo.Shape, suit: CardSet, state: State[M], rng: Random) -> None:
    every = set(shape.plays(suit))
    for _ in range(_HANDS_TRIED):
        hand = CardSet(card for card in suit if rng.randrange(4))
        held = {play for play in every if not play.cards - hand}
        if odd := sorted(held ^ set(shape.plays(hand)), key=str):
            makes, lacks = (suit, hand) if odd[0] in held else (hand, suit)
            reason = (
                f"{type(shape).__name__}.ignores_other_cards is True, but the shape makes"
                f" '{odd[0]}' from {makes} and not from {lacks}.\nLet it be False, or make every"
                " play whose cards are there."
            )
            raise CheckError("caches", reason, state)
