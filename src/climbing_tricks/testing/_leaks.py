"""Looking for leaks, by replaying a game with everything changed that one player cannot know.

The *twin* has another secret, other hidden cards in the deal and the draws, and other hidden moves.
It stays a fair twin for as long as its moves are legal and the player is shown the same cards, and
until then the player must not be able to tell the two games apart.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest
from random import Random
from typing import Any

import attrs

from climbing_tricks import daifugo, mighty
from climbing_tricks._core.engine.chance import SECRET_BYTES, Recorded
from climbing_tricks._core.engine.holder import hold
from climbing_tricks._core.engine.leaving import advance_or_resign
from climbing_tricks._core.play import events, legal_moves, view, why_illegal
from climbing_tricks._core.rules.hooks import call
from climbing_tricks._core.state import State, begin
from climbing_tricks._core.values.cards import cards_of, mask_of
from climbing_tricks._core.values.errors import RecordError, SetupError
from climbing_tricks._core.values.events import CardsMoved, CardsShown, Event, LotsDrawn, MoveMade
from climbing_tricks._core.values.masks import indexes
from climbing_tricks._core.values.moves import M
from climbing_tricks.testing._failures import CheckError, blaming, dealt
from climbing_tricks.testing._playing import some, stray_move

Swaps = dict[int, int]
"""Which card takes each card's place, by index."""


def check_leaks(states: Sequence[State[M]], viewer: int | None, rng: Random) -> State[M] | None:
    """Compare a game with twins, each closer than the last. Return the first to last as long."""
    hidden = _hidden(states[-1], viewer)
    rng.shuffle(hidden)
    while True:
        swaps = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
        with blaming("leaks", "replaying the game with other hidden cards", states[-1]):
            twin = _compare(states, viewer, swaps, rng)
        if twin is not None or not hidden:
            return twin
        hidden = hidden[: len(hidden) // 3]


def _compare(
    states: Sequence[State[M]], viewer: int | None, swaps: Swaps, rng: Random
) -> State[M] | None:
    twin = None
    for state, twin in zip_longest(states, _twins(states, viewer, swaps, rng)):
        if twin is None:
            return None
        ours, theirs = events(state, viewer), events(twin, viewer)
        if ours != theirs and _is_told(state, viewer, ours, theirs):
            return None
        if swaps and state.is_over and twin.is_over:
            return twin  # scoring may rest on any card
        # Views are slow to compare, and one that differs mostly goes on differing.
        is_due = state is states[-1] or viewer == state.turn or not state.move_number % 4
        if ours == theirs and state.turn == twin.turn and not is_due:
            continue
        if difference := next(_differences(state, twin, viewer, rng), None):
            if _shows_a_fact(state, twin):
                return None
            raise CheckError("leaks", _explain(state, twin, viewer, *difference), state)
    return twin


def _twins(
    states: Sequence[State[M]], viewer: int | None, swaps: Swaps, rng: Random
) -> Iterator[State[M]]:
    """Yield the twin of each state, and stop where the other cards do not allow the same game."""
    position = states[-1]._position
    is_lot = [
        isinstance(event, LotsDrawn)
        for event in position.history()
        if isinstance(event, LotsDrawn) or getattr(event, "picked_by", None) == "chance"
    ]
    draws = tuple(
        draw if lot else tuple(swaps.get(card, card) for card in draw)
        for draw, lot in zip(position.draws, is_lot, strict=True)
    )
    hands = tuple(_swap(hand, swaps) for hand in position.origin.hands or ())
    origin = attrs.evolve(position.origin, secret=rng.randbytes(SECRET_BYTES), hands=hands)
    chance = Recorded(draws)
    try:
        twin = hold(begin(states[-1].rules, origin, chance))
        yield twin
        for (before, state), move in zip(pairwise(states), states[-1].moves, strict=True):
            if before.turn != viewer and _is_unseen(state, viewer):
                move = _other_move(move, legal_moves(twin), swaps, rng)
            if move not in legal_moves(twin):
                return
            twin = hold(advance_or_resign(twin._position, move, chance))
            yield twin
    except (SetupError, RecordError):
        return


def _hidden(state: State[M], viewer: int | None) -> list[int]:
    """Return the cards that a player has never had the right to see."""
    history = view(state, viewer).history
    known = 0 if viewer is None else (state._position.origin.hands or ())[viewer]
    for event in _sightings(state, viewer, history):
        known |= mask_of(event.cards or ())
    for move in state.moves:
        if isinstance(move, daifugo.Play | mighty.Play):
            known |= move.cards._mask
    return indexes(state._position.engine.deck & ~known)


def _sightings(
    state: State[M], viewer: int | None, seen: Sequence[Event]
) -> list[CardsShown | CardsMoved]:
    """Return the events that show a player cards by right.

    Having been shown them is not enough, or cards that leak would never be swapped.
    """
    found: list[CardsShown | CardsMoved] = []
    mover, is_face_up = None, state._position.is_face_up
    for event in seen:
        if isinstance(event, MoveMade):
            mover = event.player
        elif isinstance(event, CardsShown) and event.cards:
            found.append(event)
        elif isinstance(event, CardsMoved) and event.cards:
            ends = event.source, event.target
            by_choice = mover == viewer if event.picked_by == "player" else event.rule is not None
            if by_choice or viewer in ends or any(map(is_face_up, ends)):
                found.append(event)
    return found


def _is_unseen(state: State[M], viewer: int | None) -> bool:
    """Say whether the latest move was made in secret, or picked cards that stay hidden."""
    seen = events(state, viewer)
    picks = [e for e in seen if isinstance(e, CardsMoved) and e.picked_by == "player"]
    shown = _sightings(state, viewer, seen)
    return getattr(seen[0], "move", None) is None or any(pick not in shown for pick in picks)


def _other_move(move: Any, legal: Sequence[M], swaps: Swaps, rng: Random) -> M:
    """Swap a hidden move's cards or, where that will not do, make another of the same size."""
    if move.cards:
        swapped: M = attrs.evolve(move, cards=cards_of(_swap(move.cards._mask, swaps)))
        if swapped in legal:
            return swapped
    alike = [other for other in some(legal, 8, rng) if len(other.cards) == len(move.cards)]
    chosen: M = rng.choice(alike) if alike and swaps else move
    return chosen


def _is_told(
    state: State[M], viewer: int | None, ours: Sequence[Event], theirs: Sequence[Event]
) -> bool:
    """Say whether the games part because the player is meant to learn something."""
    first = next(pair for pair in zip_longest(ours, theirs) if pair[0] != pair[1])
    shown = _sightings(state, viewer, ours) + _sightings(state, viewer, theirs)
    return any(event in shown or _reveals(state, event.rule) for event in first if event)


def _shows_a_fact(state: State[M], twin: State[M]) -> bool:
    ours, theirs = view(state, None).facts, view(twin, None).facts
    return any(ours[rule] != theirs[rule] and _reveals(state, rule) for rule in ours)


def _reveals(state: State[M], rule: str | None) -> bool:
    return rule is not None and call(rule, state.rules[rule].reveals)


def _differences(
    state: State[M], twin: State[M], viewer: int | None, rng: Random
) -> Iterator[tuple[str, object, object]]:
    """Yield whatever reaches the player and is not the same in both games."""
    for ours, theirs in zip_longest(events(state, viewer), events(twin, viewer)):
        if ours != theirs:
            yield "the events", ours, theirs
    one, other = view(state, viewer), view(twin, viewer)
    for field in attrs.fields(type(one)):
        ours, theirs = getattr(one, field.name), getattr(other, field.name)
        if field.name != "history" and ours != theirs:  # the history is all the events so far
            yield f"view.{field.name}", ours, theirs
    if repr(state) != repr(twin):
        yield "repr(state)", state, twin
    for _ in range(2 if viewer is not None and viewer == state.turn else 0):
        move = stray_move(state, rng)
        refusals = why_illegal(state, move, player=viewer), why_illegal(twin, move, player=viewer)
        if refusals[0] != refusals[1]:
            yield f"the refusal of '{move}'", *refusals


def _explain(
    state: State[M], twin: State[M], viewer: int | None, what: str, ours: object, theirs: object
) -> str:
    who = "a spectator" if viewer is None else f"player {viewer}"
    pairs = zip(state.moves, twin.moves, strict=True)
    changed = "".join(f"\n  and with '{new}' for '{old}'" for old, new in pairs if old != new)
    return (
        f"{who} learns something hidden from {what}.\n"
        f"  In this game: {ours!r}\n  In another: {theirs!r}\n"
        f"That other game has another secret, and is dealt as\n{dealt(twin)}{changed}\n"
        "If a rule is meant to give this away, let its reveals() return True."
    )


def _swap(mask: int, swaps: Swaps) -> int:
    return sum(1 << swaps.get(card, card) for card in indexes(mask))
